"""The scanner, from the text of each code on. Pixels are for tests/browser/test_scanner.py."""

import base64
import re
from random import Random
from urllib.parse import quote

import pytest

from frontier.campaign.exchange.series import cut
from frontier.campaign.starfrontiers.state import roster_of
from frontier.ui.framework.prefs import OwnCharacter
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.shell.scanning import MOST_SERIES
from tests.browser.tour import CREATURES, HOUSE_RULES, LINKS, SAVES
from tests.ui.driver import AppDriver, words
from tests.ui.long_link import LONG_LINK

SITE = "https://elsewhere.example/frontier/"
CHARACTER = SITE + LONG_LINK
RULES = f"{SITE}#/settings/link/{HOUSE_RULES.link_code()}"
EVERY_KIND = {
    "character": CHARACTER,
    "format 1": (SAVES / "format-1/link.txt").read_text(encoding="utf-8").strip(),
    "rules": RULES,
    "creatures": f"{SITE}#/party/link/creatures/{CREATURES.link_code()}",
    "odds": SITE + LINKS["drop"],
}


def scanner():
    return AppDriver(route="#/party").tap("Scan")


def see(driver, *texts):
    for text in texts:
        driver.do("shell.scanner.seen", text)
    return driver


def paste(driver, text):
    return driver.enter("scan-text", text).tap("Read")


def is_scanning(driver):
    return 'id="scan-text"' in driver.front


def route_of(link):
    return Route.parse(link.partition("#")[2])


def sent(driver, id):
    dialog = driver.go(f"#/party/{id}").tap("Send to a phone").front
    return re.search(r'#/party/link/[^"]+(?=">)', dialog)[0]


def three_codes(seed=1):
    letters = base64.urlsafe_b64encode(Random(seed).randbytes(2_001)).decode()
    link = f"{SITE}#/party/link/{letters}"
    return link, cut(link)


@pytest.mark.parametrize("link", EVERY_KIND.values(), ids=EVERY_KIND)
def test_every_kind_of_link_opens_its_page_by_camera_picture_or_paste(link):
    codes = [str(code) for code in cut(link)]
    pictured = scanner().do("shell.scanner.pictured", "read", "\0".join(codes))
    for driver in (see(scanner(), *codes), pictured, paste(scanner(), link)):
        assert driver.page.route == route_of(link)
        assert driver.page.dialog is None
        assert "can't be" not in driver.text


@pytest.mark.parametrize(
    "text",
    [
        f"Here she is: {CHARACTER} Enjoy! See https://example.org/map",
        f"<{CHARACTER}>.",
        "\r\n> ".join(CHARACTER[at : at + 72] for at in range(0, len(CHARACTER), 72)),
        f"{CHARACTER[:40]}\n{CHARACTER[40:]}",
        f"\ufeff{CHARACTER[:200]}\u200b{CHARACTER[200:]}\u00a0",
        f"https://mail.example/out?url={quote(CHARACTER, safe='')}&from=mail",
        "\n".join(map(str, reversed(cut(CHARACTER)))),
    ],
    ids=["chatty", "bracketed", "quoted", "wrapped early", "invisible", "redirected", "series"],
)
def test_a_pasted_link_is_read_whatever_a_message_did_to_it(text):
    clean = AppDriver(route=LONG_LINK).tap("Add to my party")
    taken = paste(scanner(), text).tap("Add to my party")
    assert roster_of(taken.campaign) == roster_of(clean.campaign)


def test_a_series_shows_its_progress_and_a_stray_code_loses_none_of_it():
    link, (first, second, third) = three_codes()
    driver = see(scanner(), third, third)
    assert "1 of 3 codes read" in driver.text
    see(driver, first, "WIFI:S:Pub;;", str(second)[:-9])
    assert "2 of 3 codes read" in driver.text
    assert see(driver, second).page.route == route_of(link)


def test_two_series_in_view_do_not_spoil_each_other():
    (link, ours), (_, theirs) = three_codes(1), three_codes(2)
    driver = see(scanner(), ours[0], theirs[1], ours[1], theirs[2], ours[2])
    assert driver.page.route == route_of(link)


def test_a_series_that_made_way_for_others_is_asked_of_the_camera_again():
    driver = see(scanner(), *(three_codes(seed)[1][0] for seed in range(MOST_SERIES)))
    assert 'data-round="0"' in driver.front
    assert 'data-round="1"' in see(driver, three_codes(99)[1][0]).front
    assert "1 of 3" in see(driver, three_codes(0)[1][1]).text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("https://example.org/menu", "not one of Frontier's codes"),
        (f"{SITE}#/party", "not one of Frontier's codes"),
        (f"{SITE}#/party/link/", "cut off"),
        (str(three_codes()[1][0])[:-1], "damaged or cut off"),
        ("#/party/scan/", "damaged or cut off"),
        ("#/party/scan/" + "7" * 7_000, "too long"),
        (CHARACTER + "A" * 1_000_000, "far too long"),
        ('{"app": "frontier"}', "Open it with Import"),
    ],
    ids=range(8),
)
def test_what_is_not_a_whole_code_of_ours_is_refused_in_the_scanner(text, reason):
    for driver in (see(scanner(), text), paste(scanner(), text)):
        assert reason in driver.page.problem
        assert is_scanning(driver)
        assert driver.history.latest is None


def test_a_cut_off_link_says_so_and_leads_back_to_the_scanner():
    driver = paste(scanner(), CHARACTER[:-30])
    assert "cut off" in driver.text
    assert is_scanning(driver.tap("Back to the scanner"))
    assert driver.history.latest is None


def test_the_scanner_comes_back_after_each_link_and_says_what_it_did():
    driver = see(scanner(), *cut(CHARACTER)).tap("Add to my party")
    assert is_scanning(driver)
    assert driver.history.latest.title in words(driver.front)
    see(driver, RULES).tap("Play by these rules")
    assert is_scanning(driver)
    assert driver.tap("Close").page.route == Route(Screen.PARTY)
    assert driver.go(LINKS["character"]).go("#/party").page.dialog is None


def test_the_referee_merges_the_players_codes_one_after_another(driver):
    links = []
    for who in (driver["Kesh"], driver["Oolo"]):
        phone = AppDriver(route=sent(driver, who.id)).tap("Add to my party")
        phone.do("party.harm.stamina", who.id).do("parts.numbers.press", "7").tap("Damage")
        links.append(sent(phone, who.id))
    driver.go("#/party").tap("Scan")
    for link in links:
        assert is_scanning(see(driver, *cut(link)).do("party.handover.accept", "false"))
    assert (driver["Kesh"].stamina, driver["Oolo"].stamina) == (45 - 7, 60 - 7)


def test_going_back_returns_to_the_scanner_but_another_screen_does_not():
    assert is_scanning(see(scanner(), RULES).go("#/party"))
    assert is_scanning(see(scanner(), RULES).go("#/settings"))
    driver = see(scanner(), RULES).go("#/fight")
    assert (driver.page.route, driver.page.dialog) == (Route(Screen.FIGHT), None)
    assert "Back to the scanner" not in driver.text


def test_a_player_who_takes_in_their_own_character_is_left_on_the_sheet():
    (who,) = roster_of(AppDriver(route=LONG_LINK).tap("Add to my party").campaign)
    driver = scanner()
    driver.app.services.drafts.of(OwnCharacter).put(OwnCharacter(who.id))
    paste(driver, CHARACTER).tap("Add to my party")
    assert (driver.page.route, driver.page.dialog) == (Route(Screen.PARTY, who.id), None)


@pytest.mark.parametrize("link", [RULES, CHARACTER], ids=["one code", "a series"])
def test_the_code_that_is_still_in_view_is_not_opened_again_unless_asked(link):
    driver = see(scanner(), *cut(link)).tap("Back to the scanner")
    assert "the code that you just read" in see(driver, *cut(link)).text
    assert driver.tap("Open it again").page.route == route_of(link)
    assert paste(driver.tap("Back to the scanner"), link).page.route == route_of(link)


def test_a_code_that_arrives_after_the_scanner_has_closed_does_nothing():
    driver = see(scanner().tap("Close"), RULES)
    assert driver.page.route == Route(Screen.PARTY)


def test_a_code_of_a_series_followed_as_a_link_opens_the_scanner_with_that_code_in():
    link, (first, second, third) = three_codes()
    driver = AppDriver(route=str(second).removeprefix(SITE))
    assert "2 of 3 codes read" in driver.go(str(first).removeprefix(SITE)).text
    assert see(driver, third).page.route == route_of(link)
    assert "damaged" in AppDriver(route="#/party/scan/123").text


@pytest.mark.parametrize(
    ("fault", "reason"),
    [("refused", "isn't allowed"), ("missing", "No camera"), ("insecure", "https")],
)
def test_without_a_camera_it_says_why_and_the_other_two_ways_remain(fault, reason):
    driver = scanner().do("shell.scanner.camera_failed", fault)
    assert reason in driver.text
    assert "<video" not in driver.front
    assert "data-pictures" in driver.front
    assert paste(driver, RULES).page.route == route_of(RULES)


def test_a_picture_says_why_it_gave_nothing_and_other_codes_in_it_do_not_count():
    driver = scanner()
    assert "No QR code was found" in driver.do("shell.scanner.pictured", "read", "").text
    assert "limit of 30 MB" in driver.do("shell.scanner.pictured", "too-large", "").text
    assert "not one of Frontier's" in driver.do("shell.scanner.pictured", "read", "menu").text
    driver.do("shell.scanner.pictured", "read", f"menu\0{RULES}\0{CHARACTER}")
    assert (driver.page.route, driver.page.problem) == (route_of(RULES), "")

"""Three evenings, played by the page alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    TABLET,
    fill,
    go_to,
    key_in,
    play_both_games,
    result,
    scope,
    settle,
    tap,
    use_real_dice,
)

PATIENCE = 120_000
CHARACTERS = (
    ("Ada", "Human", {"DEX": 60}, "Projectile", 2, "Auto rifle"),
    ("Bo", "Yazirian", {"Credits": 8000, "XP": 10}, "Thrown", 1, "Frag grenade"),
    ("Cy", "Dralasite", {}, "Medical", 3, None),
    ("Dee", "Vrusk", {}, "Martial Arts", 1, None),
)


def taps(page, *names):
    for name in names:
        tap(page, name)


def press(page, selector):
    """By keyboard, which is never taken for the second half of a double tap."""
    page.locator(selector).press("Enter")
    settle(page)


def enter_character(page, name, species, numbers, skill, level, weapon):
    fill(page, "Name", name)
    tap(page, species, "Species")
    for label, value in numbers.items():
        fill(page, label, value)
    tap(page, skill, "Skills")
    page.get_by_role("group", name=skill).get_by_role("button", name=str(level)).click()
    if weapon:
        taps(page, "Add weapon", weapon)
    tap(page, "Save, then next")


def attack(page, attacker, targets, *dice, setting=None):
    tap(page, attacker)
    if setting:
        tap(page, setting)
    taps(page, *targets)
    press(page, "#go")
    key_in(page, *dice)


def open_sheet(page, name):
    go_to(page, "Party")
    tap(page, name, role="link")


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_a_player_looks_up_a_fumble_and_takes_a_shot(borrow_app, size):
    page = borrow_app(size)
    go_to(page, "Rules")
    tap(page, "Ranged fumble", role="link")
    expect(page.get_by_role("row", name="31–60")).to_contain_text("1 turn to clear")
    go_to(page, "Roll")
    use_real_dice(page)
    taps(page, "Gyrojet pistol", "More: Gyrojet skill", "Roll attack")
    key_in(page, 22, 13)
    expect(result(page)).to_contain_text("Loses 13 Stamina 32 of 45 left")


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_a_referee_runs_an_ambush_and_its_aftermath(borrow_app, size, tmp_path):
    page = borrow_app(size)
    go_to(page, "Party")
    taps(page, "Add character", "Copy from paper")
    for character in CHARACTERS:
        enter_character(page, *character)
    use_real_dice(page)

    go_to(page, "Fight")
    taps(page, "Start a fight", "3", "Guard", "Security robot")
    press(page, "dialog .primary")
    key_in(page, 9, 2)
    attack(page, "Ada", ["Guard 1", "Guard 2"], 25, 40, setting="Burst")
    expect(result(page)).to_contain_text("Guard 2 Loses 20 Stamina")
    attack(page, "Bo", ["Guard 2", "Guard 3"], 21, 30, 90, 20)
    expect(result(page)).to_contain_text("Guard 3 Dives clear, for half damage Loses 15 Stamina")
    attack(page, "Dee", ["Guard 1"], 17)
    expect(result(page)).to_contain_text("Loses 4 Stamina 16 of 40 left")
    attack(page, "Security robot 1", ["Ada"], "03", 20, 85, 10, 10, 4, 30)
    expect(result(page)).to_contain_text("dies in 30 turns")
    attack(page, "Guard 3", ["Bo"], "04", 6, 55, 10)
    expect(result(page)).to_contain_text("Critical hit: eye")
    taps(page, "More for Ada", "Lie still", "Fight menu", "End the fight")

    taps(page, "Treat Ada", "Major surgery")
    key_in(page, 33)
    expect(page.get_by_role("region", name="Treatment")).to_contain_text("The lung is safe")
    go_to(page, "Party")
    taps(page, "Pass time", "Days")
    fill(page, "How many", 14)
    tap(page, "Bo", "In hospital")
    tap(page, "Let 14 days pass")
    expect(result(page)).to_contain_text("Pays 706 Cr for 14 days in hospital")
    open_sheet(page, "Bo")
    taps(page, "Prosthesis", "Robotic eye")
    key_in(page, 500)
    taps(page, "Spend or award XP", "Thrown Weapons 2", "Close")
    expect(page.locator("main")).to_contain_text("4 XP")
    expect(page.locator("main")).to_contain_text("694 credits")

    tap(page, "Send to a phone")
    link = scope(page).get_by_label("Link", exact=True).input_value()
    tap(page, "Close")

    go_to(page, "Party")
    with page.expect_download() as download:
        tap(page, "Back up")
    download.value.save_as(backup := tmp_path / "backup.json")
    roster = page.locator(".roster").text_content()

    player = borrow_app(route=link[link.index("#") :])
    tap(player, "Add to my party")
    expect(player.locator("main")).to_contain_text("Robotic eye")

    clean = borrow_app(size, route="#/party")
    tap(clean, "Restore a backup")
    clean.get_by_label("A backup file").set_input_files(backup)
    clean.get_by_role("button", name="Add as a new campaign").click()
    expect(clean.locator(".roster")).to_have_text(roster)


@pytest.mark.parametrize("size", [PHONE, TABLET], ids=["phone", "tablet"])
def test_a_referee_compares_the_systems_and_runs_a_boss_battle(borrow_app, size):
    page = borrow_app(size, route="#/fight")
    taps(page, "Try the sample ambush", "Fight menu", "End the fight")
    go_to(page, "Odds")
    tap(page, "A fight")
    expect(page.locator("#played")).to_contain_text("The last fight")
    wins = page.get_by_role("group", name="Wins and length").get_by_role("columnheader")
    expect(wins).to_have_count(4, timeout=PATIENCE)
    expect(wins).to_have_text(["Rulebook", "Liebeling", "Verreault", "Both (ours)"])
    tap(page, "Stop")

    play_both_games(page)
    go_to(page, "Battle")
    tap(page, "Sample battle")
    next_thing = ".dock button:is(.primary, :has-text('Auto turn')):enabled"
    for _ in range(500):
        if page.get_by_role("heading", name="The Frontier").count():
            break
        press(
            page, "dialog .primary" if page.locator("dialog").count() else f"{next_thing} >> nth=0"
        )
    expect(result(page)).to_contain_text("The battle ends after")
    expect(page.get_by_role("group", name="Sable")).to_be_visible()

"""The app in Firefox and WebKit. `scripts/smoke` runs this; pytest alone doesn't collect it."""

from pathlib import Path
from queue import Queue
from threading import Thread

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from frontier.campaign.exchange.backup import read_backup
from frontier.ui.framework.routes import Screen
from tests.browser.pages import PHONE
from tests.browser.variants import next_version
from tests.smoke import engines
from tests.smoke.phone import PATIENCE_SECONDS, Phone

SCREENSHOTS = Path(__file__).parents[2] / "dist/smoke"
PAINTED = "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"


@pytest.fixture(scope="session", params=[engines.firefox, engines.webkit])
def browser(request):
    with request.param() as driver:
        print("{browserName} {browserVersion}".format_map(driver.capabilities))
        yield Phone(driver, SCREENSHOTS / request.param.__name__)


@pytest.fixture
def phone(browser, server):
    """The app with the sample party and real dice. Each server is an origin with nothing stored."""
    browser.open(f"{server.app_url}#/party")
    browser.tap("Load the sample party", "Real dice")
    return browser


def begin_an_attack(phone):
    phone.tap("Fight", "Start a fight", "2", "Guard", "Roll initiative")
    phone.key_in(7, 3)
    phone.tap("Marit", "Guard 1", "Attack")


def test_an_attack_is_saved_and_still_there_with_the_server_stopped(phone, server):
    begin_an_attack(phone)
    phone.key_in(44, 17)
    assert "23/40" in phone.text("#side-1")

    phone.wait_for("html[data-offline]")
    server.stop()
    phone.reload()
    assert "23/40" in phone.text("#side-1")
    assert "Laser rifle 17/20" in phone.text("#side-0")


def test_an_update_waits_through_a_reload_and_keeps_the_fight(phone, server, site):
    begin_an_attack(phone)
    phone.key_in(44)
    phone.wait_for("html[data-offline]")
    server.publish(next_version(site))
    phone.driver.execute_script("document.dispatchEvent(new Event('visibilitychange'))")
    phone.wait_for("html[data-update]")
    server.stop()

    before = phone.wait_for("html").get_attribute("data-version")
    phone.reload()
    phone.wait_for(f"html[data-update][data-version='{before}']")
    phone.key_in(17)
    phone.control("Update").click()
    phone.wait_for(f"html[data-ready]:not([data-version='{before}'])")
    assert "23/40" in phone.text("#side-1")


def test_every_screen_and_the_keypad_fit_a_phone(phone):
    def look_at(name):
        phone.photograph(name)
        assert phone.overflow() == 0, name
        assert "Something went wrong" not in phone.text("#app"), name

    begin_an_attack(phone)
    look_at("keypad")
    phone.key_in(44, 17)
    phone.tap("Party", "Marit")
    look_at("sheet")
    phone.tap("Settings", "Both games", "Battle", "Sample battle")
    for screen in Screen:
        phone.tap(screen.label)
        assert phone.text("#app h1") == screen.label
        look_at(screen.id)
    assert phone.driver.execute_script("return innerWidth") == PHONE["width"]


def test_copy_link_puts_the_link_on_the_clipboard_in_one_tap(phone):
    phone.tap("Marit", "Send to a phone")
    link = phone.wait_for("#link").get_property("value")
    phone.tap("Copy link")
    assert "Link copied" in phone.text("dialog")
    phone.tap("Close", "Party", "Add character", "From a link")
    assert phone.paste_into("#pasted") == link


def test_pictures_of_a_code_are_scanned_with_the_server_stopped(phone, server, tmp_path):
    phone.wait_for("html[data-offline]")
    server.stop()
    phone.tap("Send the party")
    codes = phone.wait_for("dialog .codes")
    pictures = [
        tmp_path / f"{n}.png" for n, _ in enumerate(codes.find_elements(By.TAG_NAME, "svg"))
    ]
    for picture in pictures:
        phone.tap("Next")
        phone.driver.execute_async_script(PAINTED)
        phone.driver.save_screenshot(picture)
    phone.tap("Close", "Scan")
    phone.wait_for("#code-pictures").send_keys("\n".join(map(str, pictures)))
    assert "Tzik-Ka" in phone.text("#page-pick-character")


def test_a_backup_that_is_slow_to_come_is_still_copied(phone):
    """The store answers only once the browser says that the tap has lapsed."""
    phone.tap("Settings")
    phone.driver.execute_script(
        """const { readAcross } = frontierStore;
        const tapped = new Promise((resolve) => addEventListener("click", resolve));
        frontierStore.readAcross = async (row) => {
            frontierStore.readAcross = readAcross;
            await tapped;
            while (navigator.userActivation.isActive) await new Promise(requestAnimationFrame);
            return readAcross(row);
        };
        dispatchEvent(new Event("focus"));"""
    )
    phone.tap("Copy as text", "Import a backup")
    assert read_backup(phone.paste_into("#pasted")).head.name == "My campaign"


def test_a_double_click_awards_experience_once(phone):
    phone.tap("Kesh", "Spend")
    before = int(phone.text("#sheet-title").split()[-2])
    phone.double_click("+10 XP")
    assert phone.text("#sheet-title").endswith(f"has {before + 10} XP")


def test_a_score_that_is_typed_over_is_saved_as_shown(phone):
    phone.tap("Add character", "Copy from paper")
    phone.wait_for("main input").send_keys("Ines")
    phone.wait_for(".scores input").click()
    phone.type(Keys.END, Keys.BACKSPACE, Keys.BACKSPACE, "35", Keys.TAB, "45")
    phone.tap("Save")
    assert phone.text(".scores").startswith("STR 35 STA 45")


def test_each_theme_has_its_colours(phone):
    phone.tap("Settings")
    for theme, colour in (("Light", "rgb(240, 226, 198)"), ("Dark", "rgb(11, 16, 24)")):
        phone.tap(theme)
        style = "return getComputedStyle(document.body).backgroundColor"
        assert phone.driver.execute_script(style) == colour


def test_webkit_goes_on_saving_after_its_storage_process_has_died(server, site):
    said = Queue()

    def listen(browser):
        for line in browser.stdout:
            if words := line.partition("Test: ")[2].strip():
                said.put(words)
            if words.endswith("reload"):
                return

    script = Path(__file__).with_name("lose_storage.js")
    tag = f'<script src="{script.name}"></script></body>'.encode()
    page = site["index.html"].replace(b"</body>", tag)
    server.publish(site | {"index.html": page, script.name: script.read_bytes()})
    with engines.undriven_webkit(f"{server.app_url}#/party") as browser:
        Thread(target=listen, args=[browser], daemon=True).start()
        assert said.get(timeout=PATIENCE_SECONDS) == "Stamina 55"
        for _ in range(2):
            assert said.get(timeout=PATIENCE_SECONDS) == "end it"
            engines.end_storage_process(browser)
            assert said.get(timeout=PATIENCE_SECONDS) == "saved"
        assert said.get(timeout=PATIENCE_SECONDS) == "Stamina 43 after a reload"

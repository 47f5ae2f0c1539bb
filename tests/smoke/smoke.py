"""The app in Firefox and WebKit. `scripts/smoke` runs this; pytest alone doesn't collect it."""

from pathlib import Path

import pytest

from frontier.ui.framework.routes import Screen
from tests.browser.pages import PHONE
from tests.browser.variants import next_version
from tests.smoke import engines
from tests.smoke.phone import Phone

SCREENSHOTS = Path(__file__).parents[2] / "dist/smoke"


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
    phone.tap("Zones", "Sample battle")
    for screen in Screen:
        phone.tap(screen.label)
        assert phone.text("#app h1") == screen.label
        look_at(screen.id)
    assert phone.driver.execute_script("return innerWidth") == PHONE["width"]

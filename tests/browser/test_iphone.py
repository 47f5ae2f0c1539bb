"""An iPhone's ways, imitated in Chromium by `iphone.js`. The smoke test has real WebKit."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from frontier.campaign.exchange.backup import read_backup
from tests.browser.hosting import Host
from tests.browser.pages import PHONE, go_to, reload, tap, wait_until_ready
from tests.browser.storage import damage, stamina

IOS_16 = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) Version/16.4 Safari/604.1"


@pytest.fixture(scope="module")
def installed(browser, site):
    """One launch serves all these tests, each of which leaves the app in working order."""
    host = Host()
    host.publish(site)
    options = {"user_agent": IOS_16, "has_touch": True, "service_workers": "block"}
    with browser.new_context(viewport=PHONE, **options) as context:
        context.set_default_timeout(15_000)
        context.add_init_script(path=Path(__file__).with_name("iphone.js"))
        page = context.new_page()
        page.goto(f"{host.app_url}#/party")
        wait_until_ready(page)
        tap(page, "Load the sample party")
        yield page
    host.stop()


@pytest.fixture
def page(installed):
    """The Party screen. Any error fails the test, and so does a download."""
    problems = []

    def note(problem):
        problems.append(problem)

    installed.evaluate("sheet = 'share'; refusesPromises = false; sent.length = 0")
    go_to(installed, "Party")
    for event in ("pageerror", "download"):
        installed.on(event, note)
    yield installed
    for event in ("pageerror", "download"):
        installed.remove_listener(event, note)
    assert problems == []


def one_more_tap(page, name):
    page.get_by_role("dialog", name="Ready").wait_for()
    tap(page, name)


def last_sent(page):
    return page.wait_for_function("() => sent.pop()").json_value()


def test_a_backup_is_shared_and_counts_only_once_it_has_left(page, accessibility_violations):
    notice, main = page.locator("#notice"), page.locator("main")
    expect(main).not_to_contain_text("Install Frontier")
    tap(page, "Back up")
    assert accessibility_violations(page) == []
    one_more_tap(page, "Cancel")
    expect(notice).to_contain_text("no new backup")

    page.evaluate("sheet = 'cancel'")
    tap(page, "Back up")
    one_more_tap(page, "Share the file")
    expect(notice).to_contain_text("no new backup")

    page.evaluate("sheet = 'hang'")
    tap(page, "Back up")
    one_more_tap(page, "Share the file")
    go_to(page, "Settings")
    expect(page.get_by_role("group", name="Back up")).to_contain_text("Never backed up")

    page.evaluate("sheet = 'share'")
    tap(page, "Save a file")
    one_more_tap(page, "Share the file")
    expect(main).to_contain_text("Last backup: today")
    name, text = last_sent(page)
    assert name.endswith(".txt")

    tap(page, "Import a backup")
    file = {"name": "backup.json.txt", "mimeType": "text/plain", "buffer": text.encode()}
    field = page.get_by_label("A backup file")
    assert field.get_attribute("accept") is None
    field.set_input_files(file)
    expect(page.get_by_role("dialog", name="My campaign")).to_be_visible()
    tap(page, "Close")


def test_the_log_is_shared_too(page):
    go_to(page, "Log")
    tap(page, "Export")
    one_more_tap(page, "Share the file")
    name, text = last_sent(page)
    assert name.endswith("-log.txt")
    assert text.startswith("Log of My campaign")


def test_copying_and_printing_take_one_tap(page):
    tap(page, "Marit", role="link")
    tap(page, "Print")
    assert last_sent(page) == ["printer", ""]
    tap(page, "Send to a phone")
    tap(page, "Copy link")
    assert last_sent(page) == ["clipboard", page.locator("#link").input_value()]
    tap(page, "Close")

    go_to(page, "Odds")
    tap(page, "Copy a link")
    assert "#/odds/" in last_sent(page)[1]

    go_to(page, "Settings")
    tap(page, "Copy as text")
    assert read_backup(last_sent(page)[1]).head.name == "My campaign"
    expect(page.locator("#notice")).to_contain_text("Backup copied")


def test_a_copy_that_was_refused_asks_for_one_more_tap(page):
    go_to(page, "Odds")
    page.evaluate("refusesPromises = true")
    tap(page, "Copy a link")
    one_more_tap(page, "Copy")
    assert "#/odds/" in last_sent(page)[1]
    expect(page.locator("#notice")).to_contain_text("Link copied")


def test_play_is_saved_however_often_the_storage_is_lost(page):
    before = int(stamina(page, "Marit").inner_text())
    for _ in range(3):
        page.evaluate("loseStorage()")
        damage(page, "Marit", 2)
    expect(page.locator("#banners")).not_to_contain_text("Not saved")
    reload(page)
    expect(stamina(page, "Marit")).to_have_text(str(before - 6))


def test_after_a_failed_start_the_raw_file_is_shared(page):
    broken = page.context.new_page()
    broken.add_init_script("delete window.WebAssembly")
    broken.goto(page.url)
    broken.get_by_role("button", name="Save a copy of My campaign").click()
    one_more_tap(broken, "Share the file")
    name, text = last_sent(broken)
    broken.close()
    assert name == "frontier-rescue.txt"
    assert read_backup(text).head.name == "My campaign"


def test_no_stylesheet_needs_a_newer_ios(site):
    styles = site["static/css/app.css"].decode()
    newer = ("light-dark(", "@scope", "@starting-style", "(from ", " round(", "&")
    assert [each for each in newer if each in styles] == []

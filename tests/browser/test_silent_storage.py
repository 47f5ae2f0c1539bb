"""Storage that never answers, or is only slow, imitated by `silence.js`."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import Host
from tests.browser.pages import settle, tap, wait_until_ready
from tests.browser.profiles import Problems, new_profile
from tests.browser.storage import damage, stamina, stored, wake

LARGE_WRITE = """() => {
    window.outcome = "waiting";
    const rows = { notes: "x".repeat(3_000_000), revision: "1" };
    frontierStore.write("large", rows, null).then((kept) => (outcome = kept));
}"""

KEEP_THE_SCREEN = """() => {
    dispatchEvent(new Event("pagehide"));
    return JSON.parse(localStorage.getItem(`${frontierPrefix}screen`));
}"""


@pytest.fixture(scope="module")
def launched(browser, site):
    """One launch serves all these tests, each of which leaves the storage in working order."""
    host = Host()
    host.publish(site)
    problems = Problems(host.app_url)
    with new_profile(browser) as context, problems.watching(context):
        context.add_init_script(path=Path(__file__).with_name("silence.js"))
        page = context.new_page()
        page.goto(f"{host.app_url}#/party")
        wait_until_ready(page)
        tap(page, "Load the sample party")
        yield page
    host.stop()
    assert problems.found == []


@pytest.fixture
def page(launched):
    launched.evaluate("silence(null); racing = true")
    return launched


def progress(page):
    """Marit's Stamina on the screen, and the number of stored log entries."""
    entries = sum(row.startswith("journal/") for row in stored(page))
    return int(stamina(page, "Marit").inner_text()), entries


def expect_saved(page, before, hits):
    """Each hit of 1 damage is shown and stored once, in the one campaign."""
    expect(page.locator("#banners")).not_to_contain_text("Not saved")
    assert progress(page) == (before[0] - hits, before[1] + hits)
    assert len(page.evaluate("frontierStore.readAcross('head')")) == 1


def judged(page, screen):
    return page.evaluate("(screen) => frontierLastScreen.judge(screen)", screen)


def wait_for_storage(page):
    page.evaluate(
        """async () => {
            while (!(await frontierStore.readAcross("head").catch(() => false))) {
                await new Promise((resolve) => setTimeout(resolve, 20));
            }
        }"""
    )


def drop_the_connection(page):
    """The next transaction has to open a connection, since a failed one leaves none."""
    page.evaluate("frontierStore.read(null).catch(() => {})")


@pytest.mark.parametrize("step", ["open", "request", "commit", "answer"])
def test_a_tap_is_saved_once_in_spite_of_one_silence(page, step):
    before = progress(page)
    drop_the_connection(page)
    page.evaluate("(step) => silence(step, 1)", step)
    damage(page, "Marit", 1)
    assert page.evaluate("silencesLeft()") == 0
    expect_saved(page, before, hits=1)


@pytest.mark.parametrize("step", ["open", "request", "commit"])
def test_play_goes_on_through_a_long_silence_and_is_saved_after_it(page, step):
    before = progress(page)
    drop_the_connection(page)
    page.evaluate("(step) => silence(step)", step)
    damage(page, "Marit", 1)
    expect(page.locator("#banners")).to_contain_text("Not saved")
    damage(page, "Marit", 1)

    page.evaluate("silence(null)")
    wait_for_storage(page)
    wake(page)
    expect_saved(page, before, hits=2)


def test_no_update_is_offered_and_no_screen_is_kept_until_play_is_saved(page):
    page.evaluate("document.documentElement.toggleAttribute('data-update'); silence('commit')")
    damage(page, "Marit", 1)
    expect(page.locator("#banners")).to_contain_text("Not saved")
    expect(page.locator("#banners")).not_to_contain_text("A new version is ready")
    assert page.evaluate(KEEP_THE_SCREEN) == {"campaign": "first", "route": "#/party"}

    page.evaluate("silence(null)")
    wait_for_storage(page)
    wake(page)
    expect(page.locator("#banners")).to_contain_text("A new version is ready")
    assert judged(page, page.evaluate(KEEP_THE_SCREEN)) == "current"
    page.evaluate("document.documentElement.toggleAttribute('data-update')")


def test_a_screen_kept_while_a_write_is_unanswered_is_out_of_date_once_that_is_stored(page):
    tap(page, "Damage or heal Marit")
    tap(page, "1")
    screen = page.evaluate(KEEP_THE_SCREEN)
    page.evaluate("racing = false; silence('answer', 1)")
    page.get_by_role("dialog").get_by_role("button", name="Damage").first.click()
    page.wait_for_function("() => waiting()")
    assert page.evaluate(KEEP_THE_SCREEN)["revision"] == screen["revision"]
    assert judged(page, screen) == "older"
    page.evaluate("racing = true")
    settle(page)


def test_taps_need_no_message_port_since_webkit_loses_those_with_its_storage(page):
    before = progress(page)
    page.evaluate("void (MessagePort.prototype.postMessage = () => {})")
    damage(page, "Marit", 1)
    expect_saved(page, before, hits=1)


def test_taps_do_not_wait_out_a_silence_that_is_known(page):
    before = progress(page)
    page.evaluate("silence('request')")
    damage(page, "Marit", 1)
    page.evaluate("racing = false")
    damage(page, "Marit", 1)
    assert page.evaluate("waiting()")

    page.evaluate("silence(null); pass(4)")
    wait_for_storage(page)
    wake(page)
    expect_saved(page, before, hits=2)


def test_a_write_that_is_kept_after_it_was_given_up_is_not_taken_for_another_tabs(page):
    before = progress(page)
    page.evaluate("silence('slow', 1)")
    damage(page, "Marit", 1)
    expect(page.locator("#banners")).to_contain_text("Not saved")

    page.evaluate("finishWrites()")
    wait_for_storage(page)
    page.evaluate("rowsWritten = 0")
    wake(page)
    assert page.evaluate("rowsWritten") == 0
    expect_saved(page, before, hits=1)


def test_a_large_write_has_longer(page):
    page.evaluate("racing = false; silence('slow', 1)")
    page.evaluate(LARGE_WRITE)
    page.wait_for_function("() => waiting()")
    page.evaluate("window.frame = document.querySelector('iframe:last-of-type'); pass(6.5)")
    page.evaluate("finishWrites()")
    page.wait_for_function("() => outcome === true")
    assert page.evaluate("frame === document.querySelector('iframe:last-of-type')")
    page.evaluate("frontierStore.remove('large')")


def test_time_in_the_background_does_not_count(page):
    before = progress(page)
    tap(page, "Damage or heal Marit")
    tap(page, "1")
    page.evaluate("racing = false; silence('slow', 1)")
    page.get_by_role("dialog").get_by_role("button", name="Damage").first.click()
    page.wait_for_function("() => waiting()")
    page.evaluate(
        """window.frame = document.querySelector("iframe:last-of-type");
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        pass(600);
        delete document.hidden;"""
    )
    page.evaluate("finishWrites()")
    settle(page)
    assert page.evaluate("frame === document.querySelector('iframe:last-of-type')")
    expect_saved(page, before, hits=1)

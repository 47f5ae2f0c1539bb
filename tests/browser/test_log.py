"""The Log screen, and undo across a reload."""

import re

from playwright.sync_api import expect

from tests.browser.lending import restart
from tests.browser.pages import fill, go_to, reload, result, settle, tap
from tests.browser.storage import damage, download, put_rows, stamina, stored, wake
from tests.saves.kept import ROWS


def tap_often(page, selector, times):
    """Faster than any thumb: the taps queue up, and each is stored in turn."""
    page.locator(selector).evaluate("(button, n) => { while (n--) button.click() }", times)
    settle(page)


def take_the_suggestions(page):
    """The app's dice now and then leave a decision to the referee."""
    for _ in range(5):
        if not page.locator("dialog[open]").count():
            return
        page.locator("dialog .suggested").click()
        settle(page)
    raise AssertionError("The roll keeps asking for decisions.")


def read(page, screen):
    go_to(page, screen)
    return page.locator("main").text_content()


def test_party_and_log_read_the_same_after_a_reload_and_120_steps_undo_and_redo(borrow_app):
    page = borrow_app(route="#/party")
    tap(page, "Load the sample party")
    damage(page, "Kesh", 6)
    tap(page, "Marit", role="link")
    tap(page, "Spend or award XP")
    tap_often(page, "dialog [data-do*='.award'] >> nth=0", 118)
    tap(page, "Close")
    tap(page, "Attack: Laser rifle")
    tap(page, "Roll attack")
    take_the_suggestions(page)
    dice, played = result(page).text_content(), stored(page)
    before = read(page, "Party"), read(page, "Log")

    reload(page)
    assert (read(page, "Party"), read(page, "Log")) == before
    go_to(page, "Party")
    tap_often(page, "#undo", 120)
    expect(stamina(page, "Kesh")).to_have_text("45")
    expect(page.locator("#undo")).to_have_accessible_name("Undo: Loaded the sample party")

    restart(page)
    tap_often(page, "#redo", 120)
    go_to(page, "Roll")
    assert result(page).text_content() == dice
    # Like the log, the history of XP gains a line with each undo and redo.
    records = {
        row: text for row, text in played.items() if re.match("record/(?!packed/account/)", row)
    }
    assert records.items() <= stored(page).items()


def test_the_log_is_paged_searched_and_exported_with_its_dice(borrow_app, accessibility_violations):
    page = borrow_app(route="#/log")
    expect(page.locator("main")).to_contain_text("Nothing has happened yet")
    put_rows(page, ROWS | {"pending": None})
    wake(page)
    for _ in range(3):
        tap_often(page, "#undo", 10)
        tap_often(page, "#redo", 10)
    titles = page.locator(".entry .row-head b")
    expect(titles).to_have_count(25)
    assert accessibility_violations(page) == []
    tap(page, "Older", role="link")
    tap(page, "Older", role="link")
    expect(titles.last).to_have_text("Loaded the sample party")

    fill(page, "Search the log", "ZOË critical")
    expect(titles).to_have_text(["Marit attacks Kesh <Zoë> 🦇: Laser rifle"])
    expect(page.locator(".entry summary").first).to_contain_text("03 · 24 · 45 · 10 · 20")
    fill(page, "Search the log", "done:")
    tap(page, "Older", role="link")
    tap(page, "Older", role="link")
    expect(titles).to_have_count(11)
    fill(page, "Search the log", "<b>")
    expect(page.get_by_role("status")).to_have_text("Nothing matches.")

    name, text = download(page, "Export as text")
    assert name.startswith("frontier-crash-on-volturnus-")
    assert text.startswith("Log of Crash on Volturnus\n\n2026-12-25 13:54  Loaded the sample party")
    assert "  > Hit location: Kesh <Zoë> 🦇 (d100) 45: Right leg\n" in text
    assert text.count("\n\n") == 75

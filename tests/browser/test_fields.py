"""What a field shows is what Python holds."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import fill, go_to, reload, settle, tap
from tests.browser.storage import wake


def begin_a_sheet(page):
    """Give the fields of Strength and Stamina. Both hold 45, and the second follows the first."""
    tap(page, "Add character")
    tap(page, "Copy from paper")
    fill(page, "Name", "Ines")
    return page.get_by_label("STR", exact=True), page.get_by_label("STA", exact=True)


@pytest.mark.parametrize("redrawn", [True, False], ids=["after a redraw", "before a redraw"])
def test_a_score_typed_over_with_what_it_first_showed_is_saved(borrow_app, redrawn):
    page = borrow_app(route="#/party")
    strength, stamina = begin_a_sheet(page)
    strength.focus()
    page.keyboard.type("35")
    if redrawn:
        page.keyboard.press("Tab")
        expect(stamina).to_have_value("35")
        page.keyboard.type("45")
    else:  # All in one task, as on a device that is slower than its user.
        stamina.evaluate(
            "(field) => (field.focus(), document.execCommand('insertText', false, '45'))"
        )
    wake(page)
    expect(stamina).to_have_value("45")
    # As on iOS, the button doesn't take the focus.
    page.get_by_role("button", name="Save", exact=True).dispatch_event("click")
    settle(page)
    expect(page.get_by_role("button", name="STR 35")).to_be_visible()
    expect(page.get_by_role("button", name="STA 45")).to_be_visible()


def test_enter_sends_a_field_which_then_shows_what_was_understood(borrow_app):
    page = borrow_app(route="#/party")
    strength, stamina = begin_a_sheet(page)
    strength.focus()
    page.keyboard.type("035\n")
    expect(strength).to_have_value("35")
    expect(stamina).to_have_value("35")
    expect(strength).to_be_focused()


def test_text_that_is_being_typed_outlasts_a_redraw_and_a_change_of_screen(borrow_app):
    page = borrow_app(route="#/party")
    strength, _ = begin_a_sheet(page)
    notes = page.get_by_label("Notes")
    notes.press_sequentially("Owes 50 ")
    wake(page)
    notes.press_sequentially("credits")
    strength.fill("60")
    editor = page.url
    page.evaluate("location.hash = '#/rules'")
    expect(page.get_by_role("heading", name="Rules", level=1)).to_be_visible()
    page.goto(editor)
    expect(strength).to_have_value("60")
    expect(notes).to_have_value("Owes 50 credits")


def test_escape_keeps_what_was_typed_in_a_dialog(borrow_app):
    page = borrow_app(route="#/party")
    tap(page, "Load the sample party")
    go_to(page, "Party")
    tap(page, "Marit", role="link")
    tap(page, "Add wound")
    days = page.get_by_label("Days to heal", exact=True)
    days.fill("17")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    tap(page, "Add wound")
    expect(days).to_have_value("17")


def test_a_reload_keeps_a_field_that_was_never_left(borrow_app):
    """This is what taps.js runs coroutines for: on asyncio's loop, the text is lost."""
    page = borrow_app(route="#/party")
    strength, _ = begin_a_sheet(page)
    strength.fill("60")
    reload(page)
    expect(strength).to_have_value("60")


def test_a_tap_beside_a_dialog_closes_it_unless_something_may_be_typed_in_it(borrow_app):
    page = borrow_app(route="#/party")
    tap(page, "Add character")
    page.mouse.click(195, 8)
    settle(page)
    assert page.get_by_role("dialog").count() == 0

    tap(page, "Add character")
    tap(page, "Roll one up")
    page.get_by_label("Name").fill("Newt")
    page.mouse.click(195, 8)
    settle(page)
    assert page.get_by_role("dialog").get_by_label("Name").input_value() == "Newt"

"""What must be in view on a phone without scrolling, upright and on its side."""

from playwright.sync_api import expect

from tests.browser.pages import PHONE, TABLET, key_in, result, settle, tap, use_real_dice
from tests.browser.probes import MISFITS

SIDEWAYS = {"width": 844, "height": 390}


def eleven(borrow_app, size):
    page = borrow_app(size, route="#/fight", reduced_motion="reduce")
    use_real_dice(page)
    for name in ("Try the sample ambush", "More for Guard 1", "Add another"):
        tap(page, name)
    return page


def expect_in_view(parts, count):
    expect(parts).to_have_count(count)
    for each in parts.all():
        expect(each).to_be_in_viewport(ratio=1)
    assert parts.page.evaluate(MISFITS) == []


def test_a_phone_shows_all_of_eleven_combatants_and_a_tablet_their_kit(borrow_app):
    page = eleven(borrow_app, PHONE)
    rows = page.locator(".roster > li")
    expect_in_view(rows, 11)

    tap(page, "Roll initiative")
    key_in(page, 9, 1)
    expect_in_view(rows, 11)
    for name in ("More for Guard 2", "Dodging", "Marit", "Guard 1"):
        tap(page, name)
    expect_in_view(rows, 11)
    expect(rows.get_by_text("Dodging")).to_be_visible()
    tap(page, "Attack")
    key_in(page, "03", 19, 35, 90, 9, 12)
    expect(result(page)).to_contain_text("Critical hit: left leg")
    expect_in_view(rows, 11)

    expect(rows.first.locator(".kit")).to_be_hidden()
    page.set_viewport_size(TABLET)
    settle(page)
    expect(rows.first.locator(".kit")).to_be_visible()


def test_both_keypads_fit_a_phone_on_its_side(borrow_app):
    page = eleven(borrow_app, SIDEWAYS)
    controls = page.locator("dialog :is(.keypad, .sheet-foot) > button, dialog output")
    for name in ("Marit", "Guard 1", "Attack"):
        tap(page, name)
    for roll in ("03", 19, 35):
        expect_in_view(controls, 17)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = false))")
        key_in(page, roll)
    for name in ("Cancel", "More for Kesh", "Damage or heal"):
        tap(page, name)
    expect_in_view(controls, 14)

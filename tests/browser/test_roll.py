"""The Roll screen as a player uses it: a shot, the keypad, the referee's last word, free dice."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    PHONE,
    SMALL_PHONE,
    TABLET,
    choose,
    fill,
    go_to,
    key_in,
    result,
    settle,
    tap,
    unfold,
    use_real_dice,
)
from tests.browser.rolling import expect_result, headline

SPILLS_SIDEWAYS = """[...document.querySelectorAll("#app *")]
    .filter((part) => part.checkVisibility() && part.getBoundingClientRect().right > innerWidth + 1)
    .map((part) => part.outerHTML.slice(0, 80))"""


def expect_question(page, title):
    expect(page.get_by_role("dialog").get_by_role("heading")).to_contain_text(title)


def shoot(page, *rolls):
    tap(page, "Roll attack")
    key_in(page, *rolls)


def change(page, step):
    opened = result(page).locator("details.step", has_text=step)
    if opened.get_attribute("open") is None:
        opened.locator("summary").click()
    opened.get_by_role("button", name="Change").click()
    settle(page)


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def test_a_critical_is_played_through_with_real_dice_on_a_phone(page):
    tap(page, "Roll attack")
    for title, dice, roll in [
        ("To hit", "d100", "03"),
        ("Damage", "3d10", 19),
        ("Hit location", "d100", 35),
        ("Stamina check", "26 or less: stays up", 27),
        ("Days to heal", "2d10", 9),
        ("Turns knocked out", "d100", 12),
    ]:
        expect_question(page, title)
        expect(page.locator("dialog .readout")).to_contain_text(dice)
        key_in(page, roll)

    told = ("Loses 19 Stamina", "26 of 45 left", "for 9 days", "Knocked out for 12 turns")
    expect_result(page, "Critical hit: left leg", *told)
    expect(headline(page)).to_be_in_viewport(ratio=1)
    expect(page.locator("#announcer")).to_contain_text("Critical hit: left leg")


def test_the_keypad_refuses_steps_back_cancels_and_rolls_for_me(page):
    shoot(page, 11, 31)
    expect(page.get_by_role("alert")).to_have_text("3d10 gives 3 to 30, not 31.")
    expect_question(page, "Damage")

    tap(page, "Step back")
    expect_question(page, "To hit")
    tap(page, "Cancel")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(result(page)).to_have_count(0)

    shoot(page, "03")
    tap(page, "Roll this one for me")
    expect_question(page, "Hit location")
    key_in(page, "00")
    expect(headline(page)).to_have_text("Critical hit: death")
    expect(result(page)).to_contain_text(re.compile(r"Loses ([3-9]|[12]\d|30) Stamina"))


def test_with_the_apps_dice_a_shot_and_its_repeat_are_one_tap_each(borrow_app):
    page = borrow_app()
    go_to(page, "Settings")
    tap(page, "Rulebook only")  # Which leaves the referee no decision to make.
    go_to(page, "Roll")
    shown = set()
    for _ in range(3):
        tap(page, "Roll attack")
        expect(headline(page)).to_have_text(re.compile("Hit|Miss"))
        expect(page.locator("#go")).to_be_in_viewport(ratio=1)
        shown.add(result(page).get_attribute("id"))
    assert len(shown) == 3


def test_the_referee_types_over_a_roll_picks_another_row_and_describes_one(page):
    shoot(page, "03", 19, 35, 20, 9)
    change(page, "Damage")
    key_in(page, 7)
    expect(headline(page)).to_have_text("Critical hit: left leg")
    expect(result(page)).to_contain_text("38 of 45 left")

    change(page, "Hit location")
    unfold(page, "Pick a row")
    tap(page, "Right arm")
    expect(headline(page)).to_have_text("Critical hit: right arm")

    change(page, "Hit location")
    unfold(page, "Pick a row")
    fill(page, "What happens, in your own words", "His <b>hat</b> flies off")
    tap(page, "Use these words")
    expect(result(page)).to_contain_text("His <b>hat</b> flies off")

    change(page, "To hit")
    tap(page, "Cancel")
    expect(result(page)).to_contain_text("His <b>hat</b> flies off")
    change(page, "To hit")
    key_in(page, 77)
    expect(headline(page)).to_have_text("Miss")


def test_a_physical_keyboard_works_the_keypad_whichever_button_was_last_clicked(page):
    tap(page, "Roll attack")
    press(page, *"19", "Backspace", "1")
    expect(page.get_by_label("Your roll")).to_have_text("11")
    press(page, "Enter")
    expect_question(page, "Damage")
    press(page, "Escape")
    expect_question(page, "To hit")
    press(page, *"12", "Enter", *"5+0+1", "Enter")
    expect(result(page)).to_contain_text("Loses 16 Stamina")

    shoot(page, 11)
    tap(page, "Step back")
    press(page, *"12", "Enter")
    expect_question(page, "Damage")
    tap(page, "1")
    press(page, "7", "Enter")
    expect(result(page)).to_contain_text("Loses 17 Stamina")


@pytest.mark.parametrize("by_key", [False, True])
def test_enter_from_habit_does_not_fall_through_a_keypad_that_has_gone(page, by_key):
    shoot(page, 11)
    box = page.locator('dialog [data-key="Enter"]').bounding_box()
    for digit in "17":
        page.locator(f'dialog [data-key="{digit}"]').click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.evaluate("app.addEventListener('click', () => (window.fell = true), { once: true })")
    page.evaluate("window.fell = false")
    if by_key:
        page.locator("#go").press("Enter")
    else:
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] - 4)
    assert not page.evaluate("fell")


def test_free_dice_take_any_spelling_and_refuse_nonsense_at_the_field(page):
    tap(page, "Dice")
    field = page.get_by_label("Any dice")
    for text, roll, total in [
        ("1D10", 0, "10"),
        ("d10", 7, "7"),
        ("2d10 + 3", 12, "15"),
        ("2d10 − 3", 2, "−1"),
    ]:
        field.fill(text)
        tap(page, "Roll dice")
        key_in(page, roll)
        expect(headline(page)).to_have_text(total)

    for text, message in [
        ("1d0", "A die has from 2 to 1,000 sides."),
        ("1000000d10", "Too many dice: the limit is 100."),
        ("", "Enter some dice, such as 3d10+5."),
    ]:
        field.fill(text)
        tap(page, "Roll dice")
        expect(field).to_have_accessible_description(message)
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(headline(page)).to_have_text("−1")

    field.fill("3d10+5")
    press(page, "Enter")
    key_in(page, 20)
    expect(headline(page)).to_have_text("25")

    tap(page, "2d10", "Roll at once")
    key_in(page, 13)
    expect(headline(page)).to_have_text("13")


def test_a_roll_refused_for_a_bad_field_brings_that_field_into_view(page):
    unfold(page, "More modifiers")
    fill(page, "Final chance", "lots")
    page.locator("summary", has_text="More modifiers").click()
    tap(page, "Roll attack")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_label("Final chance", exact=True)).to_be_in_viewport()


@pytest.mark.parametrize(
    ("size", "scheme"), [(SMALL_PHONE, "dark"), (PHONE, "light"), (TABLET, "dark")]
)
def test_the_form_the_keypad_and_the_result_fit_and_are_accessible(
    borrow_app, accessibility_violations, size, scheme
):
    page = borrow_app(size, color_scheme=scheme, reduced_motion="reduce")
    use_real_dice(page)
    unfold(page, "More modifiers")
    unfold(page, "Target")
    choose(page, "Screen", "inertia-screen")
    shoot(page, "03", 19)
    expect(page.locator('dialog [data-key="Enter"]')).to_be_in_viewport(ratio=1)
    assert page.evaluate(SPILLS_SIDEWAYS) + accessibility_violations(page) == []
    key_in(page, 35, 20, 9)
    expect(headline(page)).to_be_in_viewport(ratio=1)
    assert page.evaluate(SPILLS_SIDEWAYS) + accessibility_violations(page) == []

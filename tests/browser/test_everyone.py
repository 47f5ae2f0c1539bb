"""Every screen and dialog, empty and full: readable, reachable and large enough to tap."""

import json
from pathlib import Path

import pytest

from tests.browser.pages import PHONE, SMALL_PHONE, TABLET, result, settle
from tests.browser.probes import MISFITS, NAME_IN_FOCUS, TAP, TAP_NAMED, press
from tests.browser.storage import put_rows
from tests.browser.tour import CLOSE, STOPS, Spoil

BROKEN_WORDS = """() => {
  const front = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  const [found, range] = [[], new Range()];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest(".visually-hidden")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\\p{L}{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) found.push(`broken across lines: ${word}`);
    }
  }
  return found;
}"""

AUDITOR = Path(__file__).with_name("auditing.js").read_text(encoding="utf-8")

# A button with no name, and words that can be read in the dark theme alone.
ADD_FAULTS = """() => {
  const words = Object.assign(document.createElement("p"), { textContent: "Sathar" });
  words.style.color = "#ddd";
  document.querySelector("main .page").prepend(document.createElement("button"), words);
}"""

# In one call, so that the large text is laid out but never painted.
MISFITS_AT_BOTH_SIZES = f"""() => {{
  const [misfits, {{ style }}] = [{MISFITS}, document.documentElement];
  const found = [...misfits(), ...({BROKEN_WORDS})()];
  style.fontSize = "200%";
  found.push(...misfits().map((misfit) => `at 200%, ${{misfit}}`));
  style.fontSize = "";
  return found;
}}"""


def take(page, step):
    match step:
        case Spoil(row):
            put_rows(page, {row: "{"})
        case str() if step.startswith("#"):
            page.evaluate(TAP, json.dumps(CLOSE))
            page.evaluate("(address) => (location.hash = address)", step)
        case str():
            page.evaluate(TAP_NAMED, step)
        case _:
            page.evaluate(TAP, json.dumps(step))
    settle(page)


def tour(page):
    for stop in STOPS:
        for step in stop:
            take(page, step)
        if "#/odds" in page.url:
            page.locator("main table").first.wait_for(timeout=60_000)
        assert not page.locator(".toast.bad, .banner.bad, .sheet-note.error").count(), stop
        yield f"{page.url.partition('#')[2]:.30} {stop[-1]!s:.60}"


def audit(page, auditor):
    """Its markup, and its colours in both themes. It is left in the other theme."""
    problems = auditor.evaluate("(audit) => audit('markup')")
    problems += auditor.evaluate("(audit) => audit('colours')")
    dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    page.emulate_media(color_scheme="light" if dark else "dark")
    return problems + auditor.evaluate("(audit) => audit('colours')")


def test_axe_finds_nothing_and_all_fits(borrow_app, accessibility_violations):
    """Each stop at both sizes, as it stands and then with text at 200%."""
    page = borrow_app(SMALL_PHONE)
    assert accessibility_violations(page) == []
    auditor = page.evaluate_handle(AUDITOR)
    sizes, found = [SMALL_PHONE, TABLET], []
    for stop in tour(page):
        for size in sizes:
            page.set_viewport_size(size)
            problems = [*page.evaluate(MISFITS_AT_BOTH_SIZES), *audit(page, auditor)]
            found += (f"{size['width']} px, {stop}: {problem[:200]}" for problem in problems)
        sizes.reverse()  # The next stop starts at the size that this one ended with.
    assert not found, "\n".join(found)


def test_the_audit_finds_a_new_fault_in_a_page_that_it_has_passed(
    borrow_app, accessibility_violations
):
    page = borrow_app(route="#/log", reduced_motion="reduce")
    assert accessibility_violations(page) == []
    auditor = page.evaluate_handle(AUDITOR)
    assert audit(page, auditor) == []
    page.evaluate(ADD_FAULTS)
    assert [problem.partition(":")[0] for problem in audit(page, auditor)] == [
        "button-name",
        "color-contrast",
    ]


def type_rolls(page, *rolls):
    for roll in rolls:
        page.keyboard.type(roll)
        page.keyboard.press("Enter")
        settle(page)


def test_a_shot_with_real_dice_needs_only_the_keyboard_and_is_announced(borrow_app):
    page = borrow_app(TABLET)
    press(page, "Real dice", "Space")
    press(page, "Roll attack")
    type_rolls(page, "17", "12")
    assert "Hit. 17 against 23. Target Loses 12" in page.locator("#announcer").text_content()
    assert page.evaluate("document.activeElement.id") == "go"


def test_a_character_a_fight_and_a_battle_need_only_the_keyboard(borrow_app):
    page = borrow_app(PHONE)
    for name in ("Real dice", "Party", "Add character", "Copy from paper"):
        press(page, name)
    press(page, "Name", "Z")
    for name in ("Add weapon", "Auto rifle", "Save", "Fight", "Start a fight", "Guard"):
        press(page, name)
    press(page, "Roll initiative")
    type_rolls(page, "9", "2")
    press(page, "Fight menu")
    page.keyboard.press("Escape")
    settle(page)
    assert page.evaluate(NAME_IN_FOCUS) == "Fight menu"
    for name in ("Z", "Burst", "Guard 1", "Attack chance"):
        press(page, name)
    type_rolls(page, "11", "25")
    assert "Loses 25 Stamina" in result(page).inner_text()

    for name in (
        "Settings",
        "Both games",
        "Battle",
        "Sample battle",
        "Token: Sable",
        "Zone: Airlock",
    ):
        press(page, name)
    assert "Moves to Airlock" in page.locator("#announcer").text_content()


@pytest.mark.parametrize(("setting", "duration"), [("reduce", "0s"), ("no-preference", "0.25s")])
def test_motion_follows_the_system_setting(borrow_app, setting, duration):
    page = borrow_app(reduced_motion=setting)
    page.evaluate(TAP, '["parts.fields.choose", "roll.tab", "dice"]')
    page.evaluate(TAP, '["roll.screen.quick", "roll.dice.expression", "d100"]')
    settle(page)
    assert (
        page.locator(".result").evaluate("(e) => getComputedStyle(e).animationDuration") == duration
    )

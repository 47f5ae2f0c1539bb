"""Every screen and dialog, empty and full: readable, reachable and large enough to tap."""

import json
from pathlib import Path

import pytest

from frontier.ui.framework.templating import source_loader
from tests.browser.pages import PHONE, SMALL_PHONE, TABLET, result, settle
from tests.browser.probes import MISFITS, NAME_IN_FOCUS, TAP, press

HERO = "sample-human"
BACKUP = Path(__file__).parents[1] / "saves/format-1/backup.json"

EMPTY = [
    [f"#/{screen}"]
    for screen in ("roll", "party", "fight", "zones", "odds", "rules", "log", "settings")
]

# Each stop is an address, and the taps that lead on from it.
FULL = [
    ["#/party", ["party.screen.samples"]],
    ["#/party", ["party.adding.ways"]],
    ["#/party", ["party.adding.rolling"]],
    ["#/party", ["party.editor.new"]],
    ["#/party", ["party.editor.edit", HERO]],
    [
        "#/roll",
        ["party.sheet.attack", HERO, "laser-rifle"],
        ["parts.fields.flip", "prefs.real_dice"],
        ["roll.screen.go"],
    ],
    [
        None,
        ["parts.numbers.press", "03"],
        ["shell.keypad.enter"],
        ["parts.numbers.press", "20"],
        ["shell.keypad.enter"],
    ],
    [None, ["shell.keypad.pick", "eye"], ["shell.keypad.throw_the_rest"]],
    ["#/roll", ["parts.pickers.weapons", "roll.attack.weapon"]],
    [
        "#/roll",
        ["parts.pickers.characters", "roll.attack.attacker.id", "Attacker", "Anyone"],
    ],
    [
        "#/roll",
        ["parts.fields.choose", "roll.tab", "check"],
        ["parts.fields.choose", "roll.family", "computer"],
    ],
    ["#/roll", ["parts.fields.choose", "roll.tab", "blast"]],
    [
        "#/roll",
        ["parts.fields.choose", "roll.tab", "dice"],
        ["parts.fields.enter", "roll.dice.expression", "1d0"],
    ],
    [f"#/party/{HERO}", ["party.harm.stamina", HERO], ["parts.numbers.press", "30"]],
    [
        None,
        ["party.harm.damage", HERO],
        ["party.harm.wound", HERO],
        ["parts.fields.choose", "wound.location", "eye"],
    ],
    [None, ["party.harm.add_wound", HERO], ["party.harm.condition", HERO]],
    [None, ["party.harm.add_condition", HERO]],
    [None, ["party.care.begin_treatment", HERO]],
    [None, ["party.care.begin_fitting", HERO, "eye-1-of-1"]],
    [None, ["party.experience.lessons", HERO]],
    [None, ["party.handover.send", HERO]],
    ["#/party", ["party.time.begin"], ["parts.fields.choose", "time.unit", "days"]],
    ["#/party/link/broken"],
    ["#/fight", ["fight.encounters.sample"]],
    [None, ["fight.sides.surprise"]],
    [None, ["fight.joining.adding"]],
    [None, ["fight.screen.menu"]],
    [None, ["fight.encounters.naming"]],
    [None, ["fight.combatant.actions", HERO]],
    [None, ["fight.combatant.begin_check", HERO]],
    [None, ["fight.group.begin", "1"]],
    [
        None,
        ["shell.navigation.close"],
        ["parts.fields.flip", "prefs.real_dice"],
        ["fight.screen.next_turn"],
        ["fight.screen.select", "sample-yazirian"],
    ],
    [
        None,
        ["parts.fields.enter", "condition.state", "dying"],
        ["parts.fields.enter", "condition.lasts", "9"],
        ["party.harm.add_condition", "sample-vrusk"],
    ],
    [None, ["fight.aiming.options"]],
    [None, ["parts.result.dice"]],
    ["#/log", ["parts.fields.flip", "prefs.players_view"]],
    ["#/fight"],
    [None, ["parts.fields.flip", "prefs.players_view"], ["fight.encounters.end"]],
    ["#/zones", ["zones.camp.sample", "raiders"]],
    [None, ["zones.turn.actions"]],
    [None, ["zones.battle.menu"]],
    [None, ["zones.kept_maps.ask_name"]],
    [None, ["zones.fighters.edit", "sample-scout"]],
    [None, ["zones.map.start_editing"], ["zones.map.add"]],
    [None, ["zones.map.link_editor", "airlock", "crates"]],
    [
        None,
        ["zones.turn.deselect"],
        ["parts.fields.flip", "prefs.real_dice"],
        ["zones.turn.attack"],
        ["parts.numbers.press", "22"],
        ["shell.keypad.enter"],
        ["parts.numbers.press", "10"],
        ["shell.keypad.enter"],
    ],
    [None, ["zones.turn.attack"], ["parts.numbers.press", "27"], ["shell.keypad.enter"]],
    [None, ["shell.keypad.cancel"], ["zones.battle.end", "heroes"]],
    [
        None,
        ["zones.camp.sample", "horde"],
        *(
            ["zones.turn.obey", f"sample-{hero}", "wait", ""]
            for hero in ("scout", "bruiser", "gunner")
        ),
    ],
    [None, ["zones.battle.end", "heroes"]],
    [None, ["zones.gear.edit_numbers"]],
    ["#/zones/weapons"],
    [None, ["zones.gear.edit_weapon", "flamer"]],
    ["#/odds", ["parts.fields.choose", "odds.topic", "drop"]],
    [
        None,
        ["parts.fields.choose", "odds.topic", "choice"],
        ["parts.fields.choose", "odds.attack.weapon", "auto-rifle"],
    ],
    [
        None,
        ["parts.fields.choose", "odds.topic", "fight"],
        ["parts.fields.choose", "odds.scenario", "sample-pirates"],
        ["parts.fields.enter", "odds.runs", "10"],
    ],
    [None, ["odds.screen.link", "#/odds/link"]],
    ["#/rules", ["parts.fields.enter", "rules.query", "laser rifle"]],
    ["#/rules/L9"],
    ["#/rules/F8"],
    ["#/rules/screen"],
    ["#/log"],
    ["#/settings/gear"],
    [None, ["settings.gear.edit_weapon", "laser-rifle"]],
    [None, ["settings.gear.edit_defence", "albedo-screen"]],
    ["#/settings", ["settings.backup.bring"]],
    [
        None,
        ["settings.backup.paste", BACKUP.read_text(encoding="utf-8")],
        ["settings.backup.read_pasted"],
    ],
    [None, ["settings.campaigns.browse"]],
    [None, ["settings.campaigns.deleting", "other", "Another campaign"]],
    [None, ["settings.campaigns.ask_name", "create"]],
]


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

SET_TEXT_SIZE = "(size) => (document.documentElement.style.fontSize = size)"


def tour(page):
    for address, *taps in (*EMPTY, *FULL):
        if address:
            page.evaluate(TAP, '["shell.navigation.close"]')
            page.evaluate("(address) => (location.hash = address)", address)
            settle(page)
        for tap in taps:
            page.evaluate(TAP, json.dumps(tap))
            settle(page)
        if page.url.endswith("#/odds"):
            page.locator("main table").first.wait_for(timeout=60_000)
        assert not page.locator(".toast.bad, .banner.bad, .sheet-note.error").count(), (
            address,
            taps,
        )
        yield f"{address} {taps[-1:]}"


def audit(page, auditor):
    """Its markup, and its colours in both themes. It is left in the other theme."""
    problems = auditor.evaluate("(audit) => audit('markup')")
    problems += auditor.evaluate("(audit) => audit('colours')")
    dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    page.emulate_media(color_scheme="light" if dark else "dark")
    return problems + auditor.evaluate("(audit) => audit('colours')")


def test_axe_finds_nothing_and_all_fits(borrow_app, accessibility_violations):
    page = borrow_app()
    assert accessibility_violations(page) == []
    auditor = page.evaluate_handle(AUDITOR)
    for size in (SMALL_PHONE, TABLET):
        inspect_every_stop(borrow_app(size, reduced_motion="reduce"), auditor)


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


def inspect_every_stop(page, auditor):
    """Each as it stands, and then with text at 200%."""
    found, dialogs = [], set()
    for stop in tour(page):
        problems = [*page.evaluate(MISFITS), *page.evaluate(BROKEN_WORDS), *audit(page, auditor)]
        page.evaluate(SET_TEXT_SIZE, "200%")
        problems += (f"at 200%, {problem}" for problem in page.evaluate(MISFITS))
        page.evaluate(SET_TEXT_SIZE, "")
        found += (f"{stop}: {problem[:200]}" for problem in problems)
        dialogs.update(page.locator("dialog").evaluate_all("(all) => all.map(({ id }) => id)"))
    assert not found, "\n".join([f"At {page.viewport_size}:", *found])

    names = (name.split("/") for name in source_loader().list_templates())
    known = {f"sheet-{n[1]}.{Path(n[2]).stem}" for n in names if n[0] == "dialogs"}
    asking = {"sheet-keypad.question", "sheet-zones_spending.panel"}
    assert dialogs == known - asking | {"sheet-question"}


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
    assert "Hit. Target Loses 12 Stamina" in page.locator("#announcer").text_content()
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

    for name in ("Zones", "Sample battle", "Token: Sable", "Zone: Airlock"):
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

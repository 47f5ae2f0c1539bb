"""Every screen and dialog, empty and full: readable, reachable and large enough to tap."""

import json

import pytest

from tests.browser.pages import SMALL_PHONE, TABLET, settle

HERO = "sample-human"

EMPTY = [
    [f"#/{screen}"]
    for screen in ("roll", "party", "fight", "zones", "odds", "rules", "log", "settings")
]

# Each stop is an address, and the taps that lead on from it.
FULL = [
    ["#/party", ["party.samples"]],
    ["#/party", ["shell.show", "editor.add"]],
    ["#/party", ["shell.show", "editor.rolling"]],
    ["#/party", ["editor.edit", HERO]],
    [
        "#/roll",
        ["sheet.attack", HERO, "laser-rifle"],
        ["fields.flip", "prefs.real_dice"],
        ["roll.go"],
    ],
    [None, ["keypad.press", "03"], ["keypad.enter"], ["keypad.press", "20"], ["keypad.enter"]],
    [None, ["keypad.pick", "eye"], ["keypad.throw_the_rest"]],
    ["#/roll", ["shell.show", "pickers.weapons", "roll.attack.weapon"]],
    [
        "#/roll",
        ["shell.show", "pickers.characters", "roll.attack.attacker.id", "Attacker", "Anyone"],
    ],
    [
        "#/roll",
        ["fields.choose", "roll.tab", "check"],
        ["fields.choose", "roll.family", "computer"],
    ],
    ["#/roll", ["fields.choose", "roll.tab", "blast"]],
    [
        "#/roll",
        ["fields.choose", "roll.tab", "dice"],
        ["fields.enter", "roll.dice.expression", "1d0"],
    ],
    [f"#/party/{HERO}", ["shell.show", "harm.stamina", HERO], ["keypad.press", "30"]],
    [
        None,
        ["harm.damage", HERO],
        ["shell.show", "harm.wound", HERO],
        ["fields.choose", "wound.location", "eye"],
    ],
    [None, ["harm.add_wound", HERO], ["shell.show", "harm.condition", HERO]],
    [None, ["harm.add_condition", HERO]],
    [None, ["care.begin_treatment", HERO]],
    [None, ["shell.show", "care.prosthesis", HERO, "0"]],
    [None, ["shell.show", "experience.lessons", HERO]],
    [None, ["shell.show", "handover.send", HERO]],
    ["#/party", ["time.begin"], ["fields.choose", "time.unit", "days"]],
    ["#/party/link/broken"],
    ["#/fight", ["encounters.sample"]],
    [None, ["shell.show", "encounters.surprise"]],
    [None, ["shell.show", "encounters.adding"]],
    [None, ["shell.show", "encounters.menu"]],
    [None, ["shell.show", "encounters.naming", "save"]],
    [None, ["shell.show", "combatant.actions", HERO]],
    [None, ["combatant.begin_group", "1"]],
    [
        None,
        ["shell.close"],
        ["fields.flip", "prefs.real_dice"],
        ["fight.next_turn"],
        ["fight.select", "sample-yazirian"],
    ],
    [None, ["shell.show", "fight.options"]],
    ["#/zones", ["zones.sample", "raiders"]],
    [None, ["shell.show", "zones.actions"]],
    [None, ["shell.show", "zones.menu"]],
    [None, ["zones_fighters.edit", "sample-scout"]],
    [None, ["zones_map.flip_editing"], ["zones_map.add"]],
    [None, ["shell.show", "zones_map.link", "airlock", "crates"]],
    [
        None,
        ["zones_map.flip_editing"],
        ["fields.flip", "prefs.real_dice"],
        ["zones.attack"],
        ["keypad.press", "22"],
        ["keypad.enter"],
        ["keypad.press", "10"],
        ["keypad.enter"],
    ],
    [None, ["zones.attack"], ["keypad.press", "27"], ["keypad.enter"]],
    [None, ["keypad.cancel"], ["zones.finish", "heroes"]],
    [None, ["zones_gear.edit_numbers"]],
    ["#/zones/weapons"],
    [None, ["zones_gear.edit_weapon", "flamer"]],
    ["#/odds", ["fields.choose", "odds.topic", "drop"]],
    [
        None,
        ["fields.choose", "odds.topic", "choice"],
        ["fields.choose", "odds.attack.weapon", "auto-rifle"],
    ],
    [
        None,
        ["fields.choose", "odds.topic", "fight"],
        ["fields.choose", "odds.scenario", "sample-pirates"],
        ["fields.enter", "odds.runs", "10"],
    ],
    ["#/rules", ["fields.enter", "rules.query", "laser rifle"]],
    ["#/rules/L9"],
    ["#/rules/F8"],
    ["#/rules/screen"],
    ["#/log"],
    ["#/settings/gear"],
    [None, ["gear.edit_weapon", "laser-rifle"]],
    [None, ["gear.edit_defence", "albedo-screen"]],
    ["#/settings", ["shell.show", "backup.bring"]],
    [None, ["campaigns.browse"]],
    [None, ["campaigns.ask_name", "create"]],
]

TAP = """(tap) => {
  const button = Object.assign(document.createElement("button"), { hidden: true });
  button.dataset.do = tap;
  document.getElementById("app").append(button);
  button.click();
  button.remove();
}"""

MISFITS = """() => {
  const front = document.querySelector("dialog[open]") ?? document.getElementById("app");
  front.querySelectorAll("details").forEach((fold) => (fold.open = true));
  const name = (e) => `${e.tagName} ${e.id || e.className} “${e.textContent.trim().slice(0, 30)}”`;
  const found = [];
  for (const e of front.querySelectorAll("button, a, input, select, textarea, summary")) {
    const { width, height } = e.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.5) found.push(`small: ${name(e)}`);
  }
  for (const e of [front, ...front.querySelectorAll(":not(svg, svg *, input, select, textarea)")]) {
    if (e.closest(".visually-hidden, .figures, .spends, .map > svg")) continue;
    const { right, width } = e.getBoundingClientRect();
    const spills = e.matches("button, .scroll, .sheet-body") && e.scrollWidth > e.clientWidth + 1;
    if (spills || (width && right > innerWidth + 1)) found.push(`overflows: ${name(e)}`);
  }
  return found;
}"""


def tour(page):
    for address, *taps in (*EMPTY, *FULL):
        if address:
            page.evaluate(TAP, '["shell.close"]')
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


@pytest.mark.parametrize(
    ("size", "scheme"), [(SMALL_PHONE, "dark"), (TABLET, "light")], ids=["phone", "tablet"]
)
def test_axe_finds_nothing_and_all_fits(open_app, accessibility_violations, size, scheme):
    page = open_app(size, color_scheme=scheme, reduced_motion="reduce")
    found = [
        f"{stop}: {problem[:200]}"
        for stop in tour(page)
        for problem in (*page.evaluate(MISFITS), *accessibility_violations(page))
    ]
    assert not found, "\n".join(found)


def test_all_fits_with_text_at_200_percent(open_app):
    page = open_app(SMALL_PHONE, reduced_motion="reduce")
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    found = [f"{stop}: {problem}" for stop in tour(page) for problem in page.evaluate(MISFITS)]
    assert not found, "\n".join(found)


def test_a_shot_with_real_dice_needs_only_the_keyboard_and_is_announced(open_app):
    page = open_app(TABLET)

    def press(name, key="Enter"):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.textContent").strip().startswith(name):
                page.keyboard.press(key)
                return settle(page)
        raise AssertionError(f"Tab never reaches {name}")

    press("Real dice", "Space")
    press("Roll attack")
    for roll in ("17", "12"):
        page.keyboard.type(roll)
        page.keyboard.press("Enter")
        settle(page)
    assert "Hit. Target Loses 12 Stamina" in page.locator("#announcer").text_content()
    assert page.evaluate("document.activeElement.id") == "go"


@pytest.mark.parametrize(("setting", "duration"), [("reduce", "0s"), ("no-preference", "0.25s")])
def test_motion_follows_the_system_setting(open_app, setting, duration):
    page = open_app(reduced_motion=setting)
    page.evaluate(TAP, '["fields.choose", "roll.tab", "dice"]')
    page.evaluate(TAP, '["roll.quick", "roll.dice.expression", "d100"]')
    assert (
        page.locator(".result").evaluate("(e) => getComputedStyle(e).animationDuration") == duration
    )

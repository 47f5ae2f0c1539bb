"""The modules that a launch imports. Each one delays every launch, on every phone."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from frontier.site.package import sample_fight

# Each line is a package under `frontier`, then modules of it.
EVERY_LAUNCH = """
campaign: catalogue
campaign.core: accounts change commands deferred games history integrity journal names session
campaign.core: state
campaign.starfrontiers: actors attacks change checks combatants secrecy state stored_rules supplies
campaign.storage: codec database faults format_1 format_2 layout migrations names pages recovery
campaign.storage: packs rows shapes sizes store stored
engine: ask chance dice errors expression free frozen grade limits odds play questions tables
engine: terms text ways
starfrontiers: actions clock critical_system factor house_rules results skills sources systems
starfrontiers: peoples
starfrontiers.checks: check subskills
starfrontiers.combat: attack chance damage explosives protection situation to_hit warnings
starfrontiers.effects: ailments conditions doses effect gear harm story
starfrontiers.gear: ailments armoury defences items price_list weapons
starfrontiers.liebeling: locations system target_shooting
starfrontiers.odds: shot stages
starfrontiers.people: abilities character conditions creation creatures penalties printed revival
starfrontiers.people: load species wounds
starfrontiers.resolution: attacks blasts blows checks damage_rows grenades hits incidents
starfrontiers.resolution: interpreter reasons wounds
starfrontiers.tables: drawing liebeling links rulebook stock verreault vocabulary
starfrontiers.verreault: criticals grading picks skills system
ui.framework: app drafts forms handlers icons jobs page paths platform prefs reader renderer routes
ui.framework: emblems services templating views wording
ui.framework: figures
ui.parts: attack rolling
ui.shell: frame navigation
"""

ON_THE_ROLL_SCREEN = """
campaign.starfrontiers: rolls
ui.roll: form screen
"""

IN_A_FIGHT = """
campaign.core: patch
campaign.starfrontiers: care members sample_opponents
campaign.starfrontiers.fight: copies movement plans sides turns
starfrontiers.care: medicine time upkeep
starfrontiers.combat: initiative manoeuvres
starfrontiers.effects: care
starfrontiers.liebeling: prostheses
starfrontiers.odds: states turn
ui.fight: aiming choices form rows screen
ui.parts: glance
"""

ADVICE = """
A launch now imports {added}, and no longer {dropped}.
If the first screen can be drawn without a new module, import it inside the function that needs it,
or move the little that is needed to a module of its own. `python -X importtime` shows who asks.
Otherwise correct the list in this file, and run `python -m benchmarks.startup`.
"""

LAUNCH = """
import json, sys
from tests.ui.driver import AppDriver, Memory

platform = Memory()
platform.campaigns, route = json.load(sys.stdin)
AppDriver(platform, route)
ours = {name: module for name, module in sys.modules.items() if name.startswith("frontier.")}
print(*(name for name, module in ours.items() if not hasattr(module, "__path__")))
"""

WARM = """
from frontier.ui.framework.warming import imported_in_steps
import sys

for screen in ("zones", "party"):
    known = set(sys.modules)
    for step in imported_in_steps(f"frontier.ui.{screen}.screen"):
        new, known = sys.modules.keys() - known, set(sys.modules)
        ours = [name for name in new if name.startswith("frontier.")]
        print(sum(not hasattr(sys.modules[name], "__path__") for name in ours))
"""


def printed_by(script, given=None):
    """Run a script in a Python that has imported nothing yet."""
    command, root = [sys.executable, "-c", script], Path(__file__).parents[2]
    return subprocess.check_output(command, input=json.dumps(given), text=True, cwd=root).split()


def listed(text):
    lines = [line.split() for line in text.splitlines() if line]
    return {f"frontier.{line[0].rstrip(':')}.{name}" for line in lines for name in line[1:]}


@pytest.mark.parametrize(("route", "more"), [("", "roll"), ("#/fight", "fight")])
def test_a_launch_imports_only_the_listed_modules(route, more):
    campaigns = {"first": sample_fight().rows.texts} if route else {}
    imported = set(printed_by(LAUNCH, [campaigns, route]))
    expected = listed(EVERY_LAUNCH + {"roll": ON_THE_ROLL_SCREEN, "fight": IN_A_FIGHT}[more])
    added, dropped = sorted(imported - expected), sorted(expected - imported)
    assert imported == expected, ADVICE.format(added=added, dropped=dropped)


def test_the_other_screens_are_imported_a_module_at_a_time():
    assert max(map(int, printed_by(WARM))) == 1

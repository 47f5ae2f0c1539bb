"""Exact odds under a referee's own table of 100 rows, and beside another version's.

Give the path of another checkout, such as the last release, to time the same stock questions there.
The exit status is 1 if a goal is missed.
"""

import json
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import median

OWN_GOAL = 3
VERSION_GOAL = 1.2

_EFFECTS = (
    "+1d10",
    "x2",
    "knockout",
    "prone",
    "+2d10, disarmed",
    "+5",
    "x3, wound left arm",
    "dead",
)
OWN_TABLE = "\n".join(
    f"{face} Row {face} [{_EFFECTS[face % len(_EFFECTS)]}]" for face in range(1, 101)
)

_QUESTIONS = """
import gc, json, sys
from time import process_time
from frontier import *

def shot(weapon, seu=None, **target):
    shooter = Character(id="shooter", skills={WEAPONS[weapon].skill: 2})
    return Attack(
        attacker=shooter, weapon=WEAPONS[weapon], targets=[Target(Character(**target))],
        setting=Setting(seu=seu), situation=Situation(final_chance=55),
    )

rules = HouseRules()
if text := sys.stdin.read():
    rules = rules.with_table(read_table(text), "ranged-critical")
questions = {
    "A 4d10 shot": lambda: attack_odds(shot("laser-rifle", 4), rules),
    "A 20d10 shot": lambda: attack_odds(shot("laser-rifle", 20), rules),
    "Bullets to drop, in a skeinsuit": lambda: completed(
        shots_to_drop(shot("auto-rifle", suit="skeinsuit"), rules)
    ),
}
attack_odds(shot("auto-pistol"))
times = {}
for name, question in questions.items():
    gc.collect()  # Or one question would pay for what the imports and the others left.
    start = process_time()
    question()
    times[name] = process_time() - start
print(json.dumps(times))
"""


def timed(checkout: Path, table: str = "") -> dict[str, float]:
    """Put the questions to the public API of one checkout, in a process of its own."""
    command = [sys.executable, "-c", _QUESTIONS]
    done = subprocess.run(
        command, cwd=checkout, input=table, stdout=subprocess.PIPE, text=True, check=True
    )
    return json.loads(done.stdout)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, nargs="?", metavar="CHECKOUT")
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    here = Path(__file__).parents[1]
    sides = {"stock": (here, ""), "own": (here, OWN_TABLE)}
    if options.other:
        sides["other"] = (options.other, "")
    rounds = [{side: timed(*how) for side, how in sides.items()} for _ in range(options.rounds)]
    missed = False
    for name in rounds[0]["stock"]:
        seconds = {side: median(each[side][name] for each in rounds) for side in sides}
        ratios = [("own table", seconds["own"] / seconds["stock"], OWN_GOAL)]
        if options.other:
            ratios.append(("over the other", seconds["stock"] / seconds["other"], VERSION_GOAL))
        said = "; ".join(f"{what} {ratio:.2f} (goal {goal})" for what, ratio, goal in ratios)
        print(f"{name}: {1_000 * seconds['stock']:.0f} ms; {said}")
        missed |= any(ratio > goal for _, ratio, goal in ratios)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())

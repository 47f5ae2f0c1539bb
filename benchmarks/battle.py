"""Taps on the Battle screen in a duel, and against a boss with 200 minions in ten gangs.

The exit status is 1 if any tap costs over 2.5 times as much with the minions.
"""

import sys
from argparse import ArgumentParser
from functools import partial

from playwright.sync_api import Page

from benchmarks.harness import Timings, interleaved, phones, print_comparison, timed_tap
from tests.browser.pages import go_to, play_both_games, tap

GOAL = 2.5
DUEL = ("New battle", "Add hero", "Save", "Add foe", "Save", "Begin the battle")
HORDE = ("Sample: a boss and 200 minions",)


def prepare(page: Page, taps: tuple[str, ...]) -> Page:
    play_both_games(page)
    go_to(page, "Battle")
    for name in taps:
        tap(page, name)
    return page


def one_round(page: Page) -> Timings:
    """Time a pick, a turn and its undoing, so that every round meets the same battle.

    A foe is up before the pick, or in a duel it would have nothing to change.
    """
    foe, hero = page.locator(".token.foes").first, page.locator(".token.heroes").first
    for token in (foe, foe, hero):
        timed_tap(token)
    return {
        "Pick a hero": timed_tap(hero),
        "Take a turn": timed_tap(page.get_by_role("button", name="Auto turn")),
        "Undo it": timed_tap(page.locator("#undo")),
    }


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.battle", description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    rounds = parser.parse_args().rounds
    with phones() as open_app:
        setups = {"A duel": DUEL, "200 minions": HORDE}
        cases = {
            name: partial(one_round, prepare(open_app(), taps)) for name, taps in setups.items()
        }
        medians = interleaved(cases, rounds=rounds)
    return 0 if print_comparison(medians, goal=GOAL) else 1


if __name__ == "__main__":
    sys.exit(main())

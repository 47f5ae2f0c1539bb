"""Taps in this checkout against the same taps in another version, whose built site is given.

Build that with `frontier build` in a checkout of it. The exit status is 1 if any tap costs over
1.2 times as much here.
"""

import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from benchmarks.fight import fight_round
from benchmarks.harness import Timings, interleaved, phones, print_comparison, timed_tap
from frontier.site.files import read_tree

GOAL = 1.2


def tap(page: Page, name: str) -> float:
    return timed_tap(page.get_by_role("button", name=name).first)


def go_to(page: Page, screen: str) -> float:
    return timed_tap(page.locator(".tabs, .top").locator(f'a[href="#/{screen}"]'))


def prepare(page: Page) -> Page:
    """Start a fight and a battle by the page alone, since the versions' saves may differ."""
    go_to(page, "settings")
    if page.get_by_role("button", name="Both games").count():  # Older versions begin with both.
        tap(page, "Both games")
    for screen, *buttons in (
        ("party", "Load the sample party"),
        ("zones", "Sample battle"),
        ("fight", "Try the sample ambush", "Roll initiative"),
    ):
        go_to(page, screen)
        for button in buttons:
            tap(page, button)
    return page


def one_round(page: Page) -> Timings:
    """Tap through each main screen. Every change is undone, so that all rounds are alike."""
    undo, timings = page.locator("#undo"), {"Open Roll": go_to(page, "roll")}
    timings["Choose a weapon"] = tap(page, "Auto rifle")
    tap(page, "Laser pistol")
    timings["Roll an attack"] = timed_tap(page.locator("#go"))
    while page.locator("dialog[open]").count():
        timed_tap(page.locator("dialog .suggested").first)
    timed_tap(undo)
    timings["Open Party"] = go_to(page, "party")
    timings["Open a sheet"] = timed_tap(page.locator(".roster a").first)
    timings["Open a dialog"] = tap(page, "Damage or heal")
    timings["Press a key"] = timed_tap(page.locator('[data-key="5"]'))
    timings["Deal damage"] = timed_tap(page.locator("dialog .primary"))
    timed_tap(undo)
    timings["Open Log"] = go_to(page, "log")
    timings["Open Battle"] = go_to(page, "zones")
    timings["Pick a fighter"] = timed_tap(page.locator(".token.heroes:not(.attacker)").first)
    timings["Open Fight"] = go_to(page, "fight")
    return timings | dict(fight_round(page))


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.versions", description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--rounds", type=int, default=25)
    options = parser.parse_args()
    with phones({"other": read_tree(options.site)}) as open_app:
        pages = {"Other": open_app("other"), "This": open_app()}
        cases = {name: partial(one_round, prepare(page)) for name, page in pages.items()}
        medians = interleaved(cases, rounds=options.rounds)
    return 0 if print_comparison(medians, goal=GOAL) else 1


if __name__ == "__main__":
    sys.exit(main())

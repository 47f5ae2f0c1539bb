"""The first opening of each screen against its later ones, with a fight stored.

The app starts on the Roll screen, and is left alone for a while. A missed goal gives exit status 1.
"""

import json
import sys
from argparse import ArgumentParser
from collections import defaultdict
from statistics import median

from playwright.sync_api import Page

from benchmarks.fight import FEW, fight_of
from benchmarks.harness import phones, print_comparison, timed_tap
from frontier.campaign.storage.store import FIRST_ID
from frontier.ui.framework.routes import Screen
from tests.browser.pages import go_to, play_both_games, reload

GOAL = 3
LATER_OPENINGS = 3


def tour(page: Page) -> dict[str, float]:
    """Open every screen once, ending where the app started."""
    return {
        screen.label: timed_tap(page.locator(f'#app :is(.top, .tabs) a[href="#/{screen}"]'))
        for screen in reversed(Screen)
    }


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.screens", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--idle", type=float, default=5, help="seconds before the first tap")
    options = parser.parse_args()
    samples = {case: defaultdict[str, list[float]](list) for case in ("Later", "First")}
    with phones() as open_app:
        page = open_app()
        page.evaluate(
            """async ([id, rows]) => {
                await frontierStore.remove(id);
                await frontierStore.write(id, JSON.parse(rows), null);
            }""",
            [FIRST_ID, json.dumps(fight_of(FEW).rows.texts)],
        )
        reload(page)
        play_both_games(page)
        go_to(page, "Roll")
        for _ in range(options.rounds):
            reload(page)
            page.wait_for_timeout(options.idle * 1000)
            for case in ["First"] + ["Later"] * LATER_OPENINGS:
                for screen, milliseconds in tour(page).items():
                    samples[case][screen].append(milliseconds)
    medians = {
        case: {screen: median(values) for screen, values in timings.items()}
        for case, timings in samples.items()
    }
    return 0 if print_comparison(medians, goal=GOAL) else 1


if __name__ == "__main__":
    sys.exit(main())

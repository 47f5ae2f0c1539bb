"""A launch and a fight's taps with 2,000 creatures in the bestiary, against none.

The exit status is 1 if any of them costs over 1.2 times as much with the creatures.
"""

import json
import os
import sys
from argparse import ArgumentParser
from functools import partial

from playwright.sync_api import Page

from benchmarks.fight import FEW, fight_of, fight_round
from benchmarks.harness import Timings, interleaved, phones, print_comparison, timed_tap
from frontier.campaign.starfrontiers.bestiary import KeepCreatures
from frontier.campaign.starfrontiers.fight.turns import StartNextTurn
from frontier.campaign.storage.store import FIRST_ID
from tests.browser.pages import TABLET, reload
from tests.campaign.herds import herd

GOAL = 1.2
CREATURES = 2_000

_NOTE_READY = """
    new MutationObserver(() => { window.readyAt ??= performance.now(); })
        .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
"""
_STORE = """
    async ([id, rows]) => {
        await frontierStore.remove(id);
        await frontierStore.write(id, JSON.parse(rows), null);
    }
"""


def prepare(page: Page, creatures: int) -> Page:
    """Store a fight in its first turn. The creatures came in one step, which can be undone."""
    stored = fight_of(FEW)
    if creatures:
        stored.session.run(KeepCreatures(herd(creatures), "herd"))
    stored.session.run(StartNextTurn())
    page.add_init_script(_NOTE_READY)
    page.set_viewport_size(TABLET)
    page.evaluate(_STORE, [FIRST_ID, json.dumps(stored.rows.texts)])
    reload(page)
    timed_tap(page.locator(".tabs").get_by_role("link", name="Fight"))
    return page


def launch(page: Page) -> Timings:
    """From the start of a reload until Python has drawn the fight, by the page's own clock."""
    reload(page)
    return {"Launch": page.evaluate("readyAt")}


def browse(page: Page) -> Timings:
    """Open the bestiary for the first time since the launch, which makes its index."""
    timed_tap(page.locator(".tabs").get_by_role("link", name="Party"))
    first = timed_tap(page.get_by_role("link", name="Bestiary"))
    turn = timed_tap(page.get_by_role("button", name="Next"))
    return {"Opening the bestiary": first, "Its next page": turn}


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.bestiary", description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    rounds = parser.parse_args().rounds
    with phones() as open_app:
        pages = {f"{n:,} creatures": prepare(open_app(), n) for n in (0, CREATURES)}
        met = []
        for measure in (launch, fight_round):
            cases = {name: partial(measure, page) for name, page in pages.items()}
            met.append(print_comparison(interleaved(cases, rounds=rounds), goal=GOAL))
        for what, milliseconds in browse(pages[f"{CREATURES:,} creatures"]).items():
            print(f"{what}: {milliseconds:.0f} ms, once")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

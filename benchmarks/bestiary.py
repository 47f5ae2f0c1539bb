"""A launch and a fight's taps with 2,000 creatures in the bestiary, against none.

The exit status is 1 if any of them costs over 1.2 times as much with the creatures.
"""

import os
import sys
from argparse import ArgumentParser
from functools import partial

from benchmarks.fight import FEW, fight_of, fight_round
from benchmarks.harness import interleaved, phones, print_comparison, store, timed_tap
from benchmarks.snapshot import STOPWATCH, Reports, in_chromium, seeder, timed_launch
from frontier.campaign.starfrontiers.bestiary import KeepCreatures
from frontier.campaign.starfrontiers.fight.turns import StartNextTurn
from frontier.campaign.storage.stored import StoredCampaign
from frontier.site.assembly import assemble
from tests.browser.hosting import Host
from tests.browser.pages import TABLET, reload
from tests.browser.variants import rebuilt
from tests.campaign.herds import herd

GOAL = 1.2
CREATURES = 2_000


def campaign(creatures: int) -> StoredCampaign:
    """A fight in its first turn. The creatures came in one step, which can still be undone."""
    stored = fight_of(FEW)
    if creatures:
        stored.session.run(KeepCreatures(herd(creatures), "herd"))
    stored.session.run(StartNextTurn())
    return stored


def launches(campaigns: dict[str, StoredCampaign], rounds: int) -> bool:
    """Time the quickest kind of launch, from the snapshot, where a campaign's cost shows most."""
    site, host, cases = assemble(), Host(), {}
    try:
        for at, stored in enumerate(campaigns.values()):
            host.publish(rebuilt(site, {"static/js/stopwatch.js": STOPWATCH}), f"/copy-{at}/")
            host.publish(seeder(site, f"/copy-{at}/", stored), f"/seed-{at}/")
        host.files = reports = Reports(host.files)
        with in_chromium(reports) as visit:
            for at, name in enumerate(campaigns):
                visit(f"http://127.0.0.1:{host.port}/seed-{at}/")
                url = f"http://127.0.0.1:{host.port}/copy-{at}/#/fight"
                timed_launch(visit, url, "kept")
                cases[name] = partial(timed_launch, visit, url, "used")
            return print_comparison(interleaved(cases, rounds=rounds, warm_up=1), goal=GOAL)
    finally:
        host.stop()


def taps(campaigns: dict[str, StoredCampaign], rounds: int) -> bool:
    """Time a fight's taps. Then open the full bestiary, which makes its index, for information."""
    with phones() as open_app:
        cases = {}
        for name, stored in campaigns.items():
            page = open_app()
            page.set_viewport_size(TABLET)
            store(page, stored)
            reload(page)
            timed_tap(page.locator(".tabs").get_by_role("link", name="Fight"))
            cases[name] = partial(fight_round, page)
        met = print_comparison(interleaved(cases, rounds=rounds), goal=GOAL)
        timed_tap(page.locator(".tabs").get_by_role("link", name="Party"))
        opening = timed_tap(page.get_by_role("link", name="Bestiary"))
        turning = timed_tap(page.get_by_role("button", name="Next"))
        print(f"Opening the bestiary: {opening:.0f} ms. Its next page: {turning:.0f} ms. Each once")
    return met


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.bestiary", description=__doc__)
    parser.add_argument("--launches", type=int, default=15)
    parser.add_argument("--rounds", type=int, default=61)
    options = parser.parse_args()
    campaigns = {f"{count:,} kept": campaign(count) for count in (0, CREATURES)}
    met = [launches(campaigns, options.launches), taps(campaigns, options.rounds)]
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

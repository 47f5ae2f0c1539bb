"""Taps on the Fight screen with 20 and with 200 combatants, and on an empty screen, at 4x slower.

The exit status is 1 if the 95th percentile with 20 is over 3.5 times that of the empty screen, or
if any tap costs over 10 times as much with 200.
"""

import os
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from statistics import median, quantiles

from playwright.sync_api import Page

from benchmarks.harness import Timings, interleaved, phones, print_comparison, store, timed_tap
from frontier.campaign.core.state import new_id
from frontier.campaign.starfrontiers.combatants import Combatant
from frontier.campaign.starfrontiers.fight.encounters import StartSampleAmbush
from frontier.campaign.starfrontiers.fight.roster import AddCopies
from frontier.campaign.starfrontiers.samples import OPPONENTS
from frontier.campaign.storage.stored import StoredCampaign
from tests.browser.pages import TABLET, reload

SLOWDOWN = 4
TIMES_EMPTY = 3.5
FEW, MANY = 20, 200
WARM_UP = 3


def fight_of(combatants: int) -> StoredCampaign:
    """The sample ambush, with as many more guards as it takes."""
    stored = StoredCampaign.new("Benchmark")
    stored.session.run(StartSampleAmbush(new_id()))
    more = combatants - len(stored.campaign.all(Combatant))
    stored.session.run(AddCopies(OPPONENTS[0].id, more, 1, new_id()))
    return stored


def prepare(page: Page, combatants: int) -> Page:
    """No mouse is used, since the browser would look under it again after every layout."""
    page.set_viewport_size(TABLET)
    if combatants:
        store(page, fight_of(combatants))
        reload(page)
    timed_tap(page.locator(".tabs").get_by_role("link", name="Fight"))
    if combatants:
        timed_tap(page.locator("#next-turn"))
    return page


def slowed(page: Page, one_round: Callable[[Page], Timings]) -> Timings:
    """A slowed page keeps a core busy even when idle, so each is slowed for its own round only."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    timings = one_round(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()
    return timings


def empty_round(page: Page) -> Timings:
    """With no fight running, a switch that stores nothing in the campaign."""
    return {f"Switch {n}": timed_tap(page.locator(".dice-mode")) for n in range(1, 7)}


def fight_round(page: Page) -> Timings:
    """Each change is undone, so that every round meets the same fight."""
    rows, undo, timings = page.locator(".roster > li > :first-child"), page.locator("#undo"), {}
    timings["Pick the attacker"] = timed_tap(rows.nth(0))
    timings["Pick the target"] = timed_tap(rows.nth(4))
    timings["Attack"] = timed_tap(page.locator("#go"))
    while page.locator("dialog[open]").count():
        timed_tap(page.locator("dialog .suggested").first)
    timings["Undo the attack"] = timed_tap(undo)
    timings["Next turn"] = timed_tap(page.locator("#next-turn"))
    timings["Undo the turn"] = timed_tap(undo)
    return timings


def p95(milliseconds: list[float]) -> float:
    return quantiles(milliseconds, n=20, method="inclusive")[-1]


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.fight", description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    rounds = parser.parse_args().rounds
    played: dict[int, list[Timings]] = defaultdict(list)

    def recorded(size: int, page: Page) -> Timings:
        played[size].append(slowed(page, fight_round if size else empty_round))
        return played[size][-1]

    with phones() as open_app:
        cases = {}
        for size in (0, FEW, MANY):
            cases[f"{size} fighting"] = partial(recorded, size, prepare(open_app(), size))
        medians = interleaved(cases, rounds=rounds, warm_up=WARM_UP)
    del medians["0 fighting"]
    scales = print_comparison(medians, goal=MANY / FEW)

    taps = {n: [ms for each in played[n][WARM_UP:] for ms in each.values()] for n in played}
    print(f"\n{'All taps, ms':<28}{'Median':>14}{'95th':>14}")
    for size, times in sorted(taps.items()):
        print(f"{f'{size} fighting':<28}{median(times):>14.1f}{p95(times):>14.1f}")
    ratio = p95(taps[FEW]) / p95(taps[0])
    print(f"\n95th percentile, {FEW} over the empty screen: {ratio:.2f} (goal {TIMES_EMPTY})")
    print(f"The first attack, in the warm-up: {played[FEW][0]['Attack']:.0f} ms")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return 0 if scales and ratio <= TIMES_EMPTY else 1


if __name__ == "__main__":
    sys.exit(main())

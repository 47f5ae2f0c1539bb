"""A four-against-four fight, simulated: fights a second, the first estimate, and memory.

Give the path of another checkout, such as the last release, to play the same fights there. It also
says whether a seed gives the same figures in both, as it should unless a rule has changed. The exit
status is 1 if a goal is missed.
"""

import json
import os
import re
import subprocess
import sys
import tracemalloc
from argparse import ArgumentParser
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import phones
from frontier.campaign.core.state import Campaign
from frontier.campaign.scenarios import Scenario, scenarios, simulate
from tests.browser.pages import go_to, tap, unfold

GOAL_SECONDS = 2
ROUNDS = 5
RUN_SECONDS = 8
VERSION_GOAL = 4

_FIGHTS = """
import json
from time import process_time
from frontier.campaign.scenarios import Campaign, scenarios, simulate

scenario = next(iter(scenarios(Campaign()).values()))()
simulate(scenario, 1)
start = process_time()
tallies = simulate(scenario, 20).values()
rate = sum(tally.runs for tally in tallies) / (process_time() - start)
counts = [[sorted(map(str, c.items())) for c in (t.winners, t.lengths, t.fates)] for t in tallies]
print(json.dumps([rate, counts]))
"""

_FIRST_ESTIMATE = """
    (control) => new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (!document.querySelector("main .share")) return;
            observer.disconnect();
            resolve((performance.now() - start) / 1000);
        });
        observer.observe(document.body, { childList: true, subtree: true });
        const start = performance.now();
        control.click();
    })
"""


def timed(checkout: Path) -> tuple[float, object]:
    """Play in one checkout, in a process of its own: fights a CPU second, and how they ended."""
    command = [sys.executable, "-c", _FIGHTS]
    done = subprocess.run(command, cwd=checkout, stdout=subprocess.PIPE, text=True, check=True)
    rate, counts = json.loads(done.stdout)
    return rate, counts


def peak_kilobytes(scenario: Scenario, runs: int) -> float:
    tracemalloc.start()
    simulate(scenario, runs)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1_000


def played(page: Page) -> int:
    found = re.search(r"([\d,]+) of", page.locator("#played").inner_text())
    return int(found[1].replace(",", ""))


def first_estimates(page: Page) -> list[float]:
    """Time from a tap to the first figures. A simulation is kept, so each round has a new seed."""
    page.get_by_text("…").first.wait_for(state="detached")
    first = page.get_by_role("button", name="A fight").evaluate(_FIRST_ESTIMATE)
    unfold(page, "Set-up")
    next_seed = page.get_by_role("button", name="More: Seed")
    return [first, *(next_seed.evaluate(_FIRST_ESTIMATE) for _ in range(ROUNDS - 1))]


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, nargs="?", metavar="CHECKOUT")
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()
    checkouts = [Path(__file__).parents[1], *filter(None, [options.other])]
    rounds = [[timed(checkout) for checkout in checkouts] for _ in range(options.rounds)]
    native = median(each[0][0] for each in rounds)
    print(f"CPython: {native:.0f} fights a second")
    missed = False
    if options.other:
        ratios = [ours / theirs for (ours, _), (theirs, _) in rounds]
        same = all(ours == theirs for (_, ours), (_, theirs) in rounds)
        print(
            f"Over the other's rate: {median(ratios):.2f} (goal {VERSION_GOAL}),",
            f"from {min(ratios):.2f} to {max(ratios):.2f};",
            f"the same seed gives {'the same' if same else 'other'} figures",
        )
        missed = median(ratios) < VERSION_GOAL
    scenario = next(iter(scenarios(Campaign()).values()))()
    simulate(scenario, 10)  # Fill the caches, which are bounded.
    for runs in (10, 100):
        print(f"Peak memory for {4 * runs} fights: {peak_kilobytes(scenario, runs):.0f} kB")
    if not options.no_browser:
        missed |= in_the_browser(native) > GOAL_SECONDS
    return int(missed)


def in_the_browser(native: float) -> float:
    """Print the rate on the Odds screen, and give the wait for a first estimate."""
    with phones() as open_app:
        page = open_app()
        go_to(page, "Odds")
        waits = first_estimates(page)
        first = played(page)
        tap(page, "10,000")
        page.locator("#played").get_by_text("left").wait_for()
        before = played(page)
        page.wait_for_timeout(1_000 * RUN_SECONDS)
        tap(page, "Stop")
        rate = (played(page) - before) / RUN_SECONDS
    print(f"Browser: {rate:.0f} fights a second, {rate / native:.2f} of CPython's rate")
    print(f"First estimate, of {first} fights: {waits[0]:.2f} s, median {median(waits):.2f} s")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return max(waits[0], median(waits))


if __name__ == "__main__":
    sys.exit(main())

"""A four-against-four fight, simulated: fights a second, the first estimate, and memory.

The exit status is 1 if the first estimate takes over two seconds in the browser.
"""

import os
import re
import sys
import tracemalloc
from statistics import median
from time import process_time

from playwright.sync_api import Page

from benchmarks.harness import phones
from frontier.campaign.core.state import Campaign
from frontier.campaign.scenarios import Scenario, scenarios, simulate
from tests.browser.pages import go_to, tap, unfold

GOAL_SECONDS = 2
ROUNDS = 5
RUN_SECONDS = 8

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
    scenario = next(iter(scenarios(Campaign()).values()))()
    start = process_time()
    fights = sum(tally.runs for tally in simulate(scenario, 50).values())
    native = fights / (process_time() - start)
    print(f"CPython: {native:.0f} fights a second")
    for runs in (10, 100):
        print(f"Peak memory for {4 * runs} fights: {peak_kilobytes(scenario, runs):.0f} kB")

    with phones() as open_app:
        page = open_app()
        go_to(page, "Odds")
        waits = first_estimates(page)
        before = played(page)
        page.wait_for_timeout(1_000 * RUN_SECONDS)
        tap(page, "Stop")
        rate = (played(page) - before) / RUN_SECONDS
    print(f"Browser: {rate:.0f} fights a second, {rate / native:.2f} of CPython's rate")
    print(f"First estimate, of {before} fights: {waits[0]:.2f} s, median {median(waits):.2f} s")
    print(f"Load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    return int(max(waits[0], median(waits)) > GOAL_SECONDS)


if __name__ == "__main__":
    sys.exit(main())

"""Launch time and WebAssembly memory with 100,000 log entries, against an empty campaign.

The long campaign has the sample characters and a full stack of undo steps. The exit status is 1 if
either figure is over 1.2 times the empty campaign's.
"""

import json
import sys
from argparse import ArgumentParser
from functools import partial

from playwright.sync_api import Page

from benchmarks.harness import Timings, interleaved, phones, print_comparison
from benchmarks.scale import campaign
from frontier.campaign.storage.layout import journal_row
from frontier.campaign.storage.sizes import UNDO_STEPS
from frontier.campaign.storage.store import FIRST_ID
from frontier.campaign.storage.stored import StoredCampaign

GOAL = 1.2
_ROWS_AT_ONCE = 10_000

_STOPWATCH = """
    window.launched = new Promise((resolve) => {
        const check = () => {
            if (document.documentElement?.hasAttribute("data-ready")) resolve(performance.now());
        };
        new MutationObserver(check).observe(document, {
            subtree: true, attributeFilter: ["data-ready"],
        });
    });
"""

_WASM_BYTES = """
    async () => {
        const { whenDefined } = await import(new URL("pyscript/core.js", location.href));
        return (await whenDefined("py")).interpreter._module.HEAP8.length;
    }
"""


def long_campaign(entries: int) -> StoredCampaign:
    """Play enough real attacks to fill the undo stack, and repeat their entries."""
    stored = campaign(characters=10, entries=UNDO_STEPS)
    rows, played = stored.rows, stored.head.entries
    for number in range(played, entries):
        rows.write(journal_row(number), rows.texts[journal_row(number % played)])
    rows.amend(entries=max(entries, played))
    return stored


def prepare(page: Page, stored: StoredCampaign) -> None:
    rows = list(stored.rows.texts.items())
    page.evaluate("(id) => frontierStore.remove(id)", FIRST_ID)
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        page.evaluate(
            "([id, rows]) => frontierStore.write(id, JSON.parse(rows), null)",
            [FIRST_ID, json.dumps(dict(rows[start : start + _ROWS_AT_ONCE]))],
        )
    page.add_init_script(_STOPWATCH)


def launch(page: Page) -> Timings:
    page.reload(wait_until="commit")
    milliseconds = page.evaluate("launched")
    return {"Launch": milliseconds, "WebAssembly memory, MB": page.evaluate(_WASM_BYTES) / 1e6}


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.journal", description=__doc__)
    parser.add_argument("--entries", type=int, default=100_000)
    parser.add_argument("--rounds", type=int, default=9)
    options = parser.parse_args()
    campaigns = {
        "Empty": StoredCampaign.new("Empty"),
        f"{options.entries:,}": long_campaign(options.entries),
    }
    with phones() as open_app:
        cases = {}
        for name, stored in campaigns.items():
            page = open_app()
            prepare(page, stored)
            cases[name] = partial(launch, page)
        medians = interleaved(cases, rounds=options.rounds, warm_up=1)
    return 0 if print_comparison(medians, goal=GOAL) else 1


if __name__ == "__main__":
    sys.exit(main())

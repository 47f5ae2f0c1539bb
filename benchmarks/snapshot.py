"""A cached launch from the snapshot against one without it, in Chromium and in WebKitGTK.

Each launch has the sample campaign stored, in a profile on disk. It is a new tab in Chromium, and a
new browser in WebKitGTK, which needs what `scripts/smoke` sets up. A missed goal gives exit
status 1.
"""

import json
import os
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from queue import Queue
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.harness import Timings, interleaved, print_comparison
from frontier.campaign.storage.store import FIRST_ID
from frontier.campaign.storage.stored import StoredCampaign
from frontier.site.assembly import assemble
from frontier.site.files import Files
from frontier.site.package import sample_campaign
from frontier.site.snapshot import without_snapshot
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.variants import rebuilt

GOAL = 0.8
OPEN_SECONDS = 4
"""How long a page stays open, as it would in play, for the browser to finish what it keeps."""

Visit = Callable[[str], Any]
"""Open an address afresh, and give what the page reports."""

_REPORT = "const report = (what) => fetch(`/report/${JSON.stringify(what)}`);"

STOPWATCH = f"""(() => {{
    {_REPORT}
    const html = document.documentElement;
    let ready;
    new MutationObserver((_, observer) => {{
        if ("ready" in html.dataset) ready ??= performance.now();
        if (!html.dataset.snapshot) return;
        observer.disconnect();
        report([html.dataset.snapshot, ready]);
    }}).observe(html, {{ attributeFilter: ["data-ready", "data-snapshot"] }});
}})();""".encode()


class Reports(dict[str, bytes]):
    """A host's files, which also hear what a page reports by asking for `report/JSON`."""

    def __init__(self, files: Files) -> None:
        super().__init__(files)
        self._heard = Queue[Any]()

    def get(self, name: str, default: Any = None) -> Any:
        if name.startswith("report/"):
            self._heard.put(json.loads(name.removeprefix("report/")))
        return super().get(name, default)

    def next(self) -> Any:
        return self._heard.get(timeout=120)


def seeder(site: Files, path: str, stored: StoredCampaign) -> Files:
    """A page that stores a campaign for the copy at this path."""
    rows = json.dumps(stored.rows.texts)
    page = f"""<!doctype html><script>frontierPrefix = "frontier:{path}:"</script>
        <script src="store.js"></script>
        <script>{_REPORT} frontierStore.write("{FIRST_ID}", {rows}, null).then(report)</script>"""
    return {"index.html": page.encode(), "store.js": site["static/js/store.js"]}


@contextmanager
def in_chromium(reports: Reports) -> Iterator[Visit]:
    with sync_playwright() as playwright, TemporaryDirectory() as profile:
        launch = playwright.chromium.launch_persistent_context
        with launch(profile, executable_path=chromium.find(), args=chromium.LOOPBACK) as browser:

            def visit(url: str) -> Any:
                with browser.new_page() as page:
                    page.goto(url)
                    report = reports.next()
                    page.wait_for_timeout(OPEN_SECONDS * 1000)
                    return report

            yield visit


@contextmanager
def in_webkit(reports: Reports) -> Iterator[Visit]:
    """WebDriver is of no use here: its profile is in memory, and loses caches at each reload."""
    from tests.smoke.engines import undriven_webkit

    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:

        def visit(url: str) -> Any:
            with undriven_webkit(url, profile):
                report = reports.next()
                time.sleep(OPEN_SECONDS)
                return report

        yield visit


def timed_launch(visit: Visit, url: str, expected: str) -> Timings:
    snapshot, ready = visit(url)
    if snapshot != expected:
        raise RuntimeError(f"The snapshot at {url} was {snapshot!r}, not {expected!r}.")
    print(f"  {snapshot:<6}{ready:>8.0f} ms", flush=True)
    return {"Cached launch": ready}


def compare(visit: Visit, origin: str, rounds: int) -> bool:
    cases = {}
    for name, first, later in (("without", "none", "none"), ("with", "kept", "used")):
        visit(f"{origin}/seed-{name}/")
        timed_launch(visit, f"{origin}/{name}/", first)
        cases[name.title()] = partial(timed_launch, visit, f"{origin}/{name}/", later)
    met = print_comparison(interleaved(cases, rounds=rounds, warm_up=0), goal=GOAL)
    print(f"Load average {os.getloadavg()[0]:.1f}", flush=True)
    return met


def main() -> int:
    engines = {"chromium": in_chromium, "webkit": in_webkit}
    parser = ArgumentParser(prog="python -m benchmarks.snapshot", description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--only", choices=engines)
    options = parser.parse_args()
    site, host, met = assemble(), Host(), []
    try:
        for name, files in {"without": without_snapshot(site), "with": site}.items():
            host.publish(rebuilt(files, {"static/js/stopwatch.js": STOPWATCH}), f"/{name}/")
            host.publish(seeder(site, f"/{name}/", sample_campaign()), f"/seed-{name}/")
        host.files = reports = Reports(host.files)
        for engine in [options.only] if options.only else engines:
            print(engine)
            with engines[engine](reports) as visit:
                met.append(compare(visit, f"http://127.0.0.1:{host.port}", options.rounds))
    finally:
        host.stop()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

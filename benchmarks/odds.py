"""Exact odds beside icepool, on the same questions, under CPython and under Pyodide in Chromium.

The exit status is 1 if any question takes over 5 times as long as it takes icepool.
"""

import json
import platform
import sys
from argparse import ArgumentParser
from pathlib import Path
from time import process_time

import icepool
from playwright.sync_api import sync_playwright

from benchmarks import odds_questions
from benchmarks.harness import Timings, print_comparison
from frontier.site.archives import contents
from frontier.site.assembly import assemble
from frontier.site.files import read_tree
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.variants import quickly_squeezed, with_browser_module
from tests.starfrontiers import icepool_models

GOAL = 5
TIMEOUT_MS = 900_000

_IN_THE_PAGE = """
import json, js, platform, time
async def start():
    try:
        from benchmarks.odds_questions import measure
        report = [platform.python_version(), measure(time.perf_counter, {rounds})]
    except Exception as error:
        report = repr(error)
    js.document.documentElement.setAttribute("data-report", json.dumps(report))
"""


def site_with_models(rounds: int) -> dict[str, bytes]:
    """The built site, with icepool and the questions in its package and in place of the app."""
    site = assemble()
    package, library = contents(site["frontier.zip.zst"]), read_tree(Path(icepool.__file__).parent)
    package |= {f"icepool/{name}": code for name, code in library.items() if name.endswith(".py")}
    for name in ("benchmarks", "tests", "tests/starfrontiers"):
        package[f"{name}/__init__.py"] = b""
    for module in (odds_questions, icepool_models):
        package[f"{module.__name__.replace('.', '/')}.py"] = Path(module.__file__).read_bytes()
    site |= {"frontier.zip.zst": quickly_squeezed(package)}
    return with_browser_module(site, _IN_THE_PAGE.format(rounds=rounds))


def in_the_browser(rounds: int) -> dict[str, Timings]:
    host = Host()
    try:
        host.publish(site_with_models(rounds))
        with sync_playwright() as playwright, chromium.launch(playwright) as browser:
            page = browser.new_page(service_workers="block")
            page.goto(host.app_url, wait_until="commit")
            report = json.loads(
                page.locator("html[data-report]").get_attribute("data-report", timeout=TIMEOUT_MS)
            )
            if isinstance(report, str):
                raise RuntimeError(f"The page failed: {report}")
            python, medians = report
            print(f"\nPyodide's Python {python} in Chromium {browser.version}, by the wall clock")
            return medians
    finally:
        host.stop()


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.odds", description=__doc__)
    parser.add_argument("--rounds", type=int, default=7, help="timings of each question")
    parser.add_argument("--no-browser", action="store_true", help="time CPython alone")
    options = parser.parse_args()
    print(f"CPython {platform.python_version()}, icepool {icepool.__version__}, by CPU time")
    met = print_comparison(odds_questions.measure(process_time, options.rounds), goal=GOAL)
    if not options.no_browser:
        met &= print_comparison(in_the_browser(options.rounds), goal=GOAL)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())

"""What benchmarks share: the site in Chromium, a stopwatch for a tap, and a fair comparison."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import Locator, Page, sync_playwright

from frontier.campaign.storage.store import FIRST_ID
from frontier.campaign.storage.stored import StoredCampaign
from frontier.site.assembly import assemble
from frontier.site.files import Files
from tests.browser import chromium
from tests.browser.hosting import Host
from tests.browser.pages import PHONE, wait_until_ready

Timings = Mapping[str, float]
"""Milliseconds, by what was timed."""

_STORE = """
    async ([id, rows]) => {
        await frontierStore.remove(id);
        await frontierStore.write(id, JSON.parse(rows), null);
    }
"""

_STOPWATCH = """
    (control) => new Promise((resolve, reject) => {
        const limit = setTimeout(reject, 30_000, new Error("The tap did not reach Python."));
        const html = document.documentElement;
        const observer = new MutationObserver(() => {
            if ("busy" in html.dataset) return;
            observer.disconnect();
            // The most urgent task after a frame's callbacks runs as soon as it is painted.
            const stop = () => {
                resolve(performance.now() - start);
                clearTimeout(limit); // Or it would fire in the middle of a later tap.
            };
            requestAnimationFrame(() => scheduler.postTask(stop, { priority: "user-blocking" }));
        });
        observer.observe(html, { attributeFilter: ["data-busy"] });
        const start = performance.now();
        control.click();
    })
"""


@contextmanager
def phones(others: Mapping[str, Files] | None = None) -> Iterator[Callable[..., Page]]:
    """Serve the site, and give a function that opens it in a browser profile of its own.

    It opens one of the `others`, which are served beside it, if it is given that one's name.
    """
    host = Host()
    try:
        host.publish(assemble())
        for name, site in (others or {}).items():
            host.publish(site, f"/{name}/")
        with sync_playwright() as playwright, chromium.launch(playwright) as browser:

            def open_app(other: str = "") -> Page:
                page = browser.new_page(
                    viewport=PHONE,
                    has_touch=True,
                    service_workers="block",
                    reduced_motion="reduce",
                    permissions=["screen-wake-lock"],  # If refused, every tap asks again.
                )
                page.goto(f"http://127.0.0.1:{host.port}/{other}/" if other else host.app_url)
                wait_until_ready(page)
                return page

            print(f"Chromium {browser.version}")
            yield open_app
    finally:
        host.stop()


def store(page: Page, campaign: StoredCampaign) -> None:
    """Put a campaign in place of the page's first, for its next launch."""
    page.evaluate(_STORE, [FIRST_ID, json.dumps(campaign.rows.texts)])


def timed_tap(control: Locator) -> float:
    """Milliseconds from a click until its result is stored, drawn and painted."""
    milliseconds: float = control.evaluate(_STOPWATCH)
    if problems := control.page.locator(".bad:is(.toast, .banner), .error[role=alert]").all():
        raise RuntimeError(f"The tap failed: {problems[0].inner_text()}")
    return milliseconds


def interleaved(
    cases: Mapping[str, Callable[[], Timings]], *, rounds: int, warm_up: int = 3
) -> dict[str, Timings]:
    """The medians of each case. Cases take turns to go first, so that load falls on all alike."""
    samples = {name: defaultdict[str, list[float]](list) for name in cases}
    for number in range(-warm_up, rounds):
        for name in reversed(list(cases)) if number % 2 else cases:
            for what, milliseconds in cases[name]().items():
                if number >= 0:
                    samples[name][what].append(milliseconds)
    return {
        name: {what: median(values) for what, values in timings.items()}
        for name, timings in samples.items()
    }


def print_comparison(medians: Mapping[str, Timings], *, goal: float) -> bool:
    """Print two cases with the ratio of the second to the first, and say if all meet the goal."""
    (first, base), (second, other) = medians.items()
    print(f"{'Median, ms':<28}{first:>14}{second:>14}{'Ratio':>8}")
    ratios = {what: other[what] / base[what] for what in base}
    for what, ratio in ratios.items():
        verdict = f"  over {goal}" if ratio > goal else ""
        print(f"{what:<28}{base[what]:>14.1f}{other[what]:>14.1f}{ratio:>8.2f}{verdict}")
    return max(ratios.values()) <= goal

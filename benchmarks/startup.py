"""A launch, against stock PyScript's hello world.

A first visit opens the Roll screen with the sample campaign stored. A cached one is in mid-fight.
Both have the same pinned runtime, and each launch has a new tab. On a cached launch Frontier comes
from its service worker and its snapshot, and stock from the browser's cache. A missed goal gives
exit status 1.
"""

import json
import os
import sys
from argparse import ArgumentParser
from functools import partial

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from benchmarks import sizes
from benchmarks.harness import Timings, interleaved
from frontier.campaign.storage.store import FIRST_ID
from frontier.campaign.storage.stored import StoredCampaign
from frontier.site import node
from frontier.site.assembly import assemble
from frontier.site.files import Files, read_tree
from frontier.site.package import sample_campaign, sample_fight
from tests.browser import chromium
from tests.browser.hosting import SUB_PATH, Host
from tests.browser.pages import PHONE, wait_for_status
from tests.browser.variants import rebuilt

CONDITIONS = {
    "First visit": (False, 1, 0.55),
    "Cached": (True, 1, 0.33),
    "Cached, CPU slowed 4x": (True, 4, 0.33),
}
"""Whether the site is cached, how much the CPU is slowed, and the goal."""

FRAME_GOAL = WAKING_GOAL = 0.1
LAST_SCREEN = "Last screen shown"

_HELLO_WORLD = b"""<!doctype html>
<script type="module" src="pyscript/core.js"></script>
<body>
<script type="py" config="./pyscript.toml">
from pyscript import display, document
display("Hello, world")
document.documentElement.setAttribute("data-ready", "")
</script>
"""

_SEEDER = f"""<!doctype html>
<script>frontierPrefix = "frontier:{SUB_PATH}:"</script><script src="store.js"></script>
""".encode()

_STOPWATCH = """
    window.launched = new Promise((resolve, reject) => {
        const times = {};
        const { instantiateStreaming } = WebAssembly;
        WebAssembly.instantiateStreaming = (...all) =>
            instantiateStreaming(...all).finally(() => (times.wasm = performance.now()));
        addEventListener("py:progress", ({ detail }) => (times[detail] = performance.now()));
        addEventListener("frontier:failed", () => reject(new Error("The start failed.")));
        const painted = () => (times.waking ??= performance.now());
        new MutationObserver(() => requestAnimationFrame(() => setTimeout(painted)))
            .observe(document, { subtree: true, attributeFilter: ["data-waking"] });
        new MutationObserver(() => resolve({ ...times, ready: performance.now() }))
            .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
    });
"""

_FIRST_PAINT = """
    new Promise((resolve) => new PerformanceObserver((list) => {
        const [paint] = list.getEntriesByName("first-contentful-paint");
        if (paint) resolve(paint.startTime);
    }).observe({ type: "paint", buffered: true }))
"""


def stock_site() -> Files:
    modules = node.install(node.RUNTIME)
    trees = {"pyodide": modules / "pyodide", "pyscript": modules / "@pyscript/core/dist"}
    return {
        "index.html": _HELLO_WORLD,
        "pyscript.toml": b'interpreter = "./pyodide/pyodide.mjs"',
        **{f"{to}/{n}": data for to, tree in trees.items() for n, data in read_tree(tree).items()},
    }


def new_profile(browser: Browser, origin: str, stored: StoredCampaign) -> BrowserContext:
    """A profile that has a campaign stored, and none of either site's files."""
    context = browser.new_context(viewport=PHONE)
    with context.new_page() as page:
        page.goto(f"{origin}/seeder/")
        page.evaluate(
            "([id, rows]) => frontierStore.write(id, JSON.parse(rows), null)",
            [FIRST_ID, json.dumps(stored.rows.texts)],
        )
    context.add_init_script(_STOPWATCH)
    return context


def timed_launch(page: Page, url: str, slowdown: int = 1) -> Timings:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(url, wait_until="commit")
    times = page.evaluate("launched")
    return {
        "Files and WebAssembly": times["wasm"],
        "Python": times["Loaded interpreter"] - times["wasm"],
        "PyScript and the app": times["ready"] - times["Loaded interpreter"],
        "Ready": times["ready"],
        "First paint": page.evaluate(_FIRST_PAINT),
        LAST_SCREEN: times.get("waking", times["ready"]),
    }


def first_visit(browser: Browser, origin: str, url: str) -> Timings:
    with new_profile(browser, origin, sample_campaign()) as context:
        return timed_launch(context.new_page(), url)


def later_visit(context: BrowserContext, url: str, slowdown: int) -> Timings:
    with context.new_page() as page:
        return timed_launch(page, f"{url}#/fight", slowdown)


def report(condition: str, stock: Timings, ours: Timings, goal: float) -> bool:
    cached = CONDITIONS[condition][0]
    print(f"\n{condition + ', median ms':<34}{'Stock':>8}{'Frontier':>10}")
    for phase in stock:
        print(f"  {phase:<32}{stock[phase]:>8.0f}{ours[phase]:>10.0f}")
    ready, frame = ours["Ready"] / stock["Ready"], ours["First paint"] / stock["Ready"]
    print(f"  Of stock's time: ready {ready:.2f} (goal {goal}), frame {frame:.3f} ({FRAME_GOAL})")
    waking = ours[LAST_SCREEN] / stock["Ready"]
    if cached:
        print(f"  {LAST_SCREEN} at {waking:.3f} of stock's time (goal {WAKING_GOAL})")
    print(f"  Load average {os.getloadavg()[0]:.1f}", flush=True)
    return ready <= goal and frame <= FRAME_GOAL and (not cached or waking <= WAKING_GOAL)


def report_sizes(site: Files) -> bool:
    visit = sizes.first_visit(site)
    update = sizes.update(rebuilt(site, {"frontier.zip.zst": b"older"}), site)
    print(
        f"Gzipped: a first visit {visit / 1e6:.2f} MB, an update of our code {update / 1e6:.3f} MB"
    )
    return visit <= sizes.FIRST_VISIT_LIMIT and update <= sizes.UPDATE_LIMIT


def compare(browser: Browser, origin: str, rounds: int, *, slowed: bool) -> bool:
    urls = {"stock": f"{origin}/stock/", "ours": origin + SUB_PATH}
    profile = new_profile(browser, origin, sample_fight())
    with profile.new_page() as page:
        for url in urls.values():
            timed_launch(page, f"{url}#/fight")
        wait_for_status(page, "snapshot")
        if page.locator("html").get_attribute("data-snapshot") != "kept":
            raise RuntimeError("The first visit did not keep the snapshot.")
        page.wait_for_timeout(3_000)  # The screen is kept when the page is idle.
    met = []
    for condition, (cached, slowdown, goal) in CONDITIONS.items():
        if slowdown > 1 and not slowed:
            continue
        cases = {
            name: partial(later_visit, profile, url, slowdown)
            if cached
            else partial(first_visit, browser, origin, url)
            for name, url in urls.items()
        }
        medians = interleaved(cases, rounds=rounds, warm_up=0)
        met.append(report(condition, medians["stock"], medians["ours"], goal))
    return all(met)


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.startup", description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--slowed", action="store_true", help="also with the CPU slowed 4x")
    options = parser.parse_args()
    site, host = assemble(), Host()
    small = report_sizes(site)
    try:
        host.publish(site)
        host.publish(stock_site(), "/stock/")
        host.publish({"index.html": _SEEDER, "store.js": site["static/js/store.js"]}, "/seeder/")
        with sync_playwright() as playwright, chromium.launch(playwright) as browser:
            print(f"Chromium {browser.version}")
            origin = host.app_url.removesuffix(SUB_PATH)
            quick = compare(browser, origin, options.rounds, slowed=options.slowed)
    finally:
        host.stop()
    return 0 if small and quick else 1


if __name__ == "__main__":
    sys.exit(main())

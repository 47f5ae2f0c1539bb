"""A cached launch starts from the build's snapshot, and nothing but speed depends on it.

Only these tests are served one. The first fails if Pyodide's private API for snapshots changes.
"""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from frontier.site.assembly import assemble
from frontier.site.snapshot import snapshot_name
from tests.browser.pages import (
    START_TIMEOUT,
    go_to,
    key_in,
    reload,
    tap,
    use_real_dice,
    wait_for_status,
)
from tests.browser.rolling import headline
from tests.browser.updating import (
    SKIP_PYTHON,
    allow_python,
    cache_names,
    installs,
    visit_without_python,
)
from tests.browser.variants import damaged, next_version, with_snapshot, without

NOTE_REQUESTS = """
    window.asked = [];
    const { fetch } = window;
    window.fetch = (resource, options) => {
        const { ready, offline } = document.documentElement.dataset;
        if (`${resource}`.includes("snapshot/")) asked.push(ready === "" && offline === "");
        return fetch(resource, options);
    };
"""

NEVER_ARRIVES = """
    const { fetch } = window;
    window.fetch = (resource, options) =>
        `${resource}`.includes("snapshot/") ? new Promise(() => {}) : fetch(resource, options);
"""

PYTHON = """async (code) => {
    const { whenDefined } = await import(new URL("pyscript/core.js", location.href).href);
    const { interpreter } = await whenDefined("py");
    return interpreter.runPython(code, { globals: interpreter.runPython("{}") }).toJs();
}"""

TRAMPOLINE = """async () => {
    const { whenDefined } = await import(new URL("pyscript/core.js", location.href).href);
    const module = (await whenDefined("py")).interpreter._module;
    const offset = module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
    return module.HEAP32[(module.__PyRuntime + offset) / 4];
}"""

CHANCES = """
import gc, random
from frontier.campaign.core.state import new_id
gc.unfreeze()
generators = [each for each in gc.get_objects() if type(each) is random.Random]
[new_id(), *[each.random() for each in generators]]
"""

CLOCK = "from datetime import datetime; [datetime.now().astimezone().isoformat()]"

KEPT = "async (name) => (await caches.match(name))?.text()"

SPOIL = """async (name) => {
    const key = (await caches.keys()).find((key) => key.includes("snapshot"));
    await (await caches.open(key)).put(name, new Response("spoilt"));
}"""


def snapshot_state(page):
    wait_for_status(page, "snapshot")
    return page.locator("html").get_attribute("data-snapshot")


def snapshot_caches(page):
    return {name for name in cache_names(page) if "snapshot" in name}


def test_later_launches_start_from_it_offline_with_their_own_dice_and_clock(open_app, server):
    server.publish(assemble())
    page = open_app(service_worker=True, init_script=NOTE_REQUESTS, timezone_id="Asia/Kolkata")
    assert snapshot_state(page) == "kept"
    assert page.evaluate("asked") == [True]
    trampoline = page.evaluate(TRAMPOLINE)
    server.stop()

    chances = []
    for _ in range(2):
        reload(page)
        assert snapshot_state(page) == "used"
        chances.append(set(page.evaluate(PYTHON, CHANCES)))
    assert len(chances[0]) >= 3  # An id, `random`'s own generator and the app's dice.
    assert not chances[0] & chances[1]
    assert page.evaluate(TRAMPOLINE) == trampoline > 0
    now = datetime.fromisoformat(*page.evaluate(PYTHON, CLOCK))
    assert now.utcoffset() == timedelta(hours=5, minutes=30)
    assert abs(now - datetime.now(UTC)) < timedelta(minutes=10)

    use_real_dice(page)
    tap(page, "Roll attack")
    key_in(page, "03", 19, 95)
    expect(headline(page)).to_have_text("Critical hit: death")
    for screen in ("Party", "Fight", "Odds", "Rules", "Log", "Settings"):  # With our zip unopened.
        go_to(page, screen)


def test_one_that_crashes_gives_way_to_a_normal_start_and_is_given_up(open_app, server, site):
    server.publish(with_snapshot(site))
    page = visit_without_python(open_app, expect_errors="uncaught error")
    assert snapshot_state(page) == "kept"
    allow_python(page)
    page.reload(wait_until="commit")
    expect(page.locator("html[data-snapshot=none] #app main")).to_be_visible(timeout=START_TIMEOUT)
    assert snapshot_caches(page) == set()


def test_one_that_never_finishes_is_tried_only_twice(open_app, server, site):
    server.publish(with_snapshot(site))
    page = visit_without_python(open_app)
    assert snapshot_state(page) == "kept"
    allow_python(page)
    page.add_init_script("window.WebAssembly = undefined")  # So that only this test takes it.
    taken = []
    for _ in range(3):
        page.reload()
        taken.append(page.evaluate("frontierSnapshot.take().then(Boolean)"))
    assert taken == [True, True, False]


def test_a_damaged_copy_is_not_used_and_is_fetched_again(open_app, server, site):
    site = with_snapshot(site)
    server.publish(site)
    page = visit_without_python(open_app)
    assert snapshot_state(page) == "kept"
    page.evaluate(SPOIL, snapshot_name(site))
    reload(page)
    assert snapshot_state(page) == "kept"
    assert page.evaluate(KEPT, snapshot_name(site)) == "memory"


@pytest.mark.parametrize("spoil", [without, damaged])
def test_the_app_is_ready_offline_though_the_server_has_no_sound_one(open_app, server, site, spoil):
    site = with_snapshot(site)
    server.publish(spoil(site, snapshot_name(site)))
    page = visit_without_python(open_app, expect_errors="404")
    assert snapshot_state(page) == "none"
    assert page.evaluate(KEPT, snapshot_name(site)) is None


@pytest.mark.parametrize(
    "thrift",
    [
        "Object.defineProperty(navigator.connection, 'saveData', { value: true });",
        "navigator.storage.estimate = async () => ({ quota: 300e6, usage: 150e6 });",
    ],
    ids=["saving data", "short of storage"],
)
def test_a_thrifty_browser_does_not_ask_for_it(open_app, server, site, thrift):
    server.publish(with_snapshot(site))
    page = open_app(service_worker=True, init_script=thrift + NOTE_REQUESTS + SKIP_PYTHON)
    assert snapshot_state(page) == "none"
    assert page.evaluate("asked") == []


def test_an_update_drops_the_old_one_and_does_not_wait_for_the_new(open_app, server, site):
    server.publish(with_snapshot(site))
    page = visit_without_python(open_app)
    assert snapshot_state(page) == "kept"
    assert len(snapshot_caches(page)) == 1

    update = with_snapshot(next_version(site), b"next")
    server.publish(without(update, snapshot_name(update)))
    assert installs(page)
    page.add_init_script(NEVER_ARRIVES)
    with page.expect_navigation():
        page.evaluate("frontierUpdate()")
    wait_for_status(page, "offline")
    assert page.evaluate("release") == "next"
    assert page.evaluate("frontierSnapshot.take()") is None
    assert snapshot_caches(page) == set()

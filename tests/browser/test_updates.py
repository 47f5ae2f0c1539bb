"""Updates are offered, never forced, and all or nothing."""

import pytest
from playwright.sync_api import expect

from frontier.site.shell import INDEX
from tests.browser.pages import (
    START_TIMEOUT,
    key_in,
    reload,
    retry,
    tap,
    use_real_dice,
    wait_for_status,
    wait_until_ready,
)
from tests.browser.updating import (
    accept_update,
    accept_update_without_python,
    allow_python,
    cache_names,
    installs,
    offer_update,
    tab_without_python,
    update_button,
    visit_without_python,
)
from tests.browser.variants import next_version, rebuilt, with_browser_module, without

FORGET = """async (name) => {
    for (const key of await caches.keys()) await (await caches.open(key)).delete(name);
}"""

WITHHELD = "integrity|Failed to load resource"

# The worker treats every file alike, and test_build.py checks that it has the hash of each.
ONE_OF_EACH_CACHE = ("frontier.zip.zst", "libraries.zip", "pyscript/core.js", "static/css/app.css")


@pytest.fixture
def cached(open_app):
    """As `page`, for a test that needs no Python until it loads the page again."""
    return visit_without_python(open_app, expect_errors=WITHHELD)


@pytest.fixture
def page(open_app):
    """Ready offline. A file that a test withholds or spoils may be reported."""
    page = open_app(route="#/party", service_worker=True, expect_errors=WITHHELD)
    wait_for_status(page, "offline")
    return page


def release(page):
    return page.evaluate("window.release ?? 'first'")


def hit_a_guard(page):
    """As far as the question of the damage."""
    tap(page, "Load the sample party")
    use_real_dice(page)
    tap(page, "Fight", role="link")
    for name in ("Start a fight", "2", "Guard", "Roll initiative"):
        tap(page, name)
    key_in(page, 7, 3)
    for name in ("Marit", "Guard 1", "Attack"):
        tap(page, name)
    key_in(page, 44)


def finish_the_attack(page):
    key_in(page, 17)
    expect(page.locator("#side-1")).to_contain_text("23/40")
    expect(page.locator("#side-0")).to_contain_text("Laser rifle 17/20")


def test_an_update_in_mid_roll_waits_through_a_reload_and_for_each_tab_to_accept(
    page, server, site
):
    hit_a_guard(page)
    expect(update_button(page)).to_have_count(0)
    with tab_without_python(page) as bystander:
        server.publish(next_version(site))
        offer_update(page)
        wait_for_status(bystander, "update")
    reload(page)
    assert release(page) == "first"
    expect(page.locator("#banners")).to_contain_text("A new version is ready")

    server.stop()
    with tab_without_python(page) as other:
        wait_for_status(other, "update")
        accept_update_without_python(other)
        assert release(other) == "next"
        expect(other.get_by_role("dialog")).to_contain_text("Damage")

        assert release(page) == "first"
        finish_the_attack(page)
        assert release(page) == "first"
        accept_update(page)
    assert release(page) == "next"
    expect(page.locator("#side-1")).to_contain_text("23/40")
    wait_for_status(page, "offline")
    expect(update_button(page)).to_have_count(0)


def test_once_every_tab_has_closed_the_new_version_starts_at_the_same_roll(page, server, site):
    hit_a_guard(page)
    server.publish(next_version(site))
    offer_update(page)
    server.stop()
    outside = page.context.new_page()
    worker = page.context.service_workers[-1]
    page.close()
    worker.evaluate("""async () => {
        while (registration.waiting) await new Promise((resolve) => setTimeout(resolve, 20));
    }""")
    outside.goto(server.app_url + "#/fight")
    wait_until_ready(outside)
    assert release(outside) == "next"
    finish_the_attack(outside)


def test_an_update_of_our_code_needs_no_runtime_and_replaces_only_its_own_cache(
    cached, server, site
):
    before = cache_names(cached)
    kept = ("pyodide/", "pyscript/", "libraries.zip")
    update = next_version(site)
    server.publish({name: data for name, data in update.items() if not name.startswith(kept)})
    assert installs(cached)
    server.stop()
    accept_update_without_python(cached)
    assert release(cached) == "next"
    dropped = {name.rpartition("-")[0] for name in before - cache_names(cached)}
    assert dropped == {"frontier:/tools/frontier/:app", "frontier:/tools/frontier/:static"}


def test_when_one_file_of_an_update_fails_the_old_version_still_starts_offline(
    cached, server, site
):
    version = cached.locator("html").get_attribute("data-version")
    for name in (INDEX, *ONE_OF_EACH_CACHE):
        changed = "frontier.zip.zst" if name == INDEX else name
        update = rebuilt(site, {changed: site[changed] + b"\n" * (1 + (name == INDEX))})
        # As from a host that has only part of the release so far.
        server.publish(update | {name: site[name]})
        assert not installs(cached), f"{name} was stale"
    server.publish(without(next_version(site), "frontier.zip.zst"))
    assert not installs(cached)

    server.stop()
    cached.context.new_cdp_session(cached).send("Network.clearBrowserCache")
    allow_python(cached)
    reload(cached)
    wait_for_status(cached, "offline")
    assert cached.locator("html").get_attribute("data-version") == version
    expect(update_button(cached)).to_have_count(0)


def test_a_lost_file_is_not_replaced_by_that_of_another_version(cached, server, site):
    server.publish(next_version(site))
    cached.evaluate(FORGET, "frontier.zip.zst")
    allow_python(cached)
    cached.reload()
    expect(cached.locator("#boot-reason")).to_contain_text(
        "frontier.zip.zst", timeout=START_TIMEOUT
    )
    assert release(cached) == "first"

    wait_for_status(cached, "update")
    retry(cached)
    assert release(cached) == "next"


def test_an_update_that_has_lost_a_file_while_waiting_does_not_replace_the_old_version(
    cached, server, site
):
    server.publish(next_version(site))
    offer_update(cached)
    cached.evaluate(FORGET, "static/js/release.js")
    server.stop()
    accept_update_without_python(cached)
    assert release(cached) == "first"


def test_a_cached_version_that_cannot_start_is_replaced_by_a_retry(open_app, server, site):
    server.publish(with_browser_module(site, "1 / 0"))
    page = open_app(service_worker=True, wait=False, expect_errors="ZeroDivisionError")
    page.locator("#boot-failure").wait_for(timeout=START_TIMEOUT)
    wait_for_status(page, "offline")
    server.publish(site)
    assert installs(page)
    retry(page)
    expect(page.locator("#app main")).to_be_visible()

"""The service worker: no network after one visit, and updates that are all or nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import START_TIMEOUT, reload, wait_for_status, wait_until_ready
from tests.browser.variants import damaged, rebuilt, with_browser_module

NEWS = "static/js/news.js"

TRY_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
}"""


@pytest.fixture
def page(open_app):
    page = open_app(service_worker=True)
    wait_for_status(page, "offline")
    return page


@pytest.fixture
def next_version(site):
    return rebuilt(site, {NEWS: b"window.isNextVersion = true;"})


def cache_names(page):
    return set(page.evaluate("caches.keys()"))


def test_after_one_visit_the_app_opens_with_the_server_stopped(page, server):
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{server.app_url}?from=home-screen#/rules")
    wait_until_ready(page)
    wait_for_status(page, "offline")
    expect(page.locator("#app main")).to_be_visible()


def test_caches_that_another_site_emptied_are_filled_again(page, server):
    names = cache_names(page)
    assert {name.rpartition("-")[0] for name in names} == {
        f"frontier:/tools/frontier/:{group}" for group in ("app", "libraries", "runtime")
    }
    page.evaluate("(names) => Promise.all(names.map((name) => caches.delete(name)))", list(names))
    reload(page)
    wait_for_status(page, "offline")
    server.stop()
    reload(page)
    assert cache_names(page) == names


def test_an_update_waits_to_be_accepted_and_replaces_only_our_own_cache(page, server, next_version):
    page.evaluate("caches.open('frontier:/tools/frontier/copy/:app-1').then(() => null)")
    before = cache_names(page)
    server.publish(next_version)
    assert page.evaluate(TRY_UPDATE) == "installed"
    wait_for_status(page, "update")
    server.stop()

    reload(page)
    wait_for_status(page, "update")
    assert page.evaluate("window.isNextVersion") is None

    with page.expect_navigation():
        page.evaluate("frontierUpdate()")
    wait_until_ready(page)
    assert page.evaluate("window.isNextVersion") is True
    [dropped] = before - cache_names(page)
    assert dropped.startswith("frontier:/tools/frontier/:app-")


def test_an_update_with_one_bad_file_leaves_the_old_version_working(open_app, server, next_version):
    page = open_app(service_worker=True, expect_errors=NEWS)
    wait_for_status(page, "offline")
    server.publish(damaged(next_version, NEWS))
    assert page.evaluate(TRY_UPDATE) == "redundant"
    server.stop()
    reload(page)
    assert page.evaluate("window.isNextVersion") is None
    assert page.locator("html").get_attribute("data-update") is None


def test_a_cached_version_that_cannot_start_is_replaced_by_a_retry(open_app, server, site):
    server.publish(with_browser_module(site, "1 / 0"))
    page = open_app(service_worker=True, wait=False, expect_errors="ZeroDivisionError")
    page.locator("#boot-failure").wait_for(timeout=START_TIMEOUT)
    wait_for_status(page, "offline")
    server.publish(site)
    assert page.evaluate(TRY_UPDATE) == "installed"
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    wait_until_ready(page)
    expect(page.locator("#app main")).to_be_visible()

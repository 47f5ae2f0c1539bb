"""The service worker: no network after one visit, whatever else shares the origin."""

from importlib import metadata

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import SUB_PATH
from tests.browser.pages import (
    fill,
    go_to,
    reload,
    tap,
    wait_for_status,
    wait_until_ready,
)
from tests.browser.storage import damage, stamina
from tests.browser.updating import accept_update, cache_names, offer_update
from tests.browser.variants import next_version, without


@pytest.fixture
def page(open_app):
    page = open_app(service_worker=True)
    wait_for_status(page, "offline")
    return page


def fact(page, name):
    """In Settings."""
    return page.locator("dl > div", has=page.get_by_text(name, exact=True)).locator("dd")


def open_paper_sheet(page):
    tap(page, "Add character")
    tap(page, "Copy from paper")


def test_after_one_visit_the_app_opens_with_the_server_stopped(page, server):
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{server.app_url}?from=home-screen#/settings")
    wait_until_ready(page)
    wait_for_status(page, "offline")
    expect(fact(page, "Ready offline")).to_have_text("Yes")


def test_settings_shows_the_version_and_is_ready_offline_only_once_every_file_is_kept(
    open_app, server, site
):
    server.publish(without(site, "licences.txt"))
    page = open_app(route="#/settings", service_worker=True, expect_errors="licences.txt")
    version = page.locator("html").get_attribute("data-version")
    assert version.startswith(f"{metadata.version('frontier')}+")
    expect(fact(page, "Version")).to_have_text(version)
    expect(fact(page, "Ready offline")).to_have_text("Not yet")

    server.publish(site)
    reload(page)
    wait_for_status(page, "offline")
    expect(fact(page, "Ready offline")).to_have_text("Yes")


def test_caches_that_another_site_emptied_are_filled_again(page, server):
    names = cache_names(page)
    assert {name.rpartition("-")[0] for name in names} == {
        f"frontier:/tools/frontier/:{group}" for group in ("app", "libraries", "runtime", "static")
    }
    page.evaluate("(names) => Promise.all(names.map((name) => caches.delete(name)))", list(names))
    reload(page)
    wait_for_status(page, "offline")
    server.stop()
    reload(page)
    assert cache_names(page) == names


@pytest.mark.parametrize("path", ["/tools/frontier-2/", "/tools/frontier/copy/"])
def test_two_copies_on_one_origin_keep_apart(open_app, server, site, path):
    first = open_app(route="#/party", service_worker=True)
    tap(first, "Load the sample party")
    damage(first, "Kesh", 5)
    open_paper_sheet(first)
    fill(first, "Name", "First draft")
    wait_for_status(first, "offline")
    first_caches = cache_names(first)

    server.publish(next_version(site, "copy"), path)
    second = first.context.new_page()
    second.goto(f"http://127.0.0.1:{server.port}{path}#/party")
    wait_until_ready(second)
    tap(second, "Load the sample party")
    expect(stamina(second, "Kesh")).to_have_text("45")
    open_paper_sheet(second)
    expect(second.get_by_label("Name", exact=True)).to_have_value("")
    fill(second, "Name", "Second draft")
    wait_for_status(second, "offline")
    second_caches = cache_names(second) - first_caches
    assert first_caches < cache_names(second)
    assert len(second_caches) == len(first_caches)

    # Unlike `publish`, this leaves a nested copy where it is.
    server.files |= {SUB_PATH[1:] + name: data for name, data in next_version(site).items()}
    offer_update(first)
    server.stop()
    accept_update(first)
    assert second_caches < cache_names(first)
    assert second.locator("html").get_attribute("data-update") is None
    reload(second)
    for page, release, left, draft in [
        (first, "next", "40", "First draft"),
        (second, "copy", "45", "Second draft"),
    ]:
        assert page.evaluate("release") == release
        expect(page.get_by_label("Name", exact=True)).to_have_value(draft)
        go_to(page, "Party")
        expect(stamina(page, "Kesh")).to_have_text(left)

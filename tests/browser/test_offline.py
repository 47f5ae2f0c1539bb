"""The service worker: no network after one visit, whatever else shares the origin."""

from importlib import metadata

from playwright.sync_api import expect

from tests.browser.hosting import SUB_PATH
from tests.browser.pages import (
    fill,
    go_to,
    key_in,
    reload,
    tap,
    use_real_dice,
    wait_for_status,
    wait_until_ready,
)
from tests.browser.rolling import headline
from tests.browser.storage import damage, stamina
from tests.browser.updating import (
    accept_update,
    allow_python,
    cache_names,
    offer_update,
    tab_without_python,
    visit_without_python,
)
from tests.browser.variants import next_version, without


def fact(page, name):
    """In Settings."""
    return page.locator("dl > div", has=page.get_by_text(name, exact=True)).locator("dd")


def open_paper_sheet(page):
    tap(page, "Add character")
    tap(page, "Copy from paper")


def test_after_one_visit_the_app_opens_and_plays_with_the_server_stopped(open_app, server):
    page = open_app(service_worker=True)
    wait_for_status(page, "offline")
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{server.app_url}?from=home-screen#/settings")
    wait_until_ready(page)
    wait_for_status(page, "offline")
    expect(fact(page, "Ready offline")).to_have_text("Yes")

    go_to(page, "Roll")
    use_real_dice(page)
    tap(page, "Roll attack")
    key_in(page, "03", 19, 95)
    expect(headline(page)).to_have_text("Critical hit: death")
    go_to(page, "Rules")
    expect(page.get_by_role("link", name="Ranged fumble", exact=True)).to_be_visible()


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
    next_visit = tab_without_python(page)
    expect(next_visit.locator("html")).to_have_attribute("data-offline", "")


def test_caches_that_another_site_emptied_are_filled_again(open_app, server):
    page = visit_without_python(open_app)
    names = cache_names(page)
    assert {name.rpartition("-")[0] for name in names} == {
        f"frontier:/tools/frontier/:{group}" for group in ("app", "libraries", "runtime", "static")
    }
    page.evaluate("(names) => Promise.all(names.map((name) => caches.delete(name)))", list(names))
    reload(page)
    wait_for_status(page, "offline")
    server.stop()
    allow_python(page)
    reload(page)
    assert cache_names(page) == names


def open_copy(first, server, site, path):
    """Publish another copy, and check that it starts empty. Give its page and its caches."""
    before = cache_names(first)
    server.publish(next_version(site, path), path)
    page = first.context.new_page()
    page.goto(f"http://127.0.0.1:{server.port}{path}#/party")
    wait_until_ready(page)
    tap(page, "Load the sample party")
    expect(stamina(page, "Kesh")).to_have_text("45")
    open_paper_sheet(page)
    expect(page.get_by_label("Name", exact=True)).to_have_value("")
    fill(page, "Name", f"Draft at {path}")
    wait_for_status(page, "offline")
    assert before < cache_names(page)
    return page, cache_names(page) - before


def expect_kept(page, release, left, draft):
    assert page.evaluate("release") == release
    expect(page.get_by_label("Name", exact=True)).to_have_value(draft)
    go_to(page, "Party")
    expect(stamina(page, "Kesh")).to_have_text(left)


def test_copies_beside_and_inside_one_another_keep_apart(open_app, server, site):
    first = open_app(route="#/party", service_worker=True)
    tap(first, "Load the sample party")
    damage(first, "Kesh", 5)
    open_paper_sheet(first)
    fill(first, "Name", "First draft")
    wait_for_status(first, "offline")
    first_caches = cache_names(first)
    paths = ("/tools/frontier-2/", "/tools/frontier/copy/")
    copies = {path: open_copy(first, server, site, path) for path in paths}

    # Unlike `publish`, this leaves a nested copy where it is.
    server.files |= {SUB_PATH[1:] + name: data for name, data in next_version(site).items()}
    offer_update(first)
    server.stop()
    accept_update(first)
    for path, (page, caches) in copies.items():
        assert len(caches) == len(first_caches)
        assert caches < cache_names(first)
        assert page.locator("html").get_attribute("data-update") is None
        reload(page)
        expect_kept(page, path, "45", f"Draft at {path}")
    expect_kept(first, "next", "40", "First draft")

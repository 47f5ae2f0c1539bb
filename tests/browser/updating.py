"""Have the page look for a new version, and accept it."""

from tests.browser.pages import wait_for_status, wait_until_ready

TRY_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
}"""


def cache_names(page):
    return set(page.evaluate("caches.keys()"))


def installs(page):
    """Whether the version that the server now has can be installed."""
    return page.evaluate(TRY_UPDATE) == "installed"


def offer_update(page):
    """The app looks for an update whenever it comes back into view."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    wait_for_status(page, "update")


def update_button(page):
    return page.get_by_role("button", name="Update", exact=True)


def accept_update(page):
    with page.expect_navigation():
        update_button(page).click()
    wait_until_ready(page)

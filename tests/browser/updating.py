"""Have the page look for a new version, and accept it."""

from tests.browser.pages import wait_for_status, wait_until_ready

TRY_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
}"""

SKIP_PYTHON = """
    if (!sessionStorage.python) {
        WebAssembly.instantiateStreaming = () => new Promise(() => {});
        addEventListener("load", () => frontierReady());
    }
"""


def visit_without_python(open_app, **options):
    """Fill the caches. The page's script does that, and updates too, so no launch is needed."""
    page = open_app(service_worker=True, init_script=SKIP_PYTHON, **options)
    wait_for_status(page, "offline")
    return page


def tab_without_python(page):
    """Another tab at the same address. It closes at the end of a `with`."""
    tab = page.context.new_page()
    tab.add_init_script(SKIP_PYTHON)
    tab.goto(page.url)
    wait_for_status(tab, "offline")
    return tab


def allow_python(page):
    """From the next load of a page that was visited without it."""
    page.evaluate("sessionStorage.python = true")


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


def accept_update_without_python(page):
    """Do what the Update button does, and launch whichever version that leaves in charge."""
    allow_python(page)
    with page.expect_navigation():
        page.evaluate("frontierUpdate()")
    wait_until_ready(page)

"""Fixtures that open the built site in Chromium."""

import re
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from frontier.site import node
from tests.browser import chromium
from tests.browser.pages import PHONE, use_real_dice, wait_until_ready


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright, chromium.NO_OPTIMISER)
        yield browser
        browser.close()


@pytest.fixture
def open_app(browser, server):
    """Open the app in a browser profile of its own, and wait until it is ready.

    The test fails on any uncaught error, console error or request to another origin, unless it
    matches the pattern `expect_errors`. Other keywords, such as `color_scheme`, go to Playwright's
    `new_context`.
    """
    contexts, problems = [], []

    def open_app(
        size=PHONE,
        *,
        route="",
        url=None,
        service_worker=False,
        init_script=None,
        expect_errors=None,
        wait=True,
        **options,
    ):
        url = url or server.app_url
        context = browser.new_context(
            viewport=size,
            service_workers="allow" if service_worker else "block",
            **{"has_touch": True, "color_scheme": "dark"} | options,
        )
        contexts.append(context)
        context.set_default_timeout(15_000)
        _watch(context, url, expect_errors, problems)
        page = context.new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(url + route, wait_until="commit")
        if wait:
            wait_until_ready(page)
        return page

    yield open_app
    for context in contexts:
        context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(open_app):
    """The Roll screen on a phone, with real dice."""
    page = open_app()
    use_real_dice(page)
    return page


@pytest.fixture(scope="session")
def accessibility_violations():
    """Run axe-core on a page as it stands, and list what it finds."""
    axe = node.install(Path(__file__).parent / "npm") / "axe-core/axe.min.js"

    def audit(page, only=None):
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe.read_text(encoding="utf-8"))
        options = {"resultTypes": ["violations"]} | ({"runOnly": [only]} if only else {})
        violations = page.evaluate("(o) => axe.run(o).then((report) => report.violations)", options)
        return [f"{rule['id']}: {found['html']}" for rule in violations for found in rule["nodes"]]

    return audit


def _watch(context, url, expected, problems):
    def report(problem):
        if not (expected and re.search(expected, problem)):
            problems.append(problem)

    def on_console(message):
        if message.type == "error":
            report(f"console error: {message.text} {message.location['url']}")

    def on_request(request):
        address = urlsplit(request.url)
        if address.netloc and address.netloc != urlsplit(url).netloc:
            report(f"request to another origin: {request.url}")

    context.on("console", on_console)
    context.on("request", on_request)
    context.on("weberror", lambda event: report(f"uncaught error: {event.error}"))

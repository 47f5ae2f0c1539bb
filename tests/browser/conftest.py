"""Fixtures that open the built site in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from frontier.site import node
from tests.browser import chromium
from tests.browser.lending import Lender, Problems, new_profile
from tests.browser.pages import PHONE, use_real_dice, wait_until_ready


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright, chromium.NO_OPTIMISER, chromium.NO_GPU)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def lender(browser, site):
    lender = Lender(browser, site)
    yield lender
    lender.host.stop()


@pytest.fixture
def borrow_app(lender, request):
    """Start a new app over empty storage, in the one page that this worker keeps running.

    Prefer this to `open_app`, unless the test is about launching, or alters the page's scripts.
    A second call starts afresh in the same page. Errors fail the test as with `open_app`. Other
    keywords, such as `color_scheme`, go to Playwright's `emulate_media`.
    """

    def borrow_app(size=PHONE, *, route="", expect_errors=None, **media):
        return lender.lend(size, route, expect_errors, media)

    failures = request.session.testsfailed
    yield borrow_app
    problems = lender.take_back(spoilt=request.session.testsfailed > failures)
    assert not problems, "\n".join(problems)


@pytest.fixture
def open_app(browser, server):
    """Launch the app in a browser profile of its own, and wait until it is ready.

    The test fails on any uncaught error, console error or request to another origin, unless it
    matches the pattern `expect_errors`. Other keywords, such as `color_scheme`, go to Playwright's
    `new_context`.
    """
    profiles = {}

    def open_app(
        size=PHONE,
        *,
        route="",
        url=None,
        init_script=None,
        expect_errors=None,
        wait=True,
        **options,
    ):
        url = url or server.app_url
        context = new_profile(browser, size, **options)
        profiles[context] = Problems(context, url)
        profiles[context].expected = expect_errors
        page = context.new_page()
        if init_script:
            page.add_init_script(init_script)
        page.goto(url + route, wait_until="commit")
        if wait:
            wait_until_ready(page)
        return page

    yield open_app
    for context in profiles:
        context.close()
    problems = [problem for each in profiles.values() for problem in each.found]
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(borrow_app):
    """The Roll screen on a phone, with real dice."""
    page = borrow_app()
    use_real_dice(page)
    return page


_END_ANIMATIONS = """() => document.querySelectorAll(".result, dialog").forEach(
  (element) => element.getAnimations().forEach((animation) => animation.finish()),
)"""


@pytest.fixture(scope="session")
def accessibility_violations():
    """Run axe-core on a page as it stands, and list what it finds."""
    axe = node.install(Path(__file__).parent / "npm") / "axe-core/axe.min.js"

    def audit(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe.read_text(encoding="utf-8"))
        page.evaluate(_END_ANIMATIONS)  # Or a result would be judged while it is fading in.
        options = {"resultTypes": ["violations"]}
        violations = page.evaluate("(o) => axe.run(o).then((report) => report.violations)", options)
        return [f"{rule['id']}: {found['html']}" for rule in violations for found in rule["nodes"]]

    return audit

"""Fixtures that open the built site in Chromium."""

from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from frontier.site import node
from tests.browser import chromium
from tests.browser.lending import Lender
from tests.browser.pages import PHONE, use_real_dice, wait_until_ready
from tests.browser.profiles import Problems, leaving_no_trace, new_profile, turn_in


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright, *chromium.THRIFTY)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def profile(browser):
    """The one that most tests share: see `profiles.py`."""
    return new_profile(
        browser, service_worker=True, permissions=["clipboard-read", "clipboard-write"]
    )


@pytest.fixture(scope="session")
def lender(profile, site):
    lender = Lender(profile, site)
    yield lender
    lender.host.stop()


@pytest.fixture
def borrow_app(lender, request):
    """Start a new app over empty storage, in the one page that this worker keeps running.

    Prefer this to `open_app`, unless the test is about launching, or alters the page's scripts.
    A second call starts afresh in the same page. The app's dice are seeded. Errors fail the test
    as with `open_app`. Other keywords, such as `color_scheme`, go to Playwright's `emulate_media`.
    """

    def borrow_app(size=PHONE, *, route="", expect_errors=None, **media):
        return lender.lend(size, route, expect_errors, media)

    failures = request.session.testsfailed
    yield borrow_app
    problems = lender.take_back(spoilt=request.session.testsfailed > failures)
    assert not problems, "\n".join(problems)


@pytest.fixture
def open_app(browser, profile, server, request):
    """Launch the app with nothing stored, and wait until it is ready.

    The test fails on any uncaught error, console error or request to another origin, unless it
    matches the pattern `expect_errors`. Other keywords go to Playwright's `new_context`. Any but
    `color_scheme` and `reduced_motion` needs a profile of its own, which is slower, and so does a
    second call.
    """
    watchers, stack = [], ExitStack()

    def open_app(
        size=PHONE,
        *,
        route="",
        url=None,
        init_script=None,
        expect_errors=None,
        wait=True,
        service_worker=False,
        **options,
    ):
        url = url or server.app_url
        problems = Problems(url, expect_errors)
        taken = watchers or "borrow_app" in request.fixturenames
        watchers.append(problems)
        if taken or options.keys() - {"color_scheme", "reduced_motion"}:
            context = new_profile(browser, size, service_worker=service_worker, **options)
            stack.enter_context(problems.watching(context))
            page = stack.enter_context(context).new_page()
        else:
            stack.enter_context(turn_in(profile, problems, service_worker=service_worker))
            stack.enter_context(leaving_no_trace(profile, url))
            page = profile.new_page()
            page.set_viewport_size(size)
            page.emulate_media(**options)
        if init_script:
            page.add_init_script(init_script)
        page.goto(url + route, wait_until="commit")
        if wait:
            wait_until_ready(page)
        return page

    with stack:
        yield open_app
    problems = [problem for each in watchers for problem in each.found]
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(borrow_app):
    """The Roll screen on a phone, with real dice."""
    page = borrow_app()
    use_real_dice(page)
    return page


# A toast's later animation, which takes it away, is left to run.
_END_ANIMATIONS = """() => document.querySelectorAll(".result, dialog, .toast").forEach(
  (element) => element.getAnimations().forEach((it) => it.animationName === "leave" || it.finish()),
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

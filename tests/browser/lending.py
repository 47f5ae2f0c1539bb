"""One running page for many tests, since a launch costs more than most tests do."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from tests.browser.hosting import Host
from tests.browser.pages import PHONE, settle, wait_until_ready

RESTART = Path(__file__).with_name("restart.js")


class Problems:
    """A profile's uncaught errors, console errors and requests to another origin."""

    def __init__(self, context, url):
        self.origin = urlsplit(url).netloc
        self.expected = None
        self.found = []
        context.on("console", self._on_console)
        context.on("request", self._on_request)
        context.on("weberror", lambda event: self._report(f"uncaught error: {event.error}"))

    def _report(self, problem):
        if not (self.expected and re.search(self.expected, problem)):
            self.found.append(problem)

    def _on_console(self, message):
        if message.type == "error":
            self._report(f"console error: {message.text} {message.location['url']}")

    def _on_request(self, request):
        if urlsplit(request.url).netloc not in ("", self.origin):
            self._report(f"request to another origin: {request.url}")


def new_profile(browser, size=PHONE, *, service_worker=False, **options):
    context = browser.new_context(
        viewport=size,
        service_workers="allow" if service_worker else "block",
        **{"has_touch": True, "color_scheme": "dark"} | options,
    )
    context.set_default_timeout(15_000)
    return context


class Lender:
    """Launches the app when first asked, and from then on restarts it over empty storage."""

    def __init__(self, browser, site):
        self.browser = browser
        self.host = Host()
        self.host.publish(site)
        self.page = self.problems = None

    def lend(self, size, route, expect_errors, media):
        if self.page is None:
            self._launch()
        self.problems.expected = expect_errors
        page = self.page
        defaults = {"media": "screen", "color_scheme": "dark", "reduced_motion": "no-preference"}
        page.emulate_media(**defaults | media)
        page.set_viewport_size(size)
        page.mouse.move(0, 0)
        page.evaluate("(route) => restartApp(route)", route)
        settle(page)
        return page

    def take_back(self, *, spoilt):
        """Give the problems since the last time. After any trouble, the next test gets a launch."""
        if self.page is None:
            return []
        if not spoilt and not self.page.is_closed():
            settle(self.page)
        found, self.problems.found = self.problems.found, []
        if spoilt or found or self.page.context.pages != [self.page]:
            self.page.context.close()
            self.page = None
        return found

    def _launch(self):
        context = new_profile(self.browser, permissions=["clipboard-read", "clipboard-write"])
        self.problems = Problems(context, self.host.app_url)
        self.page = context.new_page()
        self.page.add_init_script(path=RESTART)
        self.page.goto(self.host.app_url, wait_until="commit")
        wait_until_ready(self.page)


def restart(page):
    """In a borrowed page, start the app again from what is stored, as a reload would."""
    page.evaluate("restartApp(null)")
    settle(page)


def run_python(page, code):
    """In a borrowed page, give the value of the code's last line."""
    return page.evaluate("(code) => runPython(code)", code)

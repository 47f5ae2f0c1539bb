"""One running page for many tests, since a launch costs more than most tests do."""

from contextlib import ExitStack
from pathlib import Path

from tests.browser.hosting import Host
from tests.browser.pages import settle, wait_until_ready
from tests.browser.profiles import Problems, clear_storage, turn_in

RESTART = Path(__file__).with_name("restart.js")


class Lender:
    """Launches the app when first asked, and from then on restarts it over empty storage."""

    def __init__(self, context, site):
        self.context = context
        self.host = Host()
        self.host.publish(site)
        self.problems = Problems(self.host.app_url)
        self.page = self.loan = None

    def lend(self, size, route, expect_errors, media):
        if self.loan is None:
            self.loan = ExitStack()
            self.loan.enter_context(turn_in(self.context, self.problems))
        self.problems.expected = expect_errors
        if self.page is None:
            self._launch()
        page = self.page
        defaults = {"media": "null", "color_scheme": "dark", "reduced_motion": "reduce"}
        page.emulate_media(**defaults | media)
        page.set_viewport_size(size)
        page.mouse.move(0, 0)
        page.evaluate("(route) => restartApp(route)", route)
        settle(page)
        return page

    def take_back(self, *, spoilt):
        """Give the problems since the last time. After any trouble, the next test gets a launch."""
        if self.loan is None:
            return []
        with self.loan:
            self.loan = None
            if not spoilt and not self.page.is_closed():
                settle(self.page)
            found, self.problems.found = self.problems.found, []
            if spoilt or found or self.context.pages != [self.page]:
                for page in self.context.pages:
                    page.close()
                self.page = None
                clear_storage(self.context, self.host.app_url)
        return found

    def _launch(self):
        self.page = self.context.new_page()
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

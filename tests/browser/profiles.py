"""Browser profiles, and what goes wrong in them.

Most tests share one profile, and so one process, in which Python's WebAssembly is compiled
once for all of them. What keeps them apart is that each has an origin of its own.
"""

import re
from contextlib import ExitStack, contextmanager, nullcontext
from urllib.parse import urlsplit

from tests.browser.pages import PHONE

NO_SERVICE_WORKER = "if (navigator.serviceWorker) navigator.serviceWorker.register = async () => {}"


def new_profile(browser, size=PHONE, *, service_worker=False, **options):
    context = browser.new_context(
        viewport=size,
        service_workers="allow" if service_worker else "block",
        **{"has_touch": True, "color_scheme": "dark", "reduced_motion": "reduce"} | options,
    )
    context.set_default_timeout(15_000)
    return context


class Problems:
    """Uncaught errors, console errors and requests to another origin, but for those `expected`."""

    def __init__(self, url, expected=None):
        self.origin = urlsplit(url).netloc
        self.expected = expected
        self.found = []

    @contextmanager
    def watching(self, context):
        listeners = {
            "console": self._on_console,
            "request": self._on_request,
            "weberror": self._on_error,
        }
        for event, listener in listeners.items():
            context.on(event, listener)
        yield
        for event, listener in listeners.items():
            context.remove_listener(event, listener)

    def _report(self, problem):
        if not (self.expected and re.search(self.expected, problem)):
            self.found.append(problem)

    def _on_console(self, message):
        if message.type == "error":
            self._report(f"console error: {message.text} {message.location['url']}")

    def _on_request(self, request):
        if urlsplit(request.url).netloc not in ("", self.origin):
            self._report(f"request to another origin: {request.url}")

    def _on_error(self, event):
        self._report(f"uncaught error: {event.error}")


@contextmanager
def turn_in(context, problems, *, service_worker=False):
    """One test's use of the shared profile."""
    with ExitStack() as stack:
        stack.enter_context(problems.watching(context))
        if not service_worker:
            stack.enter_context(context.add_init_script(NO_SERVICE_WORKER))
        yield


@contextmanager
def leaving_no_trace(context, url):
    """Afterwards, close the tabs that were opened, and clear all that the origin has stored."""
    before = context.pages
    yield
    for page in set(context.pages) - set(before):
        page.close()
    clear_storage(context, url)


def clear_storage(context, url):
    origin = "{0.scheme}://{0.netloc}".format(urlsplit(url))
    with nullcontext(context.pages[0]) if context.pages else context.new_page() as page:
        devtools = context.new_cdp_session(page)
        devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        devtools.detach()

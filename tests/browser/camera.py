"""A camera for the app under test, which sees real pixels of whatever a test holds up to it."""

import base64
from pathlib import Path

from tests.browser.pages import settle, tap

_SCRIPT = Path(__file__).with_name("camera.js").read_text(encoding="utf-8")


def photograph(page):
    """Take a screenshot of each code in the open Send dialog, as it is drawn."""
    codes = page.locator("dialog .codes")
    count = codes.locator("svg").count()
    pictures = []
    for _ in range(count):
        if count > 1:
            tap(page, "Next")
        pictures.append(codes.screenshot())
    return pictures


class FakeCamera:
    """Stands in for the page's camera. Make it before the scanner opens, and after any reload."""

    def __init__(self, page):
        self.page = page
        page.evaluate(_SCRIPT)

    def show(self, *pictures):
        """Hold up these PNGs in a loop, until others are shown. With none, it sees a bare table."""
        encoded = [base64.b64encode(picture).decode() for picture in pictures]
        self.page.evaluate("(pictures) => fakeCamera.show(pictures)", encoded)

    def scan(self, pictures):
        """Show codes to the open scanner, and wait for the page of their link."""
        self.show(*pictures)
        self.page.locator("#camera").wait_for(state="detached", timeout=30_000)
        settle(self.page)

    def fail_with(self, error):
        """Answer the next requests with the DOMException of this name. None lets them through."""
        self.page.evaluate("(name) => void (fakeCamera.error = name)", error)

    @property
    def is_on(self):
        return self.page.evaluate("fakeCamera.streams.some((stream) => stream.active)")

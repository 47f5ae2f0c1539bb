"""Screen sizes, and waiting for the app."""

PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 320, "height": 568}
TABLET = {"width": 1024, "height": 768}

START_TIMEOUT = 60_000


def wait_until_ready(page):
    """Wait until Python answers taps. If the start fails, fail at once with its reason."""
    page.wait_for_selector(
        "html[data-ready], #boot-failure:not([hidden])", state="attached", timeout=START_TIMEOUT
    )
    if page.locator("html").get_attribute("data-ready") is None:
        raise AssertionError(page.locator("#boot-failure").text_content())


def wait_for_status(page, status):
    """Wait until <html> has `data-offline` or `data-update`."""
    page.wait_for_selector(f"html[data-{status}]", state="attached", timeout=START_TIMEOUT)


def reload(page):
    page.reload()
    wait_until_ready(page)

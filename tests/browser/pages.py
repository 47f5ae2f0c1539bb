"""Screen sizes, waiting for the app, and using it as a person does."""

import re
from pathlib import Path

from tests.keys import keys_for

PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 320, "height": 568}
TABLET = {"width": 1024, "height": 768}

START_TIMEOUT = 60_000

AIM = Path(__file__).with_name("aiming.js").read_text(encoding="utf-8")

LIFT_FINGER = "dispatchEvent(new PointerEvent('pointermove', { clientX: -100 }))"
"""Moves the pointer away, so that the next tap, however soon, is not half of a double tap."""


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


def try_again(page):
    """After a start that has failed."""
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()


def retry(page):
    try_again(page)
    wait_until_ready(page)


def settle(page):
    """Wait until Python has stored and drawn what the last tap did."""
    # A link's hashchange is queued. Most taps are over by then, which spares a second call.
    busy = "document.documentElement.hasAttribute('data-busy')"
    if page.evaluate(f"{LIFT_FINGER}; new Promise((go) => setTimeout(go)).then(() => {busy})"):
        page.wait_for_selector("html:not([data-busy])", state="attached")


def scope(page, group=None):
    """The open dialog if there is one, else the page; or a named group of controls in it."""
    dialog = page.locator("dialog[open]")
    within = dialog if dialog.count() else page
    return within.get_by_role("group", name=group, exact=True) if group else within


def tap(page, name, group=None, role="button"):
    """Tap the control whose name is these words, or else begins with them."""
    if point := page.evaluate(AIM, [name, group, role]):
        page.mouse.click(*point)
    else:
        _control(page, name, group, role).click()
    settle(page)


def _control(page, name, group, role):
    within = scope(page, group)
    control = within.get_by_role(role, name=name, exact=True)
    if not control.count():
        control = within.get_by_role(
            role, name=re.compile(f"^{re.escape(name)}".replace("/", r"\/"))
        )
    return control.first


def fill(page, label, text):
    """Type into a field, and leave it."""
    field = scope(page).get_by_label(label, exact=True)
    field.fill(str(text))
    field.blur()
    settle(page)


def choose(page, label, option):
    scope(page).get_by_label(label, exact=True).select_option(option)
    settle(page)


def unfold(page, title):
    fold = scope(page).locator("summary", has_text=re.compile(rf"^\s*{title}")).first
    if fold.evaluate("(summary) => !summary.parentElement.open"):
        fold.click()
        settle(page)


def go_to(page, screen):
    page.locator(".tabs, .top").get_by_role("link", name=screen, exact=True).click()
    page.get_by_role("heading", name=screen, level=1).wait_for()
    settle(page)


def play_both_games(page):
    """Give a new campaign the Battle tab too. It ends on Settings."""
    go_to(page, "Settings")
    tap(page, "Both games")


def use_real_dice(page):
    tap(page, "Real dice", role="switch")


def key_in(page, *rolls):
    """Enter real dice on the keypad. A word is a choice to tap instead."""
    for roll in map(str, rolls):
        if not roll[0].isdigit():
            tap(page, roll)
            continue
        for key in keys_for(roll, page.locator("dialog .readout b").text_content()):
            _tap_key(page, key)
        settle(page)
        if page.locator("dialog #typed:not(:empty)").count():  # It has not entered itself.
            _tap_key(page, "Enter")
            settle(page)


def _tap_key(page, key):
    """Still a click at the key's place, but with no wait for two frames first."""
    page.locator(f'dialog [data-key="{key}"]').click(force=True)


def result(page):
    return page.get_by_role("region", name="Result")

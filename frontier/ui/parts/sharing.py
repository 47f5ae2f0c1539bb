"""Text on its way out of the app: as a copied link, a QR code or a file."""

from functools import lru_cache

from markupsafe import Markup

from frontier.engine import InputError
from frontier.ui.framework.handlers import handler, tap_on
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Delivery, Platform

_MOST_IN_A_CODE = 2_953
"""Bytes in the largest QR code, at the lowest level of error correction."""


@lru_cache(maxsize=1)
def qr_code(link: str) -> Markup | None:
    """Draw a link in black on white, as scanners expect. None if it is too long for a code."""
    if len(link.encode()) > _MOST_IN_A_CODE:
        return None
    import segno  # Slow to import, and few launches need it.

    code = segno.make_qr(link, error="l", mask=2)
    return Markup(code.svg_inline(border=4, light="#fff", omitsize=True, svgclass="qr"))


@handler
def copy_link(link: str, *, platform: Platform) -> None:
    platform.copy(link, tap_on(link_copied))


@handler
def link_copied(delivery: Delivery, *, page: Page) -> None:
    if delivery is Delivery.FAILED:
        raise InputError("The browser refused the clipboard. Select the link and copy it.")
    page.notice = "Link copied"


@handler
def file_saved(delivery: Delivery) -> None:
    if delivery is Delivery.FAILED:
        raise InputError("The file was not saved.")

"""A link on show to another phone's camera: one QR code, or a looping series of them."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, cast

from markupsafe import Markup

from frontier.campaign.exchange.series import QrContent, cut
from frontier.ui.framework.views import View

if TYPE_CHECKING:
    from segno import QRCode


@dataclass(frozen=True)
class CodesView(View):
    """The pictures of a link's codes, which `codes.js` shows in turn."""

    TEMPLATE = "parts/codes.html"

    pictures: tuple[Markup, ...]


@lru_cache(maxsize=1)
def codes_of(link: str) -> CodesView | None:
    """Draw a link in black on white, as scanners expect. None if it is too long for a series."""
    pictures = tuple(
        Markup(qr_code(content).svg_inline(border=4, light="#fff", omitsize=True, svgclass="qr"))
        for content in cut(link)
    )
    return CodesView(pictures) if pictures else None


def qr_code(content: QrContent) -> "QRCode":
    """Encode text and digits each in its own mode. Choosing the best mask would be slow."""
    import segno  # Slow to import, and few launches need it.

    segments = [part for part in (content.text, content.digits) if part]
    # segno takes a list of segments, though its types don't say so.
    return segno.make_qr(cast(str, segments), error="l", mask=2)

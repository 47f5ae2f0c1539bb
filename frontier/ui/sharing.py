"""A link as a QR code."""

from functools import lru_cache

from markupsafe import Markup


@lru_cache(maxsize=1)
def qr_code(link: str) -> Markup | None:
    """Black on white in either theme, as scanners expect. None if the link is too long for one."""
    import segno  # Slow to import, and few launches need it.

    try:
        code = segno.make_qr(link, error="l", mask=2)
    except segno.DataOverflowError:
        return None
    return Markup(code.svg_inline(border=4, light="#fff", omitsize=True, svgclass="qr"))

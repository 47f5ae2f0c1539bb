"""Finding our links in what was scanned or pasted, and gathering the codes of a series."""

import re
from dataclasses import dataclass, field
from urllib.parse import unquote

from frontier.campaign.exchange.links import MAX_LETTERS
from frontier.campaign.exchange.series import SCAN_ROUTE, Piece, Series
from frontier.engine import InputError
from frontier.ui.framework.routes import LINK, Route, Screen

MOST_SERIES = 6
"""How many are gathered at once, since the camera may see several phones."""

LONGEST_TEXT = 2 * MAX_LETTERS
"""Room for the longest link, and for whatever a message has put into it."""

_PIECE = re.compile(rf"{SCAN_ROUTE}([0-9]*)")
_LINK = re.compile(
    rf"(#/(?:(?:{Screen.PARTY}|{Screen.SETTINGS})/{LINK}(?:[a-z-]{{1,20}}/)?|{Screen.ODDS}/))(.*)"
)


def found_in(text: str) -> Route | list[Piece]:
    """Find a link, or else the codes of a series, whatever a message has done to them.

    The site's address doesn't count, so a link from any copy of the app opens in this one.
    """
    if len(text) > LONGEST_TEXT:
        raise InputError("That is far too long to be one of our links.")
    joined = "".join(unquote(text).split())
    if numbers := _PIECE.findall(joined):
        return [Piece.read(digits) for digits in numbers]
    if joined.startswith("{"):
        raise InputError("That looks like a file's text. Open it with Import, in Settings.")
    return _route_in(joined)


def _route_in(text: str) -> Route:
    link = _LINK.search(text)
    if not link:
        raise InputError("That is not one of Frontier's codes or links.")
    letters = re.sub(r"[^A-Za-z0-9_-]", "", link[2])
    if not letters:
        raise InputError("That link is cut off. Copy all of it.")
    return Route.parse(link[1] + letters)


@dataclass(slots=True)
class Gatherer:
    """The series that are being read, the one last added to at the end."""

    begun: list[Series] = field(default_factory=list)

    @property
    def latest(self) -> Series | None:
        return self.begun[-1] if self.begun else None

    def knows(self, piece: Piece) -> bool:
        return any(series.takes(piece) for series in self.begun)

    def add(self, piece: Piece) -> Route | None:
        """Keep a piece. If it completes its series, give the link."""
        series = next((each for each in self.begun if each.takes(piece)), Series.begun_by(piece))
        series.add(piece)
        self.begun = [each for each in self.begun if each is not series][1 - MOST_SERIES :]
        if series.missing:
            self.begun.append(series)
            return None
        return _route_in(series.route())

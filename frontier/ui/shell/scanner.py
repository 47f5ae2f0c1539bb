"""The scanner: a link comes in by the camera, a picture or pasted text.

`scanner.js` turns pixels into text. A link is shown on its own page, as if it had been followed,
and the scanner comes back when that page is left.
"""

from dataclasses import dataclass, field, replace

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.series import Piece
from frontier.engine import InputError, Term
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page, Scratch
from frontier.ui.framework.prefs import OwnCharacter
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.framework.views import View
from frontier.ui.shell.scanning import MOST_SERIES, Gatherer, found_in

LARGEST_PICTURE = 30_000_000
"""Bytes."""

_NO_DECODER = "The code reader could not be loaded. Go online once, or paste the link."


class CameraFault(Term):
    """Why there is no camera to scan with."""

    REFUSED = (
        "refused",
        "Frontier isn't allowed to use the camera. Your browser's settings can allow it.",
    )
    MISSING = "missing", "No camera was found on this device."
    INSECURE = (
        "insecure",
        "A browser lends its camera only to a site whose address begins with https.",
    )
    BUSY = "busy", "The camera isn't answering. Another app may be using it."
    NO_DECODER = "no-decoder", _NO_DECODER


class PictureOutcome(Term):
    """What became of a chosen picture, with the words for when it gave no code."""

    READ = "read", "No QR code was found in that picture. It must show all of the code, sharply."
    TOO_LARGE = "too-large", f"That picture is over the limit of {LARGEST_PICTURE // 10**6} MB."
    UNREADABLE = "unreadable", "That file is not a picture that this browser can open."
    NO_DECODER = "no-decoder", _NO_DECODER


@dataclass(frozen=True, slots=True)
class LastScan:
    """The link that was read last, the checksum of its series, and what taking it in did."""

    link: Route
    series: int | None = None
    outcome: str = ""


@dataclass
class ScannerState(Scratch):
    """What the open scanner has read. A new `round` has the camera send every code again."""

    gatherer: Gatherer = field(default_factory=Gatherer)
    fault: CameraFault | None = None
    pasted: str = ""
    last: LastScan | None = None
    sees_last: bool = False
    round: int = 0


@dataclass(frozen=True)
class ScannerView(View):
    """`progress` says, for each code of the series being read, whether it is in."""

    TEMPLATE = "shell/scanner.html"

    fault: CameraFault | None
    progress: list[bool]
    have: int
    outcome: str
    sees_last: bool
    pasted: str
    round: int
    limit: int = LARGEST_PICTURE


@dialog
def scan(*, state: ScannerState) -> ScannerView:
    series = state.gatherer.latest
    progress = [n in series.contents for n in range(1, series.count + 1)] if series else []
    return ScannerView(
        state.fault,
        progress,
        have=sum(progress),
        outcome=state.last.outcome if state.last else "",
        sees_last=state.sees_last,
        pasted=state.pasted,
        round=state.round,
    )


def begin_with(address: str, page: Page) -> None:
    """Open the scanner for a code of a series that the phone's own camera has followed."""
    gatherer = page.scratch(ScannerState).gatherer
    page.go(Screen.PARTY, replace=True)
    page.open(scan)
    state = page.scratch(ScannerState)
    state.gatherer = gatherer
    _read(address, state, page)


@handler
def seen(text: str, *, state: ScannerState, page: Page) -> None:
    """Take a code from the camera. The link that was read last is passed over, if still in view."""
    if not _is_open(page):
        return
    if state.last and _is_of(state.last, text):
        state.sees_last = True
    else:
        _read(text, state, page)


@handler
def pictured(outcome: PictureOutcome, texts: str, *, state: ScannerState, page: Page) -> None:
    """Take the codes from some pictures. Any that are not ours count only if none is."""
    if not texts:
        raise InputError(outcome.label)
    codes, refusals = texts.split("\0"), []
    for text in codes:
        try:
            if _is_open(page):
                _read(text, state, page)
        except InputError as refusal:
            refusals.append(refusal)
    if len(refusals) == len(codes):
        raise refusals[0]


@handler
def paste(text: str, *, state: ScannerState) -> None:
    state.pasted = text


@handler
def read_pasted(*, state: ScannerState, page: Page) -> None:
    if not state.pasted.strip():
        raise InputError("Paste a link first.")
    _read(state.pasted, state, page)
    state.pasted = ""


@handler
def read_again(*, state: ScannerState, page: Page) -> None:
    if state.last:
        _show(state.last, page)


@handler
def camera_failed(fault: CameraFault, *, state: ScannerState, page: Page) -> None:
    if _is_open(page):
        state.fault = fault


@handler
def try_camera(*, state: ScannerState) -> None:
    state.fault = None


@handler
def skip(*, page: Page) -> None:
    """Leave a scanned link as it is, and go back to the scanner."""
    if page.detour:
        page.go(page.detour.start.screen, page.detour.start.page, replace=True)


def _is_open(page: Page) -> bool:
    """The camera's taps may still be on their way when the scanner closes."""
    return page.dialog is not None and page.dialog.function is scan


def _is_of(last: LastScan, text: str) -> bool:
    found = found_in(text)
    return found == last.link if isinstance(found, Route) else found[0].series == last.series


def _read(text: str, state: ScannerState, page: Page) -> None:
    found = found_in(text)
    state.sees_last = False
    if isinstance(found, Route):
        _show(LastScan(found), page)
        return
    for piece in found:
        if link := _gather(piece, state):
            _show(LastScan(link, piece.series), page)
            return


def _gather(piece: Piece, state: ScannerState) -> Route | None:
    if len(state.gatherer.begun) == MOST_SERIES and not state.gatherer.knows(piece):
        state.round += 1  # The oldest series is dropped, so its codes are wanted again.
    return state.gatherer.add(piece)


def _show(last: LastScan, page: Page) -> None:
    if last.link.screen is Screen.ODDS:  # A comparison is there to be looked at, not taken in.
        page.go(last.link.screen, last.link.page)
    else:
        page.visit(last.link, _come_back, last)


def _come_back(
    last: LastScan, start: Route, *, own: Draft[OwnCharacter], campaign: Campaign, page: Page
) -> None:
    """Open the scanner again, unless the user has gone elsewhere.

    A player who has taken their own character in has nothing more to scan, and stays on the sheet.
    """
    own_id = own.value.id_in(campaign)
    if page.route.screen not in (start.screen, last.link.screen):
        return
    if page.notice and own_id and page.route == Route(Screen.PARTY, own_id):
        return
    page.go(start.screen, start.page, replace=True)
    page.scratch(ScannerState).last = replace(last, outcome=page.notice)
    page.notice = ""
    page.open(scan)

"""All that the screens need from a browser, so that they run and are tested without one."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from frontier.campaign.storage.database import Database


@dataclass(frozen=True, slots=True)
class Status:
    """The state of the page. `address` is the site's, without a route."""

    version: str = ""
    address: str = ""
    offline: bool = False
    update: bool = False
    persisted: bool = False
    ios: bool = False
    installed: bool = False
    can_share: bool = False
    wide: bool = False


class Delivery(StrEnum):
    """What became of text that was to leave the app."""

    SAVED = "saved"
    SHARED = "shared"
    COPIED = "copied"
    FAILED = "failed"
    """The user cancelled, or the browser refused."""


class Platform(Database, Protocol):
    """The page, as the screens see it.

    Nothing waits for a file or a copy to leave, since a share sheet may never answer. The page
    sends the tap `then` once it knows, with a `Delivery` as one more argument.
    """

    def status(self) -> Status: ...

    def recall(self, key: str) -> str | None:
        """A draft or a preference of this device."""

    def remember(self, key: str, text: str) -> None:
        """Keep a draft or a preference, if the browser allows it."""

    def forget(self, prefix: str) -> None:
        """Drop every draft whose key begins so."""

    def draw(self, html: str) -> None: ...

    def announce(self, text: str) -> None:
        """Say something to a screen reader."""

    def report(self, traceback: str) -> None:
        """Write an unexpected error to the console."""

    def go(self, route: str, *, replace: bool) -> None:
        """Change the address, for a route that is already being drawn."""

    def ask_to_persist(self) -> None:
        """Ask the browser never to clear this site's storage by itself."""

    def save_file(self, name: str, text: str, then: Sequence[str]) -> None:
        """Download a file, or share it where a download would trap the user."""

    def share_file(self, name: str, text: str, then: Sequence[str]) -> None:
        """Offer a file to the share sheet."""

    def copy(self, text: str, then: Sequence[str]) -> None:
        """Put text on the clipboard. The button that leads here should have `data-copy`."""

    def update(self) -> None:
        """Switch to the version that is waiting."""

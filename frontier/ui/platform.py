"""All that the screens need from a browser, so that they run and are tested without one."""

from dataclasses import dataclass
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


class Platform(Database, Protocol):
    def status(self) -> Status: ...

    def recall(self, key: str) -> str | None:
        """A draft or a preference of this device."""

    def remember(self, key: str, text: str) -> None:
        """Keep a draft or a preference, if the browser allows it."""

    def draw(self, html: str) -> None: ...

    def announce(self, text: str) -> None:
        """Say something to a screen reader."""

    def report(self, traceback: str) -> None:
        """Write an unexpected error to the console."""

    def go(self, route: str, *, replace: bool) -> None:
        """Change the address, for a route that is already being drawn."""

    def ask_to_persist(self) -> None:
        """Ask the browser never to clear this site's storage by itself."""

    def download(self, name: str, text: str) -> None: ...

    async def share(self, name: str, text: str) -> bool:
        """Offer a file to the share sheet. False if it was cancelled."""

    async def copy(self, text: str) -> bool:
        """False if the clipboard was refused."""

    def print(self) -> None: ...

    def update(self) -> None:
        """Switch to the version that is waiting."""

"""Taking in creatures from a link or a file."""

from dataclasses import dataclass
from functools import lru_cache

from frontier.campaign.exchange.envelope import Envelope
from frontier.campaign.exchange.shared_creatures import creatures_receipt
from frontier.campaign.starfrontiers.bestiary import unknown
from frontier.campaign.starfrontiers.received_creatures import ReceiveCreatures
from frontier.engine import InputError
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page, Scratch
from frontier.ui.framework.platform import Platform, Status
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import BESTIARY, CREATURES_LINK, Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View

MOST_NAMED = 8


def first_names(names: list[str], total: int) -> str:
    """List some names, and count the rest of the `total`."""
    return ", ".join(names) + (f" and {total - len(names):,} more" if total > len(names) else "")


@dataclass(frozen=True)
class CreaturesPreviewView(View):
    """What has come from the `sender`: how many are `new`, by their `names`, and `known`."""

    TEMPLATE = "settings/creatures_preview.html"

    sender: str
    new: int
    names: str
    known: int

    @classmethod
    def of(cls, sender: str, command: ReceiveCreatures, reader: Reader) -> "CreaturesPreviewView":
        reader.require_referee("The bestiary")
        new = unknown(reader.campaign, command.creatures)
        names = first_names([each.character.name for each in new[:MOST_NAMED]], len(new))
        return cls(sender, len(new), names, len(command.creatures) - len(new))


@dataclass(frozen=True)
class CreaturesLinkView(View):
    """The page that a link opens: a `preview`, or the `refusal` that says why there is none."""

    TEMPLATE = "settings/creatures_link.html"

    preview: CreaturesPreviewView | None
    refusal: str = ""
    link: str = ""
    in_safari: bool = False


def view(*, route: Route, reader: Reader, status: Status) -> CreaturesLinkView:
    try:
        preview = CreaturesPreviewView.of(
            *read_link(route.page.removeprefix(CREATURES_LINK)), reader
        )
    except InputError as error:
        return CreaturesLinkView(None, str(error))
    in_safari = status.ios and not status.installed
    return CreaturesLinkView(preview, link=f"{status.address}{route}", in_safari=in_safari)


@lru_cache(maxsize=1)
def read_link(code: str) -> tuple[str, ReceiveCreatures]:
    envelope = Envelope.from_link(code)
    return envelope.name, creatures_receipt(envelope)


@dataclass
class OpenedCreatures(Scratch):
    """The creatures from a file, while they are being previewed."""

    command: ReceiveCreatures | None = None


@dataclass(frozen=True)
class CreaturesFileView(View):
    TEMPLATE = "settings/creatures_file.html"

    preview: CreaturesPreviewView


def offer_file(envelope: Envelope, page: Page) -> None:
    command = page.scratch(OpenedCreatures).command = creatures_receipt(envelope)
    page.open(file_preview, envelope.name, command)


def file_preview(sender: str, command: ReceiveCreatures, *, reader: Reader) -> CreaturesFileView:
    return CreaturesFileView(CreaturesPreviewView.of(sender, command, reader))


@handler
def accept(
    *, opened: OpenedCreatures, reader: Reader, commands: Commands, page: Page, platform: Platform
) -> None:
    """Take in the file that is being previewed, or else the link that is open."""
    reader.require_referee("The bestiary")
    if opened.command or page.route.page.startswith(CREATURES_LINK):
        commands.run(opened.command or read_link(page.route.page.removeprefix(CREATURES_LINK))[1])
        platform.ask_to_persist()
        page.go(Screen.PARTY, BESTIARY, replace=page.route.is_link)

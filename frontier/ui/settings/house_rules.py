"""Sending the house rules to another phone, and taking them in."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.backup import file_name
from frontier.campaign.exchange.envelope import Envelope
from frontier.campaign.exchange.shared_rules import SharedRules, receipt
from frontier.campaign.starfrontiers.received_rules import ReceiveHouseRules
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.storage.store import CampaignStore
from frontier.engine import InputError, Table, counted
from frontier.ui.framework.handlers import dialog, handler, tap_on
from frontier.ui.framework.page import Page, Scratch
from frontier.ui.framework.platform import Delivery, Platform, Status
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import LINK, Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.parts.codes import CodesView, codes_of
from frontier.ui.settings.rule_changes import (
    RuleChange,
    own_gear,
    own_peoples,
    own_tables,
    own_wares,
    rule_changes,
)

_MOST_NAMED = 8
_SUFFIX = "-house-rules.json"


@dataclass(frozen=True)
class SendRulesView(View):
    """The rules on their way out. Without a `link`, `too_long` says why there is none."""

    TEMPLATE = "settings/send_rules.html"

    summary: str
    withheld: str
    disclosed: str
    link: str
    too_long: str
    codes: CodesView | None
    can_share: bool


@dialog
def send(
    *, campaign: Campaign, store: CampaignStore, reader: Reader, status: Status
) -> SendRulesView:
    shared = SharedRules.of(rules_of(campaign))
    rules, (code, too_long) = shared.rules, _link_code(shared, store.head.name)
    link = code and f"{status.address}{Route(Screen.SETTINGS, LINK + code)}"
    gear = counted(len(own_gear(rules)) + len(rules.wares), "item")
    tables = counted(len(rules.tables), "table")
    peoples = _listed([each.name for each in own_peoples(rules).values()])
    return SendRulesView(
        f"Critical system: {rules.system.label}. Your own: {gear} of gear and {tables}"
        + (f". Species and skills: {peoples}" if peoples else ""),
        withheld="" if reader.players else _titles(shared.withheld),
        disclosed=counted(len(shared.disclosed), "secret table")
        if reader.players and shared.disclosed
        else _titles(shared.disclosed),
        link=link,
        too_long=too_long,
        codes=codes_of(link) if link else None,
        can_share=status.can_share,
    )


@lru_cache(maxsize=1)
def _link_code(shared: SharedRules, campaign_name: str) -> tuple[str, str]:
    """Give a link's code, or else the reason why there can be none."""
    try:
        return shared.envelope(campaign_name).link_code(), ""
    except InputError as error:
        return "", str(error)


def _titles(tables: Sequence[Table]) -> str:
    return _listed([table.title for table in tables])


def _listed(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


@handler
def send_file(share: bool, *, campaign: Campaign, store: CampaignStore, platform: Platform) -> None:
    text = SharedRules.of(rules_of(campaign)).envelope(store.head.name).file_text()
    deliver = platform.share_file if share else platform.save_file
    deliver(file_name(store.head, _SUFFIX), text, tap_on(file_sent))


@handler
def file_sent(delivery: Delivery, *, page: Page) -> None:
    if delivery is Delivery.FAILED:
        raise InputError("The house rules were not sent.")
    page.notice = f"House rules {'shared' if delivery is Delivery.SHARED else 'saved as a file'}"


@dataclass(frozen=True)
class RulesPreviewView(View):
    """What taking in the `sender`'s rules would do: its `losses`, other `changes`, and `kept`."""

    TEMPLATE = "settings/rules_preview.html"

    sender: str
    losses: list[RuleChange]
    changes: list[RuleChange]
    kept: str
    differs: bool


def rules_preview(command: ReceiveHouseRules, reader: Reader) -> RulesPreviewView:
    mine, theirs = rules_of(reader.whole), command.rules
    merged = command.merged(mine)
    changes = rule_changes(mine, merged, players=reader.players)
    sent = {*own_gear(theirs), *own_tables(theirs), *own_peoples(theirs), *own_wares(theirs)}
    kept = [item.name for id, item in own_gear(merged).items() if id not in sent]
    kept += [ware.name for ware in merged.wares if ware.id not in sent]
    kept += [own.name for id, own in own_peoples(merged).items() if id not in sent]
    kept += [
        t.title for t in merged.tables if t.id not in sent and not (t.secret and reader.players)
    ]
    return RulesPreviewView(
        command.sender,
        losses=[change for change in changes if change.loses],
        changes=[change for change in changes if not change.loses],
        kept=_listed(kept),
        differs=merged != mine,
    )


@dataclass(frozen=True)
class RulesLinkView(View):
    """The page that a link opens: a `preview`, or the `refusal` that says why there is none."""

    TEMPLATE = "settings/rules_link.html"

    preview: RulesPreviewView | None
    refusal: str = ""
    link: str = ""
    in_safari: bool = False


def view(*, route: Route, reader: Reader, status: Status) -> RulesLinkView:
    try:
        preview = rules_preview(read_link(route.page.removeprefix(LINK)), reader)
    except InputError as error:
        return RulesLinkView(None, str(error))
    in_safari = status.ios and not status.installed
    return RulesLinkView(preview, link=f"{status.address}{route}", in_safari=in_safari)


@lru_cache(maxsize=1)
def read_link(code: str) -> ReceiveHouseRules:
    return receipt(Envelope.from_link(code))


@handler
def accept_link(*, commands: Commands, page: Page, platform: Platform) -> None:
    if page.route.screen is Screen.SETTINGS and page.route.is_link:
        commands.run(read_link(page.route.page.removeprefix(LINK)))
        platform.ask_to_persist()
        page.go(Screen.SETTINGS, replace=True)


@dataclass
class OpenedFile(Scratch):
    """The rules from a file, while they are being previewed."""

    command: ReceiveHouseRules | None = None


@dataclass(frozen=True)
class RulesFileView(View):
    TEMPLATE = "settings/rules_file.html"

    preview: RulesPreviewView


def offer_file(envelope: Envelope, campaign: Campaign, page: Page) -> None:
    """Preview a file's rules. Those that could not be taken in are refused at once."""
    command = receipt(envelope)
    command.merged(rules_of(campaign))
    page.scratch(OpenedFile).command = command
    page.open(file_preview, command)


def file_preview(command: ReceiveHouseRules, *, reader: Reader) -> RulesFileView:
    return RulesFileView(rules_preview(command, reader))


@handler
def accept_file(*, opened: OpenedFile, commands: Commands, platform: Platform) -> None:
    if opened.command:
        commands.run(opened.command)
        platform.ask_to_persist()

"""Sending a character to another phone, and taking one in."""

from dataclasses import dataclass, replace
from functools import lru_cache

from frontier.campaign.core.session import Session
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.exchange.handover import CharacterLink, note_sent
from frontier.campaign.exchange.links import pack
from frontier.campaign.starfrontiers.state import (
    Member,
    character_in,
    rules_of,
)
from frontier.engine import InputError
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Platform, Status
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import LINK, Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.parts import glance
from frontier.ui.parts.codes import CodesView, codes_of
from frontier.ui.party.merging import MergeAnswers, MergeView, merge_view
from frontier.ui.roll.form import RollForm


@dataclass(frozen=True)
class SendView(View):
    TEMPLATE = "party/send.html"

    who: Character
    link: str
    codes: CodesView | None


@handler
def send(id: str, *, campaign: Campaign, session: Session, page: Page) -> None:
    note_sent(session.history, [CharacterLink.to_send(campaign, id)])
    page.open(sending, id)


@dialog
def sending(id: str, *, campaign: Campaign, status: Status) -> SendView:
    who = character_in(campaign, id)
    code = pack(CharacterLink.to_send(campaign, id))
    link = f"{status.address}{Route(Screen.PARTY, LINK + code)}"
    return SendView(who, link, codes_of(link))


@dataclass(frozen=True)
class ReceivedView(View):
    """A character who has been sent here. `who` is as taking them in would leave them."""

    TEMPLATE = "party/received.html"

    who: Character
    kit: str
    ailments: list[glance.Tag]
    weapons: list[str]
    gear: list[str]
    merge: MergeView | None
    link: str
    in_safari: bool


@dataclass(frozen=True)
class UnreadableLinkView(View):
    TEMPLATE = "party/unreadable_link.html"

    reason: str


def view(*, route: Route, campaign: Campaign, answers: MergeAnswers, status: Status) -> View:
    try:
        receipt = answers.receipt(_link_in(route), campaign)
        arrival = receipt.preview(campaign)
    except InputError as error:
        return UnreadableLinkView(str(error))
    who, rules, mine = arrival.sheet, arrival.rules, rules_of(campaign)
    return ReceivedView(
        who,
        kit=glance.kit(who, rules),
        ailments=glance.tags(who),
        weapons=[rules.weapon(item.weapon).name for item in who.weapons],
        gear=[
            item.name
            for kind in ("weapons", "defences", "wares", "species", "skills")
            for item in getattr(rules, kind)
            if item not in getattr(mine, kind)
        ],
        merge=merge_view(receipt, arrival),
        link=f"{status.address}{route}",
        in_safari=status.ios and not status.installed,
    )


@handler
def accept(
    as_copy: bool,
    *,
    reader: Reader,
    answers: MergeAnswers,
    roll: Draft[RollForm],
    commands: Commands,
    page: Page,
    platform: Platform,
) -> None:
    """Take the character in. A sheet that the reader can't see is never replaced."""
    link = _link_in(page.route)
    copy_as = new_id() if as_copy or link.character.id in reader.hidden else None
    id = copy_as or link.character.id
    commands.run(link.receipt(copy_as=copy_as) if copy_as else answers.receipt(link, reader.whole))
    platform.ask_to_persist()
    if reader.whole.all(Member).keys() <= {id}:
        # A player's own phone: their rolls are this character's.
        form = roll.value
        attack = replace(form.attack, attacker=replace(form.attack.attacker, id=id))
        check = replace(form.check, who=replace(form.check.who, id=id))
        roll.revise(replace(form, attack=attack, check=check))
    page.go(Screen.PARTY, id, replace=True)


@lru_cache(maxsize=1)
def _link_in(route: Route) -> CharacterLink:
    return CharacterLink.read(route.page.removeprefix(LINK))

"""Things and credits that pass from one character to another."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import within_limits
from frontier.campaign.starfrontiers.secrecy import hidden_ids
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import InputError
from frontier.engine.limits import Between, Id, Length
from frontier.starfrontiers.gear.items import Several
from frontier.starfrontiers.kit.handing import described, hand_over
from frontier.starfrontiers.people.character import Character

Credits = Annotated[int, Between(1, 999_999_999)]
BelongingKey = Annotated[str, Length(100)]


@dataclass(frozen=True, slots=True)
class GiveItem(Command):
    """Hand over so many of a belonging, or all, with whatever is left in it."""

    KIND = "give-item"

    giver: Id
    taker: Id
    belonging: BelongingKey
    count: Several | None = None

    def apply(self, campaign: Campaign) -> SheetChange:
        giver, taker = _pair(campaign, self.giver, self.taker)
        rules = rules_of(campaign)
        giver, taker, thing = hand_over(giver, taker, rules, self.belonging, self.count)
        return _gift(campaign, giver, taker, described(thing, rules))


@dataclass(frozen=True, slots=True)
class GiveCredits(Command):
    """Hand over credits, even into debt."""

    KIND = "give-credits"

    giver: Id
    taker: Id
    credits: Credits

    def apply(self, campaign: Campaign) -> SheetChange:
        giver, taker = _pair(campaign, self.giver, self.taker)
        giver, taker = paid(giver, -self.credits), paid(taker, self.credits)
        return _gift(campaign, giver, taker, f"{self.credits:,} Cr")


def paid(character: Character, amount: int) -> Character:
    return replace(character, credits=character.credits + amount)


def shares(amount: int, among: Sequence[str]) -> dict[str, int]:
    """Split credits evenly, by id. The odd ones go to the first, one each."""
    each, odd = divmod(amount, len(among))
    return {id: each + (place < odd) for place, id in enumerate(among)}


def _pair(campaign: Campaign, giver: str, taker: str) -> tuple[Character, Character]:
    if giver == taker:
        raise InputError(f"{character_in(campaign, giver).name} has that already.")
    return character_in(campaign, giver), character_in(campaign, taker)


def _gift(campaign: Campaign, giver: Character, taker: Character, what: str) -> SheetChange:
    """Put both sheets in one change. The players aren't told the name of anyone hidden."""
    hidden = hidden_ids(campaign, (giver.id, taker.id))
    told = f"{taker.name} is given" if giver.id in hidden else f"{giver.name} gives away"
    change = SheetChange(
        campaign,
        f"{giver.name} gives {what} to {taker.name}",
        table_title=f"{told} {what}" if hidden else "",
        referee_only=len(hidden) == 2,
    )
    return within_limits(change.update(giver).update(taker))

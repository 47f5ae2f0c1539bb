"""The sides of a fight."""

from dataclasses import dataclass, replace
from functools import lru_cache

from frontier.campaign.core.commands import Command
from frontier.campaign.core.names import same_name
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import (
    MAX_SIDES,
    Fight,
    FightSide,
    SideNumber,
    current,
)
from frontier.campaign.starfrontiers.fight.copies import Namer
from frontier.engine import InputError
from frontier.engine.limits import Name
from frontier.engine.text import quoted


def with_side(fight: Fight, number: int, side: FightSide) -> Fight:
    return replace(fight, sides=(*fight.sides[:number], side, *fight.sides[number + 1 :]))


def side_names(fight: Fight) -> tuple[str, ...]:
    """List the sides' names. Any that an old save has twice are told apart."""
    return _told_apart(*[side.name for side in fight.sides])


@lru_cache(maxsize=1)  # Every draw of a fight asks.
def _told_apart(*names: str) -> tuple[str, ...]:
    return tuple(map(Namer().kept, names))


@dataclass(frozen=True, slots=True)
class AddSide(Command):
    """Add a side with nobody on it yet."""

    KIND = "add-side"

    name: Name

    def apply(self, campaign: Campaign) -> SheetChange:
        fight = current(campaign)
        if len(fight.sides) == MAX_SIDES:
            raise InputError(f"A fight has at most {MAX_SIDES} sides.")
        for side in fight.sides:
            if same_name(side.name, self.name):
                raise InputError(f"There is already a side called {quoted(side.name)}.")
        sides, order = (*fight.sides, FightSide(self.name)), (*fight.order, len(fight.sides))
        change = SheetChange(campaign, f"New side: {self.name}")
        return change.put(replace(fight, sides=sides, order=order))


@dataclass(frozen=True, slots=True)
class SetSurprise(Command):
    """Say whether a side is surprised, by the referee's word."""

    KIND = "set-surprise"

    side: SideNumber
    surprised: bool

    def apply(self, campaign: Campaign) -> SheetChange:
        fight = current(campaign)
        side = replace(fight.side(self.side), surprised=self.surprised)
        title = f"{side.name}: {'surprised' if self.surprised else 'not surprised'}"
        return SheetChange(campaign, title).put(with_side(fight, self.side, side))

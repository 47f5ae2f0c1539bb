"""Surprise for one combatant, whatever the rest of their side knows."""

from dataclasses import dataclass, replace

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import current, line_up, place_of
from frontier.campaign.starfrontiers.fight.sides import with_side
from frontier.campaign.starfrontiers.members import happen
from frontier.campaign.starfrontiers.state import character_in
from frontier.engine.limits import Id
from frontier.starfrontiers.effects.conditions import Afflicted, Relieved
from frontier.starfrontiers.people.conditions import Condition, State

_SURPRISED = Condition(State.SURPRISED, turns=1)


@dataclass(frozen=True, slots=True)
class SurpriseOne(Command):
    """Say whether one combatant is surprised for this turn, or for the first if none has begun.

    To spare one of a surprised side, its surprise passes to each of the others.
    """

    KIND = "surprise-one"

    who: Id
    surprised: bool

    def apply(self, campaign: Campaign) -> SheetChange:
        fight, number = current(campaign), place_of(campaign, self.who).side
        title = (
            f"{character_in(campaign, self.who).name}: {'' if self.surprised else 'not '}surprised"
        )
        if self.surprised:
            return happen(campaign, title, [Afflicted(self.who, _SURPRISED)])
        side, spared = fight.side(number), Relieved(self.who, State.SURPRISED)
        if not side.surprised:
            return happen(campaign, title, [spared])
        others = [
            Afflicted(other.id, _SURPRISED)
            for other, place in line_up(campaign)
            if place.side == number and other.id != self.who
        ]
        change = happen(campaign, title, [spared, *others])
        return change.put(with_side(fight, number, replace(side, surprised=False)))

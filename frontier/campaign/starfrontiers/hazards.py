"""Harm that is no attack, as orders that can be saved: hazards, and wrestling."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.state import Campaign, key_of
from frontier.campaign.starfrontiers.attacks import names
from frontier.campaign.starfrontiers.change import SheetChange, note_action
from frontier.campaign.starfrontiers.combatants import MAX_COMBATANTS
from frontier.campaign.starfrontiers.members import within_limits
from frontier.campaign.starfrontiers.state import Member, character_in, rules_of
from frontier.engine import Ask, InputError
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.combat.situation import Adjustment
from frontier.starfrontiers.gear.weapons import Amount
from frontier.starfrontiers.hazards import Crash, Damage, Fall, Hazard, Victim
from frontier.starfrontiers.wrestling import Move, wrestle


@dataclass(frozen=True, slots=True)
class Caught:
    """A member in harm's way, so many `metres` from the centre if it is an explosion."""

    who: Id
    metres: Amount = 1


Everyone = Annotated[tuple[Caught, ...], Length(MAX_COMBATANTS)]


def _suffer(ask: Ask, campaign: Campaign, hazard: Hazard, caught: Everyone) -> SheetChange:
    if not (distances := {each.who: each.metres for each in caught}):
        raise InputError("Pick who is hurt.")
    victims = [Victim(character_in(campaign, id), metres) for id, metres in distances.items()]
    cast = [victim.character for victim in victims]
    change = SheetChange(campaign, f"{names(cast)}: {hazard.label.lower()}")
    for id in distances:  # It is their news even if it changes no sheet.
        change.about(key_of(Member, id))
    return within_limits(change.resolve([hazard.befall(ask, victims, rules_of(campaign))], cast))


@dataclass(frozen=True, slots=True)
class SufferFall(Roll):
    """Have some characters fall, or jump."""

    KIND = "fall"

    fall: Fall
    caught: Everyone

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        return _suffer(ask, campaign, self.fall, self.caught)


@dataclass(frozen=True, slots=True)
class SufferCrash(Roll):
    """Hurt those who ride in a vehicle that crashes."""

    KIND = "crash"

    crash: Crash
    caught: Everyone

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        return _suffer(ask, campaign, self.crash, self.caught)


@dataclass(frozen=True, slots=True)
class SufferDamage(Roll):
    """Roll damage of some kind against some characters."""

    KIND = "hazard"

    damage: Damage
    caught: Everyone

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        return _suffer(ask, campaign, self.damage, self.caught)


@dataclass(frozen=True, slots=True)
class Wrestle(Roll):
    """Make a wrestling move. All but letting go take the turn."""

    KIND = "wrestle"

    who: Id
    opponent: Id
    move: Move = Move.TAKE
    modifier: Adjustment = 0

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        who, other = character_in(campaign, self.who), character_in(campaign, self.opponent)
        result = wrestle(ask, self.move, who, other, rules_of(campaign), self.modifier)
        change = SheetChange(campaign, f"{who.name} wrestles {other.name}")
        change.about(key_of(Member, who.id)).about(key_of(Member, other.id))
        within_limits(change.resolve([result], [who, other]))
        return change if self.move is Move.RELEASE else note_action(change, self.who)

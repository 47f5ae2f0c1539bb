"""What a wound in each of Liebeling's locations does, whichever table has given it."""

from typing import NamedTuple

from frontier.engine import D100, Ask, Dice, RollPurpose
from frontier.starfrontiers.clock import MINUTE
from frontier.starfrontiers.effects.conditions import Immunity, afflict
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Wounded
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Location, Wound

REGROWTH = 10 * MINUTE
MISSING_PARTS = {
    Species.DRALASITE: (Location.LUNG,),
    Species.ROBOT: (Location.NECK, Location.LUNG),
}

CRIPPLED = RollPurpose(
    "crippled", "Is the limb lost?", "L10", yes="Lost for good", no="It will heal"
)
FATAL_LUNG = RollPurpose("fatal-lung", "Is the lung failing?", "L16", yes="Failing", no="It holds")


def lacks(character: Character, location: Location) -> bool:
    """Whether this character's anatomy has no such part."""
    if character.own_species:
        return location in character.own_species.missing_parts
    return location in MISSING_PARTS.get(character.species, ())


def possible_wounds(character: Character) -> list[Location]:
    """List the places where this character's anatomy can take a lasting wound."""
    lacking = {*(() if character.arms else ARMS)}
    if character.eyes_lost == 2:
        lacking.add(Location.EYE)
    lasting = (*ARMS, *LEGS, Location.EYE, Location.HEAD, Location.LUNG)
    return [place for place in lasting if place not in lacking and not lacks(character, place)]


class Severity(NamedTuple):
    """All that a wound takes from the damage: which of three thresholds it passed."""

    can_cripple: bool = False
    bleeds: bool = False
    can_fail_lung: bool = False

    @classmethod
    def of(cls, victim: Character, lost: int) -> "Severity":
        """Grade a hit by the Stamina `lost` to it alone, after defences."""
        full = victim.max_stamina
        return cls(2 * lost > full, 3 * lost > full, lost > 15)


def injure(ask: Ask, victim: Character, location: Location, severity: Severity) -> list[Effect]:
    """Roll a wound. The dead take it too, since they may be revived."""
    if lacks(victim, location):
        return [Happened(victim.id, Immunity.NO_SUCH_PART, location.label.lower())]
    if location in ARMS or location in LEGS:
        return [_limb(ask, victim, location, severity)]
    match location:
        case Location.EYE if victim.eyes_lost < 2:
            return [Wounded(victim.id, Wound(location))]
        case Location.HEAD:
            return [Wounded(victim.id, Wound(location))]
        case Location.NECK if severity.bleeds:
            return afflict(victim, Condition(State.BLEEDING))
        case Location.LUNG:
            fatal = severity.can_fail_lung and ask.check(FATAL_LUNG, chance=30, who=victim)
            dying = afflict(victim, Condition(State.DYING), D100) if fatal else []
            return [Wounded(victim.id, Wound(location)), *dying]
    return []


def _limb(ask: Ask, victim: Character, location: Location, severity: Severity) -> Wounded:
    """Wound an arm or a leg.

    Useless for 2d10 days; past half of full Stamina, an even chance that it is for good. A
    Dralasite grows a new limb in ten minutes either way.
    """
    if victim.regrows_limbs:
        return Wounded(victim.id, Wound(location, turns=REGROWTH))
    permanent = severity.can_cripple and ask.check(CRIPPLED, chance=50, who=victim)
    return Wounded(victim.id, Wound(location), heals_in=None if permanent else Dice(2))

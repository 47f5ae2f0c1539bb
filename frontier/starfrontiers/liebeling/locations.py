"""Where a critical hit lands, and what it does there."""

from typing import NamedTuple

from frontier.engine import D100, Ask, Chance, Described, Dice, Modifier, RollPurpose, Table
from frontier.starfrontiers import sources
from frontier.starfrontiers.clock import MINUTE
from frontier.starfrontiers.combat.attack import Target
from frontier.starfrontiers.combat.situation import Cover
from frontier.starfrontiers.effects.conditions import afflict
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Killed, Wounded
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.penalties import resists
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Location, Wound
from frontier.starfrontiers.results import RuleResult

HIT_LOCATIONS = Table(
    "hit-location",
    "Hit location",
    source=sources.LIEBELING,
    clause="L9",
    up_to=dict(zip(range(10, 101, 10), Location, strict=True)),
)

REGROWTH = 10 * MINUTE
MISSING_PARTS = {
    Species.DRALASITE: (Location.LUNG,),
    Species.ROBOT: (Location.NECK, Location.LUNG),
}

BEHIND_COVER = RollPurpose("behind-cover", "Can that spot be hit behind the cover?", "L5")
NO_SUCH_PART = RollPurpose("no-such-part", "The target has no such part. Where does it land?", "L5")
STAY_CONSCIOUS = RollPurpose(
    "stay-conscious", "Stamina check", "L7", yes="Stays up", no="Knocked out"
)
CRIPPLED = RollPurpose(
    "crippled", "Is the limb lost?", "L10", yes="Lost for good", no="It will heal"
)
FATAL_LUNG = RollPurpose("fatal-lung", "Is the lung failing?", "L16", yes="Failing", no="It holds")


def possible_wounds(character: Character) -> list[Location]:
    """List the places where this character's anatomy can take a lasting wound."""
    lacking = {*MISSING_PARTS.get(character.species, ()), *(() if character.arms else ARMS)}
    if character.eyes_lost == 2:
        lacking.add(Location.EYE)
    lasting = (*ARMS, *LEGS, Location.EYE, Location.HEAD, Location.LUNG)
    return [location for location in lasting if location not in lacking]


class Severity(NamedTuple):
    """All that a wound takes from the damage: which of three thresholds it passed."""

    can_cripple: bool
    bleeds: bool
    can_fail_lung: bool

    @classmethod
    def of(cls, victim: Character, lost: int) -> "Severity":
        """Grade a hit by the Stamina `lost` to it alone, after defences."""
        full = victim.max_stamina
        return cls(2 * lost > full, 3 * lost > full, lost > 15)

    def roll(self, ask: Ask, target: Target) -> RuleResult:
        """Roll the location and its wound. The dead take it too, since they may be revived."""
        victim = target.character
        location = _locate(ask, target)
        wound = [] if isinstance(location, Described) else _wound(ask, victim, location, self)
        return RuleResult.of(location, victim, *wound)


def _locate(ask: Ask, target: Target) -> Location | Described:
    """Roll where a hit lands.

    The referee may move a hit that cover or anatomy rules out. In doubt it is nothing more.
    """
    victim = target.character
    location = ask.table(HIT_LOCATIONS, who=victim)
    if isinstance(location, Described) or location is Location.NOTHING:
        return location
    if location in MISSING_PARTS.get(victim.species, ()):
        return ask.pick(NO_SUCH_PART, list(Location), who=victim)
    if target.cover is not Cover.NONE:
        return ask.pick(BEHIND_COVER, list(dict.fromkeys([location, *Location])), who=victim)
    return location


def stays_conscious(ask: Ask, victim: Character, lost: int) -> bool:
    """Roll whether the victim of a located hit stays up.

    A check of the Stamina that is left. An animal with over 100 fails only on 00.
    """
    if victim.is_robot:
        return True
    if victim.species is Species.ANIMAL and victim.stamina - lost > 100:
        chance = Chance.of(Modifier("Animal with over 100 Stamina", 99))
        return ask.roll(STAY_CONSCIOUS, D100, lambda roll: roll < 100, who=victim, chance=chance)
    return resists(ask, STAY_CONSCIOUS, victim, Ability.STAMINA, lost=lost)


def _wound(ask: Ask, victim: Character, location: Location, severity: Severity) -> list[Effect]:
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
        case Location.DEATH:
            return [Killed(victim.id, outright=True)]
    return []


def _limb(ask: Ask, victim: Character, location: Location, severity: Severity) -> Wounded:
    """Wound an arm or a leg.

    Useless for 2d10 days; past half of full Stamina, an even chance that it is for good. A
    Dralasite grows a new limb in ten minutes either way.
    """
    if victim.species is Species.DRALASITE:
        return Wounded(victim.id, Wound(location, turns=REGROWTH))
    permanent = severity.can_cripple and ask.check(CRIPPLED, chance=50, who=victim)
    return Wounded(victim.id, Wound(location), heals_in=None if permanent else Dice(2))

"""Harm that is no attack: falls, crashes, fire, acid and explosions."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, NamedTuple

from frontier.engine import D10, Ask, Dice, RollPurpose, Term
from frontier.engine.expression import MAX_DICE
from frontier.engine.limits import Between
from frontier.starfrontiers.clock import MINUTE
from frontier.starfrontiers.combat.explosives import BlastEvent
from frontier.starfrontiers.combat.protection import Protection, take_hit
from frontier.starfrontiers.effects.conditions import afflict
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import burn, harm
from frontier.starfrontiers.effects.story import Event, Happened
from frontier.starfrontiers.gear.weapons import Amount, DamageType
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.penalties import resists
from frontier.starfrontiers.people.wounds import ARMS, LEGS
from frontier.starfrontiers.resolution.wounds import Severity, injure
from frontier.starfrontiers.results import Result, settle
from frontier.starfrontiers.skills import Skill

SAFE_JUMP = 5
LIMPS_FROM, BREAKS_FROM, STUNS_FROM = 15, 25, 30

FALL = RollPurpose("fall", "Falling damage", "falling")
LIMB = RollPurpose("broken-limb", "Which limb breaks?", "falling")
STUNNED = RollPurpose("fall-stuns", "Knocked out?", "falling", yes="Knocked out", no="Stays awake")
CRASH = RollPurpose("crash", "Crash damage", "crashes")
DAMAGE = RollPurpose("hazard", "Damage", "hazards")
DODGE = RollPurpose("dodge", "Reaction Speed check", "hazards", yes="Dives clear", no="Caught")


class HazardEvent(Event):
    """What a hazard does that no sheet records."""

    SPLINT = "splint", "Can't move until the leg is splinted", True


class Victim(NamedTuple):
    """Somebody in harm's way, so many `metres` from the centre if it is an explosion."""

    character: Character
    metres: int = 0


@dataclass(frozen=True, kw_only=True)
class Hazard(ABC):
    """A cause of damage. Suits, screens and natural defences meet it unless it is `unstoppable`."""

    unstoppable: bool = False

    @property
    @abstractmethod
    def label(self) -> str:
        """What happens, in a few words."""

    @property
    @abstractmethod
    def formula(self) -> str:
        """The damage, as dice."""

    @abstractmethod
    def strike(self, ask: Ask, victims: Sequence[Victim], rules: HouseRules) -> Iterator[Effect]:
        """Roll what it does to each victim."""

    def befall(self, ask: Ask, victims: Sequence[Victim], rules: HouseRules) -> Result:
        """Play it to the end, with the time that any wound or knockout lasts."""
        result = Result(self.label, effects=tuple(self.strike(ask, victims, rules)))
        return settle(ask, result, (victim.character for victim in victims))

    def _hit(
        self, who: Character, damage: int, kind: DamageType, rules: HouseRules
    ) -> tuple[int, list[Effect]]:
        damage = max(0, damage)
        if self.unstoppable:
            return damage, harm(who, damage) + burn(who, damage, kind)
        return take_hit(who, damage, kind, rules)


@dataclass(frozen=True, kw_only=True)
class Fall(Hazard):
    """A fall from a height, or a deliberate `jump`, whose first 5 m are harmless."""

    metres: Annotated[int, Between(1, 9_999)] = 5
    jump: bool = False

    @property
    def label(self) -> str:
        return f"{'Jump' if self.jump else 'Fall'} of {self.metres:,} m"

    @property
    def formula(self) -> str:
        return str(self.dice())

    def dice(self, martial_arts: int = 0) -> Dice:
        height = self.metres - SAFE_JUMP * self.jump
        return Dice(1, 5, height - martial_arts) if height > 0 else Dice(0)

    def strike(self, ask: Ask, victims: Sequence[Victim], rules: HouseRules) -> Iterator[Effect]:
        for who, _ in victims:
            damage = ask.total(FALL, self.dice(who.skill(Skill.MARTIAL_ARTS)), who=who)
            lost, effects = self._hit(who, damage, DamageType.IMPACT, rules)
            yield from effects
            if not who.death and lost < who.stamina:
                yield from _injuries(ask, who, lost)


def _injuries(ask: Ask, who: Character, lost: int) -> Iterator[Effect]:
    """Roll what a fall does to one who lives. A broken leg takes the place of the limp."""
    limb = None
    if lost >= BREAKS_FROM:
        limbs = [*LEGS * 4, *(ARMS if who.arms else LEGS)]
        limb = ask.roll(LIMB, D10, lambda roll: limbs[roll - 1], who=who)
        yield from injure(ask, who, limb, Severity())
    if limb in LEGS:
        yield Happened(who.id, HazardEvent.SPLINT)
    elif lost >= LIMPS_FROM:
        yield from afflict(who, Condition(State.LIMPING))
    if lost >= STUNS_FROM and not who.is_robot and ask.check(STUNNED, chance=lost, who=who):
        yield from afflict(who, Condition(State.KNOCKED_OUT, waits=True), D10, unit=MINUTE)


class Vehicle(Term):
    """What somebody crashes in, with what it adds to each die."""

    CAR = "car", "Car", 0
    CYCLE = "cycle", "Cycle", 2
    EXPLORER = "explorer", "Explorer", -2
    AIRCRAFT = "aircraft", "Aircraft", 0

    def __init__(self, id: str, label: str = "", per_die: int = 0) -> None:
        super().__init__(id, label)
        self.per_die = per_die


@dataclass(frozen=True, kw_only=True)
class Crash(Hazard):
    """A crash at a `speed` in metres a turn. `height` and `unbelted` count only in an aircraft."""

    vehicle: Vehicle = Vehicle.CAR
    speed: Annotated[int, Between(0, 2_000)] = 60
    height: Amount = 0
    unbelted: bool = False

    @property
    def label(self) -> str:
        height = f", from {self.height:,} m" if self._flies and self.height else ""
        return f"Crash at {self.speed:,} m a turn{height}"

    @property
    def formula(self) -> str:
        if not self._count:
            return "0"
        per_die = f", {self.vehicle.per_die:+d} a die" if self.vehicle.per_die else ""
        return f"{Dice(self._count)}{per_die}{', doubled' if self._doubled else ''}"

    @property
    def _flies(self) -> bool:
        return self.vehicle is Vehicle.AIRCRAFT

    @property
    def _doubled(self) -> bool:
        return self._flies and self.unbelted

    @property
    def _count(self) -> int:
        return self.speed // 20 + (self.height // 10 if self._flies else 0)

    def strike(self, ask: Ask, victims: Sequence[Victim], rules: HouseRules) -> Iterator[Effect]:
        for who, _ in victims:
            damage = sum(max(0, ask.total(CRASH, dice, who=who)) for dice in self._throws())
            yield from self._hit(who, damage * (1 + self._doubled), DamageType.IMPACT, rules)[1]

    def _throws(self) -> Iterator[Dice]:
        """Split the dice into throws. An Explorer's go one by one, as none counts below 0."""
        per_die = self.vehicle.per_die
        most = 1 if per_die < 0 else MAX_DICE
        for thrown in range(0, self._count, most):
            count = min(most, self._count - thrown)
            yield Dice(count, 10, count * per_die)


@dataclass(frozen=True, kw_only=True)
class Damage(Hazard):
    """Dice of one kind of damage, rolled once for all.

    If it is `avoidable`, a Reaction Speed check halves it. Fire `burns` on for so many turns.
    With a `radius` it is an explosion, and one that `fades` does half beyond the first metre.
    """

    dice: Dice = D10
    kind: DamageType = DamageType.IMPACT
    avoidable: bool = False
    burns: Annotated[int, Between(0, 99)] = 0
    radius: Annotated[int, Between(1, 9_999)] | None = None
    fades: bool = False

    @property
    def label(self) -> str:
        if self.radius:
            return f"Explosion, {self.radius:,} m radius"
        return "Damage" if self.kind is DamageType.OTHER else self.kind.label

    @property
    def formula(self) -> str:
        return str(self.dice)

    def strike(self, ask: Ask, victims: Sequence[Victim], rules: HouseRules) -> Iterator[Effect]:
        rolled = ask.total(DAMAGE, self.dice)
        for who, metres in victims:
            if self.radius and metres > self.radius:
                yield Happened(who.id, BlastEvent.OUT_OF_REACH)
            else:
                faded = self.radius and self.fades and metres > 1
                yield from self._catch(ask, who, rolled // 2 if faded else rolled, rules)

    def _catch(self, ask: Ask, who: Character, damage: int, rules: HouseRules) -> Iterator[Effect]:
        avoided = self.avoidable and not who.down and resists(ask, DODGE, who, Ability.REACTION)
        if avoided:
            yield Happened(who.id, Protection.HALVED)
        lost, effects = self._hit(who, damage // 2 if avoided else damage, self.kind, rules)
        yield from effects
        if self.burns and self.kind is DamageType.FIRE and lost and not avoided:
            yield from afflict(who, Condition(State.BURNING, self.burns, waits=True))

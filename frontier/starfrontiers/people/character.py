"""Anyone who can attack, be hit or make a check."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Annotated

from frontier.engine import Chance, Dice, Modifier, Term
from frontier.engine.frozen import replace
from frontier.engine.limits import Between, Count, Id, Length, Name, Phrase
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import (
    EXOSKELETON,
    EXOSKELETON_DAMAGE,
    GAS_MASK,
    MAX_ITEMS,
    MAX_WEAPONS,
    Item,
    clip_for,
)
from frontier.starfrontiers.gear.weapons import (
    REPAIR_TURNS,
    Amount,
    Carried,
    Fault,
    Kind,
    Weapon,
    with_own_ids,
)
from frontier.starfrontiers.people.abilities import Abilities, Ability, rounded_up
from frontier.starfrontiers.people.conditions import HOLDS, UNTOLD, Condition, State, Streak
from frontier.starfrontiers.people.creatures import CreatureAttack, NaturalDefences
from frontier.starfrontiers.people.printed import STANDS_IN, Printed
from frontier.starfrontiers.people.species import OwnSpecies, RobotBody, Size, Species
from frontier.starfrontiers.people.wounds import Death, Location, Prosthesis, Wound
from frontier.starfrontiers.skills import AnySkill, Area, KnownSkill, Level, OwnSkill, Skill

MAX_NOTES = 20_000
Percent = Annotated[int, Between(0, 100)]

_NOT_PEOPLE = (Species.ANIMAL, Species.ROBOT)
_BEYOND_ANIMALS = (Ability.LOGIC, Ability.PERSONALITY, Ability.LEADERSHIP)
_TURNS_TO_MEND: dict[Fault | None, int] = {None: 0, Fault.JAMMED: 1, Fault.DAMAGED: REPAIR_TURNS}
_STOCK_CLIPS = {id: clip_for(weapon) for id, weapon in WEAPONS.items()}


class Hand(Term):
    """Which hand somebody favours."""

    RIGHT = "right", "Right-handed"
    LEFT = "left", "Left-handed"


@dataclass(frozen=True, kw_only=True)
class Character:
    """A person, an animal or a robot. Penalties are derived from wounds, never stored.

    `hurt` is Stamina lost, of which `sick` was lost to poison or infection, and `burns` to fire
    or acid. `suit_wear` is what the suit has absorbed, and `power` what is left in the pack.
    `battery` powers prostheses. `worn_notes` are the notes on the suit, screen and pack, by id.
    `gift` is the species' percentage: battle rage, lie detection or comprehension. Animals use
    `attack_score`, robots `level` and `body`, and both `natural_damage` and `speed`. An opponent
    from a module may have `printed` numbers, and `attacks` in place of the unnamed natural one.
    One of an `own_species` is Human in whatever that leaves unsaid.
    """

    id: Id = "character"
    name: Name = "Character"
    species: Species = Species.HUMAN
    own_species: OwnSpecies | None = None
    abilities: Abilities = Abilities()
    psa: Area = Area.MILITARY
    skills: dict[Skill, Level] = field(default_factory=dict)
    own_skills: Annotated[tuple[KnownSkill, ...], Length(200)] = ()
    target_shooting: dict[Skill, Level] = field(default_factory=dict)
    hand: Hand = Hand.RIGHT
    size: Size = Size.MEDIUM
    arms: Annotated[int, Between(0, 20)] = 2
    legs: Annotated[int, Between(1, 20)] = 2
    gift: Percent = 0
    attack_score: Annotated[int, Between(0, 999)] = 50
    level: Annotated[int, Between(1, 6)] = 1
    body: RobotBody = RobotBody.STANDARD
    natural_damage: Dice = Dice(2)
    speed: Amount = 60
    printed: Printed = Printed()
    attacks: Annotated[tuple[CreatureAttack, ...], Length(20)] = ()
    natural_defences: NaturalDefences = NaturalDefences()

    weapons: Annotated[tuple[Carried, ...], Length(MAX_WEAPONS)] = ()
    items: Annotated[tuple[Item, ...], Length(MAX_ITEMS)] = ()
    suit: Id | None = None
    suit_wear: Count = 0
    screen: Id | None = None
    pack: Pack = Pack.NONE
    power: Amount = 0
    worn_notes: dict[Id, Phrase] = field(default_factory=dict)
    implant: bool = False
    gas_mask: bool = False
    battery: bool = False
    credits: Annotated[int, Between(-999_999_999, 999_999_999)] = 0
    xp: Count = 0
    notes: Annotated[str, Length(MAX_NOTES)] = ""

    hurt: Count = 0
    sick: Count = 0
    burns: Count = 0
    wounds: Annotated[tuple[Wound, ...], Length(1_000)] = ()
    conditions: Annotated[tuple[Condition, ...], Length(1_000)] = ()
    streaks: Annotated[tuple[Streak, ...], Length(1_000)] = ()
    death: Death | None = None

    def __post_init__(self) -> None:
        items = self.weapons
        if len(items) > 1 and len({item.id for item in items}) < len(items):
            object.__setattr__(self, "weapons", with_own_ids(items))
        if self.own_species and self.species is not Species.HUMAN:
            object.__setattr__(self, "own_species", None)

    @property
    def label(self) -> str:
        return self.name

    @property
    def people(self) -> Species | OwnSpecies:
        """Their species, be it the book's or the table's own."""
        return self.own_species or self.species

    @property
    def ambidextrous(self) -> bool:
        own = self.own_species
        return own.ambidextrous if own else self.species is Species.VRUSK

    @property
    def regrows_limbs(self) -> bool:
        own = self.own_species
        return own.regrows if own else self.species is Species.DRALASITE

    @property
    def is_robot(self) -> bool:
        return self.species is Species.ROBOT

    @property
    def is_person(self) -> bool:
        return self.species not in _NOT_PEOPLE

    def lacks(self, ability: Ability) -> bool:
        """Whether they have no such score: their stat block gives none, or they are an animal."""
        if self.species is Species.ANIMAL and ability in _BEYOND_ANIMALS:
            return True
        return ability in self.printed.lacks and ability is not Ability.STAMINA

    def score(self, ability: Ability) -> int:
        """An ability as wounds have left it. None falls below 1."""
        if ability in self.printed.lacks and self.lacks(ability):
            return self._in_place_of(ability).value
        score = self.abilities[ability]
        if not self.wounds:
            return score
        return max(1, score + sum([line.value for line in self._losses(ability)]))

    def score_lines(self, ability: Ability) -> Chance:
        if ability in self.printed.lacks and self.lacks(ability):
            return Chance.of(self._in_place_of(ability))
        return Chance.of(Modifier(ability.label, self.abilities[ability]), self._losses(ability))

    def _in_place_of(self, ability: Ability) -> Modifier:
        """Find what serves when a rule needs a score that the stat block lacks."""
        if other := STANDS_IN.get(ability):
            label, value = other.label, self.score(other)
        elif ability is Ability.REACTION and (self.printed.initiative or self.is_robot):
            label, value = "Ten times IM", max(1, 10 * self.initiative)
        else:
            label, value = "An average score", Abilities()[ability]
        return Modifier(f"{label}, for want of {ability.label}", value)

    def _losses(self, ability: Ability) -> Iterator[Modifier]:
        if ability in (Ability.INTUITION, Ability.LOGIC):
            for wound in self.open_wounds(Location.HEAD):
                yield Modifier("Surgeon's slip" if wound.surgical else "Head wound", -wound.loss)
        elif ability is Ability.STAMINA:
            for wound in self.open_wounds(Location.LUNG):
                yield Modifier("Lung wound", -wound.loss)
        elif ability is Ability.REACTION and self.unmastered(Prosthesis.CORSET):
            yield Modifier(Prosthesis.CORSET.label, -10)

    @property
    def max_stamina(self) -> int:
        return self.score(Ability.STAMINA)

    @property
    def stamina(self) -> int:
        """Current Stamina. It goes below 0, since that decides who can be revived."""
        return self.max_stamina - self.hurt

    @property
    def badly_hurt(self) -> bool:
        return 2 * self.hurt >= self.max_stamina

    @property
    def punch(self) -> int:
        if self.printed.punch is not None:
            return self.printed.punch
        return rounded_up(self.score(Ability.STRENGTH), 20)

    @property
    def initiative(self) -> int:
        if self.printed.initiative is not None:
            return self.printed.initiative
        return self.level + 3 if self.is_robot else rounded_up(self.score(Ability.REACTION), 10)

    @property
    def ranged_base(self) -> int:
        return rounded_up(self.score(Ability.DEXTERITY), 2)

    @property
    def melee_base(self) -> int:
        return max(self.ranged_base, rounded_up(self.score(Ability.STRENGTH), 2))

    @property
    def innate_chance(self) -> Chance:
        """A robot's or an animal's chance to hit with any weapon, before modifiers."""
        if self.is_robot:
            return Chance((Modifier("Robot", 30), Modifier(f"Level {self.level}", 10 * self.level)))
        return Chance.of(Modifier("Attack score", self.attack_score))

    def damage_bonus(self, weapon: Weapon) -> int:
        """What they add to a weapon's dice. With bare hands, which have none, it is the damage."""
        martial_arts = self.skill(Skill.MARTIAL_ARTS) if weapon.kind is Kind.UNARMED else 0
        powered = self.items and not weapon.kind.ranged and self.wears(EXOSKELETON)
        exoskeleton = EXOSKELETON_DAMAGE if powered else 0
        return martial_arts + exoskeleton + (self.punch if weapon.adds_punch else 0)

    @property
    def limb_limit(self) -> int:
        """The most limbs that a Dralasite can grow."""
        return rounded_up(self.score(Ability.DEXTERITY), 10)

    @property
    def blows(self) -> int:
        """Unarmed attacks in a turn."""
        if self.species in (Species.DRALASITE, Species.ROBOT):
            return max(1, (self.arms + self.legs) // 2)
        return 2 if self.is_person else 1

    @property
    def shape(self) -> Species:
        """The species whose figure is most like their body."""
        return Species.VRUSK if self.own_species and self.own_species.legs > 3 else self.species

    @property
    def own_body(self) -> str:
        """The id of the first weapon that they were born or built with."""
        return self.body_weapons[0]

    @property
    def body_weapons(self) -> tuple[str, ...]:
        """The ids of all that they were born or built with. A person always has bare hands."""
        named = tuple([attack.id for attack in self.attacks])
        return (*named, "bare-hands") if self.is_person else named or ("natural-attack",)

    def has_weapon(self, id: str) -> bool:
        """Whether they carry a weapon, or it is part of them."""
        return self.carried(id) is not None or id in self.body_weapons

    def skill(self, skill: AnySkill) -> int:
        if isinstance(skill, OwnSkill):
            return next((known.level for known in self.own_skills if known.id == skill.id), 0)
        return self.skills.get(skill, 0)

    def with_skill(self, skill: AnySkill, level: int) -> "Character":
        """Set the level of a skill. At 0 it leaves the sheet."""
        if isinstance(skill, OwnSkill):
            known = {each.id: each for each in self.own_skills}
            known[skill.id] = KnownSkill(skill, level)
            return replace(self, own_skills=tuple(each for each in known.values() if each.level))
        levels = self.skills | {skill: level}
        return replace(self, skills={each: level for each, level in levels.items() if level})

    @property
    def fights_with_body(self) -> bool:
        """Whether this is an animal or a robot with no weapon but its own bite, claw or limb."""
        return not self.is_person and all(item.weapon == "natural-attack" for item in self.weapons)

    def item(self, id: str | None) -> Carried | None:
        """Find one carried weapon by its own id."""
        for item in self.weapons:
            if item.id == id:
                return item
        return None

    def carried(self, weapon: str, needs: int = 1) -> Carried | None:
        """Find the readiest one of a weapon, for a shot that `needs` so much ammunition.

        Of those that are equally ready, it is the first on the sheet. A stowed one comes last.
        """
        items = [item for item in self.weapons if item.weapon == weapon]
        if len(items) < 2:
            return items[0] if items else None
        return min(items, key=lambda item: (item.stowed, self._turns_to_ready(item, needs)))

    def _turns_to_ready(self, item: Carried, needs: int) -> float:
        repair = _TURNS_TO_MEND.get(item.fault, inf) - item.work
        if self.ammunition(item) >= needs:
            return repair
        return repair + 1 if self._spares(item, _STOCK_CLIPS.get(item.weapon)) else inf

    def spares(self, item: Carried, weapon: Weapon) -> int:
        """Count the reloads at hand for a weapon: its `spare`, and all other clips that fit."""
        return self._spares(item, clip_for(weapon))

    def _spares(self, item: Carried, clip: str | None) -> int:
        if item.plugged:
            return 0
        if not clip:
            return item.spare
        others = [held.spare for held in self._with_spare(clip) if held.id != item.id]
        return item.spare + sum(others) + self.count_of(clip)

    def _with_spare(self, clip: str) -> list[Carried]:
        return [it for it in self.weapons if it.spare and _STOCK_CLIPS.get(it.weapon) == clip]

    def using_clip(self, clip: str) -> "Character":
        """Take one clip from their items, or else from the spares of a weapon that it fits."""
        if not self.count_of(clip) and (lenders := self._with_spare(clip)):
            return self.carrying(replace(lenders[0], spare=lenders[0].spare - 1))
        return self.using_up(clip)

    def wears(self, ware: str) -> bool:
        """Whether they have a gas mask or an exoskeleton on."""
        for item in self.items:
            if item.ware == ware and not (item.stowed or item.taken_off):
                return True
        return self.gas_mask and ware == GAS_MASK

    def count_of(self, ware: str) -> int:
        """Count the items that they have with them of one line of the price list."""
        return sum([item.count for item in self.items if item.ware == ware and not item.stowed])

    def using_up(self, ware: str, count: int = 1) -> "Character":
        """Take so many of the items that they have with them, or as many as there are."""
        left = []
        for item in self.items:
            used = min(count, item.count) if item.ware == ware and not item.stowed else 0
            count -= used
            if used < item.count:
                left.append(replace(item, count=item.count - used) if used else item)
        return replace(self, items=tuple(left))

    def carrying(self, item: Carried) -> "Character":
        """Put an item in place of the one with its id, or add it if there is none."""
        items = self.weapons
        for at, other in enumerate(items):
            if other.id == item.id:
                return replace(self, weapons=(*items[:at], item, *items[at + 1 :]))
        return self.adding(item)

    def adding(self, item: Carried) -> "Character":
        """Add an item at the end, even if they have its like. It is numbered if need be."""
        return replace(self, weapons=(*self.weapons, item))

    def ammunition(self, item: Carried) -> int:
        return self.power if item.plugged else item.loaded

    def condition(self, state: State, *, against: str | None = None) -> Condition | None:
        for condition in self.conditions:
            if condition.state is state and condition.against == against:
                return condition
        return None

    def has(self, state: State) -> bool:
        return bool(self.conditions) and state in [each.state for each in self.conditions]

    @property
    def shown_conditions(self) -> list[Condition]:
        """The conditions to list for them. Those of the dead lie dormant until revival."""
        return [] if self.death else [c for c in self.conditions if c.state not in UNTOLD]

    @property
    def holds(self) -> list[Condition]:
        """Their half of each wrestling hold that they are in."""
        return [each for each in self.conditions if each.state in HOLDS]

    @property
    def fate(self) -> str:
        """The word for their death."""
        return "Destroyed" if self.is_robot else "Dead"

    @property
    def down(self) -> bool:
        return self.death is not None or self.has(State.KNOCKED_OUT)

    @property
    def out_of_fight(self) -> bool:
        """Whether they are down or have surrendered, and so neither attack nor are attacked."""
        return self.down or self.has(State.SURRENDERED)

    def mended(self, wound: Wound) -> bool:
        """Whether a working prosthesis makes up for a wound."""
        return wound.prosthesis is not None and (self.battery or not wound.prosthesis.needs_battery)

    def open_wounds(self, *locations: Location) -> list[Wound]:
        """The wounds there whose penalty applies."""
        return [w for w in self.wounds if w.location in locations and not self.mended(w)]

    def unmastered(self, prosthesis: Prosthesis) -> int:
        """How many working prostheses of this kind still have their drawback."""
        return sum(
            wound.prosthesis is prosthesis and self.mended(wound) and not wound.trained
            for wound in self.wounds
        )

    @property
    def eyes_lost(self) -> int:
        return min(2, len(self.open_wounds(Location.EYE)))

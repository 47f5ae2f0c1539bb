"""An attack as it is declared, before any dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from frontier.engine import Dice, InputError, counted
from frontier.engine.frozen import replace
from frontier.engine.limits import Between, Id
from frontier.starfrontiers.combat.situation import Cover, Situation, TargetMove
from frontier.starfrontiers.effects.effect import Effect, after
from frontier.starfrontiers.gear.weapons import Amount, Carried, Kind, Mode, Range, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creatures import CreatureWeapon

BURST_TARGETS = 5
BLAST_TARGETS = 20


@dataclass(frozen=True, slots=True)
class Target:
    """Somebody who is attacked, with their cover and movement."""

    character: Character
    cover: Cover = Cover.NONE
    movement: TargetMove = TargetMove.WALKING


@dataclass(frozen=True, slots=True, kw_only=True)
class Setting:
    """How a weapon is used. What is left out is the weapon's first mode and lowest setting.

    `seu` is a laser's dial, `shots` the shots or blows this turn, `grenade` a launcher's load.
    """

    mode: Mode | None = None
    seu: Amount | None = None
    shots: Annotated[int, Between(1, 20)] = 1
    grenade: Id = "frag-grenade"

    def fitted(self, weapon: Weapon, attacker: Character) -> "Setting":
        """The nearest setting that this weapon has."""
        mode = self.mode if self.mode and self.mode in weapon.modes else weapon.modes[0]
        seu = Between(*weapon.dial).clamp(self.seu or 0) if weapon.dial else None
        shots = min(self.shots, most_shots(weapon, mode, attacker))
        return replace(self, mode=mode, seu=seu, shots=shots)

    def ammunition(self, weapon: Weapon) -> int:
        """What one shot uses."""
        if (self.mode or weapon.modes[0]) is Mode.BURST:
            return weapon.burst_rounds
        return (self.seu or weapon.dial[0]) if weapon.dial else weapon.use


USUAL_SETTING = Setting(seu=3)
"""What anyone starts with, once it is fitted to their weapon."""


def taken_up(weapon: Weapon, setting: Setting = USUAL_SETTING) -> Setting:
    """Give the setting that a weapon starts at: a named attack is made its full number of times."""
    return replace(setting, shots=weapon.rate) if isinstance(weapon, CreatureWeapon) else setting


def most_shots(weapon: Weapon, mode: Mode, attacker: Character) -> int:
    if weapon.kind.bodily:
        return weapon.rate if isinstance(weapon, CreatureWeapon) else attacker.blows
    return 1 if mode is Mode.BURST else weapon.rate


def most_targets(weapon: Weapon, mode: Mode) -> int:
    return BLAST_TARGETS if weapon.kind.blasts else BURST_TARGETS if mode is Mode.BURST else 1


def damage_throws(
    weapon: Weapon,
    wielder: Character,
    setting: Setting = Setting(),
    band: Range | None = None,
    targets: int = 1,
) -> tuple[Dice, ...]:
    """Work out the dice that one shot or blow does in somebody's hands."""
    mode, dice = setting.mode or weapon.modes[0], weapon.damage
    if mode is Mode.STUN:
        return (Dice(0),)
    if mode is Mode.ANESTHETIC:
        return weapon.throws(weapon.anesthetic_damage)
    if mode is Mode.BURST:
        return weapon.throws(Dice(weapon.burst_dice + targets - 1))
    if weapon.kind is Kind.NATURAL and not isinstance(weapon, CreatureWeapon):
        return weapon.throws(wielder.natural_damage)
    if weapon.dial:
        seu = setting.seu or weapon.dial[0]
        dice = Dice(dice.count * seu, dice.sides, dice.bonus * seu)
    elif weapon.damage_by_range:
        step = (band or next(iter(weapon.bands), Range.POINT_BLANK)).step
        dice = weapon.damage_by_range[min(step, len(weapon.damage_by_range) - 1)]
    bonus = wielder.damage_bonus(weapon)
    return weapon.throws(Dice(dice.count, dice.sides, dice.bonus + bonus) if bonus else dice)


@dataclass(frozen=True, kw_only=True)
class Attack:
    """One attacker's shots or blows in a turn, as declared before any dice.

    The first target is the one aimed at. Those `nearby` could be caught by a stray grenade. With
    `first_only` the other targets take their share and are not followed further, which keeps the
    odds for one of them from multiplying. `item_id` picks one of several like weapons on the sheet;
    without it, the readiest is used.
    """

    attacker: Character
    weapon: Weapon
    targets: Sequence[Target]
    setting: Setting = Setting()
    situation: Situation = Situation()
    nearby: Sequence[Character] = ()
    first_only: bool = False
    item_id: str | None = None

    def __post_init__(self) -> None:
        weapon, mode, seu = self.weapon, self.mode, self.setting.seu
        if mode not in weapon.modes:
            raise InputError(f"{weapon.name} has no {mode.label.lower()} setting.")
        if weapon.dial and not weapon.dial[0] <= self.seu <= weapon.dial[1]:
            raise InputError(f"{weapon.name} is set from {weapon.dial[0]} to {weapon.dial[1]} SEU.")
        if not weapon.dial and seu is not None and not (weapon.powered and seu == weapon.use):
            raise InputError(f"{weapon.name} has no SEU dial.")
        if self.setting.shots < 1 or not self.targets:
            raise InputError("An attack needs at least one shot or blow, and a target.")
        if self.setting.shots > (shots := most_shots(weapon, mode, self.attacker)):
            raise InputError(f"{weapon.name} allows at most {shots} in a turn.")
        if len(self.targets) > (targets := most_targets(weapon, mode)):
            raise InputError(f"This attack takes at most {counted(targets, 'target')}.")
        if weapon.kind.ranged and self.range not in weapon.bands:
            raise InputError(f"{weapon.name} has no {self.range.label.lower()} range.")
        cast = self.cast
        if len({character.id for character in cast}) < len(cast):
            raise InputError("Everyone in an attack needs an id of their own.")

    @property
    def cast(self) -> list[Character]:
        return [self.attacker, *[target.character for target in self.targets], *self.nearby]

    @property
    def followed(self) -> Sequence[Target]:
        return self.targets[:1] if self.first_only else self.targets

    @property
    def mode(self) -> Mode:
        return self.setting.mode or self.weapon.modes[0]

    @property
    def seu(self) -> int:
        """A laser's setting."""
        if self.setting.seu is not None:
            return self.setting.seu
        return self.weapon.dial[0] if self.weapon.dial else 0

    @property
    def range(self) -> Range:
        return self.situation.range or next(iter(self.weapon.bands), Range.POINT_BLANK)

    @property
    def level(self) -> int:
        """The skill level that widens a critical range: a robot's own level, none for an animal."""
        attacker = self.attacker
        if attacker.is_person:
            return attacker.skill(self.weapon.skill)
        return attacker.level if attacker.is_robot else 0

    @property
    def ammunition(self) -> int:
        return self.setting.ammunition(self.weapon)

    @property
    def item(self) -> Carried | None:
        """The carried weapon that is used, if it is on the sheet."""
        attacker, weapon = self.attacker, self.weapon.id
        if attacker.attacks and isinstance(self.weapon, CreatureWeapon):
            return None
        if self.item_id and (item := attacker.item(self.item_id)) and item.weapon == weapon:
            return item
        return attacker.carried(weapon, self.ammunition)

    @property
    def used_id(self) -> str | None:
        """The id of that item."""
        return item.id if (item := self.item) else None

    @property
    def throws(self) -> tuple[Dice, ...]:
        """One shot's damage, before criticals and defences. A burst's is shared out."""
        return damage_throws(
            self.weapon, self.attacker, self.setting, self.situation.range, len(self.targets)
        )

    @property
    def damage(self) -> Dice:
        """The first of the `throws`, which is all of them unless extra damage is on other dice."""
        return self.throws[0]

    @property
    def damage_text(self) -> str:
        """All of one shot's damage, such as "5d10+1d5"."""
        return "+".join(map(str, self.throws))

    def warhead(self, rules: HouseRules) -> Weapon:
        """What lands: a launcher's grenade, or else the weapon itself."""
        if self.weapon.kind is not Kind.LAUNCHER:
            return self.weapon
        grenade = rules.weapon(self.setting.grenade)
        if grenade.kind is not Kind.GRENADE:
            raise InputError(f"{grenade.name} is not a grenade.")
        return grenade

    def after(self, effects: Sequence[Effect]) -> "Attack":
        """The same attack with the same item, on everyone as these effects have left them."""
        return replace(
            self,
            item_id=self.used_id,
            attacker=after(self.attacker, effects),
            targets=[replace(t, character=after(t.character, effects)) for t in self.targets],
            nearby=[after(character, effects) for character in self.nearby],
        )

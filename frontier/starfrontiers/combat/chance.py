"""The chance to hit."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from frontier.engine import Chance, Modifier
from frontier.starfrontiers.combat.attack import Attack, Target
from frontier.starfrontiers.combat.situation import (
    MELEE_CIRCUMSTANCES,
    RANGED_CIRCUMSTANCES,
    AttackerMove,
    Circumstance,
    Cover,
    TargetMove,
)
from frontier.starfrontiers.gear.items import EXOSKELETON, EXOSKELETON_TO_HIT
from frontier.starfrontiers.gear.weapons import Kind, Mode, Range, Weapon
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character, Hand
from frontier.starfrontiers.people.conditions import Rolls, State
from frontier.starfrontiers.people.creatures import CreatureWeapon
from frontier.starfrontiers.people.load import OwnGear, is_encumbered
from frontier.starfrontiers.people.penalties import clumsiness, own_modifiers
from frontier.starfrontiers.people.species import Size
from frontier.starfrontiers.people.wounds import Location

_BURST = Modifier("Burst", 20)
_HEAVY = Modifier("Heavy weapon", -10)
_EXOSKELETON = Modifier("Exoskeleton", EXOSKELETON_TO_HIT)
_UPRIGHT = Modifier("Target upright", 0)
_BY_OWN_STATE = {
    State.AIMING: Circumstance.CAREFUL_AIM,
    State.RAGING: Circumstance.RAGE,
}
_BY_TARGET_STATE = {
    State.KNOCKED_OUT: Circumstance.STUNNED,
    State.DEFENDING: Circumstance.DEFENDING,
}


def chance_to_hit(attack: Attack, rules: OwnGear | None = None) -> Chance:
    """Every line that goes into the chance, or the final chance if one was typed in.

    The `rules` say what each side's load weighs.
    """
    situation = attack.situation
    if situation.final_chance is not None:
        return Chance.of(Modifier("Chance as typed", situation.final_chance))
    attacker, weapon = attack.attacker, attack.weapon
    base, *lines = training(attacker, weapon)
    if weapon.to_hit:
        lines.append(Modifier(weapon.name, weapon.to_hit))
    present = _circumstances(attack)
    lines += _ranged(attack, present) if weapon.kind.ranged else _melee(attack, present, rules)
    if attacker.wounds or attacker.conditions:
        lines += _wounds(attack, present)
    lines += openings(attacker, attack.targets[0].character)
    if situation.other:
        lines.append(Modifier("Referee's modifier", situation.other))
    return Chance.of(base, lines)


def training(attacker: Character, weapon: Weapon) -> tuple[Modifier, ...]:
    """The base chance with a weapon, and what skill adds to it. A printed one is the whole."""
    if isinstance(weapon, CreatureWeapon) and weapon.chance is not None:
        return (Modifier(f"{weapon.name}, as printed", weapon.chance),)
    ranged = weapon.kind.ranged
    if (printed := attacker.printed.ranged if ranged else attacker.printed.melee) is not None:
        return (Modifier(f"{'Ranged' if ranged else 'Melee'} chance, as printed", printed),)
    if not attacker.is_person:
        return attacker.innate_chance.lines
    if ranged:
        label, base = "Half Dexterity", attacker.ranged_base
    else:
        label, base = "Half Strength or Dexterity", attacker.melee_base
    if attacker.printed.lacks and attacker.lacks(Ability.DEXTERITY):
        label = "Half Reaction Speed" if ranged else "Half Strength or Reaction Speed"
    if attacker.printed.lacks and attacker.lacks(Ability.STRENGTH):
        label = label.replace("Strength", "Stamina")
    return _training_lines(label, base, weapon.skill.label, attacker.skill(weapon.skill))


@lru_cache(maxsize=256)
def _training_lines(label: str, base: int, skill: str, level: int) -> tuple[Modifier, ...]:
    return Modifier(label, base), Modifier(f"{skill} {level}", 10 * level)


def ranged_modifiers() -> list[Modifier]:
    """All that a situation can add to the chance of a shot, for looking up."""
    lines = (
        *(band.line("{} range") for band in Range),
        *(cover.line() for cover in Cover),
        *(movement.line("Target: {}") for movement in TargetMove),
        *(size.line("{} target") for size in Size),
        *(movement.line("Attacker {}") for movement in AttackerMove),
        _BURST,
        _HEAVY,
        *(circumstance.line() for circumstance in RANGED_CIRCUMSTANCES),
    )
    return [line for line in lines if line.value]


def openings(attacker: Character, target: Character) -> Iterator[Modifier]:
    """Bonuses from the target's fumble, each good for one attack."""
    if not target.conditions:
        return
    off_balance = target.condition(State.OFF_BALANCE)
    if off_balance and attacker.id not in off_balance.used_by:
        yield Modifier("Target off balance", 15)
    if target.condition(State.EXPOSED, against=attacker.id):
        yield Modifier("Target exposed", 10)


def _good_arm_hurt(character: Character) -> bool:
    """Whether the character must use the wrong hand. A Vrusk has no wrong hand."""
    arm = Location.RIGHT_ARM if character.hand is Hand.RIGHT else Location.LEFT_ARM
    handed = character.is_person and not character.ambidextrous
    return handed and bool(character.open_wounds(arm))


def _circumstances(attack: Attack) -> set[Circumstance]:
    """Those that were ticked, and those that are true of the attacker or the target already."""
    attacker, target = attack.attacker, attack.targets[0].character
    present = set(attack.situation.circumstances)
    for character, brought in ((attacker, _BY_OWN_STATE), (target, _BY_TARGET_STATE)):
        for condition in character.conditions:
            if condition.state in brought:
                present.add(brought[condition.state])
    if attacker.badly_hurt:
        present.add(Circumstance.BADLY_HURT)
    if attacker.wounds and _good_arm_hurt(attacker):
        present.add(Circumstance.WRONG_HAND)
    return present


def _counts(circumstance: Circumstance, attack: Attack, present: set[Circumstance]) -> bool:
    """Whether a circumstance that is present adds to the chance. If not, it is only listed."""
    match circumstance:
        case Circumstance.CAREFUL_AIM:
            single_shot = attack.setting.shots == 1 and attack.mode is not Mode.BURST
            return single_shot and attack.situation.movement is AttackerMove.STILL
        case Circumstance.WRONG_HAND:
            return not attack.attacker.ambidextrous
        case Circumstance.STUNNED:
            return Circumstance.BEHIND not in present
    return True


def _ranged(attack: Attack, present: set[Circumstance]) -> Iterator[Modifier]:
    weapon, movement, burst = attack.weapon, attack.situation.movement, attack.mode is Mode.BURST
    if weapon.heavy and attack.attacker.is_person:
        yield _HEAVY
    yield attack.range.line("{} range")
    if Circumstance.SCOPE in present and not weapon.kind.thrown:
        gain = attack.range.nearer.modifier - attack.range.modifier
        yield Modifier(Circumstance.SCOPE.label, gain)
    if burst:
        hand_held = weapon.heavy and Circumstance.HAND_HELD in present
        yield replace(_BURST, counts=False) if hand_held else _BURST
    yield movement.line("Attacker {}")
    if burst and len(attack.targets) > 1:
        # One roll serves a whole burst, so the worst of each penalty counts for all.
        for lines in zip(*(_target_lines(each, present) for each in attack.targets), strict=True):
            yield min(lines, key=lambda line: line.value)
    else:
        yield from _target_lines(attack.targets[0], present)
    for circumstance in RANGED_CIRCUMSTANCES:
        if circumstance in present and circumstance is not Circumstance.PRONE:
            yield circumstance.line(counts=_counts(circumstance, attack, present))


def _target_lines(target: Target, present: set[Circumstance]) -> tuple[Modifier, ...]:
    prone = Circumstance.PRONE in present or target.character.has(State.PRONE)
    return (
        target.movement.line("Target: {}"),
        _cover(target),
        target.character.size.line("{} target"),
        Circumstance.PRONE.line() if prone else _UPRIGHT,
    )


def _cover(target: Target) -> Modifier:
    """Give the better of what a target is behind and the cover that it always has."""
    own = target.character.natural_defences.cover
    if own.modifier < target.cover.modifier:
        return Modifier(f"{own.label}, built in", own.modifier)
    return target.cover.line()


def _melee(attack: Attack, present: set[Circumstance], rules: OwnGear | None) -> Iterator[Modifier]:
    if attack.attacker.wears(EXOSKELETON):
        yield _EXOSKELETON
    if is_encumbered(attack.attacker, rules):
        present = present | {Circumstance.ENCUMBERED}
    if is_encumbered(attack.targets[0].character, rules):
        present = present | {Circumstance.TARGET_ENCUMBERED}
    for circumstance in MELEE_CIRCUMSTANCES:
        if circumstance in present:
            yield circumstance.line(counts=_counts(circumstance, attack, present))
    if attack.targets[0].character.condition(State.UPPER_HAND, against=attack.attacker.id):
        yield Modifier("Target has the upper hand", -10, Circumstance.DEFENDING not in present)


def _wounds(attack: Attack, present: set[Circumstance]) -> Iterator[Modifier]:
    attacker = attack.attacker
    yield from own_modifiers(attacker, Rolls.ATTACKS)
    if attacker.has(State.IN_PAIN):
        yield Modifier(State.IN_PAIN.label, -10, counts=Circumstance.BADLY_HURT not in present)
    if attacker.wounds and (eyes := attacker.eyes_lost):
        yield Modifier("Blind" if eyes == 2 else "Eye lost", -10 * eyes)
    if attacker.wounds and attack.weapon.kind not in (Kind.NATURAL, Kind.NATURAL_SHOT):
        yield clumsiness(attacker)
    if attack.weapon.kind.thrown and attacker.has(State.STRAINED):
        yield Modifier(State.STRAINED.label, -5)

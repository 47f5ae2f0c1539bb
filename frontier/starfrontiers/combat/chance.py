"""The chance to hit."""

from collections.abc import Iterator
from dataclasses import replace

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
from frontier.starfrontiers.gear.weapons import Kind, Mode, Range, Weapon
from frontier.starfrontiers.people.character import Character, Hand
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.penalties import clumsiness
from frontier.starfrontiers.people.species import Size, Species
from frontier.starfrontiers.people.wounds import Location

_BURST = Modifier("Burst", 20)
_HEAVY = Modifier("Heavy weapon", -10)


def chance_to_hit(attack: Attack) -> Chance:
    """Every line that goes into the chance, or the final chance if one was typed in."""
    situation = attack.situation
    if situation.final_chance is not None:
        return Chance.of(Modifier("Chance as typed", situation.final_chance))
    base, *skill = training(attack.attacker, attack.weapon)
    present = _circumstances(attack)
    lines = _ranged(attack, present) if attack.weapon.kind.ranged else _melee(attack, present)
    return Chance.of(
        base,
        [
            *skill,
            Modifier(attack.weapon.name, attack.weapon.to_hit),
            *lines,
            *_wounds(attack, present),
            *openings(attack.attacker, attack.targets[0].character),
            Modifier("Referee's modifier", situation.other),
        ],
    )


def training(attacker: Character, weapon: Weapon) -> tuple[Modifier, ...]:
    """The base chance with a weapon, and what skill adds to it."""
    if not attacker.is_person:
        return attacker.innate_chance.lines
    if weapon.kind.ranged:
        base = Modifier("Half Dexterity", attacker.ranged_base)
    else:
        base = Modifier("Half Strength or Dexterity", attacker.melee_base)
    level = attacker.skill(weapon.skill)
    return base, Modifier(f"{weapon.skill.label} {level}", 10 * level)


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
    off_balance = target.condition(State.OFF_BALANCE)
    if off_balance and attacker.id not in off_balance.used_by:
        yield Modifier("Target off balance", 15)
    if target.condition(State.EXPOSED, against=attacker.id):
        yield Modifier("Target exposed", 10)


def _good_arm_hurt(character: Character) -> bool:
    """Whether the character must use the wrong hand. A Vrusk has no wrong hand."""
    arm = Location.RIGHT_ARM if character.hand is Hand.RIGHT else Location.LEFT_ARM
    handed = character.is_person and character.species is not Species.VRUSK
    return handed and bool(character.open_wounds(arm))


def _circumstances(attack: Attack) -> set[Circumstance]:
    attacker, targets = attack.attacker, [target.character for target in attack.targets]
    derived = {
        Circumstance.CAREFUL_AIM: attacker.has(State.AIMING),
        Circumstance.BADLY_HURT: attacker.badly_hurt,
        Circumstance.WRONG_HAND: _good_arm_hurt(attacker),
        Circumstance.RAGE: attacker.has(State.RAGING),
        Circumstance.ENCUMBERED: attacker.has(State.ENCUMBERED),
        Circumstance.STUNNED: targets[0].has(State.KNOCKED_OUT),
        Circumstance.DEFENDING: targets[0].has(State.DEFENDING),
        Circumstance.TARGET_ENCUMBERED: targets[0].has(State.ENCUMBERED),
    }
    return {*attack.situation.circumstances, *(name for name, true in derived.items() if true)}


def _counts(circumstance: Circumstance, attack: Attack, present: set[Circumstance]) -> bool:
    """Whether a circumstance that is present adds to the chance. If not, it is only listed."""
    match circumstance:
        case Circumstance.CAREFUL_AIM:
            single_shot = attack.setting.shots == 1 and attack.mode is not Mode.BURST
            return single_shot and attack.situation.movement is AttackerMove.STILL
        case Circumstance.WRONG_HAND:
            return attack.attacker.species is not Species.VRUSK
        case Circumstance.STUNNED:
            return Circumstance.BEHIND not in present
    return True


def _ranged(attack: Attack, present: set[Circumstance]) -> Iterator[Modifier]:
    weapon, movement = attack.weapon, attack.situation.movement
    if weapon.heavy and attack.attacker.is_person:
        yield _HEAVY
    yield attack.range.line("{} range")
    if Circumstance.SCOPE in present and not weapon.kind.thrown:
        gain = attack.range.nearer.modifier - attack.range.modifier
        yield Modifier(Circumstance.SCOPE.label, gain)
    if attack.mode is Mode.BURST:
        hand_held = weapon.heavy and Circumstance.HAND_HELD in present
        yield replace(_BURST, counts=False) if hand_held else _BURST
    yield movement.line("Attacker {}")
    # One roll serves a whole burst, so the worst of each penalty counts for all.
    aimed_at = attack.targets if attack.mode is Mode.BURST else attack.targets[:1]
    for lines in zip(*(_target_lines(target, present) for target in aimed_at), strict=True):
        yield min(lines, key=lambda line: line.value)
    for circumstance in RANGED_CIRCUMSTANCES:
        if circumstance in present and circumstance is not Circumstance.PRONE:
            yield circumstance.line(counts=_counts(circumstance, attack, present))


def _target_lines(target: Target, present: set[Circumstance]) -> tuple[Modifier, ...]:
    prone = Circumstance.PRONE in present or target.character.has(State.PRONE)
    return (
        target.movement.line("Target: {}"),
        target.cover.line(),
        target.character.size.line("{} target"),
        Circumstance.PRONE.line() if prone else Modifier("Target upright", 0),
    )


def _melee(attack: Attack, present: set[Circumstance]) -> Iterator[Modifier]:
    for circumstance in MELEE_CIRCUMSTANCES:
        if circumstance in present:
            yield circumstance.line(counts=_counts(circumstance, attack, present))
    if attack.targets[0].character.condition(State.UPPER_HAND, against=attack.attacker.id):
        yield Modifier("Target has the upper hand", -10, Circumstance.DEFENDING not in present)


def _wounds(attack: Attack, present: set[Circumstance]) -> Iterator[Modifier]:
    attacker = attack.attacker
    if attacker.has(State.IN_PAIN):
        yield Modifier(State.IN_PAIN.label, -10, counts=Circumstance.BADLY_HURT not in present)
    yield Modifier("Blind" if attacker.eyes_lost == 2 else "Eye lost", -10 * attacker.eyes_lost)
    if attack.weapon.kind is not Kind.NATURAL:
        yield clumsiness(attacker)
    if attack.weapon.kind.thrown and attacker.has(State.STRAINED):
        yield Modifier(State.STRAINED.label, -5)

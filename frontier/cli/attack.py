"""Resolve an attack, from the to-hit roll to the last consequence.

Name a --weapon, or give a gun's --damage. Then give the final --chance, or let it be added up
from the attacker and the situation. A score that is left out is 45.
"""

from argparse import Namespace
from functools import partial

from frontier.cli import options as shared
from frontier.cli.answers import add_dice, played
from frontier.cli.options import Options, add_choice
from frontier.cli.parser import Parser
from frontier.cli.transcript import print_results, print_steps
from frontier.cli.values import argument, between
from frontier.engine import Dice, InputError, Option
from frontier.starfrontiers.actions import resolve_attack
from frontier.starfrontiers.combat.attack import BLAST_TARGETS, Attack, Setting, Target
from frontier.starfrontiers.combat.situation import (
    MELEE_CIRCUMSTANCES,
    RANGED_CIRCUMSTANCES,
    AttackerMove,
    Circumstance,
    Cover,
    Situation,
    TargetMove,
)
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Kind, Mode, Range, Weapon
from frontier.starfrontiers.people.abilities import Abilities
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import Size, Species

IMPLANT = Option("implant", "Anti-shock implant")
GAS_MASK = Option("gas-mask", "Gas mask")


def configure(parser: Parser) -> None:
    _weapon_options(parser.add_argument_group("the weapon"))
    _attacker_options(parser.add_argument_group("the attacker"))
    _target_options(parser.add_argument_group("the target"))
    _situation_options(parser.add_argument_group("the situation"))
    rolling = parser.add_argument_group("rules and dice")
    shared.add_rules(rolling)
    add_dice(rolling)
    parser.usage = "%(prog)s (--weapon ID | --damage DICE) [options]"
    parser.epilog = f"Weapons: {shared.ids(WEAPONS.values())}."


def run(options: Namespace) -> None:
    attack = _attack(options)
    done = played(partial(resolve_attack, attack=attack, rules=shared.rules(options)), options)
    print_results(done.finished(), attack.cast)
    print_steps(done.steps)


def _weapon_options(group: Options) -> None:
    shared.add_weapon(group)
    group.add_argument(
        "--damage",
        type=argument(Dice.parse),
        metavar="DICE",
        help="alone, a gun that fires a bullet; with --weapon natural-attack, the creature's own",
    )
    add_choice(group, "--mode", "mode", Mode)
    shared.add_seu(group)
    group.add_argument(
        "--shots", type=between(1, 20), default=1, metavar="N", help="shots or blows this turn"
    )
    grenades = [weapon for weapon in WEAPONS.values() if weapon.kind is Kind.GRENADE]
    add_choice(group, "--grenade", "grenade", grenades, about="a launcher's load (default frag)")


def _attacker_options(group: Options) -> None:
    group.add_argument("--dex", type=shared.score, default=45, metavar="N", help="Dexterity")
    group.add_argument("--str", type=shared.score, default=45, metavar="N", help="Strength")
    shared.add_levels(group)
    about = "a robot's level is --level, and an animal needs --chance"
    add_choice(group, "--attacker", "species", Species, Species.HUMAN, about=about)


def _target_options(group: Options) -> None:
    group.add_argument(
        "--stamina", type=shared.stamina, default=45, metavar="N", help="full Stamina"
    )
    group.add_argument(
        "--hurt", type=between(0, 99_999), default=0, metavar="N", help="Stamina already lost"
    )
    group.add_argument(
        "--rs", type=shared.score, default=45, metavar="N", help="Reaction Speed, against grenades"
    )
    add_choice(group, "--species", "species", Species, Species.HUMAN)
    add_choice(group, "--size", "size", Size, Size.MEDIUM)
    shared.add_defences(group)
    group.add_argument(
        "--targets",
        type=between(1, BLAST_TARGETS),
        default=1,
        metavar="N",
        help="how many such targets a burst or a blast takes in",
    )


def _situation_options(group: Options) -> None:
    shared.add_chance(group)
    distance = group.add_mutually_exclusive_group()
    add_choice(distance, "--range", "range", Range, about="the band (default: the nearest)")
    distance.add_argument("--metres", type=between(0, 99_999), metavar="N", help="the distance")
    add_choice(group, "--cover", "cover", Cover, Cover.NONE)
    add_choice(group, "--moving", "movement", AttackerMove, AttackerMove.STILL)
    add_choice(group, "--target-moving", "movement", TargetMove, TargetMove.WALKING)
    shared.add_circumstances(group, [*Circumstance, IMPLANT, GAS_MASK])
    shared.add_modifier(group)


def _attack(options: Namespace) -> Attack:
    weapon = _weapon(options)
    if options.grenade and weapon.kind is not Kind.LAUNCHER:
        raise InputError(f"--grenade is a launcher's load, and {weapon.id} is no launcher.")
    grenade = options.grenade.id if options.grenade else Setting().grenade
    return Attack(
        attacker=_attacker(options, weapon),
        weapon=weapon,
        targets=[_target(options, number) for number in range(1, options.targets + 1)],
        setting=Setting(mode=options.mode, seu=options.seu, shots=options.shots, grenade=grenade),
        situation=_situation(options, weapon),
    )


def _weapon(options: Namespace) -> Weapon:
    weapon: Weapon | None = options.weapon
    if weapon is None:
        if options.damage is None:
            raise InputError("Name a --weapon, such as laser-pistol, or give --damage.")
        return shared.any_gun(options.damage)
    if options.damage and weapon.kind is not Kind.NATURAL:
        raise InputError(f"{weapon.name} has its own damage: give --weapon or --damage.")
    return weapon


def _attacker(options: Namespace, weapon: Weapon) -> Character:
    if options.attacker is Species.ANIMAL and options.chance is None:
        raise InputError("An animal's attack needs --chance.")
    if weapon.kind is Kind.NATURAL and options.attacker not in (Species.ANIMAL, Species.ROBOT):
        raise InputError(f"{weapon.id} needs --attacker animal or --attacker robot.")
    return Character(
        id="attacker",
        name="Attacker",
        species=options.attacker,
        abilities=Abilities(dexterity=options.dex, strength=options.str),
        skills={weapon.skill: options.level},
        target_shooting={weapon.skill: options.target_shooting},
        level=max(1, options.level),
        natural_damage=options.damage or Character().natural_damage,
    )


def _target(options: Namespace, number: int) -> Target:
    if options.hurt >= options.stamina:
        raise InputError(f"--hurt must be less than the full Stamina of {options.stamina}.")
    several = options.targets > 1
    character = Character(
        id=f"target-{number}" if several else "target",
        name=f"Target {number}" if several else "Target",
        species=options.species,
        size=options.size,
        abilities=Abilities(stamina=options.stamina, reaction=options.rs),
        hurt=options.hurt,
        implant=IMPLANT in options.circumstances,
        gas_mask=GAS_MASK in options.circumstances,
    )
    return Target(shared.defended(character, options), options.cover, options.target_moving)


def _situation(options: Namespace, weapon: Weapon) -> Situation:
    ranged = weapon.kind.ranged
    if not ranged and (options.range or options.metres is not None):
        raise InputError(f"{weapon.name} is for melee, and has no range.")
    circumstances = tuple(c for c in options.circumstances if isinstance(c, Circumstance))
    for circumstance in circumstances:
        if circumstance not in (RANGED_CIRCUMSTANCES if ranged else MELEE_CIRCUMSTANCES):
            where = "in melee" if ranged else "for ranged attacks"
            raise InputError(f"--with {circumstance.id} only counts {where}.")
    return Situation(
        range=options.range if options.metres is None else weapon.band(options.metres),
        movement=options.moving,
        circumstances=circumstances,
        other=options.modifier,
        final_chance=options.chance,
    )

"""The exact odds of one shot at an unhurt Human.

They are judged as soon as the shot is resolved. An option that the chosen rules have no use for
is ignored. A weapon is used in its first mode and nearest range band, and a launcher fires a
frag grenade. A blow comes from Strength 45, and a grenade meets Reaction Speed 45.
"""

from argparse import Namespace
from dataclasses import asdict

from frontier.cli import options as shared
from frontier.cli.figures import add_json, print_figures
from frontier.cli.parser import Parser
from frontier.cli.values import argument
from frontier.engine import Dice, InputError
from frontier.starfrontiers.combat.attack import Attack, Setting, Target
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Kind
from frontier.starfrontiers.odds.shot import attack_odds
from frontier.starfrontiers.people.abilities import Abilities
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import Species

MOST_ON_THE_DICE = 500
"""The most that `--damage` may roll, as the work grows with it. The largest weapon rolls 200."""


def configure(parser: Parser) -> None:
    shared.add_chance(parser, required=True)
    parser.add_argument(
        "--stamina", type=shared.stamina, required=True, metavar="N", help="the target's Stamina"
    )
    weapon = parser.add_mutually_exclusive_group(required=True)
    weapon.add_argument(
        "--damage",
        type=argument(_damage),
        metavar="DICE",
        help="such as 4d10; a suit or screen takes it for a bullet. "
        f"The dice may total up to {MOST_ON_THE_DICE}, as {Dice(MOST_ON_THE_DICE // 10)} do",
    )
    shared.add_weapon(weapon)
    shared.add_seu(parser)
    shared.add_rules(parser)
    shared.add_levels(parser)
    parser.add_argument("--animal", action="store_true", help="the target is an animal")
    shared.add_defences(parser)
    add_json(parser)
    listed = (weapon for weapon in WEAPONS.values() if weapon.kind is not Kind.NATURAL)
    parser.epilog = f"Weapons: {shared.ids(listed)}."


def run(options: Namespace) -> None:
    odds = attack_odds(declared(options), shared.rules(options))
    print_figures(asdict(odds), as_json=options.json)


def _damage(text: str) -> Dice:
    dice = Dice.parse(text)
    if dice.count * dice.sides > MOST_ON_THE_DICE:
        raise InputError(f"{dice} is too much: the dice may total up to {MOST_ON_THE_DICE}.")
    return dice


def declared(options: Namespace) -> Attack:
    weapon = options.weapon or shared.any_gun(options.damage)
    if weapon.kind is Kind.NATURAL:
        raise InputError(f"{weapon.id} has no damage of its own: that depends on the creature.")
    shooter = Character(
        id="attacker",
        skills={weapon.skill: options.level},
        target_shooting={weapon.skill: options.target_shooting},
    )
    target = Character(
        id="target",
        species=Species.ANIMAL if options.animal else Species.HUMAN,
        abilities=Abilities(stamina=options.stamina),
    )
    return Attack(
        attacker=shooter,
        weapon=weapon,
        targets=[Target(shared.defended(target, options))],
        setting=Setting(seu=options.seu),
        situation=Situation(final_chance=options.chance),
    )

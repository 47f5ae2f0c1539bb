"""Resolve a check of a subskill or an ability.

Give the final --chance, or let it be added up from the level or the score.
"""

from argparse import Namespace
from functools import partial

from frontier.cli import options as shared
from frontier.cli.answers import add_dice, played
from frontier.cli.parser import Parser
from frontier.cli.transcript import print_results, print_steps
from frontier.cli.values import as_id, between, by_id, chosen
from frontier.engine import InputError
from frontier.starfrontiers.actions import resolve_check
from frontier.starfrontiers.checks.check import Check
from frontier.starfrontiers.checks.subskills import SUBSKILLS, CheckFactor, Subskill
from frontier.starfrontiers.combat.explosives import Charge
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.starfrontiers.people.character import Character

_ABBREVIATED = {as_id(ability.detail): ability for ability in Ability}


def configure(parser: Parser) -> None:
    add = parser.add_argument
    add("test", nargs="+", metavar="TEST", help="a subskill or an ability, listed below")
    add("--level", type=shared.level, metavar="N", help="level in the skill (default 1)")
    add("--against", type=shared.level, metavar="N", help="level of the lock, robot and so on")
    add("--score", type=shared.score, metavar="N", help="the ability's score (default 45)")
    shared.add_circumstances(parser, CheckFactor)
    shared.add_modifier(parser)
    shared.add_chance(parser)
    add(
        "--grams",
        type=between(50, 50_000),
        default=Charge().grams,
        metavar="N",
        help="the charge that a fumble may set off (default %(default)s)",
    )
    add(
        "--battery",
        type=between(1, 4),
        default=1,
        metavar="N",
        help="the type of a robot's parabattery, which may explode (default %(default)s)",
    )
    shared.add_rules(parser)
    add_dice(parser)
    parser.usage = "%(prog)s TEST [options]"
    abilities = ", ".join(f"{ability.id} ({ability.detail})" for ability in Ability)
    parser.epilog = f"Abilities: {abilities}. Subskills: {shared.ids(SUBSKILLS.values())}."


def run(options: Namespace) -> None:
    check = _check(options)
    done = played(partial(resolve_check, check=check, rules=shared.rules(options)), options)
    print_results([done.finished()], check.cast)
    print_steps(done.steps)


def _check(options: Namespace) -> Check:
    test = _test(" ".join(options.test))
    who = _specialist(test, options) if isinstance(test, Subskill) else _character(test, options)
    return Check(
        character=who,
        test=test,
        opposing=options.against or 0,
        circumstances=tuple(options.circumstances),
        modifier=options.modifier,
        final_chance=options.chance,
        charge=Charge(options.grams),
        battery=options.battery,
    )


def _test(text: str) -> Subskill | Ability:
    typed = as_id(text)
    if family := [subskill for subskill in SUBSKILLS.values() if subskill.skill.id == typed]:
        raise InputError(f"{family[0].skill.label} is a skill. Name one of {shared.ids(family)}.")
    tests: dict[str, Subskill | Ability] = {**SUBSKILLS, **by_id(Ability)}
    return _ABBREVIATED.get(typed) or chosen("subskill or ability", text, tests)


def _specialist(subskill: Subskill, options: Namespace) -> Character:
    if options.score is not None:
        raise InputError(f"{subskill.label} is a subskill: give its --level, not a --score.")
    if options.against and not subskill.against:
        raise InputError(f"{subskill.label} is not rolled --against a level.")
    for circumstance in options.circumstances:
        if circumstance not in subskill.circumstances:
            raise InputError(f"--with {circumstance.id} doesn't count for {subskill.id}.")
    level = 1 if options.level is None else options.level
    return Character(name="Specialist").with_skill(subskill.skill, level)


def _character(ability: Ability, options: Namespace) -> Character:
    if options.level or options.against or options.circumstances:
        raise InputError(
            f"{ability.label} is an ability: it takes a --score and a --modifier, "
            "not --level, --against or --with."
        )
    return Character(abilities=Abilities(**{ability.id: options.score or 45}))

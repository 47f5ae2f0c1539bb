"""Options that mean the same in every command that takes them."""

from argparse import Namespace, _ActionsContainer
from collections.abc import Iterable
from dataclasses import replace

from frontier.cli.own_tables import add_tables, with_tables
from frontier.cli.values import between, integer, one_of, some_of
from frontier.engine import Dice
from frontier.engine.terms import Labelled
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES, Pack, Slot
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import Band, HouseRules, System
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.skills import MAX_LEVEL

Options = _ActionsContainer
"""A parser, or a group of its options."""

level = between(0, MAX_LEVEL)
score = between(1, 999)
stamina = between(1, 99_999)


def ids(items: Iterable[Labelled]) -> str:
    return ", ".join(item.id for item in items)


def add_choice(
    to: Options,
    flag: str,
    noun: str,
    items: Iterable[Labelled],
    default: Labelled | None = None,
    *,
    about: str = "",
) -> None:
    """Add an option that takes one id, and lists them all in its help."""
    choices = list(items)
    listed = ids(choices) + (f" (default {default.id})" if default else "")
    read = one_of(noun, choices)
    described = f"{about}: {listed}" if about else listed
    to.add_argument(flag, type=read, default=default, metavar="ID", help=described)


def add_circumstances(to: Options, items: Iterable[Labelled]) -> None:
    choices = list(items)
    to.add_argument(
        "--with",
        dest="circumstances",
        type=some_of("circumstance", choices),
        action="extend",
        default=[],
        metavar="ID,ID",
        help=f"any of {ids(choices)}",
    )


def add_chance(to: Options, *, required: bool = False) -> None:
    about = "the final chance, after all modifiers; any whole number"
    to.add_argument("--chance", type=integer, required=required, metavar="N", help=about)


def add_modifier(to: Options) -> None:
    about = "the referee's own modifier to the chance"
    to.add_argument("--modifier", type=between(-999, 999), default=0, metavar="N", help=about)


def add_rules(to: Options) -> None:
    add_choice(to, "--rules", "critical system", System, System.BOTH, about="the critical system")
    add_choice(to, "--band", "band", Band, Band.TENS, about="Verreault's critical rolls")
    add_tables(to)


def rules(options: Namespace) -> HouseRules:
    return with_tables(HouseRules(system=options.rules, band=options.band), options)


def add_weapon(to: Options) -> None:
    to.add_argument(
        "--weapon", type=one_of("weapon", WEAPONS.values()), metavar="ID", help="listed below"
    )


def add_seu(to: Options) -> None:
    about = "a laser's setting (default: its lowest)"
    to.add_argument("--seu", type=integer, metavar="N", help=about)


def add_levels(to: Options) -> None:
    for flag, skill in (("--level", "the weapon's skill"), ("--target-shooting", "that skill")):
        about = f"level in {skill}, 0 (the default) to {MAX_LEVEL}"
        to.add_argument(flag, type=level, default=0, metavar="N", help=about)


def any_gun(damage: Dice) -> Weapon:
    """Make what `--damage` stands for: a gun that fires one bullet, at any range."""
    return Weapon(id="gun", name="Gun", damage=damage, ranges=WEAPONS["auto-rifle"].ranges)


def add_defences(to: Options) -> None:
    for slot, about in ((Slot.SUIT, "a fresh suit"), (Slot.SCREEN, "a screen on a full backpack")):
        worn = [defence for defence in DEFENCES.values() if defence.slot is slot]
        add_choice(to, f"--{slot.id}", slot.id, worn, about=about)


def defended(target: Character, options: Namespace) -> Character:
    if options.suit:
        target = replace(target, suit=options.suit.id)
    if options.screen:
        pack = Pack.BACKPACK
        target = replace(target, screen=options.screen.id, pack=pack, power=pack.capacity)
    return target

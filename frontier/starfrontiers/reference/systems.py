"""The choice of a critical system."""

from frontier.starfrontiers import sources
from frontier.starfrontiers.reference.section import Section

_entry = Section("Choosing a critical system").entry

ENTRIES = (
    _entry(
        "S1",
        "Rulebook only",
        """No critical tables are used. An attack always lands on 01–05 and always goes wide on
        96–00, and the book's knockouts apply.""",
    ),
    _entry(
        "S2",
        "Liebeling's system",
        """Adds hit locations, lasting wounds, prostheses and Target Shooting to the rulebook.
        Only attacks can be critical, and nobody fumbles.""",
        source=sources.LIEBELING,
    ),
    _entry(
        "S3",
        "Verreault's system",
        """Adds criticals and fumbles to the rulebook, for attacks and for every skill. Most of
        their effects are soon over.""",
        source=sources.VERREAULT,
    ),
    _entry(
        "S4",
        "Both systems together",
        "The two articles were written apart, and neither says how to play them together.",
        ruling="""This is the default. A hit that Liebeling would call critical, counting Target
        Shooting, goes to his location table and skips Verreault's. It keeps a nerve strike's
        knockout, and a grenade still allows no avoidance roll. Verreault has all remaining
        criticals and all fumbles, and he reads the dice as they fell.""",
        source=sources.OURS,
    ),
    _entry(
        "S5",
        "01–02 in every system",
        "A to-hit roll of 01 or 02 knocks the target out.",
        ruling="No system takes this away, and no suit or screen prevents it.",
    ),
    _entry(
        "S6",
        "Criticals against robots",
        "Neither article says what its results do to a machine.",
        ruling="""A robot can't be knocked out, stunned or gassed, and doesn't bleed. Whatever
        would kill a living target wrecks it.""",
        source=sources.OURS,
    ),
    _entry(
        "own-tables",
        "What a table's row does",
        "A referee may change any table, and give a weapon or a skill tables of its own.",
        ruling="""Damage is multiplied, then added to, and then meets the defences; a stun gains
        none. The row's other effects follow. They befall the victim of a hit, or else whoever
        rolled, and a fumbled attack does nothing to its target. A weapon's own table comes before
        its skill's, and takes every critical that would have had a table, Liebeling's too. The
        rulebook alone has no criticals, and only Verreault has fumbles. Dice in a row's words are
        rolled, unless one of its effects stands for them.""",
        source=sources.OURS,
    ),
)

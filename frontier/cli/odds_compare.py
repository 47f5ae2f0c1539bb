"""Exact comparisons for one shot: the critical systems side by side, and the shooter's choices.

It takes the options of `odds attack`. The chance is that of a single shot; a burst adds 20.
"""

from argparse import Namespace
from dataclasses import asdict, replace

from frontier.cli import odds_attack
from frontier.cli import options as shared
from frontier.cli.figures import heading, print_json, print_table, rounded
from frontier.cli.parser import Parser
from frontier.engine.odds import completed
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.house_rules import System
from frontier.starfrontiers.odds import studies
from frontier.starfrontiers.odds.shot import shot_profile


def configure(parser: Parser) -> None:
    odds_attack.configure(parser)


def run(options: Namespace) -> None:
    attack, rules = _with_modifier(odds_attack.declared(options)), shared.rules(options)
    found = completed(studies.by_system(shot_profile, attack, rules))
    choices = completed(studies.choices(attack, rules))
    if options.json:
        systems = {s.id: asdict(found[s]) for s in System}
        print_json({"systems": systems, "choices": list(map(asdict, choices))})
        return
    figures = {s.id: asdict(found[s].odds) | found[s].wounds for s in System}
    names = dict.fromkeys(name for each in figures.values() for name in each)
    rows = [
        [heading(name), *(rounded(name, each.get(name, 0)) for each in figures.values())]
        for name in names
    ]
    print_table(["", *figures], rows)
    for each in choices:
        print(f"\n{each.title}")
        rows = [
            [option, *map(rounded, each.columns, values)] for option, values in each.rows.items()
        ]
        print_table(["", *each.columns], rows)


def _with_modifier(attack: Attack) -> Attack:
    """Turn the typed chance into a modifier, so that a burst's bonus can be added to it."""
    plain = replace(attack, situation=Situation())
    other = chance_to_hit(attack).total - chance_to_hit(plain).total
    return replace(attack, situation=Situation(other=other))

"""The exact odds of one attack in The Frontier.

It is made with the designer's example weapon, at a fighter who spends no shield or integrity.
"""

from argparse import Namespace
from dataclasses import asdict

from frontier.cli.figures import add_json, print_figures
from frontier.cli.parser import Parser
from frontier.cli.values import between, integer
from frontier.zones.fighters import Fighter
from frontier.zones.odds import zones_odds

MOST = 99_999


def configure(parser: Parser) -> None:
    for name, read, meaning in (
        ("chance", integer, "skill and modifiers; it is held to 1-99"),
        ("guts", between(0, MOST), "the target's: a health level for each 10, and at least one"),
        ("muscles", between(1, MOST), "the target's: the damage that each level soaks"),
    ):
        parser.add_argument(f"--{name}", type=read, required=True, metavar="N", help=meaning)
    parser.add_argument(
        "--resistance", type=between(0, MOST), default=0, metavar="N", help="the target's armour"
    )
    add_json(parser)


def run(options: Namespace) -> None:
    target = Fighter(guts=options.guts, muscles=options.muscles, resistance=options.resistance)
    print_figures(asdict(zones_odds(options.chance, target)), as_json=options.json)

"""The exact chance that an unhurt Human is down within each number of shots.

It takes the options of `odds attack`. Suit wear and screen power carry from shot to shot.
"""

from argparse import Namespace
from itertools import accumulate

from frontier.cli import odds_attack
from frontier.cli import options as shared
from frontier.cli.figures import percentage, print_json, print_table
from frontier.cli.parser import Parser
from frontier.cli.values import between
from frontier.engine.odds import completed
from frontier.starfrontiers.odds.dropping import shots_to_drop


def configure(parser: Parser) -> None:
    odds_attack.configure(parser)
    parser.add_argument(
        "--shots",
        type=between(1, 100),
        default=20,
        metavar="N",
        help="how far to count (default 20)",
    )
    parser.add_argument("--hits-only", action="store_true", help="count only the shots that hit")
    parser.add_argument(
        "--deaths-only", action="store_true", help="a knockout doesn't stop the count"
    )


def run(options: Namespace) -> None:
    counting = {"hits_only": options.hits_only, "deaths_only": options.deaths_only}
    attack, rules = odds_attack.declared(options), shared.rules(options)
    found = completed(shots_to_drop(attack, rules, options.shots, **counting))
    if options.json:
        print_json({"on_shot": found.on_shot, "beyond": found.beyond, "median": found.median})
        return
    odds = zip(found.on_shot, accumulate(found.on_shot), strict=True)
    rows = [[str(n), percentage(on), percentage(by)] for n, (on, by) in enumerate(odds, start=1)]
    print_table(["Hit" if options.hits_only else "Shot", "Drops it", "Down by then"], rows)
    print(f"Median: {found.median or f'over {options.shots}'}")

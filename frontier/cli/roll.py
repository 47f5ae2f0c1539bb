"""Roll any dice, such as 3d10+5."""

from argparse import Namespace
from functools import partial

from frontier.cli.answers import add_seed, played
from frontier.cli.parser import Parser
from frontier.engine import Expression
from frontier.engine.free import roll_expression


def configure(parser: Parser) -> None:
    parser.add_argument(
        "expression",
        nargs="+",
        metavar="EXPR",
        help="such as d100, 2d10 + 1d5 - 3, 4x1d6 or '(1d10+2)/2'; division rounds up",
    )
    add_seed(parser)
    parser.set_defaults(dice=None)


def run(options: Namespace) -> None:
    """Roll, and print the total alone on the first line, for a script to read."""
    expression = Expression.parse(" ".join(options.expression))
    done = played(partial(roll_expression, expression=expression), options)
    print(done.finished())
    for step in done.steps:
        print(f"  {step.question.dice}: {' + '.join(map(str, step.answer.faces))}")

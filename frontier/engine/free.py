"""Free dice: any expression, rolled like a rule."""

from frontier.engine.ask import Ask
from frontier.engine.dice import Dice
from frontier.engine.expression import Expression
from frontier.engine.questions import RollPurpose

FREE_ROLL = RollPurpose("free-roll", "Roll", "dice")


def roll_expression(ask: Ask, expression: Expression) -> int:
    """The total of an expression, asking for each group of dice in turn."""
    return expression.total(lambda count, sides: ask.total(FREE_ROLL, Dice(count, sides)))

"""Free dice: any expression, rolled like a rule."""

from frontier.engine.ask import Ask
from frontier.engine.dice import Expression
from frontier.engine.questions import RollPurpose

FREE_ROLL = RollPurpose("free-roll", "Roll", "dice")


def roll_expression(ask: Ask, expression: Expression) -> int:
    """The total of an expression, asking for each group of dice in turn."""
    rolled = sum(ask.total(FREE_ROLL, dice) * factor for dice, factor in expression.throws)
    return rolled + expression.bonus

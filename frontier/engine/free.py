"""Free dice: any expression, rolled like a rule."""

import re

from frontier.engine.ask import Ask
from frontier.engine.dice import Dice
from frontier.engine.errors import InputError
from frontier.engine.expression import Expression
from frontier.engine.questions import RollPurpose

FREE_ROLL = RollPurpose("free-roll", "Roll", "dice")

MOST_IN_WORDS = 10

_DIE = r"[0-9]*d(?:[0-9]+|%)"
_OPERATION = rf"(?: ?[+x×*] ?|[-−/])(?:{_DIE}|[0-9]{{1,3}}(?:,[0-9]{{3}})+|[0-9]+)"
_IN_WORDS = re.compile(rf"(?<![\w/.,#$-]){_DIE}(?:{_OPERATION})*(?!\w)", re.IGNORECASE)


def roll_expression(ask: Ask, expression: Expression, why: RollPurpose = FREE_ROLL) -> int:
    """The total of an expression, asking for each group of dice in turn."""
    return expression.total(lambda count, sides: ask.total(why, Dice(count, sides)))


def roll_in_words(ask: Ask, why: RollPurpose, text: str, *, but_those_in: str = "") -> str:
    """Put a total in place of each of the first few dice in a text, as in "2d10 raiders"."""
    spared = {_expression(found) for found in _IN_WORDS.finditer(but_those_in)}

    def rolled(found: re.Match[str]) -> str:
        expression = _expression(found)
        if expression is None or expression in spared:
            return found[0]
        return f"{roll_expression(ask, expression, why):,}".replace("-", "−")

    return _IN_WORDS.sub(rolled, text, count=MOST_IN_WORDS)


def _expression(found: re.Match[str]) -> Expression | None:
    try:
        return Expression.parse(found[0].replace(",", ""))
    except InputError:
        return None  # Such as "d0": it stays as it was written.

"""Where a command's dice come from: its own generator, or the list that was typed."""

import re
from argparse import Namespace
from collections.abc import Callable
from random import Random
from typing import TypeVar

from frontier.cli.options import Options
from frontier.cli.values import as_id, integer, suggestion
from frontier.engine import Answer, Ask, Given, InputError, Play, Question, play, unattended
from frontier.engine.text import quoted

T = TypeVar("T")

NOBODY = "nobody"


def add_seed(to: Options) -> None:
    to.add_argument("--seed", type=integer, metavar="N", help="the same N gives the same rolls")


def add_dice(to: Options) -> None:
    source = to.add_mutually_exclusive_group()
    add_seed(source)
    source.add_argument(
        "--dice",
        metavar="3,22,45",
        help="real dice: each roll's total, in the order asked. An id in the list picks that row "
        "or option; without one, a decision takes its suggestion",
    )


def played(rule: Callable[[Ask], T], options: Namespace) -> Play[T]:
    """Play a rule to its end. Given dice must be just enough."""
    if options.dice is None:
        return play(rule, then=unattended(Random(options.seed)))
    given = _TypedAnswers(options.dice)
    done = play(rule, then=given)
    done.finished()
    if given.left:
        given.refuse_a_word()
        left = ",".join(map(str, given.left))[:60]
        raise InputError(f"Too many dice: it is over, with {left} left.")
    return done


class _TypedAnswers(Given):
    """The answers in a typed list. It remembers what was on offer, to explain a wrong id."""

    def __init__(self, text: str) -> None:
        parts = [part.strip() for part in re.split(r"[,;]|(?<=\d)\s+(?=\d)", text)]
        super().__init__(*(as_id(part) if _is_word(part) else part for part in parts if part))
        self._offered: list[str] = []

    def __call__(self, question: Question) -> Answer | None:
        if question.many and self.left[:1] == [NOBODY]:
            del self.left[0]
            return question.picked()
        offered = [option.id for option in question.options]
        self._offered += [*offered, NOBODY] if question.many else offered
        waiting = len(self.left)
        if question.dice and waiting and self.left[0] not in offered:
            self.refuse_a_word(f" Next is “{question.title}” ({question.dice}).")
        answer = super().__call__(question)
        if len(self.left) < waiting:
            self._offered.clear()
        return answer

    def refuse_a_word(self, next_roll: str = "") -> None:
        if _is_word(word := str(self.left[0])):
            offered = dict.fromkeys(self._offered)
            listed = f"Choose from {', '.join(offered)}." if offered else ""
            hint = suggestion(word, offered) or listed or next_roll.strip()
            raise InputError(f"{quoted(word)} is no roll, and no option at that point. {hint}")


def _is_word(part: str) -> bool:
    return any(letter.isalpha() for letter in part)

"""Run a rule against the answers so far, and record each step."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Generic, TypeVar, cast

from frontier.engine.ask import Ask, Choice, Meaning
from frontier.engine.chance import Chance
from frontier.engine.dice import Dice
from frontier.engine.errors import InputError
from frontier.engine.questions import Answer, DecidingRoll, Described, Question, RollPurpose, Step
from frontier.engine.tables import RowResult, Table
from frontier.engine.terms import Labelled

T = TypeVar("T")
Answerer = Callable[[Question], Answer | None]


@dataclass(frozen=True, slots=True)
class Play(Generic[T]):
    """How far a rule got: to its `result`, or to a `question` that has no answer yet."""

    steps: tuple[Step, ...]
    question: Question | None = None
    result: T | None = None

    @property
    def answers(self) -> tuple[Answer, ...]:
        return tuple(step.answer for step in self.steps)

    def finished(self) -> T:
        """The result, or an error that says which question is open."""
        if self.question:
            dice = f" ({self.question.dice})" if self.question.dice else ""
            raise InputError(f"More dice are needed. Next is “{self.question.title}”{dice}.")
        return cast(T, self.result)


def play(
    rule: Callable[[Ask], T], answers: Iterable[Answer] = (), *, then: Answerer | None = None
) -> Play[T]:
    """Run `rule` with the known `answers`, and put any other question to `then`.

    Answers are matched by key, so when an early one is changed, the later ones that still fit
    are kept. Of two answers with one key, the later counts.
    """
    ask = _Recorder(answers, then)
    try:
        result = rule(ask)
    except _Unanswered as stop:
        return Play(tuple(ask.steps), question=stop.question)
    return Play(tuple(ask.steps), result=result)


def app_dice(rng: Random) -> Answerer:
    """Throw every roll, and stop at a decision."""
    return lambda question: question.thrown(rng)


def unattended(rng: Random) -> Answerer:
    """Throw every roll, and take the suggestion at a decision."""
    return lambda question: question.thrown(rng) or question.picked(*question.suggested)


class Given:
    """Answers in the order they are asked for: a total for a roll, an option's id for a choice.

    A decision takes its suggestion unless the next answer is one of its options.
    """

    def __init__(self, *answers: int | str) -> None:
        self.left = list(answers)

    def __call__(self, question: Question) -> Answer | None:
        offered = {option.id for option in question.options}
        picked: list[str] = []
        while self.left and self.left[0] in offered and (question.many or not picked):
            picked.append(str(self.left.pop(0)))
        if picked or question.dice is None:
            return question.picked(*(picked or question.suggested))
        if not self.left:
            return None
        try:
            return question.rolled(self.left.pop(0))
        except InputError as error:
            raise InputError(f"{question.why.label}: {error}") from None


class _Unanswered(Exception):  # noqa: N818
    def __init__(self, question: Question) -> None:
        self.question = question


class _Recorder(Ask):
    """Answers a rule from what is known, and keeps each step."""

    def __init__(self, answers: Iterable[Answer], then: Answerer | None) -> None:
        self.steps: list[Step] = []
        self._known = {answer.key: answer for answer in answers}
        self._then = then
        self._part = ("", "")
        self._asked: Counter[str] = Counter()

    def part(self, id: str, label: str) -> None:
        self._part = (id, label)

    def deciding_roll(self) -> DecidingRoll | None:
        if not self.steps:
            return None
        face, chance = self.steps[-1].answer.total, self.steps[-1].question.chance
        return DecidingRoll(face, chance.total) if face and chance else None

    def reword(self, why: RollPurpose, meaning: str) -> None:
        for at, step in reversed(list(enumerate(self.steps))):
            if step.question.why == why:
                self.steps[at] = replace(step, meaning=meaning)
                return

    def roll(
        self,
        why: RollPurpose,
        dice: Dice,
        read: Callable[[int], Meaning],
        *,
        who: Labelled | None = None,
        chance: Chance | None = None,
    ) -> Meaning:
        question = replace(self._question(why, who, dice), chance=chance)
        answer = self._answer(question)
        assert answer.total is not None
        return self._record(question, answer, read(answer.total))

    def table(self, table: Table, *, who: Labelled | None = None) -> RowResult | Described:
        question = self._question(table.why, who, table.dice)
        question = replace(question, options=table.results, spans=table.spans, describable=True)
        answer = self._answer(question)
        if answer.total is not None:
            return self._record(question, answer, table[answer.total])
        return self._settle(question, answer, table.results)

    def choose(
        self, why: RollPurpose, options: Sequence[Choice], *, who: Labelled | None = None
    ) -> Choice:
        if len(options) == 1:
            return options[0]
        question = self._decision(why, who, options)
        chosen = self._settle(question, self._answer(question), options)
        assert not isinstance(chosen, Described)
        return chosen

    def pick(
        self, why: RollPurpose, options: Sequence[Choice], *, who: Labelled | None = None
    ) -> Choice | Described:
        question = replace(self._decision(why, who, options), describable=True)
        return self._settle(question, self._answer(question), options)

    def choose_many(
        self, why: RollPurpose, options: Sequence[Choice], *, suggested: Sequence[Choice] = ()
    ) -> tuple[Choice, ...]:
        ids = tuple(option.id for option in suggested)
        question = self._question(why, None, suggested=ids)
        question = replace(question, options=tuple(options), many=True)
        answer = self._answer(question)
        chosen = tuple(option for option in options if option.id in answer.picked)
        meaning = ", ".join(option.label for option in chosen) or "Nobody"
        self.steps.append(Step(question, answer, meaning))
        return chosen

    def _question(
        self,
        why: RollPurpose,
        who: Labelled | None,
        dice: Dice | None = None,
        suggested: tuple[str, ...] = (),
    ) -> Question:
        """Make the next question, with its key.

        A decision is keyed by its suggestion, so it is asked afresh when a roll changes that.
        """
        part_id, part = self._part
        stem = f"{part_id}|{why.id}|{who.id if who else ''}|{dice or ','.join(suggested)}"
        self._asked[stem] += 1
        return Question(
            key=f"{stem}|{self._asked[stem]}",
            why=why,
            part=part,
            who=who.label if who else "",
            dice=dice,
            suggested=suggested,
        )

    def _decision(
        self, why: RollPurpose, who: Labelled | None, options: Sequence[Labelled]
    ) -> Question:
        question = self._question(why, who, suggested=(options[0].id,))
        return replace(question, options=tuple(options))

    def _answer(self, question: Question) -> Answer:
        answer = self._known.get(question.key)
        if answer is None or not question.accepts(answer):
            answer = self._then(question) if self._then else None
        if answer is None:
            raise _Unanswered(question)
        return answer

    def _settle(
        self, question: Question, answer: Answer, options: Sequence[Choice]
    ) -> Choice | Described:
        if answer.described:
            return self._record(question, answer, Described(answer.described))
        chosen = next(option for option in options if option.id in answer.picked)
        return self._record(question, answer, chosen)

    def _record(self, question: Question, answer: Answer, meaning: T) -> T:
        if isinstance(meaning, bool):
            words = question.why.yes if meaning else question.why.no
        else:
            words = getattr(meaning, "label", "")
        self.steps.append(Step(question, answer, words))
        return meaning

"""Running commands: at once, or from a roll's first question to its commit."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command, Roll
from frontier.campaign.core.history import Archive, Attempt, History
from frontier.campaign.core.journal import Throw
from frontier.campaign.core.state import Campaign
from frontier.engine import Answer, InputError, Play, Question, play


class Session:
    """A campaign in play. While a roll waits for an answer, `waiting` says how far it is."""

    def __init__(self, campaign: Campaign, archive: Archive, rng: Random) -> None:
        """Go on with any roll that was left waiting. An `InputError` says why it can't."""
        self.history = History(campaign, archive)
        self.rng = rng
        self.waiting: Play[Change] | None = None
        self._archive = archive
        self._attempt: Attempt | None = None
        if attempt := archive.waiting():
            self._play(attempt)

    @property
    def campaign(self) -> Campaign:
        return self.history.campaign

    @property
    def question(self) -> Question:
        if not (self.waiting and self.waiting.question):
            raise InputError("No roll is waiting.")
        return self.waiting.question

    @property
    def first_throw(self) -> Throw | None:
        """What the open question came to the first time, while a finished roll is changed."""
        entry = self.history.latest if self._attempt and self._attempt.again else None
        throws = entry.throws if entry else ()
        return next((throw for throw in throws if throw.key == self.question.key), None)

    def run(self, command: Command | Roll, *, real_dice: bool = False) -> None:
        """Carry out a command. One that would change and report nothing is not even logged."""
        self._require_idle()
        if isinstance(command, Roll):
            self._play(Attempt(command, real_dice=real_dice))
            return
        change = command.apply(self.campaign)
        if change.verdicts or any(self.campaign.get(k) != v for k, v in change.records.items()):
            self.history.commit(change.records, change.entry(command.KIND))

    def answer(self, give: Callable[[Question], Answer | None]) -> None:
        """Answer the open question, and go on to the next or to the end."""
        answer, attempt = give(self.question), self._open_attempt()
        if answer:
            self._play(replace(attempt, answers=(*attempt.answers, answer), held=""))

    def throw_the_rest(self) -> None:
        """Leave the remaining dice of this roll to the app."""
        self._play(replace(self._open_attempt(), real_dice=False, held=""))

    def step_back(self) -> None:
        """Ask the last question again. Before the first one, there is only cancelling."""
        attempt = self._open_attempt()
        if self.waiting and self.waiting.steps:
            self._ask_again(attempt, self.waiting.steps[-1].question.key)
        else:
            self.cancel()

    def cancel(self) -> None:
        """Drop the roll in progress, which leaves no trace."""
        self._open_attempt()
        self._hold(None, None)

    def reopen(self, key: str) -> None:
        """Ask one question of the last roll again, and keep its other answers.

        The new result is a change of its own, so undo brings back the first.
        """
        self._require_idle()
        step = self.history.last_step
        if not (step and step.attempt):
            raise InputError("Only the latest roll can be changed.")
        before = {**step.before, **step.attempt.before}
        self._ask_again(replace(step.attempt, again=True, before=before), key)

    def undo(self) -> None:
        self._require_idle()
        self.history.undo()

    def redo(self) -> None:
        self._require_idle()
        self.history.redo()

    def _ask_again(self, attempt: Attempt, key: str) -> None:
        kept = tuple(answer for answer in attempt.answers if answer.key != key)
        self._play(replace(attempt, answers=kept, held=key))

    def _play(self, attempt: Attempt) -> None:
        def throw(question: Question) -> Answer | None:
            if question.key == attempt.held:
                return None
            return question.foregone or (None if attempt.real_dice else question.thrown(self.rng))

        campaign = self.campaign.after(attempt.before)
        played = play(lambda ask: attempt.command.play(ask, campaign), attempt.answers, then=throw)
        if (change := played.result) is None:
            answers = {answer.key: answer for answer in (*attempt.answers, *played.answers)}
            self._hold(replace(attempt, answers=tuple(answers.values())), played)
            return
        throws = tuple(Throw.of(step) for step in played.steps)
        entry = replace(change.entry(attempt.command.KIND), throws=throws)
        self.history.commit(
            {**attempt.before, **change.records},
            entry.prefixed("Changed") if attempt.again else entry,
            replace(attempt, answers=played.answers, held=""),
        )
        self._hold(None, None)

    def _hold(self, attempt: Attempt | None, played: Play[Change] | None) -> None:
        self._archive.hold(attempt)
        self._attempt, self.waiting = attempt, played

    def _open_attempt(self) -> Attempt:
        if not self._attempt:
            raise InputError("No roll is waiting.")
        return self._attempt

    def _require_idle(self) -> None:
        if self._attempt:
            raise InputError("Finish or cancel the roll in progress first.")

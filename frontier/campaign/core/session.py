"""Actions that take dice: the one in progress, from its first question to its commit."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pkgutil import resolve_name
from random import Random
from typing import Annotated, Protocol

from frontier.campaign.core.journal import Throw
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.edit import Edit
from frontier.campaign.storage.codec import Json, decode, encode, from_data, to_data
from frontier.campaign.storage.rows import PENDING, Ledger
from frontier.engine import Answer, Ask, InputError, Play, Question, play
from frontier.engine.limits import Length, Phrase

ACTIONS = {
    "attack": "frontier.campaign.starfrontiers.attacks:AttackOrder",
    "blast": "frontier.campaign.starfrontiers.attacks:BlastOrder",
    "check": "frontier.campaign.starfrontiers.checks:CheckOrder",
    "dice": "frontier.campaign.starfrontiers.rolls:FreeRoll",
    "table": "frontier.campaign.starfrontiers.rolls:TableRoll",
    "time": "frontier.campaign.starfrontiers.care:PassTime",
    "treatment": "frontier.campaign.starfrontiers.care:Treatment",
    "fitting": "frontier.campaign.starfrontiers.care:Fitting",
    "tending": "frontier.campaign.starfrontiers.care:Tending",
    "roll-up": "frontier.campaign.starfrontiers.care:RollUp",
    "next-turn": "frontier.campaign.starfrontiers.fight.turns:NextTurn",
    "surprise": "frontier.campaign.starfrontiers.fight.turns:SurpriseCheck",
    "manoeuvre": "frontier.campaign.starfrontiers.fight.turns:Manoeuvring",
    "volley": "frontier.campaign.starfrontiers.fight.volley:Volley",
    "strike": "frontier.campaign.zones.turns:Strike",
    "auto-turn": "frontier.campaign.zones.turns:AutoTurn",
    "auto-foes": "frontier.campaign.zones.turns:AutoFoes",
}
"""Each kind of action by the name that it is saved under."""

_KIND_OF = {target: kind for kind, target in ACTIONS.items()}


class Action(Protocol):
    """A frozen dataclass, so that it can be saved half-way, with a rule that returns an edit."""

    def play(self, ask: Ask, campaign: Campaign) -> Edit: ...


@dataclass(frozen=True, slots=True)
class Pending:
    """An action and its answers so far.

    With the app's dice, `held` is the key of a roll that waits for the table all the same. One
    that is `reopened` had been finished, and is put back if it is cancelled.
    """

    kind: Phrase
    order: Json
    answers: Annotated[tuple[Answer, ...], Length(50_000)] = ()
    real_dice: bool = False
    held: Phrase = ""
    reopened: bool = False

    @property
    def action(self) -> Action:
        if self.kind not in ACTIONS:
            raise InputError(f"pending.kind: must be one of: {', '.join(ACTIONS)}")
        action: Action = from_data(self.order, resolve_name(ACTIONS[self.kind]), "pending.order")
        return action


class Session:
    """A campaign in play. While an action waits for an answer, `waiting` says how far it is."""

    def __init__(self, ledger: Ledger, rng: Random) -> None:
        self.ledger = ledger
        self.rng = rng
        self.waiting: Play[Edit] | None = None
        self._pending: Pending | None = None
        if PENDING in ledger.rows:
            self._run(decode(ledger.rows[PENDING], Pending, PENDING))

    @property
    def campaign(self) -> Campaign:
        return self.ledger.campaign

    @property
    def question(self) -> Question:
        if not (self.waiting and self.waiting.question):
            raise InputError("No roll is waiting.")
        return self.waiting.question

    def commit(self, edit: Edit) -> None:
        """Make a change that takes no dice."""
        self._require_idle()
        self.ledger.commit(edit)

    def start(self, action: Action, *, real_dice: bool = False) -> None:
        self._require_idle()
        kind = _KIND_OF[f"{type(action).__module__}:{type(action).__name__}"]
        self._run(Pending(kind, to_data(action), real_dice=real_dice))

    def answer(self, give: Callable[[Question], Answer | None]) -> None:
        """Answer the open question, and go on to the next or to the end."""
        answer, pending = give(self.question), self._waiting_for()
        if answer:
            self._run(replace(pending, answers=(*pending.answers, answer), held=""))

    def throw_the_rest(self) -> None:
        """Leave the remaining rolls of this action to the app."""
        self._run(replace(self._waiting_for(), real_dice=False, held=""))

    def step_back(self) -> None:
        """Ask the last question again. Before the first one, there is only cancelling."""
        pending = self._waiting_for()
        if self.waiting and self.waiting.steps:
            self._ask_again(pending, self.waiting.steps[-1].question.key)
        else:
            self.cancel()

    def cancel(self) -> None:
        reopened = self._waiting_for().reopened
        self._hold(None, None)
        if reopened and self.ledger.redoable:
            self.ledger.redo()

    def reopen(self, key: str) -> None:
        """The referee's last word: ask one question of the last action again, keeping the rest."""
        self._require_idle()
        step = self.ledger.undoable
        if not (step and step.action):
            raise InputError("Only the latest roll can be changed.")
        pending = from_data(step.action, Pending)
        self.ledger.undo("Reopened")
        self._ask_again(replace(pending, reopened=True), key)

    def undo(self) -> str:
        self._require_idle()
        return self.ledger.undo()

    def redo(self) -> str:
        self._require_idle()
        return self.ledger.redo()

    def _ask_again(self, pending: Pending, key: str) -> None:
        kept = tuple(answer for answer in pending.answers if answer.key != key)
        self._run(replace(pending, answers=kept, held=key))

    def _run(self, pending: Pending) -> None:
        def throw(question: Question) -> Answer | None:
            if question.key == pending.held:
                return None
            return question.foregone or (None if pending.real_dice else question.thrown(self.rng))

        action = pending.action
        played = play(lambda ask: action.play(ask, self.campaign), pending.answers, then=throw)
        if played.result is None:
            answers = {answer.key: answer for answer in (*pending.answers, *played.answers)}
            self._hold(replace(pending, answers=tuple(answers.values())), played)
            return
        finished = replace(pending, answers=played.answers, held="", reopened=False)
        throws = [Throw.of(step) for step in played.steps]
        self.ledger.commit(played.result, throws, to_data(finished))
        self._hold(None, None)

    def _hold(self, pending: Pending | None, played: Play[Edit] | None) -> None:
        self._pending, self.waiting = pending, played
        text = encode(pending) if pending else None
        if self.ledger.rows.get(PENDING) != text:
            self.ledger.write(PENDING, text)

    def _waiting_for(self) -> Pending:
        if not self._pending:
            raise InputError("No roll is waiting.")
        return self._pending

    def _require_idle(self) -> None:
        if self._pending:
            raise InputError("Finish or cancel the roll in progress first.")

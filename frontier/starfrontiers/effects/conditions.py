"""Conditions and bonuses that begin and end."""

from dataclasses import dataclass, replace
from math import inf

from frontier.engine import D100, Ask, Dice, RollPurpose, Term
from frontier.starfrontiers.clock import duration
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Happened
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import ROBOTS_IGNORE, Condition, State, Streak

UNTOLD = (State.DOSED, State.STIMULATED)
_HOW_LONG = {
    State.KNOCKED_OUT: RollPurpose("turns-out", "Turns knocked out", "knockouts"),
    State.DYING: RollPurpose("turns-to-live", "Turns to live", "L16"),
    State.COUGHING: RollPurpose("turns-coughing", "Turns of coughing", "grenades"),
}


@dataclass(frozen=True, slots=True)
class Afflicted(Effect):
    """A condition begins, for `lasts` turns if that is still to be rolled."""

    condition: Condition
    lasts: Dice | None = None

    def settle(self, ask: Ask, character: Character) -> Effect:
        if not self.lasts:
            return self
        turns = ask.total(_HOW_LONG[self.condition.state], self.lasts, who=character)
        return Afflicted(self.who, replace(self.condition, turns=turns))

    def apply(self, character: Character) -> Character:
        """It never stacks with its like: the worse duration and the greater strength stand."""
        new = self.condition
        if old := character.condition(new.state, against=new.against):
            worse = min if new.state is State.DYING else max
            turns = worse(old.turns, new.turns, key=lambda left: inf if left is None else left)
            new = replace(new, turns=turns, strength=max(old.strength, new.strength))
        others = (condition for condition in character.conditions if condition is not old)
        return replace(character, conditions=(*others, new))

    def tell(self, character: Character) -> str:
        state, turns = self.condition.state, self.condition.turns
        strength = f" (strength {self.condition.strength})" if self.condition.strength else ""
        lasts = "" if turns is None else f" for {duration(turns)}"
        if state in UNTOLD:
            return ""
        if state is State.DYING and turns is not None:
            return (
                f"Lung failing: dies in {duration(turns)}, unless lying still until major surgery"
            )
        return f"{state.label}{strength}{lasts}" + (f": {state.detail}" if state.detail else "")


@dataclass(frozen=True, slots=True)
class Relieved(Effect):
    """A condition ends."""

    state: State

    def apply(self, character: Character) -> Character:
        conditions = tuple(c for c in character.conditions if c.state is not self.state)
        return replace(character, conditions=conditions)

    def tell(self, character: Character) -> str:
        return _ENDINGS.get(self.state, f"No longer {self.state.label.lower()}")


_ENDINGS = {
    State.KNOCKED_OUT: "Wakes up",
    State.DYING: "The lung is safe",
    State.PRONE: "Is up again",
    State.DISARMED: "Picks up what was dropped",
    State.STRAINED: "The throwing arm is sound again",
    State.UPPER_HAND: "Loses the upper hand",
    State.RAGING: "Calms down",
    State.KIT_SHORT: "The medkit is restocked",
    State.SHORT_CIRCUIT: "The short circuit is mended",
    State.AIMING: "",
    State.DEFENDING: "",
    State.TANGLED: "Is free of the threads",
} | dict.fromkeys(UNTOLD, "")


@dataclass(frozen=True, slots=True)
class OpeningUsed(Effect):
    """An attacker has had their one bonus against a target who is off balance or exposed."""

    by: str

    def apply(self, character: Character) -> Character:
        conditions = tuple(
            replace(c, used_by=(*c.used_by, self.by)) if c.state is State.OFF_BALANCE else c
            for c in character.conditions
            if (c.state, c.against) != (State.EXPOSED, self.by)
        )
        return replace(character, conditions=conditions)


@dataclass(frozen=True, slots=True)
class StreakSet(Effect):
    """A "+15 on the next 4" begins, is renewed, or counts down."""

    streak: Streak

    def apply(self, character: Character) -> Character:
        new = self.streak
        others = [old for old in character.streaks if not old.covers(new.skill, new.subject)]
        return replace(character, streaks=(*others, new) if new.uses else tuple(others))

    def tell(self, character: Character) -> str:
        return self.streak.label if self.streak.uses else "The +15 bonus is used up"


class Immunity(Term):
    ROBOT = "robot-ignores", "No effect on a robot: {}"


def ignores(character: Character, state: State) -> bool:
    return character.is_robot and state in ROBOTS_IGNORE


def afflict(character: Character, condition: Condition, lasts: Dice | None = None) -> list[Effect]:
    """A condition, or the news that a robot ignores it."""
    if ignores(character, condition.state):
        return [Happened(character.id, Immunity.ROBOT, condition.state.label.lower())]
    return [Afflicted(character.id, condition, lasts)]


def knock_out(character: Character) -> list[Effect]:
    return afflict(character, Condition(State.KNOCKED_OUT), D100)

"""Conditions and bonuses that begin and end."""

from dataclasses import dataclass
from math import inf

from frontier.engine import D100, Ask, Dice, RollPurpose
from frontier.engine.frozen import replace
from frontier.starfrontiers.clock import duration
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.story import Event, Halved, Happened, immune_to
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import ROBOTS_IGNORE, UNTOLD, Condition, State, Streak
from frontier.starfrontiers.people.creatures import Threat

_HOW_LONG = {
    State.KNOCKED_OUT: RollPurpose("turns-out", "Turns knocked out", "knockouts"),
    State.DYING: RollPurpose("turns-to-live", "Turns to live", "L16"),
    State.COUGHING: RollPurpose("turns-coughing", "Turns of coughing", "grenades"),
}


@dataclass(frozen=True, slots=True)
class Afflicted(Effect):
    """A condition begins, for `lasts` times `unit` turns if that is still to be rolled.

    If it is `halved`, that roll is, rounding up.
    """

    condition: Condition
    lasts: Dice | None = None
    unit: int = 1
    halved: bool = False

    def settle(self, ask: Ask, character: Character) -> Effect:
        if not self.lasts:
            return self
        state = self.condition.state
        why = RollPurpose(f"lasts-{state}", f"{state.label}, for how long?", "own-tables")
        why = _HOW_LONG.get(state, why) if self.unit == 1 else why
        turns = self.unit * ask.total(why, self.lasts, who=character)
        turns = (turns + 1) // 2 if self.halved else turns
        return Afflicted(self.who, replace(self.condition, turns=turns))

    def apply(self, character: Character) -> Character:
        """Add the condition. Beside its like, the worse duration and greater strength stand."""
        new = self.condition
        if old := next(filter(new.is_like, character.conditions), None):
            worse = min if new.kills else max
            stands = worse(new, old, key=lambda c: inf if c.turns is None else c.turns + c.waits)
            strength = max(old.strength, new.strength)
            new = replace(new, turns=stands.turns, waits=stands.waits, strength=strength)
        others = (condition for condition in character.conditions if condition is not old)
        return replace(character, conditions=(*others, new))

    def tell(self, character: Character) -> str:
        state, turns = self.condition.state, self.condition.turns
        strength = f" (strength {self.condition.strength})" if self.condition.strength else ""
        lasts = "" if turns is None else f" for {duration(turns)}"
        if state in UNTOLD or character.death:
            return ""
        if state is State.DYING and turns is not None:
            return (
                f"Lung failing: dies in {duration(turns)}, unless lying still until major surgery"
            )
        detail = self.condition.detail
        return f"{self.condition.title}{strength}{lasts}" + (f": {detail}" if detail else "")

    def tell_table(self, character: Character) -> str:
        return self.condition.table_label if self.tell(character) else ""


@dataclass(frozen=True, slots=True)
class Relieved(Effect):
    """A condition ends."""

    state: State

    def apply(self, character: Character) -> Character:
        conditions = tuple(c for c in character.conditions if c.state is not self.state)
        return replace(character, conditions=conditions)

    def tell(self, character: Character) -> str:
        if character.death and self.state not in _TREATED_IN_THE_DEAD:
            return ""
        return _ENDINGS.get(self.state, f"No longer {self.state.label.lower()}")

    def tell_table(self, character: Character) -> str:
        return self.tell(character)


_TREATED_IN_THE_DEAD = (State.BLEEDING, State.DYING, State.POISONED, State.INFECTED, State.DISEASED)
"""Worth telling when they end, since they would otherwise come back with the revived."""

_ENDINGS = {
    State.KNOCKED_OUT: "Wakes up",
    State.DYING: "The lung is safe",
    State.PRONE: "Is up again",
    State.DISARMED: "Picks up what was dropped",
    State.STRAINED: "The throwing arm is sound again",
    State.UPPER_HAND: "Loses the upper hand",
    State.SURRENDERED: "Is back in the fight",
    State.RAGING: "Calms down",
    State.KIT_SHORT: "The medkit is restocked",
    State.BOOSTED: "The stimdose wears off",
    State.WORN_OUT: "Is rested",
    State.SHORT_CIRCUIT: "The short circuit is mended",
    State.HOLDING: "Lets go",
    State.BURNT: "The burns are dressed",
    State.HELD: "Is free",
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


class Immunity(Event):
    """Why a condition does not take hold."""

    ROBOT = "robot-ignores", "No effect on a robot: {}", True
    NOTHING_HELD = "nothing-held", "Holds nothing that could be dropped", True
    NO_SUCH_PART = "no-such-part", "Has no {} to wound", True


THREATS = {State.BURNING: Threat.FIRE, State.POISONED: Threat.POISON}
"""The conditions that a creature's own defences can stop or halve."""


def ignores(character: Character, state: State) -> bool:
    return character.is_robot and state in ROBOTS_IGNORE


def afflict(
    character: Character, condition: Condition, lasts: Dice | None = None, *, unit: int = 1
) -> list[Effect]:
    """Give a condition, or the news that it means nothing to this character."""
    if ignores(character, condition.state):
        return [Happened(character.id, Immunity.ROBOT, condition.state.label.lower())]
    if condition.state in THREATS and (immune := immune_to(character, THREATS[condition.state])):
        return immune
    if condition.state is State.DISARMED and character.fights_with_body:
        return [Happened(character.id, Immunity.NOTHING_HELD)]
    return [Afflicted(character.id, condition, lasts, unit)]


def knock_out(character: Character) -> list[Effect]:
    """Put somebody out for d100 turns, counted from the end of this one."""
    return afflict(character, Condition(State.KNOCKED_OUT, waits=True), D100)


def put_to_sleep(character: Character) -> list[Effect]:
    """Knock somebody out by a stun or a drug: half as long, if they take half from those."""
    if not character.natural_defences.halves(Threat.STUN):
        return knock_out(character)
    asleep = Afflicted(character.id, Condition(State.KNOCKED_OUT, waits=True), D100, halved=True)
    return [Halved(character.id, Threat.STUN), asleep]

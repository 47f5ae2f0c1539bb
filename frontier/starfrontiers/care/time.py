"""Time passing: by turns, minutes or days."""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil

from frontier.engine import Ask, Dice, RollPurpose, Term, counted
from frontier.engine.expression import MAX_DICE
from frontier.starfrontiers.clock import DAY, TEN_HOURS
from frontier.starfrontiers.effects.care import (
    Drained,
    Elapsed,
    Lapsed,
    Paid,
    WoundHealed,
    counts_down,
    sap,
)
from frontier.starfrontiers.effects.conditions import THREATS, Afflicted, Relieved
from frontier.starfrontiers.effects.doses import REST_AFTER_LOAN
from frontier.starfrontiers.effects.effect import Effect, after
from frontier.starfrontiers.effects.harm import Healed, Hurt, Killed, burn
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.revival import turns_until_lost

HOSPITAL_CREDITS_A_DAY = 50

_ROLLED = {
    State.BLEEDING: (RollPurpose("bleeding", "Bleeding", "L15"), 5),
    State.BURNING: (RollPurpose("burning", "Burning", "grenades"), 10),
}
_DRAINING = (*_ROLLED, State.POISONED)
_CURED = "The hospital cures the fatal disease"


class Care(Term):
    """How somebody spends their days, with the Stamina that each whole day restores."""

    NONE = "none", "On the move", 0
    REST = "rest", "Resting", 1
    HOSPITAL = "hospital", "In hospital", 20

    def __init__(self, id: str, label: str = "", stamina: int = 0) -> None:
        super().__init__(id, label)
        self.stamina = stamina


def in_danger(character: Character) -> list[Condition]:
    """The conditions that will cost Stamina, or life, if time passes."""
    if character.death:
        return []
    return [
        condition
        for condition in character.conditions
        if condition.state in (*_DRAINING, State.INFECTED)
        or condition.loss
        or (condition.kills and counts_down(character, condition))
    ]


def pass_time(
    ask: Ask,
    character: Character,
    turns: int,
    *,
    care: Care = Care.NONE,
    clock: int = 0,
    discharge: bool = False,
) -> list[Effect]:
    """All that happens to one character, in order. `clock` is the game time at the start.

    Time moves in spans in which nothing can end or die, so days cost little more than turns.
    Only the whole days of this one stretch count for rest or hospital. With `discharge`, a
    hospital bills only the days on which there is Stamina to restore. A stay of a day or more cures
    a fatal disease, and dresses bad burns, as it begins.
    """
    if not (character.conditions or character.wounds or character.death or care.stamina):
        return []
    effects: list[Effect] = []
    passed = restored = days = 0
    if care is Care.HOSPITAL and turns >= DAY and not character.death:
        effects += (Lapsed(character.id, c, _CURED) for c in character.conditions if c.fatal)
        if character.has(State.BURNT):
            effects.append(Relieved(character.id, State.BURNT))
        character = after(character, effects)
    cured = bool(effects)
    while passed < turns:
        span = min([turns - passed, *_horizons(character, clock + passed)])
        if care.stamina and in_danger(character):
            span = min(span, DAY - passed % DAY)
        new_days = (passed + span) // DAY - passed // DAY
        passed += span
        happenings = _span(ask, character, span, clock + passed)
        if passed < turns or care is not Care.NONE:
            character = after(character, happenings)
        if care is not Care.NONE and not (character.death or character.is_robot):
            days += min(new_days, days_to_heal(character)) if discharge else new_days
            if points := min(care.stamina * new_days, character.hurt):
                restored += points
                happenings.append(Healed(character.id, points))
                character = happenings[-1].apply(character)
        effects += happenings
    if care is Care.HOSPITAL and (days := max(days, int(cured))):
        bill = hospital_bill(days, restored)
        effects.append(Paid(character.id, bill, f"{counted(days, 'day')} in hospital"))
    return _merged(effects)


def needs_hospital(character: Character) -> bool:
    """Whether a hospital has Stamina to restore to them, now or as their ailments take it."""
    if character.death or character.is_robot:
        return False
    return (
        character.hurt > 0
        or character.has(State.BURNT)
        or any(c.state is not State.DYING for c in in_danger(character))
    )


def days_to_heal(character: Character) -> int:
    """The days that a hospital needs to restore all their Stamina."""
    return ceil(character.hurt / Care.HOSPITAL.stamina)


def hospital_bill(days: int, restored: int) -> int:
    """Price a stay in hospital: by the day, and a credit for each point of Stamina."""
    return HOSPITAL_CREDITS_A_DAY * days + restored


def _horizons(character: Character, now: int) -> Iterator[int]:
    """The turns until each next thing that must be looked at by itself."""
    for condition in character.conditions:
        if counts_down(character, condition):
            yield 1 if condition.waits else max(1, condition.turns or 0)
    if character.death:
        if _fading(character):
            yield turns_until_lost(character)
        return
    yield from (max(1, wound.turns) for wound in character.wounds if wound.turns is not None)
    if any(map(_is_slow, character.conditions)):
        yield TEN_HOURS - now % TEN_HOURS
    quick = (c for c in character.conditions if c.state in _DRAINING and not c.slow)
    losses = [c.loss for c in character.conditions if c.loss]
    yield from (max(1, MAX_DICE // loss.count) for loss in losses if loss.count)
    if worst := sum(map(_worst_turn, quick)) + sum(loss.highest for loss in losses):
        yield max(1, min(MAX_DICE, (character.stamina - 1) // worst))


def _is_slow(condition: Condition) -> bool:
    return condition.slow or condition.state is State.INFECTED


def _worst_turn(condition: Condition) -> int:
    return _ROLLED[condition.state][1] if condition.state in _ROLLED else condition.strength


def _fading(character: Character) -> bool:
    return not character.is_robot and turns_until_lost(character) > 0


def _span(ask: Ask, character: Character, turns: int, now: int) -> list[Effect]:
    """Play one stretch of time.

    The dead neither bleed nor burn, and one who dies in this span has not lain for it.
    """
    drains = [] if character.death else list(_drains(ask, character, turns, now))
    effects = [*drains, Elapsed(character.id, turns)]
    later = after(character, effects)
    effects += _endings(later, spent=bool(drains) and later.stamina <= 0)
    if _fading(character) and not _fading(later):
        effects.append(Killed(character.id, final=True))
    return effects


def _drains(ask: Ask, character: Character, turns: int, now: int) -> Iterator[Effect]:
    for condition in character.conditions:
        state, amount = condition.state, 0
        halved = THREATS.get(state) in character.natural_defences.half
        share = 2 if halved else 1
        if state in _ROLLED and not condition.waits:
            why, sides = _ROLLED[state]
            amount = ask.total(why, Dice(turns, sides), who=character) // share
        elif _is_slow(condition):
            amount = 0 if now % TEN_HOURS else condition.strength // share
        elif state is State.POISONED:
            amount = turns * (condition.strength // share)
        if amount:
            yield Drained(character.id, amount, state not in _ROLLED, cause=state, halved=halved)
        if state is State.BURNING:
            yield from burn(character, amount)
    yield from sap(ask, character, turns)


def _endings(character: Character, *, spent: bool) -> Iterator[Effect]:
    """End the conditions, wounds and lives whose time is up.

    `spent`: the last Stamina has just gone. Nobody is said to wake in the turn they die.
    """
    who = character.id
    over = [c for c in character.conditions if c.turns == 0 and counts_down(character, c)]
    succumbs = any(condition.kills for condition in over)
    dead = character.death or spent or succumbs
    for condition in over:
        if condition.kills:
            words = "The disease runs its course" if condition.fatal else "The lung gives out"
        elif dead or _outlasted(condition, character):
            words = ""
        elif condition.name:
            words = condition.ending
        else:
            words = Relieved(who, condition.state).tell(character)
        yield Lapsed(who, condition, words)
        if condition.state is State.BOOSTED and not dead:
            yield from _come_down(character, condition.strength)
    yield from (WoundHealed(who, wound) for wound in character.wounds if wound.turns == 0)
    if spent or succumbs:
        yield Killed(who, outright=succumbs)


def _come_down(character: Character, lent: int) -> Iterator[Effect]:
    """Take back what a stimdose lent, but never the last point, and call for rest."""
    if owed := min(lent, max(0, character.stamina - 1)):
        yield Hurt(character.id, owed)
    yield Afflicted(character.id, Condition(State.WORN_OUT, REST_AFTER_LOAN))


def _outlasted(ended: Condition, character: Character) -> bool:
    """Whether another poison or disease runs on after this one."""
    others = (c for c in character.conditions if c.state is ended.state and c.turns != 0)
    return ended.state in (State.POISONED, State.DISEASED) and any(others)


def _merged(effects: list[Effect]) -> list[Effect]:
    """Tell a run of like losses or gains as one, so that two weeks read as a line or two."""
    merged: list[Effect] = []
    runs: dict[Effect, int] = {}
    for effect in effects:
        if isinstance(effect, Hurt | Healed):
            kind = replace(effect, amount=0)
            if kind in runs and isinstance(earlier := merged[runs[kind]], Hurt | Healed):
                merged[runs[kind]] = replace(earlier, amount=earlier.amount + effect.amount)
                continue
            # A gain moved ahead of a loss would be capped at full Stamina.
            runs = {k: at for k, at in runs.items() if type(k) is type(kind)} | {kind: len(merged)}
        merged.append(effect)
    return merged

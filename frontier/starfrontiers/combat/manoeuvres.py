"""What a fighter can do besides attacking, and what the end of a turn or a fight brings."""

from collections.abc import Iterator
from dataclasses import replace

from frontier.engine import Ask, InputError, RollPurpose, Term
from frontier.starfrontiers.clock import MINUTE
from frontier.starfrontiers.effects.conditions import Relieved, afflict
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.gear import ScreenDrained, WeaponTended
from frontier.starfrontiers.effects.story import Event, Happened
from frontier.starfrontiers.gear.weapons import Fault
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.species import Species

BREAKS_THREADS = 100
RAGE = RollPurpose("battle-rage", "Battle rage", "species", yes="Rages", no="Stays calm")

FOR_THE_FIGHT = (
    State.PRONE,
    State.DISARMED,
    State.IN_PAIN,
    State.OFF_BALANCE,
    State.EXPOSED,
    State.UPPER_HAND,
    State.DEFENDING,
    State.AIMING,
    State.RAGING,
    State.SURPRISED,
    State.SURRENDERED,
    State.HOLDING,
    State.HELD,
)


class Manoeuvre(Term):
    """Something that a fighter can do besides attacking."""

    PICK_UP = "pick-up", "Pick it up", "takes the turn"
    STAND = "stand", "Stand up", "takes the turn"
    SMOTHER = "smother", "Put out the flames", "takes the turn, if the referee allows it"
    CUT_FREE = "cut-free", "Get free", "with solvaway, or 100 Strength between two"
    LIE_STILL = "lie-still", "Lie still", "the lung gets no worse"
    STIR = "stir", "Stop lying still", "the lung's count runs on"
    AIM = "aim", "Careful aim", "+15 on one shot this turn"
    DEFEND = "defend", "Defend", "blows take −15; no attack"
    RAGE = "rage", "Battle rage", "roll for +20 in melee"
    DROP = "drop", "Drop prone", "shots at them take −5"
    WAIT = "wait", "Move or wait", "counts as having acted"

    @property
    def takes_the_turn(self) -> bool:
        return self not in (Manoeuvre.STIR, Manoeuvre.AIM, Manoeuvre.RAGE, Manoeuvre.DROP)


class FightEvent(Event):
    """Small news of a fight."""

    CALM = "calm", "The rage does not come", True
    HALTS = "halts", "Halts for this turn with a short circuit", "Halts"


_ENDS = {
    Manoeuvre.PICK_UP: State.DISARMED,
    Manoeuvre.STAND: State.PRONE,
    Manoeuvre.SMOTHER: State.BURNING,
    Manoeuvre.CUT_FREE: State.TANGLED,
    Manoeuvre.STIR: State.LYING_STILL,
}
_DONE_FOR_THEM = (Manoeuvre.SMOTHER, Manoeuvre.CUT_FREE, Manoeuvre.LIE_STILL)
_HOLDING = (State.TANGLED, State.LYING_STILL, State.SURPRISED, State.BURNT)
_BEGINS = {
    Manoeuvre.LIE_STILL: Condition(State.LYING_STILL),
    Manoeuvre.AIM: Condition(State.AIMING, turns=1),
    Manoeuvre.DEFEND: Condition(State.DEFENDING, turns=1, waits=True),
    Manoeuvre.RAGE: Condition(State.RAGING),
    Manoeuvre.DROP: Condition(State.PRONE),
}


def manoeuvres(character: Character) -> list[Manoeuvre]:
    """List the manoeuvres open to a character now. Others can see to one who is out."""
    if character.death:
        return []
    suits = {
        Manoeuvre.LIE_STILL: character.has(State.DYING),
        Manoeuvre.RAGE: character.species is Species.YAZIRIAN,
        **{manoeuvre: character.has(state) for manoeuvre, state in _ENDS.items()},
    }
    already = {m for m, condition in _BEGINS.items() if character.has(condition.state)}
    already.discard(Manoeuvre.DEFEND)
    possible = _DONE_FOR_THEM if character.down else Manoeuvre
    return [m for m in possible if suits.get(m, True) and m not in already]


def perform(ask: Ask, character: Character, manoeuvre: Manoeuvre) -> list[Effect]:
    if manoeuvre not in manoeuvres(character):
        raise InputError(f"{character.name} can't do that now.")
    if manoeuvre in _ENDS:
        return [Relieved(character.id, _ENDS[manoeuvre])]
    if manoeuvre is Manoeuvre.RAGE and not ask.check(RAGE, chance=character.gift, who=character):
        return [Happened(character.id, FightEvent.CALM)]
    return afflict(character, _BEGINS[manoeuvre]) if manoeuvre in _BEGINS else []


def halts(character: Character, turn: int) -> bool:
    """Whether a robot loses this turn to a short circuit, as it does every even one."""
    return character.has(State.SHORT_CIRCUIT) and not character.down and turn % 2 == 0


def held_back(character: Character) -> bool:
    """Whether one who is awake can't act: tangled, surprised, burnt, lying still or rising."""
    return bool(character.conditions) and any(
        each.state in _HOLDING or (each.state is State.PRONE and each.turns)
        for each in character.conditions
    )


def end_of_turn(
    character: Character, turn: int, rules: HouseRules, *, turns: int = 1
) -> Iterator[Effect]:
    """End a turn of a fight, or several `turns` starting with this one.

    This is what only a fight keeps track of. Time's own effects are in `pass_time`.
    """
    minutes = (turn + turns - 1) // MINUTE - (turn - 1) // MINUTE
    if minutes and character.screen and character.power:
        screen = rules.defence(character.screen)
        if screen.idle_drain:
            yield ScreenDrained(
                character.id, screen.name, min(minutes * screen.idle_drain, character.power)
            )
    if not character.conditions:
        return
    if character.has(State.TANGLED) and not character.down:
        strong = character.score(Ability.STRENGTH) >= BREAKS_THREADS
        if (strong and not character.lacks(Ability.STRENGTH)) or character.stamina > BREAKS_THREADS:
            yield Relieved(character.id, State.TANGLED)
    if halts(character, turn + turns):
        yield Happened(character.id, FightEvent.HALTS)


def end_of_fight(character: Character) -> Iterator[Effect]:
    """End stances, and see to jams and breaks, once a fight is over. Everything else stays."""
    yield from (Relieved(character.id, state) for state in FOR_THE_FIGHT if character.has(state))
    for item in character.weapons:
        if item.fault in (Fault.JAMMED, Fault.BROKEN):
            yield WeaponTended(character.id, replace(item, fault=None), "")

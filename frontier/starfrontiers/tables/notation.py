"""Effects as they are written in a row's brackets, such as `x2, attacker prone for 1 turn`."""

import re
from dataclasses import replace

from frontier.engine import Dice, InputError, Term, fold
from frontier.engine.limits import Between
from frontier.engine.tables import RowEffect
from frontier.engine.text import quoted, slug
from frontier.starfrontiers.gear.weapons import Fault
from frontier.starfrontiers.people.conditions import BY_A_DOSE, NAMED, State
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.tables.vocabulary import (
    AddDamage,
    FailWeapon,
    Incident,
    Inflict,
    Injure,
    Kill,
    Knockout,
    LoseStamina,
    MultiplyDamage,
    Period,
    Personal,
    Punch,
    RollOn,
    Subject,
    Trigger,
)

FACTORS = Between(0, 20)
STRENGTHS = Between(1, 999)
USUAL_STRENGTH = {State.POISONED: 5, State.INFECTED: 6, State.DISEASED: 10}
STATES = tuple(state for state in State if state not in (*BY_A_DOSE, *NAMED, State.SURRENDERED))
LOCATIONS = tuple(place for place in Location if place not in (Location.NOTHING, Location.DEATH))
_LONGEST = 9_999

_SUBJECTS = dict.fromkeys(("attacker", "self", "specialist"), Subject.ATTACKER) | dict.fromkeys(
    ("target", "patient", "robot"), Subject.TARGET
)


def _spelt(term: Term) -> str:
    return term.replace("-", " ")


_STATES = {_spelt(state): state for state in STATES}
_PHRASES: dict[str, RowEffect] = {
    str(effect): effect
    for effect in (
        Knockout(),
        Kill(),
        *map(Injure, LOCATIONS),
        *map(FailWeapon, Fault),
        *map(Trigger, Incident),
    )
} | {"knock out": Knockout(), "knocked out": Knockout(), "killed": Kill(), "death": Kill()}


def read_effect(text: str) -> RowEffect:
    """Read one effect, in any letter case and spacing. It is the reverse of `str(effect)`."""
    words = " ".join(fold(text).split())
    first, _, rest = words.replace(":", " ", 1).partition(" ")
    on = _SUBJECTS.get(first)
    try:
        effect = _read(rest.strip() if on else words)
    except InputError as error:
        raise InputError(f"{quoted(text.strip())}: {error}") from None
    if effect is None:
        raise InputError(
            f"{quoted(text.strip())} is no effect. Some are +1d10, x2, knockout and dead."
        )
    if isinstance(effect, Personal):
        return replace(effect, on=on)
    if on:
        raise InputError(f"{quoted(text.strip())}: that effect can't be given to somebody else.")
    return effect


def _read(words: str) -> RowEffect | None:
    spelt = re.sub("(?<=[a-z])-(?=[a-z])", " ", words)
    if spelt in _PHRASES:
        return _PHRASES[spelt]
    if found := re.fullmatch(r"roll on (.+)", words):
        return RollOn(table) if (table := slug(found[1])) else None
    if found := re.fullmatch(r"[x×*] ?([0-9]{1,9})(?: damage)?", words):
        return MultiplyDamage(_within(FACTORS, found[1], "The factor"))
    if found := re.fullmatch(r"\+ ?(.+)|(- ?[0-9d].*)", words.removesuffix(" damage")):
        return AddDamage(_amount(found[1] or found[2]))
    if found := re.fullmatch(r"loses? (.+?)(?: stamina| sta)?", words):
        return LoseStamina(_positive(_amount(found[1])))
    condition = r"([a-z ]+?)(?: ([0-9]{1,9}))?(?: for (.+?) ?(turn|minute|hour|day)s?)?"
    if (found := re.fullmatch(condition, spelt)) and found[1] in _STATES:
        return _condition(_STATES[found[1]], *found.group(2, 3, 4))
    return None


def _amount(words: str) -> Dice | Punch:
    if found := re.fullmatch(r"(?:([0-9]{1,9}) ?[x×*]? ?)?punch", words):
        return Punch(_within(Between(1, FACTORS.high), found[1] or "1", "The factor"))
    return Dice.parse(words)


def _positive(amount: Dice | Punch) -> Dice | Punch:
    if isinstance(amount, Dice) and amount.lowest < 0:
        raise InputError("It can't come to less than 0.")
    return amount


def _condition(state: State, strength: str | None, time: str | None, unit: str | None) -> Inflict:
    if strength and state not in USUAL_STRENGTH:
        raise InputError(f"Give its time as in “{_spelt(state)} for 2 turns”.")
    points = _within(STRENGTHS, strength, "Its strength") if strength else None
    lasts = Dice.parse(time) if time else None
    if lasts and not 1 <= lasts.lowest <= lasts.highest <= _LONGEST:
        raise InputError(f"Its time must come to from 1 to {_LONGEST:,}.")
    return Inflict(
        state, lasts, Period(unit or Period.TURN), points or USUAL_STRENGTH.get(state, 0)
    )


def _within(limit: Between, digits: str, what: str) -> int:
    try:
        return limit.check(int(digits))
    except InputError as error:
        raise InputError(f"{what} {error}.") from None

"""All that a table's row can do. `resolution/interpreter.py` plays it."""

from collections.abc import Mapping
from dataclasses import dataclass

from frontier.engine import Dice, Table, Term
from frontier.engine.tables import RowEffect
from frontier.starfrontiers.clock import DAY, HOUR, MINUTE
from frontier.starfrontiers.gear.weapons import Fault
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.wounds import Location

BOUNCE_TABLE = "bounce"


class Subject(Term):
    """Whom an effect befalls, if not the usual one: a hit's victim, or else whoever rolled."""

    ATTACKER = "attacker", "Attacker", "or whoever makes the check"
    TARGET = "target", "Target", "or the patient or robot; a fumbled attack has none"


class Period(Term):
    """What a condition's time is counted in, with its length in turns."""

    TURN = "turn", "Turns", 1
    MINUTE = "minute", "Minutes", MINUTE
    HOUR = "hour", "Hours", HOUR
    DAY = "day", "Days", DAY

    def __init__(self, id: str, label: str = "", turns: int = 0) -> None:
        super().__init__(id, label)
        self.turns = turns


@dataclass(frozen=True, slots=True)
class Punch:
    """An amount of damage: the attacker's punching score, so many `times`."""

    times: int = 1

    def __str__(self) -> str:
        return "punch" if self.times == 1 else f"{self.times} punch"


def _amount(amount: Dice | Punch) -> str:
    if isinstance(amount, Dice):
        return str(amount)
    return "the punching score" if amount.times == 1 else f"{amount.times} × the punching score"


@dataclass(frozen=True, slots=True, kw_only=True)
class Personal(RowEffect):
    """An effect on one person, who is `on` if it isn't the usual one."""

    on: Subject | None = None

    def _written(self, text: str) -> str:
        return f"{self.on} {text}" if self.on else text

    def _worded(self, words: str) -> str:
        return f"{self.on.label}: {words[0].lower()}{words[1:]}" if self.on else words


@dataclass(frozen=True, slots=True)
class AddDamage(Personal):
    """More damage, before defences. To somebody who was not hit, it is all the damage."""

    amount: Dice | Punch

    def __str__(self) -> str:
        return self._written(f"+{self.amount}".replace("+-", "-"))

    @property
    def label(self) -> str:
        return self._worded(f"+{_amount(self.amount)} damage".replace("+-", "−"))


@dataclass(frozen=True, slots=True)
class MultiplyDamage(RowEffect):
    """A hit's damage is multiplied, before anything is added and before defences."""

    factor: int

    def __str__(self) -> str:
        return f"x{self.factor}"

    @property
    def label(self) -> str:
        return f"Damage ×{self.factor}"


@dataclass(frozen=True, slots=True)
class LoseStamina(Personal):
    """Stamina is lost, whatever the defences."""

    amount: Dice | Punch

    def __str__(self) -> str:
        return self._written(f"loses {self.amount}")

    @property
    def label(self) -> str:
        return self._worded(f"Loses {_amount(self.amount)} Stamina")


@dataclass(frozen=True, slots=True)
class Knockout(Personal):
    """Out for d100 turns."""

    def __str__(self) -> str:
        return self._written("knockout")

    @property
    def label(self) -> str:
        return self._worded("Knocked out for d100 turns")


@dataclass(frozen=True, slots=True)
class Kill(Personal):
    """Death outright, which only a freeze field can help."""

    def __str__(self) -> str:
        return self._written("dead")

    @property
    def label(self) -> str:
        return self._worded("Killed outright")


@dataclass(frozen=True, slots=True)
class Injure(Personal):
    """One of Liebeling's wounds, as bad as the hit makes it."""

    location: Location

    def __str__(self) -> str:
        return self._written(f"wound {self.location.label.lower()}")

    @property
    def label(self) -> str:
        return self._worded(f"{self.location.label} wound")

    @property
    def detail(self) -> str:
        return self.location.detail


@dataclass(frozen=True, slots=True)
class Inflict(Personal):
    """A condition, which `lasts` so many of a `unit`, or else until something ends it."""

    state: State
    lasts: Dice | None = None
    unit: Period = Period.TURN
    strength: int = 0

    def __str__(self) -> str:
        strength = f" {self.strength}" if self.strength else ""
        return self._written(f"{self.state.replace('-', ' ')}{strength}{self._time}")

    @property
    def label(self) -> str:
        strength = f" ({self.strength})" if self.strength else ""
        return self._worded(f"{self.state.label}{strength}{self._time}")

    @property
    def detail(self) -> str:
        return self.state.detail

    @property
    def _time(self) -> str:
        if self.lasts is None:
            return ""
        return f" for {self.lasts} {self.unit}{'' if self.lasts.highest == 1 else 's'}"


@dataclass(frozen=True, slots=True)
class FailWeapon(RowEffect):
    """The attacker's weapon is put out of order."""

    fault: Fault

    def __str__(self) -> str:
        return f"weapon {self.fault}"

    @property
    def label(self) -> str:
        return f"Weapon {self.fault.label.lower()}"


class Incident(Term):
    """A happening with a rule of its own. Where it makes no sense, nothing comes of it."""

    NOTHING_SPENT = "no-ammunition-spent", "No ammunition is spent"
    WEAPON_EXPLODES = "weapon-explodes", "The weapon explodes, or breaks if it can't"
    FALLS_SHORT = "falls-short", "The grenade falls short and bounces"
    AT_OWN_FEET = "at-own-feet", "The grenade lands at the thrower's feet"
    COMES_BACK = "comes-back", "A grenade that fell short comes back at the thrower"
    CHARGE_EXPLODES = "charge-explodes", "The charge explodes"
    CHARGE_FIZZES = "charge-explodes-with-warning", "The charge explodes, with a check for half"
    BATTERY_EXPLODES = "battery-explodes", "The parabattery explodes", "2d10 times its type"
    REBOOT = "reboot", "The machine reboots", "1d10 minutes"
    STREAK = "on-a-roll", "+15 on the next 4 checks"


@dataclass(frozen=True, slots=True)
class Trigger(RowEffect):
    """An incident takes its course."""

    incident: Incident

    def __str__(self) -> str:
        return self.incident.replace("-", " ")

    @property
    def label(self) -> str:
        return self.incident.label

    @property
    def detail(self) -> str:
        return self.incident.detail

    @property
    def leads_to(self) -> str | None:
        return BOUNCE_TABLE if self.incident is Incident.FALLS_SHORT else None


@dataclass(frozen=True, slots=True)
class RollOn(RowEffect):
    """A roll on another table, by id, whose row applies as well."""

    table: str

    def __str__(self) -> str:
        return f"roll on {self.table}"

    @property
    def label(self) -> str:
        return f"Roll on {self.table.replace('-', ' ')}"

    def worded(self, tables: Mapping[str, Table]) -> str:
        return f"Roll on {tables[self.table].title}" if self.table in tables else self.label

    @property
    def leads_to(self) -> str:
        return self.table

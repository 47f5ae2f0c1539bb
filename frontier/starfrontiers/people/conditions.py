"""Passing states, and bonuses that are used up."""

from dataclasses import dataclass
from typing import Annotated

from frontier.engine import Dice, InputError, Term
from frontier.engine.limits import Between, Count, Id, Length, Phrase
from frontier.starfrontiers.clock import duration
from frontier.starfrontiers.skills import AnySkill


class State(Term):
    """A kind of condition, with what it does."""

    KNOCKED_OUT = "knocked-out", "Knocked out"
    BLEEDING = "bleeding", "Bleeding", "1d5 Stamina at the end of each turn, until first aid"
    DYING = "dying", "Lung failing", "dies when time runs out; must lie still until major surgery"
    LYING_STILL = "lying-still", "Lying still", "a failing lung gets no worse"
    BURNING = "burning", "Burning", "1d10 Stamina at the end of each turn"
    POISONED = "poisoned", "Poisoned", "loses Stamina each turn, until antitox"
    INFECTED = "infected", "Infected", "loses Stamina every 10 hours, until treated"
    DISEASED = "diseased", "Diseased", "a penalty on ability checks, until cured"
    TANGLED = "tangled", "Tangled", "held fast; breaking out takes 100 Strength"
    COUGHING = "coughing", "Coughing", "−10 on ability checks"
    PRONE = "prone", "Prone", "on the ground; getting up takes the place of an attack"
    DISARMED = "disarmed", "Dropped what was held", "1 turn to pick it up"
    IN_PAIN = "in-pain", "In pain", "−10 to hit, until first aid or the end of the fight"
    STRAINED = "strained", "Throwing arm hurt", "−5 on throws, until Stamina is full"
    OFF_BALANCE = "off-balance", "Off balance", "each attacker has +15 on one attack"
    EXPOSED = "exposed", "Exposed", "that opponent has +10 on one attack"
    UPPER_HAND = "upper-hand", "Upper hand", "that opponent's blows take −10"
    DEFENDING = "defending", "Defending", "blows against them take −15"
    AIMING = "aiming", "Aiming", "+15 on one shot, if standing still"
    RAGING = "raging", "Battle rage", "+20 to hit in melee"
    ENCUMBERED = "encumbered", "Encumbered", "half speed, and −10 to hit in melee"
    KIT_SHORT = "kit-short", "Medkit run down", "−5 on medical checks, until it is restocked"
    DOSED = "dosed", "Had biocort", "first aid restores no more Stamina for now"
    STIMULATED = "stimulated", "Had a stimdose", "another has no effect for now"
    BOOSTED = "boosted", "On a stimdose", "the Stamina that it lends goes when it wears off"
    WORN_OUT = "worn-out", "Worn out", "must rest after a stimdose"
    SHORT_CIRCUIT = "short-circuit", "Short circuit", "halts every other turn"
    HAYWIRE = "haywire", "Haywire", "acts at random, as the referee likes"
    LIMPING = "limping", "Limping", "half speed, until Stamina is full"
    BURNT = "burnt", "Badly burnt", "helpless, until a day in hospital"
    SURPRISED = "surprised", "Surprised", "may only move or take cover"
    SURRENDERED = "surrendered", "Surrendered", "out of the fight, and can be looted after it"
    HOLDING = "holding", "Holding", "may do the punching score each turn, with no roll†"
    HELD = "held", "Held", "can only try to break free†"
    OWN = "own", "The referee's own"


class Rolls(Term):
    """The chances that a condition of the referee's own modifies."""

    ALL = "all", "Attacks and checks"
    ATTACKS = "attacks", "Attacks"
    CHECKS = "checks", "Checks"


UNTOLD = (State.DOSED, State.STIMULATED)
"""Bookkeeping, which no row or log shows."""
BY_A_DOSE = (*UNTOLD, State.BOOSTED)
"""Those that only a drug can give."""
AGAINST_ONE = (State.EXPOSED, State.UPPER_HAND)
"""Those that hold against one opponent."""
HOLDS = (State.HOLDING, State.HELD)
NAMED = (*HOLDS, State.OWN)
"""Those that mean nothing without a name: the other wrestler's, or their own."""
ROBOTS_IGNORE = frozenset({State.KNOCKED_OUT, State.BLEEDING, State.POISONED, State.COUGHING})


@dataclass(frozen=True)
class Condition:
    """A state, and how long it has left. Without `turns` it lasts until something ends it.

    One that `waits` starts to count after the present turn, so that "for 1 turn" always covers
    the opponents' next attacks. `against` is the one opponent it concerns, and `used_by` those
    who have had their bonus from it. `strength` is that of a poison, infection or disease.
    One of the referee's own has a `name`, and may have a `modifier` and a `loss` each turn.
    A `slow` poison takes it every ten hours, and a `fatal` disease kills when its time is up.
    """

    state: State
    turns: Count | None = None
    waits: bool = False
    strength: Count = 0
    against: Id | None = None
    used_by: Annotated[tuple[Id, ...], Length(1_000)] = ()
    slow: bool = False
    fatal: bool = False
    name: Annotated[str, Length(80)] = ""
    modifier: Annotated[int, Between(-999, 999)] = 0
    modifies: Rolls = Rolls.ALL
    loss: Dice | None = None

    def __post_init__(self) -> None:
        if self.loss and (self.loss.lowest < 0 or self.loss.highest < 1):
            raise InputError("A loss each turn can't come to less than 0.")

    @property
    def title(self) -> str:
        """What it is called, such as "Prone", "Held by Kesh†" or the referee's name for it."""
        if self.state in HOLDS:
            return f"{'Held by' if self.state is State.HELD else 'Holding'} {self.name}†"
        return self.name or self.state.label

    @property
    def ending(self) -> str:
        """The words for the end of one that has a name."""
        if self.state in HOLDS:
            return f"{'Is free of' if self.state is State.HELD else 'No longer holds'} {self.name}"
        return f"{self.title} ends"

    @property
    def label(self) -> str:
        strength = f" ({self.strength}{' every 10 hours' * self.slow})" if self.strength else ""
        left = "" if self.turns is None else f", {'fatal in ' * self.fatal}{duration(self.turns)}"
        return f"{self.title}{strength}{left}"

    @property
    def detail(self) -> str:
        """What it does."""
        if self.state is State.OWN:
            change = f"{self.modifier:+d} on {self.modifies.label.lower()}".replace("-", "−")
            loss = f"loses {self.loss} Stamina each turn" if self.loss else ""
            return ", ".join(filter(None, (change if self.modifier else "", loss)))
        if self.fatal:
            return "a penalty on ability checks, and then death, unless a hospital cures it"
        return "loses Stamina every 10 hours, until antitox" if self.slow else self.state.detail

    @property
    def kills(self) -> bool:
        """Whether death comes when its time is up."""
        return self.fatal or self.state is State.DYING

    def is_like(self, other: "Condition") -> bool:
        """Whether two merge into one. A slow poison or a fatal disease runs beside a plain one."""
        same = self.state is other.state and self.against == other.against
        return same and (self.slow, self.fatal) == (other.slow, other.fatal)

    @property
    def table_label(self) -> str:
        """The label for the players' view, without its strength or its time."""
        return self.title


@dataclass(frozen=True, slots=True)
class Streak:
    """A critical's +15 on the next few checks of a skill; with a `subject`, on that machine."""

    BONUS = 15

    skill: AnySkill
    subject: Phrase = ""
    uses: Count = 4

    def covers(self, skill: AnySkill, subject: str) -> bool:
        same_subject = self.subject.casefold().split() == subject.casefold().split()
        return self.skill.id == skill.id and same_subject

    @property
    def label(self) -> str:
        checks = "check" if self.uses == 1 else "checks"
        subject = f" with {self.subject}" if self.subject else ""
        return f"+{self.BONUS} on the next {self.uses} {self.skill.label} {checks}{subject}"

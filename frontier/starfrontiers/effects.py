"""What a roll does to somebody. A rule returns effects; applying them is a separate step."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import inf

from frontier.engine import D10, D100, Ask, Dice, RollPurpose, Term
from frontier.starfrontiers.care.revival import (
    FREEZE_TAKES,
    FREEZE_WINDOW,
    LOWEST_REVIVABLE,
    STAYDOSE_WINDOW,
)
from frontier.starfrontiers.clock import DAY, duration
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import ROBOTS_IGNORE, Condition, State, Streak
from frontier.starfrontiers.people.penalties import leg_share
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Death, Location, Wound

DAYS_TO_HEAL = RollPurpose("days-to-heal", "Days to heal", "L10")
WITS_LOST = RollPurpose("wits-lost", "Intuition and Logic lost", "L14")
STAMINA_LOST = RollPurpose("stamina-lost", "Stamina lost for good", "L16")
UNTOLD = (State.DOSED, State.STIMULATED)
_HOW_LONG = {
    State.KNOCKED_OUT: RollPurpose("turns-out", "Turns knocked out", "knockouts"),
    State.DYING: RollPurpose("turns-to-live", "Turns to live", "L16"),
    State.COUGHING: RollPurpose("turns-coughing", "Turns of coughing", "grenades"),
}


@dataclass(frozen=True, slots=True)
class Effect:
    """Something that happens to the character whose id is `who`."""

    who: str

    def settle(self, ask: Ask, character: Character) -> "Effect":
        """Roll what only matters afterwards, such as a duration. Odds never get this far."""
        return self

    def apply(self, character: Character) -> Character:
        return character

    def tell(self, character: Character) -> str:
        """In plain words, given the character beforehand. Bookkeeping says nothing."""
        return ""

    def tally(self, after: Character) -> str:
        """The number that it leaves on the sheet, which a referee may want to keep private."""
        return ""


@dataclass(frozen=True, slots=True)
class Hurt(Effect):
    """Stamina lost, after defences."""

    amount: int
    sickness: bool = False

    def apply(self, character: Character) -> Character:
        sick = character.sick + self.amount * self.sickness
        return replace(character, hurt=character.hurt + self.amount, sick=sick)

    def tell(self, character: Character) -> str:
        return f"Loses {self.amount} Stamina" if self.amount else "Takes no damage"

    def tally(self, after: Character) -> str:
        return f"{stamina_text(after)} left"


@dataclass(frozen=True, slots=True)
class Healed(Effect):
    """Stamina regained: wounds first, unless it is `sickness` that is treated."""

    amount: int
    sickness: bool = False

    def apply(self, character: Character) -> Character:
        hurt = max(0, character.hurt - self.amount)
        sick = min(hurt, max(0, character.sick - self.amount * self.sickness))
        conditions = tuple(c for c in character.conditions if hurt or c.state is not State.STRAINED)
        return replace(character, hurt=hurt, sick=sick, conditions=conditions)

    def tell(self, character: Character) -> str:
        return f"Regains {min(self.amount, character.hurt)} Stamina"

    def tally(self, after: Character) -> str:
        return f"now {stamina_text(after)}"


@dataclass(frozen=True, slots=True)
class Killed(Effect):
    """Death: `outright` by a critical, else by lost Stamina; `final` if nothing can undo it."""

    outright: bool = False
    final: bool = False

    def apply(self, character: Character) -> Character:
        death = character.death or Death()
        outright, final = death.outright or self.outright, death.final or self.final
        return replace(character, death=replace(death, outright=outright, final=final))

    def tell(self, character: Character) -> str:
        if character.is_robot:
            return "Destroyed"
        if self.final or character.stamina < LOWEST_REVIVABLE:
            return "Dead, beyond revival"
        field = f"a freeze field started within {FREEZE_WINDOW - FREEZE_TAKES}"
        if self.outright:
            return f"Killed outright: only {field} turns can help"
        return f"Dead: a staydose within {STAYDOSE_WINDOW} turns or {field} can help"


@dataclass(frozen=True, slots=True)
class Wounded(Effect):
    """A lasting wound. Its days or its loss are rolled when it is settled."""

    wound: Wound
    heals_in: Dice | None = None

    def settle(self, ask: Ask, character: Character) -> Effect:
        wound = self.wound
        if self.heals_in:
            wound = replace(
                wound, turns=DAY * ask.total(DAYS_TO_HEAL, self.heals_in, who=character)
            )
        elif wound.location in (Location.HEAD, Location.LUNG):
            why = WITS_LOST if wound.location is Location.HEAD else STAMINA_LOST
            wound = replace(wound, loss=ask.total(why, D10, who=character))
        return Wounded(self.who, wound)

    def apply(self, character: Character) -> Character:
        wounded = replace(character, wounds=(*character.wounds, self.wound))
        hurt = wounded.max_stamina - stamina_within(wounded.max_stamina, character.stamina)
        return replace(wounded, hurt=hurt, sick=min(hurt, character.sick))

    def tell(self, character: Character) -> str:
        wound = self.wound
        lasts = "for good" if wound.turns is None else f"for {duration(wound.turns)}"
        blind = wound.location is Location.EYE and character.eyes_lost
        return "Loses the other eye: blind" if blind else f"{wound_text(character, wound)}, {lasts}"

    def tally(self, after: Character) -> str:
        lung = self.wound.location is Location.LUNG and after.stamina > 0
        return f"now {stamina_text(after)}" if lung else ""


def stamina_within(maximum: int, stamina: int) -> int:
    """A lower maximum takes current Stamina with it only as far as it must."""
    return min(maximum, stamina)


def stamina_text(character: Character) -> str:
    return f"{character.stamina} of {character.max_stamina}".replace("-", "−")


def wound_text(character: Character, wound: Wound) -> str:
    """A wound and its penalty."""
    location = wound.location
    if location in ARMS:
        return f"{location.label} useless"
    if location in LEGS:
        share = leg_share(character)
        return f"{location.label} hurt: loses {'all' if share == 1 else f'{share} of'} speed"
    if location is Location.HEAD:
        cause = "Surgeon's slip" if wound.surgical else "Head wound"
        return f"{cause}: −{wound.loss} Intuition and Logic"
    if location is Location.LUNG:
        return f"Lung wound: −{wound.loss} maximum Stamina"
    return "Eye lost: −10 to hit" if location is Location.EYE else f"{location.label} wound"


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


@dataclass(frozen=True, slots=True)
class Happened(Effect):
    """An event in the story that no sheet records. `amount` fills the blank in its words."""

    event: Term
    amount: int | str = ""

    def tell(self, character: Character) -> str:
        text = (self.event.detail or self.event.label).format(self.amount)
        return text[0].upper() + text[1:]


@dataclass(frozen=True, slots=True)
class Narrated(Effect):
    """What the referee or a player said happens, in place of a table's row."""

    text: str

    def tell(self, character: Character) -> str:
        return self.text


class Immunity(Term):
    ROBOT = "robot-ignores", "No effect on a robot: {}"


def harm(character: Character, amount: int) -> list[Effect]:
    """Lost Stamina, and death if it is the last of it."""
    hurt = Hurt(character.id, amount)
    dies = character.death is None and character.stamina <= amount
    return [hurt, Killed(character.id)] if dies else [hurt]


def ignores(character: Character, state: State) -> bool:
    return character.is_robot and state in ROBOTS_IGNORE


def afflict(character: Character, condition: Condition, lasts: Dice | None = None) -> list[Effect]:
    """A condition, or the news that a robot ignores it."""
    if ignores(character, condition.state):
        return [Happened(character.id, Immunity.ROBOT, condition.state.label.lower())]
    return [Afflicted(character.id, condition, lasts)]


def knock_out(character: Character) -> list[Effect]:
    return afflict(character, Condition(State.KNOCKED_OUT), D100)


def after(character: Character, effects: Iterable[Effect]) -> Character:
    """The character once those effects that concern them are applied."""
    for effect in effects:
        if effect.who == character.id:
            character = effect.apply(character)
    return character

"""The effects of time and treatment."""

from dataclasses import dataclass

from frontier.engine import Ask, Dice, RollPurpose
from frontier.engine.frozen import replace
from frontier.starfrontiers.clock import duration
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Hurt
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.revival import FREEZE_WINDOW
from frontier.starfrontiers.people.wounds import Death, Keeping, Prosthesis, Wound


@dataclass(frozen=True, slots=True)
class Elapsed(Effect):
    """Time passes for one character.

    Every count runs down by this many turns. What ends at 0 is an effect of its own.
    """

    turns: int

    def apply(self, character: Character) -> Character:
        conditions = tuple(
            self._aged(c) if counts_down(character, c) else c for c in character.conditions
        )
        if death := character.death:
            return replace(character, conditions=conditions, death=self._lain(death))
        wounds = tuple(
            wound if wound.turns is None else replace(wound, turns=max(0, wound.turns - self.turns))
            for wound in character.wounds
        )
        return replace(character, conditions=conditions, wounds=wounds)

    def _aged(self, condition: Condition) -> Condition:
        left = (condition.turns or 0) + condition.waits - self.turns
        return replace(condition, turns=max(0, left), waits=False)

    def _lain(self, death: Death) -> Death:
        if death.keeping:
            return replace(death, kept_for=max(0, death.kept_for - self.turns))
        turns = min(death.turns + self.turns, FREEZE_WINDOW + 1)
        return death if death.final else replace(death, turns=turns)


def counts_down(character: Character, condition: Condition) -> bool:
    """Whether a condition's time is running.

    A failing lung gets no worse in someone who lies still. Nothing fatal gets worse in the dead.
    """
    paused = condition.kills and (
        character.death or (condition.state is State.DYING and character.has(State.LYING_STILL))
    )
    return condition.turns is not None and not paused


@dataclass(frozen=True, slots=True)
class Drained(Hurt):
    """Stamina lost to a condition as time passes. A creature's defence may have `halved` it."""

    cause: State = State.BLEEDING
    halved: bool = False

    def tell(self, character: Character) -> str:
        return f"{self.cause.label}: loses {self.amount} Stamina{' (takes half)' * self.halved}"


@dataclass(frozen=True, slots=True)
class Sapped(Hurt):
    """Stamina lost to a condition of the referee's own as time passes."""

    cause: str = ""

    def tell(self, character: Character) -> str:
        return f"{self.cause}: loses {self.amount} Stamina"


def sap(ask: Ask, character: Character, turns: int) -> list[Effect]:
    """Roll what the referee's own conditions take in so many turns."""
    effects: list[Effect] = []
    for condition in character.conditions:
        if loss := condition.loss:
            why = RollPurpose(f"loss-{condition.name}", condition.name, "own-conditions")
            dice = Dice(loss.count * turns, loss.sides, loss.bonus * turns)
            if amount := ask.total(why, dice, who=character):
                effects.append(Sapped(character.id, amount, cause=condition.name))
    return effects


@dataclass(frozen=True, slots=True)
class Lapsed(Effect):
    """The one condition whose time is up ends, while its like against another opponent stays."""

    condition: Condition
    words: str

    def apply(self, character: Character) -> Character:
        others = tuple(c for c in character.conditions if c != self.condition)
        return replace(character, conditions=others)

    def tell(self, character: Character) -> str:
        return self.words

    def tell_table(self, character: Character) -> str:
        return self.tell(character)


@dataclass(frozen=True, slots=True)
class WoundHealed(Effect):
    """A wound heals, and its penalty ends."""

    wound: Wound

    def apply(self, character: Character) -> Character:
        wounds = list(character.wounds)
        wounds.remove(self.wound)
        return replace(character, wounds=tuple(wounds))

    def tell(self, character: Character) -> str:
        regrown = character.regrows_limbs and self.wound.turns == 0
        return f"{self.wound.location.label} {'has regrown' if regrown else 'is healed'}"

    def tell_table(self, character: Character) -> str:
        return self.tell(character)


@dataclass(frozen=True, slots=True)
class Preserved(Effect):
    """A staydose or a freeze field holds a body for this many turns."""

    keeping: Keeping
    turns: int

    def apply(self, character: Character) -> Character:
        death = character.death or Death()
        staydosed = death.staydosed or self.keeping is Keeping.STAYDOSE
        kept = replace(death, keeping=self.keeping, kept_for=self.turns, staydosed=staydosed)
        return replace(character, death=kept)

    def tell(self, character: Character) -> str:
        return f"{self.keeping.label} keeps the body for {duration(self.turns)}"

    def tell_table(self, character: Character) -> str:
        return f"{self.keeping.label} keeps the body"


@dataclass(frozen=True, slots=True)
class FieldFailed(Effect):
    """An attempt to start a freeze field fails."""

    def apply(self, character: Character) -> Character:
        death = character.death or Death()
        return replace(character, death=replace(death, failed_fields=death.failed_fields + 1))

    def tell(self, character: Character) -> str:
        return "The freeze field does not take. A second failure would be final"

    def tell_table(self, character: Character) -> str:
        return "The freeze field does not take"


@dataclass(frozen=True, slots=True)
class Revived(Effect):
    """The dead live again, or a robot works again."""

    def apply(self, character: Character) -> Character:
        return replace(character, death=None)

    def tell(self, character: Character) -> str:
        return "Works again" if character.is_robot else "Is brought back to life"

    def tell_table(self, character: Character) -> str:
        return self.tell(character)


@dataclass(frozen=True, slots=True)
class Paid(Effect):
    """Credits are paid, even into debt."""

    credits: int
    reason: str

    def apply(self, character: Character) -> Character:
        return replace(character, credits=character.credits - self.credits)

    def tell(self, character: Character) -> str:
        return f"Pays {self.credits:,} Cr for {self.reason}"

    def tally(self, after: Character) -> str:
        return f"{after.credits:,} Cr left" if after.credits >= 0 else f"owes {-after.credits:,} Cr"


@dataclass(frozen=True, slots=True)
class Fitted(Effect):
    """A prosthesis is fitted for the wounds at these places in the list, perhaps with a battery.

    The wounds at the places in `removes` go with the limb that they were on.
    """

    prosthesis: Prosthesis
    wounds: tuple[int, ...]
    battery: bool = False
    removes: tuple[int, ...] = ()

    def apply(self, character: Character) -> Character:
        wounds = tuple(
            replace(wound, prosthesis=self.prosthesis) if index in self.wounds else wound
            for index, wound in enumerate(character.wounds)
            if index not in self.removes
        )
        return replace(character, wounds=wounds, battery=character.battery or self.battery)

    def tell(self, character: Character) -> str:
        words = f"{self.prosthesis.label} fitted"
        if self.prosthesis.needs_battery and not (character.battery or self.battery):
            return f"{words}, but it does nothing without a parabattery"
        drawback = self.prosthesis.detail
        return f"{words}: {drawback} until trained" if drawback else words

    def tell_table(self, character: Character) -> str:
        return f"{self.prosthesis.label} fitted"

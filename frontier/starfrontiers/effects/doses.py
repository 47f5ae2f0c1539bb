"""Doses that leave a kit, and the Stamina that a stimdose lends."""

from dataclasses import dataclass

from frontier.engine.frozen import replace
from frontier.starfrontiers.clock import HOUR, duration
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import stamina_text
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State

LOAN_LASTS = 3 * HOUR
REST_AFTER_LOAN = 24 * HOUR


def drug_name(ware: str) -> str:
    """Word a drug's id for the middle of a sentence."""
    return ware.replace("-", " ")


@dataclass(frozen=True, slots=True)
class DosesUsed(Effect):
    """So many `doses` are used, by ware. If they are `counted`, they come out of the kit.

    A kit that is short gives what it has, and the words say so.
    """

    doses: tuple[tuple[str, int], ...]
    counted: bool = False

    def apply(self, character: Character) -> Character:
        for ware, count in self.doses if self.counted else ():
            character = character.using_up(ware, count)
        return character

    def tell(self, character: Character) -> str:
        used = " and ".join(f"{count} {drug_name(ware)}" for ware, count in self.doses)
        short = " and ".join(
            f"{f'only {had}' if had else 'no'} {drug_name(ware)}"
            for ware, count in self.doses
            if self.counted and (had := character.count_of(ware)) < count
        )
        return f"Uses {used}, but had {short} in the kit" if short else f"Uses {used}"

    def tally(self, after: Character) -> str:
        if not self.counted:
            return ""
        if len(self.doses) == 1:
            return f"{after.count_of(self.doses[0][0])} left"
        return " and ".join(f"{after.count_of(w)} {drug_name(w)}" for w, _ in self.doses) + " left"


@dataclass(frozen=True, slots=True)
class StaminaLent(Effect):
    """A stimdose from untrained hands gives back Stamina for a while. It mends nothing."""

    amount: int

    def apply(self, character: Character) -> Character:
        hurt = character.hurt - self.amount
        return replace(
            character,
            hurt=hurt,
            sick=min(hurt, character.sick),
            burns=min(hurt, character.burns),
            conditions=(
                *character.conditions,
                Condition(State.BOOSTED, LOAN_LASTS, strength=self.amount),
            ),
        )

    def tell(self, character: Character) -> str:
        return f"Has {self.amount} more Stamina for {duration(LOAN_LASTS)}"

    def tell_table(self, character: Character) -> str:
        return "Looks better"

    def tally(self, after: Character) -> str:
        return f"now {stamina_text(after)}"

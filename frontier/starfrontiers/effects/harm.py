"""Stamina lost and regained, lasting wounds, and death."""

from dataclasses import dataclass

from frontier.engine import D10, Ask, Dice, RollPurpose
from frontier.engine.frozen import replace
from frontier.starfrontiers.clock import DAY, duration
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.penalties import leg_share
from frontier.starfrontiers.people.revival import (
    FREEZE_TAKES,
    FREEZE_WINDOW,
    LOWEST_REVIVABLE,
    STAYDOSE_WINDOW,
)
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Death, Location, Wound

DAYS_TO_HEAL = RollPurpose("days-to-heal", "Days to heal", "L10")
WITS_LOST = RollPurpose("wits-lost", "Intuition and Logic lost", "L14")
STAMINA_LOST = RollPurpose("stamina-lost", "Maximum Stamina lowered by", "L16")
_UNTIL_WELL = (State.STRAINED, State.LIMPING)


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

    def tell_table(self, character: Character) -> str:
        return self.tell(character)

    def tally(self, after: Character) -> str:
        return f"{stamina_text(after)} left"


@dataclass(frozen=True, slots=True)
class Burnt(Effect):
    """So much of the Stamina just lost was to burns. Past half of full Stamina, they disable."""

    amount: int

    def apply(self, character: Character) -> Character:
        helpless = [Condition(State.BURNT)] if self._disables(character) else []
        burns, conditions = character.burns + self.amount, (*character.conditions, *helpless)
        return replace(character, burns=burns, conditions=conditions)

    def tell(self, character: Character) -> str:
        return f"{State.BURNT.label}: {State.BURNT.detail}" if self.tell_table(character) else ""

    def tell_table(self, character: Character) -> str:
        return State.BURNT.label if self._disables(character) and character.stamina > 0 else ""

    def _disables(self, character: Character) -> bool:
        past_half = 2 * (character.burns + self.amount) > character.max_stamina
        return past_half and not character.has(State.BURNT)


def burn(character: Character, lost: int, kind: DamageType = DamageType.FIRE) -> list[Effect]:
    """Count lost Stamina as burns, if fire or acid took it from flesh."""
    burns = lost and kind in (DamageType.FIRE, DamageType.ACID) and not character.is_robot
    return [Burnt(character.id, lost)] if burns else []


@dataclass(frozen=True, slots=True)
class Healed(Effect):
    """Stamina regained: wounds first, unless it is `sickness` that is treated."""

    amount: int
    sickness: bool = False

    def apply(self, character: Character) -> Character:
        hurt = max(0, character.hurt - self.amount)
        sick = min(hurt, max(0, character.sick - self.amount * self.sickness))
        conditions = tuple(c for c in character.conditions if hurt or c.state not in _UNTIL_WELL)
        burns = min(hurt, character.burns)
        return replace(character, hurt=hurt, sick=sick, burns=burns, conditions=conditions)

    def tell(self, character: Character) -> str:
        return f"Regains {min(self.amount, character.hurt)} Stamina"

    def tell_table(self, character: Character) -> str:
        return "Looks better" if self.amount and character.hurt else ""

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

    def tell_table(self, character: Character) -> str:
        return "" if character.death else character.fate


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

    def tell_table(self, character: Character) -> str:
        return self.wound.table_label

    def tally(self, after: Character) -> str:
        lung = self.wound.location is Location.LUNG and after.stamina > 0
        return f"now {stamina_text(after)}" if lung else ""


def stamina_within(maximum: int, stamina: int) -> int:
    """Work out current Stamina under a new maximum.

    A lower maximum takes current Stamina with it only as far as it must.
    """
    return min(maximum, stamina)


def stamina_text(character: Character) -> str:
    return f"{character.stamina} of {character.max_stamina}".replace("-", "−")


def wound_text(character: Character, wound: Wound) -> str:
    """Word a wound and its penalty."""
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


def harm(character: Character, amount: int) -> list[Effect]:
    """Take Stamina from somebody, with death if it is the last of it."""
    hurt = Hurt(character.id, amount)
    dies = character.death is None and character.stamina <= amount
    return [hurt, Killed(character.id)] if dies else [hurt]

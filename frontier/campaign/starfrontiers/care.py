"""The commands for characters that may take dice: time, treatment and repairs."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import MAX_PER_TYPE, Campaign, Clock, key_of
from frontier.campaign.starfrontiers.actors import unnamed
from frontier.campaign.starfrontiers.change import SheetChange, note_action
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.combatants import Fight, line_up, running
from frontier.campaign.starfrontiers.members import happen, within_limits
from frontier.campaign.starfrontiers.state import (
    Member,
    character_in,
    roster_of,
    rules_of,
)
from frontier.engine import Ask
from frontier.engine.limits import Between, Count, Id, Length
from frontier.starfrontiers.care.medicine import Procedure, obstacle, shortages, treat
from frontier.starfrontiers.care.time import Care, pass_time
from frontier.starfrontiers.care.upkeep import tend
from frontier.starfrontiers.clock import DAY, duration
from frontier.starfrontiers.combat.manoeuvres import end_of_turn
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.liebeling.prostheses import fit_prosthesis
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.wounds import Prosthesis

MAX_DAYS = 999
_LAST_TURN = 900_000_000
"""Where a fight's count of turns stops, well short of what a save can hold."""


@dataclass(frozen=True, slots=True)
class PassTime(Roll):
    """Let time pass for everyone. In a fight, so many of its turns go by with nobody acting.

    Those `in_hospital` get its care; the rest recover only if `resting`. With `discharge`, each
    patient leaves once their Stamina is full.
    """

    KIND = "time"

    turns: Annotated[int, Between(1, MAX_DAYS * DAY)] = 1
    resting: bool = False
    in_hospital: Annotated[tuple[Id, ...], Length(MAX_PER_TYPE)] = ()
    discharge: bool = False

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        change = SheetChange(campaign, "Time passes")
        lines = self.run(ask, change)
        if (fight := running(campaign)) and fight.turn:
            lines += self._skip_turns(change, fight)
        return within_limits(change.say(f"{duration(self.turns)} later", lines))

    def run(self, ask: Ask, change: SheetChange) -> list[Line]:
        """Advance the clock and every character, and tell what happened. A fight is left alone."""
        now, lines = change.campaign.one(Clock).turns, list[Line]()
        for character in roster_of(change.campaign):
            lines += change.apply(self.effects_on(ask, character, now))
        change.put(Clock(now + self.turns))
        return lines

    def effects_on(self, ask: Ask, character: Character, now: int) -> list[Effect]:
        """Work out what this time does to one character, if the clock stands at `now`."""
        care = Care.REST if self.resting else Care.NONE
        if character.id in self.in_hospital:
            care = Care.HOSPITAL
        return pass_time(ask, character, self.turns, care=care, clock=now, discharge=self.discharge)

    def _skip_turns(self, change: SheetChange, fight: Fight) -> list[Line]:
        """End that many turns of the fight. The initiative stands, and any surprise is over."""
        rules, lines = rules_of(change.campaign), list[Line]()
        for character, _ in line_up(change.outcome):
            lines += change.apply(end_of_turn(character, fight.turn, rules, turns=self.turns))
        sides = tuple(replace(side, surprised=False) for side in fight.sides)
        change.put(replace(fight, sides=sides, turn=min(fight.turn + self.turns, _LAST_TURN)))
        return lines


@dataclass(frozen=True, slots=True)
class TreatPatient(Roll):
    """Try one medical procedure. The check names the medic, the patient and the circumstances."""

    KIND = "treatment"

    procedure: Procedure = Procedure.FIRST_AID
    check: CheckOrder = field(default_factory=CheckOrder)

    @property
    def order(self) -> CheckOrder:
        return replace(self.check, test=self.procedure.subskill)

    def shortages(self, campaign: Campaign) -> list[str]:
        """Warn of whatever the medic has too little of, if their supplies are counted."""
        check = self.order.declare(campaign)
        if not (check.other and self.order.rules_in(campaign).counts_supplies):
            return []
        return shortages(check.character, check.other, [self.procedure])

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        check = self.order.declare(campaign)
        asked = replace(check, character=unnamed(check.character))
        result = treat(ask, asked, self.procedure, self.order.rules_in(campaign))
        result = replace(result, effects=(*result.effects, *self.order.toolkit_news(campaign)))
        title = f"{check.character.name} treats {check.subject}: {self.procedure.label}"
        change = SheetChange(campaign, title).resolve([result], check.cast)
        if self.check.other:  # A failure changes no sheet, and is the patient's news all the same.
            change.about(key_of(Member, self.check.other))
        return within_limits(note_action(change, self.check.who.id))


def treatment_for(check: CheckOrder, campaign: Campaign) -> TreatPatient | None:
    """Turn a Medical check into the procedure of its subskill that best suits the patient."""
    patient = character_in(campaign, check.other or "")
    procedures = [procedure for procedure in Procedure if procedure.subskill == check.test]
    procedures.sort(key=lambda procedure: bool(obstacle(procedure, patient)))
    return TreatPatient(procedures[0], check) if procedures else None


@dataclass(frozen=True, slots=True)
class FitProsthesis(Roll):
    """Fit a prosthesis to the wound at this place in the character's list."""

    KIND = "fitting"

    who: Id
    wound: Count
    prosthesis: Prosthesis
    buy_battery: bool = False
    pay: bool = True

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        result = fit_prosthesis(
            ask, character, self.wound, self.prosthesis, buy_battery=self.buy_battery, pay=self.pay
        )
        change = SheetChange(campaign, f"{character.name}: prosthesis")
        return within_limits(change.resolve([result], [character]))


@dataclass(frozen=True, slots=True)
class TendWeapon(Roll):
    """Reload, clear or repair a weapon, whichever it needs. `item` says which one of a pair."""

    KIND = "tending"

    who: Id
    weapon: Id
    in_fight: bool = False
    item: Id | None = None

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        character, weapon = character_in(campaign, self.who), rules_of(campaign).weapon(self.weapon)
        tended = tend(ask, character, weapon, in_fight=self.in_fight, item_id=self.item)
        return note_action(happen(campaign, f"{character.name}: {weapon.name}", [tended]), self.who)

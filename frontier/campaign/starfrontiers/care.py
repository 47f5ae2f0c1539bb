"""Time, treatment, prostheses, upkeep and rolling up, as orders that can be saved."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import MAX_PER_TYPE, Campaign, Clock
from frontier.campaign.starfrontiers.actors import unnamed
from frontier.campaign.starfrontiers.change import SheetChange, note_action
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.members import enrol, happen
from frontier.campaign.starfrontiers.state import Role, character_in, roster_of, rules_of
from frontier.engine import Ask, InputError
from frontier.engine.limits import Between, Count, Id, Length, Name
from frontier.starfrontiers.care.medicine import Procedure, obstacle, treat
from frontier.starfrontiers.care.time import Care, pass_time
from frontier.starfrontiers.care.upkeep import tend
from frontier.starfrontiers.clock import DAY, duration
from frontier.starfrontiers.liebeling.prostheses import fit_prosthesis
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creation import PAIR_MODIFIERS, roll_up
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import Prosthesis

MAX_DAYS = 999


@dataclass(frozen=True, slots=True)
class PassTime(Roll):
    """For everyone. Those `in_hospital` get its care; the rest recover only if `resting`.

    With `discharge`, each patient leaves once their Stamina is full.
    """

    KIND = "time"

    turns: Annotated[int, Between(1, MAX_DAYS * DAY)] = 1
    resting: bool = False
    in_hospital: Annotated[tuple[Id, ...], Length(MAX_PER_TYPE)] = ()
    discharge: bool = False

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        change = SheetChange(campaign, "Time passes")
        return change.say(f"{duration(self.turns)} later", self.run(ask, change))

    def run(self, ask: Ask, change: SheetChange) -> list[Line]:
        """Advance the clock and every character in an edit, and tell what happened."""
        now, lines = change.campaign.one(Clock).turns, list[Line]()
        for character in roster_of(change.campaign):
            care = Care.REST if self.resting else Care.NONE
            if character.id in self.in_hospital:
                care = Care.HOSPITAL
            lines += change.apply(
                pass_time(
                    ask, character, self.turns, care=care, clock=now, discharge=self.discharge
                )
            )
        change.put(Clock(now + self.turns))
        return lines


@dataclass(frozen=True, slots=True)
class Treatment(Roll):
    """The check names the medic, the patient and the circumstances."""

    KIND = "treatment"

    procedure: Procedure = Procedure.FIRST_AID
    check: CheckOrder = field(default_factory=CheckOrder)

    @property
    def order(self) -> CheckOrder:
        return replace(self.check, test=self.procedure.subskill)

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        check = self.order.declare(campaign)
        asked = replace(check, character=unnamed(check.character))
        result = treat(ask, asked, self.procedure, rules_of(campaign))
        title = f"{check.character.name} treats {check.subject}: {self.procedure.label}"
        return note_action(
            SheetChange(campaign, title).resolve([result], check.cast), self.check.who.id
        )


def treatment_for(check: CheckOrder, campaign: Campaign) -> Treatment | None:
    """The procedure of this subskill that the patient has a use for, if it has any at all."""
    patient = character_in(campaign, check.other or "")
    procedures = [procedure for procedure in Procedure if procedure.subskill == check.test]
    procedures.sort(key=lambda procedure: bool(obstacle(procedure, patient)))
    return Treatment(procedures[0], check) if procedures else None


@dataclass(frozen=True, slots=True)
class Fitting(Roll):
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
        return SheetChange(campaign, f"{character.name}: prosthesis").resolve([result], [character])


@dataclass(frozen=True, slots=True)
class Tending(Roll):
    """Reload, clear or repair a weapon, whichever it needs."""

    KIND = "tending"

    who: Id
    weapon: Id
    in_fight: bool = False

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        character, weapon = character_in(campaign, self.who), rules_of(campaign).weapon(self.weapon)
        tended = tend(ask, character, weapon, in_fight=self.in_fight)
        return note_action(happen(campaign, f"{character.name}: {weapon.name}", [tended]), self.who)


@dataclass(frozen=True, slots=True)
class RollUp(Roll):
    KIND = "roll-up"

    id: Id
    name: Name
    species: Species = Species.HUMAN

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        if self.species not in PAIR_MODIFIERS:
            raise InputError("Animals and robots are not rolled up. Enter their numbers.")
        character = roll_up(ask, Character(id=self.id, name=self.name, species=self.species))
        change = enrol(SheetChange(campaign, f"Rolled up {self.name}"), [character], Role.PARTY)
        news = (
            ", ".join(f"{ability.detail} {character.abilities[ability]}" for ability in Ability),
            "Edit the sheet to buy gear, or to move up to 10 points within a pair of abilities",
        )
        return change.say("Ready to equip", [Line(self.id, self.name, text) for text in news])

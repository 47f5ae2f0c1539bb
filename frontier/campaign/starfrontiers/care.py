"""Time, treatment, prostheses, upkeep and rolling up, as orders that can be saved."""

from dataclasses import dataclass, field, replace
from typing import Annotated

from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import MAX_PER_TYPE, Campaign, Clock, Role
from frontier.campaign.starfrontiers.actors import unnamed
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.campaign.starfrontiers.edit import Edit
from frontier.campaign.starfrontiers.fight.records import note_action
from frontier.campaign.starfrontiers.members import enrol, happen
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
class PassTime:
    """For everyone. Those `in_hospital` get its care; the rest recover only if `resting`.

    With `discharge`, each patient leaves once their Stamina is full.
    """

    turns: Annotated[int, Between(1, MAX_DAYS * DAY)] = 1
    resting: bool = False
    in_hospital: Annotated[tuple[Id, ...], Length(MAX_PER_TYPE)] = ()
    discharge: bool = False

    def play(self, ask: Ask, campaign: Campaign) -> Edit:
        edit = Edit(campaign, "Time passes")
        return edit.say(f"{duration(self.turns)} later", self.run(ask, edit))

    def run(self, ask: Ask, edit: Edit) -> list[Line]:
        """Advance the clock and every character in an edit, and tell what happened."""
        now, lines = edit.campaign.one(Clock).turns, list[Line]()
        for character in edit.campaign.roster():
            care = Care.REST if self.resting else Care.NONE
            if character.id in self.in_hospital:
                care = Care.HOSPITAL
            lines += edit.apply(
                pass_time(
                    ask, character, self.turns, care=care, clock=now, discharge=self.discharge
                )
            )
        edit.put(Clock(now + self.turns))
        return lines


@dataclass(frozen=True, slots=True)
class Treatment:
    """The check names the medic, the patient and the circumstances."""

    procedure: Procedure = Procedure.FIRST_AID
    check: CheckOrder = field(default_factory=CheckOrder)

    @property
    def order(self) -> CheckOrder:
        return replace(self.check, test=self.procedure.subskill)

    def play(self, ask: Ask, campaign: Campaign) -> Edit:
        check = self.order.declare(campaign)
        asked = replace(check, character=unnamed(check.character))
        result = treat(ask, asked, self.procedure, campaign.rules)
        title = f"{check.character.name} treats {check.subject}: {self.procedure.label}"
        return note_action(Edit(campaign, title).resolve([result], check.cast), self.check.who.id)


def treatment_for(check: CheckOrder, campaign: Campaign) -> Treatment | None:
    """The procedure of this subskill that the patient has a use for, if it has any at all."""
    patient = campaign.character(check.other or "")
    procedures = [procedure for procedure in Procedure if procedure.subskill == check.test]
    procedures.sort(key=lambda procedure: bool(obstacle(procedure, patient)))
    return Treatment(procedures[0], check) if procedures else None


@dataclass(frozen=True, slots=True)
class Fitting:
    who: Id
    wound: Count
    prosthesis: Prosthesis
    buy_battery: bool = False
    pay: bool = True

    def play(self, ask: Ask, campaign: Campaign) -> Edit:
        character = campaign.character(self.who)
        result = fit_prosthesis(
            ask, character, self.wound, self.prosthesis, buy_battery=self.buy_battery, pay=self.pay
        )
        return Edit(campaign, f"{character.name}: prosthesis").resolve([result], [character])


@dataclass(frozen=True, slots=True)
class Tending:
    """Reload, clear or repair a weapon, whichever it needs."""

    who: Id
    weapon: Id
    in_fight: bool = False

    def play(self, ask: Ask, campaign: Campaign) -> Edit:
        character, weapon = campaign.character(self.who), campaign.rules.weapon(self.weapon)
        tended = tend(ask, character, weapon, in_fight=self.in_fight)
        return note_action(happen(campaign, f"{character.name}: {weapon.name}", [tended]), self.who)


@dataclass(frozen=True, slots=True)
class RollUp:
    id: Id
    name: Name
    species: Species = Species.HUMAN

    def play(self, ask: Ask, campaign: Campaign) -> Edit:
        if self.species not in PAIR_MODIFIERS:
            raise InputError("Animals and robots are not rolled up. Enter their numbers.")
        character = roll_up(ask, Character(id=self.id, name=self.name, species=self.species))
        edit = enrol(Edit(campaign, f"Rolled up {self.name}"), [character], Role.PARTY)
        news = (
            ", ".join(f"{ability.detail} {character.abilities[ability]}" for ability in Ability),
            "Edit the sheet to buy gear, or to move up to 10 points within a pair of abilities",
        )
        return edit.say("Ready to equip", [Line(self.id, self.name, text) for text in news])

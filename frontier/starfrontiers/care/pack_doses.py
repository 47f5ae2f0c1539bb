"""The stimdose and the staydose of a standard equipment pack, which anyone can give."""

from frontier.engine import InputError
from frontier.starfrontiers.care.medicine import STIMDOSE_POINTS, Procedure, obstacle
from frontier.starfrontiers.clock import DAY
from frontier.starfrontiers.effects.care import Preserved
from frontier.starfrontiers.effects.conditions import Afflicted, Relieved
from frontier.starfrontiers.effects.doses import DosesUsed, StaminaLent
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.revival import STAYDOSE_HOLDS
from frontier.starfrontiers.people.wounds import Keeping


def dose_for(patient: Character) -> Procedure:
    """Choose the dose that could help: a staydose for the dead, and a stimdose for the living."""
    return Procedure.STAYDOSE if patient.death else Procedure.STIMDOSE


def dose_obstacle(patient: Character) -> str:
    """Say why neither dose can do anything for this patient. Empty if one can."""
    if patient.death or patient.is_robot or patient.has(State.STIMULATED):
        return obstacle(dose_for(patient), patient)
    return "" if patient.hurt or patient.has(State.KNOCKED_OUT) else "Awake and unhurt"


def supplier(giver: Character, patient: Character) -> Character:
    """Find whose dose is used: the giver's, unless only the patient has one."""
    ware = dose_for(patient).id
    return patient if patient.count_of(ware) and not giver.count_of(ware) else giver


def give_dose(giver: Character, patient: Character, rules: HouseRules) -> list[Effect]:
    """Give a dose with no skill and no roll.

    A stimdose wakes the patient, or else lends Stamina. A staydose works as a medic's does.
    """
    dose = dose_for(patient)
    if reason := dose_obstacle(patient):
        raise InputError(f"{dose.label} for {patient.name}: {reason.lower()}.")
    counted = rules.counts_supplies
    owner = supplier(giver, patient) if counted else giver
    return [*_benefits(patient), DosesUsed(owner.id, ((dose.id, 1),), counted)]


def _benefits(patient: Character) -> list[Effect]:
    if patient.death:
        return [Preserved(patient.id, Keeping.STAYDOSE, STAYDOSE_HOLDS)]
    stimulated = Afflicted(patient.id, Condition(State.STIMULATED, DAY))
    if patient.has(State.KNOCKED_OUT):
        return [Relieved(patient.id, State.KNOCKED_OUT), stimulated]
    return [StaminaLent(patient.id, min(STIMDOSE_POINTS, patient.hurt)), stimulated]

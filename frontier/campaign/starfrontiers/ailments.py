"""Poisons, infections and diseases: given by the referee's word, or met with a drug alone."""

from dataclasses import dataclass

from frontier.campaign.core.commands import Command, Roll
from frontier.campaign.core.state import Campaign, key_of
from frontier.campaign.starfrontiers.change import SheetChange, note_action
from frontier.campaign.starfrontiers.members import happen
from frontier.campaign.starfrontiers.state import Member, character_in, rules_of
from frontier.engine import Ask, InputError
from frontier.engine.limits import Id
from frontier.starfrontiers.care.medicine import Procedure, inject
from frontier.starfrontiers.effects.ailments import catch
from frontier.starfrontiers.gear.ailments import Ailment


@dataclass(frozen=True, slots=True)
class AddAilment(Command):
    """Give somebody a poison, an infection or a disease, as a module writes it."""

    KIND = "add-ailment"

    who: Id
    ailment: Ailment

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        if character.death or character.is_robot:
            raise InputError(f"{character.name} can't fall ill.")
        title = f"{character.name}: {self.ailment.kind.label.lower()}"
        effects = catch(character, self.ailment)
        return happen(campaign, f"{title} {self.ailment}", effects, table_title=title)


@dataclass(frozen=True, slots=True)
class InjectCure(Roll):
    """Give a cure with no diagnosis, so that all rests on the patient's Stamina."""

    KIND = "injection"

    patient: Id
    procedure: Procedure = Procedure.ANTITOX
    medic: Id | None = None
    in_hospital: bool = False

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        patient = character_in(campaign, self.patient)
        medic = character_in(campaign, self.medic) if self.medic else patient
        counted = bool(self.medic) and rules_of(campaign).counts_supplies
        result = inject(
            ask, self.procedure, medic, patient, in_hospital=self.in_hospital, counted=counted
        )
        change = SheetChange(campaign, f"{patient.name} is given {self.procedure.label.lower()}")
        change.resolve([result], [patient, medic]).about(key_of(Member, self.patient))
        return note_action(change, self.medic)

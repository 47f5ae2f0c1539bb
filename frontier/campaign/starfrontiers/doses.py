"""The command by which anyone gives a stimdose or a staydose."""

from dataclasses import dataclass

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange, note_action
from frontier.campaign.starfrontiers.members import happen
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine.limits import Id
from frontier.starfrontiers.care.pack_doses import dose_for, give_dose


@dataclass(frozen=True, slots=True)
class GiveDose(Command):
    """Give whichever of a pack's doses the patient needs. In a fight it is the giver's action."""

    KIND = "give-dose"

    giver: Id
    patient: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        giver, patient = character_in(campaign, self.giver), character_in(campaign, self.patient)
        verb = "takes" if self.giver == self.patient else f"gives {patient.name}"
        title = f"{giver.name} {verb} a {dose_for(patient).label.lower()}"
        effects = give_dose(giver, patient, rules_of(campaign))
        return note_action(happen(campaign, title, effects), self.giver)

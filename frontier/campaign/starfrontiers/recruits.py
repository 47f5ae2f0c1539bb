"""Adding pasted characters to the party, all in one step."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Roll, numbered_ids
from frontier.campaign.core.state import MAX_PER_TYPE, Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.fight.copies import Namer, rolled
from frontier.campaign.starfrontiers.fight.roster import Stem
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.state import (
    Role,
    check_gear,
    has_character,
    roster_of,
    rules_of,
)
from frontier.engine import Ask
from frontier.engine.limits import Length
from frontier.starfrontiers.people.character import Character


@dataclass(frozen=True, slots=True)
class AddToParty(Roll):
    """Add characters under new ids. A name that is taken is numbered, and dice are rolled."""

    KIND = "add-to-party"

    characters: Annotated[tuple[Character, ...], Length(MAX_PER_TYPE, least=1)]
    stem: Stem

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        namer, recruits = Namer(each.name for each in roster_of(campaign)), []
        free = (id for id in numbered_ids(self.stem) if not has_character(campaign, id))
        for character, id in zip(self.characters, free, strict=False):
            check_gear(character, rules_of(campaign))
            recruit = rolled(replace(character, id=id, name=namer.kept(character.name)), ask)
            recruits.append(replace(recruit, printed=replace(recruit.printed, stamina=None)))
        who = recruits[0].name if len(recruits) == 1 else f"{len(recruits):,} characters"
        return enrol(SheetChange(campaign, f"Added {who} to the party"), recruits, Role.PARTY)

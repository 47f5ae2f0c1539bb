"""The dialog for awarding XP and pay to the whole party."""

from dataclasses import dataclass, replace
from typing import Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.awards import AwardParty, Ids, Pay, Points, living_party
from frontier.campaign.starfrontiers.fight.ending import veterans
from frontier.campaign.starfrontiers.state import Role, roster_of
from frontier.engine.limits import Phrase
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class AwardForm(Form):
    NAME = "award"

    who: Ids = ()
    xp: Points | None = None
    credits: Pay | None = None
    split: bool = False
    reason: Phrase = ""

    def fitted(self, campaign: Campaign) -> Self:
        party = roster_of(campaign, Role.PARTY)
        return replace(self, who=tuple(each.id for each in party if each.id in self.who))

    @property
    def command(self) -> AwardParty:
        return AwardParty(self.who, self.xp or 0, self.credits or 0, self.split, self.reason)


@dataclass(frozen=True)
class AwardView(View):
    TEMPLATE = "party/award.html"

    form: Field[AwardForm]
    party: list[Character]
    left_out: list[Character]
    amounts: str


@handler
def begin(for_fight: bool, *, campaign: Campaign, draft: Draft[AwardForm], page: Page) -> None:
    """Open the dialog with the living ticked: all of the party, or those who have just fought."""
    who = tuple(each.id for each in veterans(campaign)) if for_fight else living_party(campaign)
    draft.begin(replace(draft.value, who=who))
    page.open(terms)


@dialog
def terms(*, campaign: Campaign, draft: Draft[AwardForm]) -> AwardView:
    party, form = roster_of(campaign, Role.PARTY), draft.value
    left_out = [who for who in party if who.id not in form.who]
    return AwardView(draft.fields, party, left_out, form.command.amounts)


@handler
def award(*, draft: Draft[AwardForm], commands: Commands) -> None:
    commands.run(draft.valid().command)
    draft.discard()

"""The Fight screen while no fight is running: the last one's summary, and ways to start another."""

from dataclasses import dataclass

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.fight.encounters import Encounter, saved_encounters
from frontier.campaign.starfrontiers.fight.ending import (
    AwardFightExperience,
    DismissAftermath,
    aftermath_of,
    veterans,
)
from frontier.campaign.starfrontiers.fight.fallen import spoils_in
from frontier.campaign.starfrontiers.state import Role, roster_of
from frontier.starfrontiers.care.medicine import treatable
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class BetweenFightsView(View):
    """No fight. `treatment` is one that was just given, and `awarded` the XP given so far.

    `loot` names the fallen who still have some.
    """

    TEMPLATE = "fight/between_fights.html"

    summary: Entry | None
    treatment: Entry | None
    patients: list[Character]
    fought: list[Character]
    awarded: int
    loot: list[str]
    has_party: bool
    encounters: dict[str, Encounter]
    players: bool


def between_fights(*, campaign: Campaign, reader: Reader) -> BetweenFightsView:
    aftermath, latest = aftermath_of(campaign), reader.latest
    party = roster_of(campaign, Role.PARTY)
    return BetweenFightsView(
        summary=reader.view(aftermath.summary) if aftermath else None,
        treatment=latest if latest and latest.kind == "treatment" else None,
        patients=[who for who in party if treatable(who)] if aftermath else [],
        fought=veterans(campaign),
        awarded=aftermath.awarded if aftermath else 0,
        loot=[spoils.owner.name for spoils in spoils_in(campaign)],
        has_party=bool(party),
        encounters=saved_encounters(campaign),
        players=reader.players,
    )


@handler
def award(points: int, *, commands: Commands) -> None:
    commands.run(AwardFightExperience(points))


@handler
def dismiss(*, commands: Commands) -> None:
    commands.run(DismissAftermath(), quietly=True)

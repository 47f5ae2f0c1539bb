"""The Settings screen's first page, and the choice of house rules on it."""

from dataclasses import dataclass

from frontier.campaign.core.games import Games
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.house_rules import (
    ChooseBand,
    ChooseSystem,
    SetCounting,
    SetLoweredKnockout,
)
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.starfrontiers.toolkits import HandOutToolkits, owed_to_party
from frontier.campaign.storage.store import CampaignStore
from frontier.starfrontiers import sources
from frontier.starfrontiers.house_rules import Band, HouseRules, System
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.platform import Status
from frontier.ui.framework.prefs import Prefs
from frontier.ui.framework.routes import Route
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import Drawable, View
from frontier.ui.parts.backups import backup_age

_CREDITS = (
    ("Base rules", sources.ALPHA_DAWN),
    ("Hit locations", sources.LIEBELING),
    ("Criticals and fumbles", sources.VERREAULT),
    ("The Frontier, a different game", "its designer's post on health, damage and battles"),
)


@dataclass(frozen=True)
class SettingsView(View):
    TEMPLATE = "settings/settings.html"

    name: str
    backup_age: str
    rules: HouseRules
    prefs: Field[Prefs]
    games: Games
    status: Status
    toolkits_owed: str
    all_games: tuple[Games, ...] = tuple(Games)
    systems: tuple[System, ...] = tuple(System)
    bands: tuple[Band, ...] = tuple(Band)
    credits: tuple[tuple[str, str], ...] = _CREDITS


def view(
    *,
    route: Route,
    campaign: Campaign,
    store: CampaignStore,
    prefs: Draft[Prefs],
    games: Games,
    status: Status,
) -> Drawable:
    if route.page == "gear":
        from frontier.ui.settings import gear  # Few visits to Settings need it.

        return gear.view
    if route.page == "peoples":
        from frontier.ui.settings import peoples

        return peoples.view
    if route.is_link:
        from frontier.ui.settings import house_rules

        return house_rules.view
    head, rules = store.head, rules_of(campaign)
    owed = ", ".join(
        f"{who.name}'s {kit.name.lower()}" for who, kits in owed_to_party(campaign) for kit in kits
    )
    return SettingsView(head.name, backup_age(head), rules, prefs.fields, games, status, owed)


@handler
def choose_system(system: System, *, commands: Commands) -> None:
    commands.run(ChooseSystem(system))


@handler
def choose_band(band: Band, *, commands: Commands) -> None:
    commands.run(ChooseBand(band))


@handler
def set_lowered_knockout(on: bool, *, commands: Commands) -> None:
    commands.run(SetLoweredKnockout(on))


@handler
def set_counting(on: bool, *, commands: Commands) -> None:
    commands.run(SetCounting(on))


@handler
def hand_out_toolkits(*, commands: Commands) -> None:
    commands.run(HandOutToolkits())

"""The Odds screen: exact figures for an attack, and simulated ones for a whole fight."""

from dataclasses import dataclass, replace

from frontier.campaign.core.games import Games
from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.comparison import Comparison, Topic, rules_for_attack
from frontier.campaign.exchange.links import pack
from frontier.campaign.scenarios import RUNNING_FIGHT
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import InputError
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field
from frontier.ui.framework.handlers import dialog, handler, tap_on
from frontier.ui.framework.jobs import Jobs
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Delivery, Platform, Status
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.framework.views import View
from frontier.ui.odds.exact import exact_figures
from frontier.ui.odds.form import OddsForm
from frontier.ui.odds.setup import OwnSetup, read_link, shared_setup
from frontier.ui.odds.simulated import simulated_figures
from frontier.ui.odds.simulation import Simulation


@dataclass(frozen=True)
class OddsView(View):
    """A set-up beside its figures, or beside the `refusal` that says why there are none.

    `topics` is the field that picks the question, if there is a choice. `code` is the link's, if
    the comparison came in one.
    """

    TEMPLATE = "odds/odds.html"

    code: str
    topic: Topic
    topics: Field[OddsForm] | None = None
    setup: View | None = None
    figures: View | None = None
    simulation: Simulation | None = None
    refusal: str = ""


def view(
    *,
    route: Route,
    draft: Draft[OddsForm],
    reader: Reader,
    games: Games,
    status: Status,
    jobs: Jobs,
) -> OddsView:
    own = OwnSetup(draft, reader, games)
    shown = OddsView(route.page, own.topic)
    try:
        if route.page:
            comparison = read_link(route.page)
            shown = replace(shown, topic=comparison.topic, setup=shared_setup(comparison))
        else:
            topics = draft.fields if own.has_topics else None
            shown = replace(shown, topics=topics, setup=own.view(wide=status.wide))
            comparison = own.comparison()
        senders = bool(route.page) or own.under_senders_rules
        if comparison.topic is not Topic.FIGHT:
            figures = exact_figures(comparison, jobs, shown.topics, senders=senders)
            return replace(shown, figures=figures)
        simulation = Simulation.of(comparison, jobs)
        simulation.work_between_taps(jobs)
        figures = simulated_figures(simulation, senders=senders)
        return replace(shown, figures=figures, simulation=simulation)
    except InputError as error:
        return replace(shown, refusal=str(error))


def _on_show(code: str, draft: Draft[OddsForm], reader: Reader, games: Games) -> Comparison:
    return read_link(code) if code else OwnSetup(draft, reader, games).comparison()


@handler
def of_running_fight(*, draft: Draft[OddsForm], page: Page) -> None:
    draft.put(replace(draft.value, topic=Topic.FIGHT, scenario=RUNNING_FIGHT.id))
    page.go(Screen.ODDS)


@handler
def stop(code: str, *, draft: Draft[OddsForm], reader: Reader, games: Games, jobs: Jobs) -> None:
    if (comparison := _on_show(code, draft, reader, games)).topic is Topic.FIGHT:
        Simulation.of(comparison, jobs).stop()


@handler
def go_on(code: str, *, draft: Draft[OddsForm], reader: Reader, games: Games, jobs: Jobs) -> None:
    if (comparison := _on_show(code, draft, reader, games)).topic is Topic.FIGHT:
        Simulation.of(comparison, jobs).go_on()


@handler
def share(
    code: str,
    *,
    draft: Draft[OddsForm],
    reader: Reader,
    games: Games,
    jobs: Jobs,
    platform: Platform,
) -> None:
    """Copy a link to the figures on show. One that would not open is refused."""
    if not code:
        draft.valid()
    comparison = _on_show(code, draft, reader, games)
    if comparison.topic is Topic.FIGHT:
        comparison = Simulation.of(comparison, jobs).shared
    link = f"{platform.status().address}{Route(Screen.ODDS, pack(comparison))}"
    platform.copy(link, tap_on(link_copied, link))


@handler
def link_copied(link: str, delivery: Delivery, *, page: Page) -> None:
    if delivery is Delivery.FAILED:
        page.open(copy_by_hand, link)
    else:
        page.notice = "Link copied"


@dataclass(frozen=True)
class ComparisonLinkView(View):
    TEMPLATE = "odds/copy_by_hand.html"

    link: str


@dialog
def copy_by_hand(link: str) -> ComparisonLinkView:
    return ComparisonLinkView(link)


@handler
def adopt(
    code: str, *, draft: Draft[OddsForm], campaign: Campaign, games: Games, page: Page
) -> None:
    """Take a shared attack into the form, with the sender's rules unless they are this table's."""
    comparison = read_link(code)
    if comparison.attack:
        rules, own, order = comparison.rules, rules_of(campaign), comparison.attack
        weapon = own.weapons_for(order.attacker.stand_in).get(order.weapon)
        ours = weapon and rules == rules_for_attack(own, weapon, comparison.topic)
        draft.begin(
            replace(
                draft.value,
                topic=comparison.topic,
                attack=comparison.attack,
                system=comparison.charted,
                senders_rules=None if ours and games is not Games.THE_FRONTIER else rules,
            )
        )
    page.go(Screen.ODDS)


@handler
def use_own_rules(*, draft: Draft[OddsForm]) -> None:
    draft.begin(replace(draft.value, senders_rules=None))

"""The Rules screen: a searchable reference, whose tables can be rolled on."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.rolls import TableRoll, is_roll_on, row_rolled
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.zones.records import armoury
from frontier.engine import Modifier, Table
from frontier.engine.limits import Length
from frontier.engine.reference import UNCONFIRMED, Article, search
from frontier.engine.tables import RowResult
from frontier.starfrontiers import referee_screen
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.reference import entries
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.prefs import Games, Prefs
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Route
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.zones import reference as zones
from frontier.zones.fill_ins import FillIns

_star_frontiers = lru_cache(maxsize=1)(entries)


@dataclass(frozen=True)
class RulesSearchForm(Form):
    NAME = "rules"

    query: Annotated[str, Length(200)] = ""


@dataclass(frozen=True)
class RulesContentsView(View):
    """Every article by section; or, while there is a query, those that it has `found`."""

    TEMPLATE = "rules/contents.html"

    form: Field[RulesSearchForm]
    found: list[Article] | None
    tables: dict[str, Table]
    sections: dict[str, list[Article]]


@dataclass(frozen=True)
class ArticleView(View):
    """One rule. If the last thing done was a `roll` on its table, `row` is what came up."""

    TEMPLATE = "rules/article.html"

    article: Article
    filled_in: bool
    leads_to: list[Article]
    unconfirmed: bool
    roll: Entry | None
    row: RowResult | None


@dataclass(frozen=True)
class RefereeScreenView(View):
    TEMPLATE = "rules/referee_screen.html"

    rules: HouseRules
    modifiers: list[tuple[str, str, list[Modifier]]]
    tables: list[Table]


def view(
    *, route: Route, campaign: Campaign, reader: Reader, prefs: Prefs, draft: Draft[RulesSearchForm]
) -> View:
    rules, wanted = rules_of(campaign), route.page.casefold()
    if wanted == "screen":
        tables = referee_screen.tables_in_play(rules)
        return RefereeScreenView(rules, referee_screen.modifiers(), tables)
    first = list(_star_frontiers(rules))
    second = list(zones.entries(campaign.one(FillIns), armoury(campaign).values()))
    for article in first + second:
        if article.id.casefold() == wanted:
            return _article(article, second, reader.latest)
    shown = {Games.STAR_FRONTIERS: first, Games.THE_FRONTIER: second, Games.BOTH: first + second}
    return _contents(shown[prefs.games], draft)


def _contents(articles: list[Article], draft: Draft[RulesSearchForm]) -> RulesContentsView:
    sections: defaultdict[str, list[Article]] = defaultdict(list)
    for article in articles:
        sections[article.section].append(article)
    query = draft.value.query.strip()
    tables = {article.id: article.table for article in articles if article.table}
    found = search(articles, query) if query else None
    return RulesContentsView(draft.fields, found, tables, sections)


def _article(article: Article, the_frontier: list[Article], latest: Entry | None) -> ArticleView:
    """Lay out one article. The first of The Frontier's leads to all the others."""
    table = article.table
    roll = latest if table and latest and is_roll_on(table, latest) else None
    cells = [cell for row in article.grid.rows for cell in row] if article.grid else []
    in_prose = UNCONFIRMED in article.text + article.ruling
    return ArticleView(
        article,
        filled_in=article in the_frontier,
        leads_to=the_frontier[1:] if article is the_frontier[0] else [],
        unconfirmed=in_prose or any(cell.unconfirmed for cell in cells),
        roll=roll,
        row=row_rolled(table, roll) if table and roll else None,
    )


@handler
def roll_on(table: str, *, commands: Commands) -> None:
    commands.roll(TableRoll(table))

"""The Rules screen: a searchable reference, whose tables can be rolled on and changed."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated

from frontier.campaign.core.games import Games
from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.rolls import TableRoll, is_roll_on, row_rolled, rows_to_apply
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.starfrontiers.tables import DiscardTable
from frontier.campaign.zones.records import armoury
from frontier.engine import Modifier, Option, Table
from frontier.engine.limits import Length
from frontier.engine.reference import UNCONFIRMED, Article, search
from frontier.engine.tables import RowResult
from frontier.starfrontiers import referee_screen
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.reference import entries
from frontier.starfrontiers.tables.stock import CONTROL_TABLE, CONTROL_TITLE, TABLES
from frontier.ui.framework.drafts import Drafts
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import Drawable, View
from frontier.ui.rules.editor import editor
from frontier.ui.rules.form import EDITOR, NEW, PASTE, unsaved_tables
from frontier.ui.rules.paste import pasting
from frontier.ui.rules.uses import uses_of
from frontier.zones import reference as zones
from frontier.zones.fill_ins import FillIns

_star_frontiers = lru_cache(maxsize=1)(entries)


@dataclass(frozen=True)
class RulesSearchForm(Form):
    NAME = "rules"

    query: Annotated[str, Length(200)] = ""


@dataclass(frozen=True)
class RulesContentsView(View):
    """Every article by section; or, while there is a query, those that it has `found`.

    `unsaved` has the tables that wait in an editor, and `to_fill_in` one that has no rows yet.
    """

    TEMPLATE = "rules/contents.html"

    form: Field[RulesSearchForm]
    found: list[Article] | None
    tables: dict[str, Table]
    sections: dict[str, list[Article]]
    editable: bool
    unsaved: list[tuple[str, Route]]
    to_fill_in: Option | None


@dataclass(frozen=True)
class ArticleView(View):
    """One rule. If the last thing done was a `roll` on its table, `row` is what came up.

    The roll `has_effects` if that row, or one that it led to, could befall somebody.
    """

    TEMPLATE = "rules/article.html"

    article: Article
    filled_in: bool
    leads_to: list[Article]
    unconfirmed: bool
    roll: Entry | None
    row: RowResult | None
    has_effects: bool
    tables: Mapping[str, Table]
    uses: list[str]
    editable: bool


@dataclass(frozen=True)
class RefereeScreenView(View):
    TEMPLATE = "rules/referee_screen.html"

    rules: HouseRules
    modifiers: list[tuple[str, str, list[Modifier]]]
    tables: list[tuple[Table, list[str]]]
    titles: Mapping[str, Table]
    sources: list[str]


def view(*, route: Route, reader: Reader) -> Drawable:
    folder = route.page.partition("/")[0].casefold()
    if folder in (NEW, EDITOR, PASTE) and not reader.players:
        return pasting if folder == PASTE else editor
    return _referee_screen if route.page.casefold() == "screen" else _reference


def _referee_screen(*, campaign: Campaign, reader: Reader) -> RefereeScreenView:
    rules = rules_of(campaign)
    tables = [each for each in referee_screen.tables_in_play(rules) if each.id in reader.tables]
    return RefereeScreenView(
        rules,
        referee_screen.modifiers(),
        tables=[(table, list(uses_of(table, rules))) for table in tables],
        titles=reader.tables,
        sources=list(dict.fromkeys(table.source for table in tables if table.source)),
    )


def _reference(
    *, route: Route, campaign: Campaign, reader: Reader, games: Games, drafts: Drafts
) -> View:
    articles = _star_frontiers(rules_of(campaign))
    first = [each for each in articles if not each.table or each.table.id in reader.tables]
    second = list(zones.entries(campaign.one(FillIns), armoury(campaign).values()))
    for article in first + second:
        if article.id.casefold() == route.page.casefold():
            return _article(article, second, reader)
    shown = {Games.STAR_FRONTIERS: first, Games.THE_FRONTIER: second, Games.BOTH: first + second}
    return _contents(shown[games], drafts, reader)


def _contents(articles: list[Article], drafts: Drafts, reader: Reader) -> RulesContentsView:
    sections: defaultdict[str, list[Article]] = defaultdict(list)
    for article in articles:
        sections[article.section].append(article)
    draft, editable = drafts.of(RulesSearchForm), not reader.players
    query = draft.value.query.strip()
    tables = {article.id: article.table for article in articles if article.table}
    unfilled = editable and CONTROL_TABLE not in reader.tables
    return RulesContentsView(
        draft.fields,
        found=search(articles, query) if query else None,
        tables=dict(sorted(tables.items(), key=lambda item: item[1].id in TABLES)),
        sections=sections,
        editable=editable,
        unsaved=unsaved_tables(drafts) if editable else [],
        to_fill_in=Option(CONTROL_TABLE, CONTROL_TITLE) if unfilled else None,
    )


def _article(article: Article, the_frontier: list[Article], reader: Reader) -> ArticleView:
    """Lay out one article. The first of The Frontier's leads to all the others."""
    table, latest = article.table, reader.latest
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
        has_effects=bool(roll and rows_to_apply(roll, reader.tables)),
        tables=reader.tables,
        uses=list(uses_of(table, rules_of(reader.campaign))) if table else [],
        editable=not reader.players,
    )


@handler
def roll_on(table: str, secret: bool = False, *, commands: Commands) -> None:
    commands.roll(TableRoll(table, secret))


@handler
def discard(table: str, *, commands: Commands, page: Page) -> None:
    commands.run(DiscardTable(table))
    if table not in TABLES:
        page.go(Screen.RULES, replace=True)

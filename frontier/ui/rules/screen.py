"""The Rules screen: a searchable reference, whose tables can be rolled on."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from frontier.campaign.starfrontiers.rolls import TableRoll
from frontier.campaign.starfrontiers.state import rules_of
from frontier.campaign.zones.records import armoury
from frontier.engine.limits import Length
from frontier.engine.reference import Article, search
from frontier.starfrontiers import referee_screen
from frontier.starfrontiers.reference import entries
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.prefs import Games
from frontier.zones import reference as zones
from frontier.zones.fill_ins import FillIns

_entries = lru_cache(maxsize=1)(entries)


@dataclass(frozen=True)
class Search(Form):
    NAME = "rules"

    query: Annotated[str, Length(200)] = ""


@handler
def view(app: App) -> dict[str, Any]:
    campaign, games = app.campaign, app.prefs.games
    if app.route.page == "screen":
        return {
            "template": "referee_screen.html",
            "rules": rules_of(campaign),
            "modifiers": referee_screen.modifiers(),
            "tables": referee_screen.tables_in_play(rules_of(campaign)),
        }
    ours = _entries(rules_of(campaign))
    theirs = zones.entries(campaign.one(FillIns), armoury(campaign).values())
    everything = ours + theirs
    wanted = app.route.page.casefold()
    if entry := next((entry for entry in everything if entry.id.casefold() == wanted), None):
        return {
            "template": "rule.html",
            "entry": entry,
            "filled_in": entry in theirs,
            "siblings": theirs,
            "rolled": _rolled_on(app, entry),
        }
    everything = {Games.STAR_FRONTIERS: ours, Games.THE_FRONTIER: theirs}.get(games, everything)
    query = app.forms[Search].query.strip()
    sections: defaultdict[str, list[Article]] = defaultdict(list)
    for entry in everything:
        sections[entry.section].append(entry)
    return {
        "query": query,
        "found": search(everything, query) if query else [],
        "tables": [entry for entry in everything if entry.table],
        "sections": sections,
    }


def _rolled_on(app: App, entry: Article) -> str | None:
    """The label of the row that came up, if the last thing done was a roll on this table."""
    latest = app.history.latest
    if entry.table and latest and f"table/{entry.table.id}" in latest.subjects:
        return latest.verdicts[0].headline
    return None


@handler
def roll(app: App, table: str) -> None:
    app.roll(TableRoll(table))

"""Whoever is looking at the page: the referee, or the players."""

from collections.abc import Mapping
from functools import cached_property

from frontier.campaign.core.history import History
from frontier.campaign.core.journal import Entry, for_players
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.secrecy import hidden_ids, visible_campaign
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import InputError, Table


class Reader:
    """The one way from a campaign to a screen, an announcement or an export.

    A function that asks for a `Campaign` gets this one's `campaign`, so it can't show the players
    what they may not see. `whole` is for the fight, which shows the hidden without their numbers.
    """

    def __init__(self, history: History, *, players: bool) -> None:
        self.players = players
        self.whole = history.campaign
        self._history = history

    @cached_property
    def campaign(self) -> Campaign:
        """The campaign, without what is hidden from this reader."""
        return visible_campaign(self.whole) if self.players else self.whole

    @cached_property
    def hidden(self) -> frozenset[str]:
        """The ids of those whose numbers this reader may not see."""
        return frozenset(hidden_ids(self.whole) if self.players else ())

    @cached_property
    def tables(self) -> Mapping[str, Table]:
        """The tables that this reader may see, by id."""
        tables = rules_of(self.whole).all_tables
        return {id: each for id, each in tables.items() if not (self.players and each.secret)}

    @property
    def latest(self) -> Entry | None:
        """The entry of the last change that still stands."""
        return self.view(self._history.latest)

    def require_referee(self, what: str) -> None:
        """Refuse the players something that is the referee's alone."""
        if self.players:
            raise InputError(f"{what} is hidden in the players' view.")

    def view(self, entry: Entry | None) -> Entry | None:
        """Give what this reader may read of an entry, or None if that is nothing."""
        return for_players(entry) if entry and self.players else entry

"""Whose numbers the players may not see. This is the only place that decides it."""

from collections.abc import Iterable

from frontier.campaign.core.state import Campaign, key_of
from frontier.campaign.starfrontiers.combatants import PLAYERS, Combatant
from frontier.campaign.starfrontiers.state import Member, Role


def hidden_ids(campaign: Campaign, among: Iterable[str] | None = None) -> frozenset[str]:
    """List those hidden from the players: of all the campaign's members, or `among` these ids.

    Someone in a fight is hidden unless on the players' side, and anyone else unless of the party.
    """
    members, places = campaign.all(Member), campaign.all(Combatant)
    return frozenset(
        id
        for id in (members if among is None else members.keys() & among)
        if (places[id].side != PLAYERS if id in places else members[id].role is not Role.PARTY)
    )


def visible_campaign(campaign: Campaign) -> Campaign:
    """Make the campaign as the players may see it, with nobody hidden, and nothing prepared."""
    secret = [key_of(kind, id) for id in hidden_ids(campaign) for kind in (Member, Combatant)]
    return campaign.without("encounter", "creature", "fallen").after(dict.fromkeys(secret))

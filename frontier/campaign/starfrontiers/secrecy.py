"""Whose numbers the players may not see. This is the only place that decides it."""

from frontier.campaign.core.state import Campaign, key_of
from frontier.campaign.starfrontiers.combatants import PLAYERS, Combatant
from frontier.campaign.starfrontiers.state import Member, Role


def hidden_ids(campaign: Campaign) -> frozenset[str]:
    """List those hidden from the players.

    Someone in a fight is hidden unless on the players' side, and anyone else unless of the party.
    """
    places = campaign.all(Combatant)
    return frozenset(
        id
        for id, member in campaign.all(Member).items()
        if (places[id].side != PLAYERS if id in places else member.role is not Role.PARTY)
    )


def visible_campaign(campaign: Campaign) -> Campaign:
    """Make the campaign as the players may see it, with nobody hidden and no saved encounters."""
    secret = [key_of(kind, id) for id in hidden_ids(campaign) for kind in (Member, Combatant)]
    secret += (key for key, _ in campaign.items() if key.startswith("encounter/"))
    return campaign.after(dict.fromkeys(secret))

"""Creatures of the bestiary, as they are sent to another campaign."""

from collections.abc import Iterable

from frontier.campaign.core.state import MAX_PER_TYPE, Campaign, key_of, new_id
from frontier.campaign.exchange.envelope import Contents, Envelope
from frontier.campaign.starfrontiers.bestiary import Creature, creature_in
from frontier.campaign.starfrontiers.received_creatures import ReceiveCreatures
from frontier.campaign.starfrontiers.state import campaign_under, check_gear, rules_of
from frontier.engine import InputError
from frontier.starfrontiers.house_rules import HouseRules


def creatures_envelope(campaign: Campaign, ids: Iterable[str], campaign_name: str) -> Envelope:
    """Wrap creatures, with as much of the table's own gear as they have."""
    creatures = {key_of(Creature, id): creature_in(campaign, id) for id in ids}
    sheets, rules = [creature.character for creature in creatures.values()], rules_of(campaign)
    used = {item.weapon for who in sheets for item in who.weapons}
    used.update(worn for who in sheets for worn in (who.suit, who.screen) if worn)
    gear = HouseRules(
        weapons=tuple(weapon for weapon in rules.weapons if weapon.id in used),
        defences=tuple(defence for defence in rules.defences if defence.id in used),
    )
    records = Campaign() if gear == HouseRules() else campaign_under(gear)
    return Envelope(Contents.CREATURES, campaign_name, records.after(creatures))


def creatures_receipt(envelope: Envelope) -> ReceiveCreatures:
    """Make the command that takes in an envelope's creatures. Their gear must be with them."""
    creatures, rules = tuple(envelope.records.all(Creature).values()), rules_of(envelope.records)
    if not creatures:
        raise InputError("There are no creatures in it.")
    if len(creatures) > MAX_PER_TYPE:
        raise InputError(f"It has {len(creatures):,} creatures, and the limit is {MAX_PER_TYPE:,}.")
    for creature in creatures:
        check_gear(creature.character, rules)
    return ReceiveCreatures(creatures, new_id(), rules.weapons, rules.defences)

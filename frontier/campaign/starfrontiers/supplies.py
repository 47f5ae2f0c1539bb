"""The spare clips and grenades that play has used, for Restock and for an opponent's copies."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.change import Change
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import Member, rules_of
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.gear.items import clip_for
from frontier.starfrontiers.gear.weapons import Amount, Carried
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character

_MOST = 9_999


@dataclass(frozen=True, slots=True)
class Stock:
    """What play has `left` of the spare clips for one carried `item`, or of its kind to throw.

    Clips that are in the inventory are counted under `clips/<ware>`.
    """

    item: Id
    came_with: Amount
    left: Amount


@dataclass(frozen=True, slots=True)
class UsedStocks:
    """The stocks that one character has drawn on, stored under their id."""

    stocks: Annotated[tuple[Stock, ...], Length(200)] = ()

    def came_with(self, item: str, held: int) -> int:
        """Count a stock as it was before play. One that was set by hand since stands as it is."""
        return next((s.came_with for s in self.stocks if (s.item, s.left) == (item, held)), held)


def note_spending(change: Change, id: str) -> None:
    """Keep count of whatever somebody's action has taken from their stocks."""
    campaign = change.campaign
    was, now = campaign.all(Member).get(id), change.get(Member, id)
    if not (was and now):
        return
    before, after = (_held(member.character, rules_of(campaign)) for member in (was, now))
    if before != after:
        known = campaign.all(UsedStocks).get(id, UsedStocks())
        stocks = (
            Stock(item, known.came_with(item, before.get(item, left)), left)
            for item, left in after.items()
        )
        change.put(UsedStocks(tuple(each for each in stocks if each.came_with > each.left)), id)


def restocked(character: Character, campaign: Campaign) -> Character:
    """Give someone back the spare clips and grenades that play has used."""
    if not (known := campaign.all(UsedStocks).get(character.id)):
        return character
    from frontier.starfrontiers.kit.inventory import item_of, put, ware_of  # A launch does without.

    rules = rules_of(campaign)

    def whole(item: Carried) -> Carried:
        if rules.weapon(item.weapon).kind.thrown:
            return replace(item, loaded=known.came_with(item.id, item.loaded))
        return replace(item, spare=known.came_with(item.id, item.spare))

    character = replace(character, weapons=tuple(map(whole, character.weapons)))
    for clip, left in _clips(character, rules).items():
        if used := known.came_with(f"clips/{clip}", left) - left:
            character = put(character, rules, item_of(ware_of(clip, rules), used))
    return character


def _clips(character: Character, rules: HouseRules) -> dict[str, int]:
    """Count the items that fit each of their weapons, by ware."""
    clips = (clip_for(rules.weapon(item.weapon)) for item in character.weapons)
    return {clip: min(character.count_of(clip), _MOST) for clip in clips if clip}


def _held(character: Character, rules: HouseRules) -> dict[str, int]:
    return {
        item.id: item.loaded if rules.weapon(item.weapon).kind.thrown else item.spare
        for item in character.weapons
    } | {f"clips/{clip}": count for clip, count in _clips(character, rules).items()}

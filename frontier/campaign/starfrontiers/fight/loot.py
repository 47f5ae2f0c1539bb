"""Handing out and selling what the fallen carried."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from frontier.campaign.core.commands import Command
from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.awards import Ids
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import Fallen
from frontier.campaign.starfrontiers.fight.fallen import Spoils, spoils_in, spoils_of
from frontier.campaign.starfrontiers.giving import BelongingKey, paid, shares
from frontier.campaign.starfrontiers.members import within_limits
from frontier.campaign.starfrontiers.state import Role, member_in, rules_of
from frontier.engine import InputError
from frontier.engine.limits import Id
from frontier.starfrontiers.gear.items import Several
from frontier.starfrontiers.kit.handing import described, hand_over
from frontier.starfrontiers.kit.inventory import take
from frontier.starfrontiers.kit.prices import price_list, resale_value
from frontier.starfrontiers.people.character import Character


@dataclass(frozen=True, slots=True)
class TakeLoot(Command):
    """Hand out a `count` of one belonging of somebody `fallen`, or with none, all that they had.

    Their credits then go to the taker too, unless there are others to split them `among`.
    """

    KIND = "take-loot"

    fallen: Id
    taker: Id
    belonging: BelongingKey = ""
    count: Several | None = None
    among: Ids = ()

    def apply(self, campaign: Campaign) -> SheetChange:
        spoils, rules = _spoils(campaign, self.fallen), rules_of(campaign)
        owner, taker, taken = spoils.owner, _of_the_party(campaign, self.taker), []
        for key in _keys(spoils, self.belonging):
            count = self.count if self.belonging else None
            owner, taker, thing = hand_over(owner, taker, rules, key, count)
            taken.append(described(thing, rules))
        if not taken:
            raise InputError(f"{owner.name} has nothing more to take.")
        found, among = 0 if self.belonging else spoils.credits, self.among or (taker.id,)
        several = len(taken) > 1 or found
        title = f"{taker.name} takes {'everything' if several else taken[0]} from {owner.name}"
        if found and set(among) != {taker.id}:
            title += f", and the {found:,} Cr is split"
        change = SheetChange(campaign, title)
        if several:
            change.say("", [Line(taker.id, taker.name, f"Takes {', '.join(taken)}")])
        _searched(change.update(taker), spoils.id, paid(owner, -found))
        return _shared(change, found, among) if found else within_limits(change)


@dataclass(frozen=True, slots=True)
class TakeLootCredits(Command):
    """Split the credits of somebody `fallen` among some of the party."""

    KIND = "take-loot-credits"

    fallen: Id
    among: Ids

    def apply(self, campaign: Campaign) -> SheetChange:
        spoils = _spoils(campaign, self.fallen)
        if not spoils.credits:
            raise InputError(f"{spoils.owner.name} has no credits left.")
        change = SheetChange(campaign, f"Took {spoils.credits:,} Cr from {spoils.owner.name}")
        _searched(change, spoils.id, paid(spoils.owner, -spoils.credits))
        return _shared(change, spoils.credits, self.among)


@dataclass(frozen=True, slots=True)
class SellLoot(Command):
    """Sell one belonging of somebody `fallen`, and split what it fetches."""

    KIND = "sell-loot"

    fallen: Id
    belonging: BelongingKey
    among: Ids

    def apply(self, campaign: Campaign) -> SheetChange:
        spoils, rules = _spoils(campaign, self.fallen), rules_of(campaign)
        owner, thing = take(spoils.owner, rules, _key(spoils, self.belonging))
        what = described(thing, rules)
        if not (price := prices_of([spoils], campaign)[spoils.id][self.belonging]):
            raise InputError(f"“{what}” has no price.")
        title = f"Sold {what} from {owner.name} for {price:,} Cr"
        return _shared(_searched(SheetChange(campaign, title), spoils.id, owner), price, self.among)


@dataclass(frozen=True, slots=True)
class SellAllLoot(Command):
    """Sell all the loot that has a price, and split what it fetches with the credits found."""

    KIND = "sell-all-loot"

    among: Ids

    def apply(self, campaign: Campaign) -> SheetChange:
        loot, rules = spoils_in(campaign), rules_of(campaign)
        prices = prices_of(loot, campaign)
        if not (total := worth(loot, prices)):
            raise InputError("None of the loot has a price.")
        change = SheetChange(campaign, f"Sold the loot, which came to {total:,} Cr")
        for spoils in loot:
            owner = paid(spoils.owner, -spoils.credits)
            for key, price in prices[spoils.id].items():
                owner = take(owner, rules, key)[0] if price else owner
            _searched(change, spoils.id, owner)
        return _shared(change, total, self.among)


@dataclass(frozen=True, slots=True)
class LeaveLoot(Command):
    """Leave what is left of the loot. A saved opponent's stays on their sheet."""

    KIND = "leave-loot"

    def apply(self, campaign: Campaign) -> SheetChange:
        if not campaign.all(Fallen):
            raise InputError("There is no loot to leave.")
        change = SheetChange(campaign, "Left the rest of the loot", referee_only=True)
        for id in campaign.all(Fallen):
            change.remove(Fallen, id)
        return change


Prices = dict[str, dict[str, int]]
"""What each line of the loot would fetch, by the id of the fallen and the belonging's key."""


def prices_of(loot: Sequence[Spoils], campaign: Campaign) -> Prices:
    wares = price_list(rules_of(campaign))
    return {
        spoils.id: {
            key: resale_value(wares.get(line.ware or ""), line.count)
            for key, line in spoils.things.items()
        }
        for spoils in loot
    }


def worth(loot: Sequence[Spoils], prices: Prices) -> int:
    """Add up what all the things would fetch, and the credits found with them."""
    return sum(spoils.credits + sum(prices[spoils.id].values()) for spoils in loot)


def _spoils(campaign: Campaign, id: str) -> Spoils:
    if spoils := spoils_of(campaign, id):
        return spoils
    raise InputError("That is no longer among the loot.")


def _key(spoils: Spoils, belonging: str) -> str:
    if belonging not in spoils.things:
        raise InputError(f"{spoils.owner.name} no longer has that.")
    return belonging


def _keys(spoils: Spoils, belonging: str) -> list[str]:
    return [_key(spoils, belonging)] if belonging else [*spoils.things]


def _of_the_party(campaign: Campaign, id: str) -> Character:
    member = member_in(campaign, id)
    if member.role is not Role.PARTY:
        raise InputError(f"{member.character.name} is not of the party.")
    return member.character


def _searched(change: SheetChange, id: str, owner: Character) -> SheetChange:
    """Keep what is left to one of the fallen, and drop their record once that is nothing."""
    fallen = change.campaign.all(Fallen)[id]
    if fallen.kit:
        change.put(replace(fallen, kit=owner), id)
    else:
        change.update(owner)
    return change if Spoils.of(id, owner, rules_of(change.campaign)) else change.remove(Fallen, id)


def _shared(change: SheetChange, amount: int, among: Sequence[str]) -> SheetChange:
    if not among:
        raise InputError("Choose who gets the credits.")
    lines = []
    for id, share in shares(amount, [*dict.fromkeys(among)]).items():
        who = paid(_of_the_party(change.outcome, id), share)
        lines.append(Line(id, who.name, f"Gains {share:,} Cr", f"now {who.credits:,} Cr"))
        change.update(who)
    return within_limits(change.say("", lines))

"""Giving, looting and undoing never make or destroy an item, a round or a credit."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import Fallen, running
from frontier.campaign.starfrontiers.fight.encounters import StartSampleAmbush
from frontier.campaign.starfrontiers.fight.ending import EndFight
from frontier.campaign.starfrontiers.fight.fallen import spoils_in
from frontier.campaign.starfrontiers.fight.loot import (
    SellAllLoot,
    SellLoot,
    TakeLoot,
    TakeLootCredits,
)
from frontier.campaign.starfrontiers.fight.roster import JoinSide, LeaveFight
from frontier.campaign.starfrontiers.giving import GiveCredits, GiveItem
from frontier.campaign.starfrontiers.samples import LoadSamples
from frontier.campaign.starfrontiers.state import Role, character_in, roster_of, rules_of
from frontier.campaign.storage.recovery import open_rows
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import MAX_ITEMS, Item, clip_for
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.kit.inventory import belongings
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.people.wounds import Death
from tests.prepared import Ready

WEAPONS = ("laser-pistol", "laser-pistol", "auto-rifle", "frag-grenade", "knife")


def equipped(who, rng):
    pack = rng.choice(list(Pack))
    suit = rng.choice([None, "skeinsuit", "albedo-suit"])
    return replace(
        who,
        weapons=tuple(
            Carried(id, rng.randint(1, 20) * (id != "knife"), rng.randint(0, 2) * ("pistol" in id))
            for id in rng.sample(WEAPONS, 3)
        ),
        items=(
            Item(id="rope", name=rng.choice(["Rope", "Wire"]), count=rng.choice([1, 3, 9_998])),
            Item(id="spare", name="Skeinsuit", ware="skeinsuit", count=2, used=rng.randrange(3)),
        ),
        suit=suit,
        suit_wear=rng.randrange(40) if suit else 0,
        screen=rng.choice([None, "albedo-screen"]),
        pack=pack,
        power=rng.randint(0, pack.capacity),
        gas_mask=rng.random() < 0.5,
        credits=rng.randrange(300),
    )


def battlefield(rng):
    """Everybody has odds and ends, and every foe lies dead. One of them is a saved opponent."""
    stored = StoredCampaign.new("Spoils")
    for command in (LoadSamples(), StartSampleAmbush("foe"), JoinSide("sample-pirate", 1)):
        stored.session.run(command)
    change, party = SheetChange(stored.campaign, "Ready"), roster_of(stored.campaign, Role.PARTY)
    for who in roster_of(stored.campaign):
        change.update(equipped(who if who in party else replace(who, hurt=999, death=Death()), rng))
    stored.session.run(Ready(change))
    return stored


def census(campaign):
    """Count all that there is, straight from the sheets' fields."""
    rules, found = rules_of(campaign), Counter()
    kits = [each.kit for each in campaign.all(Fallen).values() if each.kit]
    for who in (*roster_of(campaign), *kits):
        found["Cr"] += who.credits
        found["gas-mask", 0] += who.gas_mask
        for held in who.weapons:
            weapon = rules.weapon(held.weapon)
            found[weapon.id, 0 if weapon.kind.thrown else held.loaded] += (
                held.loaded if weapon.kind.thrown else 1
            )
            found[clip_for(weapon), 0] += held.spare
        for item in who.items:
            found[item.ware or item.name, item.used] += item.count
        found[who.suit, who.suit_wear] += bool(who.suit)
        found[who.screen, 0] += bool(who.screen)
        found[who.pack.value, who.pack.capacity - who.power] += who.pack is not Pack.NONE
    return Counter({what: count for what, count in found.items() if count})


def a_move(campaign, rng):
    """Draw a command. Some make no sense, and must be refused."""
    party = [who.id for who in roster_of(campaign, Role.PARTY)]
    giver, taker = (rng.choice(roster_of(campaign)) for _ in range(2))
    count, among = rng.choice([None, None, 1, 2]), tuple(rng.choices(party, k=rng.randint(0, 4)))
    key = rng.choice([*belongings(giver, rules_of(campaign)), "item/none"])
    moves = [
        GiveItem(giver.id, taker.id, key, count),
        GiveCredits(giver.id, taker.id, rng.randint(1, max(1, giver.credits))),
    ]
    if running(campaign):
        moves += [EndFight(), LeaveFight(giver.id)]
    if loot := spoils_in(campaign):
        spoils = rng.choice(loot)
        key = rng.choice([*spoils.things, ""])
        moves += [TakeLoot(spoils.id, rng.choice(party), key, count)] * 3
        moves += [TakeLootCredits(spoils.id, among), SellLoot(spoils.id, key, among)]
        moves += [SellAllLoot(among)] * (rng.random() < 0.2)
    return rng.choice(moves)


def assert_a_fair_sale(before, after, wares):
    """Only things go, and half their price comes, less what is lost to rounding each line."""
    gone = [(wares[what[0]], count) for what, count in (before - after).items()]
    half = sum(ware.cost * count / ware.lot / 2 for ware, count in gone)
    assert set(after - before) <= {"Cr"}
    assert 0 <= half - (after["Cr"] - before["Cr"]) <= sum(n for ware, n in gone if ware.cost % 2)


@pytest.mark.parametrize("seed", range(8))
def test_whatever_is_given_looted_or_undone_it_all_adds_up(seed):
    rng = Random(seed)
    stored = battlefield(rng)
    totals, done = [census(stored.campaign)], Counter()
    for _ in range(120):
        before = stored.campaign
        if len(totals) > 1 and rng.random() < 0.2:
            stored.session.undo()
            totals.pop()
        elif rng.random() < 0.03:
            stored = open_rows(stored.rows.texts)
        else:
            move = a_move(before, rng)
            try:
                stored.session.run(move)
            except InputError:
                assert stored.campaign is before
                continue
            if stored.campaign is before:
                continue
            done[type(move)] += 1
            sale = isinstance(move, SellLoot | SellAllLoot)
            totals.append(census(stored.campaign) if sale else totals[-1])
            if sale:
                assert_a_fair_sale(*totals[-2:], price_list())
        assert census(stored.campaign) == totals[-1]
    assert done.keys() >= {GiveItem, GiveCredits, EndFight, TakeLoot}


@pytest.mark.parametrize(
    "move",
    [
        GiveItem("sample-human", "sample-vrusk", "item/spare"),
        TakeLoot("sample-pirate", "sample-vrusk", "item/spare"),
        TakeLoot("foe-1", "sample-vrusk"),
    ],
)
def test_one_with_500_items_is_refused_more_by_name_and_nothing_is_lost(move):
    stored = battlefield(Random(0))
    junk = tuple(Item(id=f"junk-{n}", name=f"Junk {n}") for n in range(MAX_ITEMS))
    full = replace(
        character_in(stored.campaign, "sample-vrusk"),
        items=junk,
        weapons=(),
        gas_mask=False,
        suit="skeinsuit",
    )
    stored.session.run(Ready(SheetChange(stored.campaign, "Hoarded").update(full)))
    stored.session.run(EndFight())
    before = stored.campaign
    with pytest.raises(InputError, match=r"Tzik-Ka has no room for “\w.*”: .* 500 items"):
        stored.session.run(move)
    assert stored.campaign is before

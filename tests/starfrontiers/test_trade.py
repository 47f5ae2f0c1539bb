"""Prices, masses as typed, and Restock's bill."""

from dataclasses import replace

import pytest

from frontier.engine import InputError
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import Ware
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import item_of
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.kit.trade import BillLine, bought, restock
from frontier.starfrontiers.people.character import Character

RULES = HouseRules()


@pytest.mark.parametrize("id", price_list())
def test_what_has_just_been_bought_needs_no_restocking(id):
    buyer = bought(Character(), RULES, price_list()[id], 2)
    assert buyer != Character()
    assert restock(buyer, RULES) == (buyer, [])


@pytest.mark.parametrize(
    ("weapon", "loaded", "charge"),
    [
        ("laser-pistol", 13, BillLine("Laser pistol, 7 SEU", 35)),
        ("gyrojet-rifle", 0, BillLine("Gyrojet rifle, 10 rounds", 20)),
        ("auto-pistol", 19, BillLine("Auto pistol, 1 round", 1)),
        ("bow", 0, BillLine("Bow, 1 round", 1)),
    ],
)
def test_a_clip_is_topped_up_for_the_missing_share_of_its_price(weapon, loaded, charge):
    full, bill = restock(Character(weapons=(Carried(weapon, loaded),)), RULES)
    assert (full.weapons[0].loaded, bill) == (RULES.weapon(weapon).capacity, [charge])


def test_spare_packs_are_recharged_too_but_nothing_that_is_stowed():
    spare = replace(item_of(WARES["backpack"], 2), used=10)
    stowed = replace(spare, id="stowed", stowed=True)
    gun = Carried("laser-pistol", 3, stowed=True)
    owner = Character(pack=Pack.BELTPACK, power=47, items=(spare, stowed), weapons=(gun,))
    full, bill = restock(owner, RULES)
    assert bill == [BillLine("Beltpack, 3 SEU", 15), BillLine("Power backpack, 20 SEU", 100)]
    assert full == replace(owner, power=50, items=(replace(spare, used=0), stowed))


def test_free_recharging_is_for_packs_and_not_for_clips():
    owner = Character(pack=Pack.BELTPACK, power=0, weapons=(Carried("laser-pistol", 0),))
    _, bill = restock(owner, HouseRules(free_recharge=True))
    assert [charge.credits for charge in bill] == [100, 0]


def test_an_implant_is_fitted_as_it_is_bought():
    buyer = bought(Character(), RULES, WARES["anti-shock-implant"], 1)
    assert buyer == Character(implant=True)


def test_a_kit_that_a_file_puts_inside_itself_is_sold_empty():
    rules = HouseRules(wares=(Ware(id="box", name="Box", contents=(("box", 1), ("gone", 1))),))
    (box,) = bought(Character(), rules, price_list(rules)["box"], 1).items
    assert (box.name, box.count) == ("Box", 1)


def test_the_101st_weapon_is_refused_by_name():
    armed = Character(weapons=(Carried("knife"),) * 100)
    with pytest.raises(InputError, match="no room for “Sword”"):
        bought(armed, RULES, price_list()["sword"], 1)

"""The load, and what clips, masks and exoskeletons in an inventory do."""

from dataclasses import replace
from random import Random

import pytest

from frontier import Belligerent, HouseRules, Skirmish, simulate
from frontier.engine import InputError
from frontier.starfrontiers.care.upkeep import tend, usable_weapon
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.kit.inventory import belongings, brand_new, item_of, put_all
from frontier.starfrontiers.kit.packing import Place, moved, place_of, places_for
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.load import is_encumbered, load
from frontier.starfrontiers.people.penalties import speed
from frontier.starfrontiers.people.species import Species
from tests.starfrontiers.scenes import BASE, ada, attack, bob, chance, run, scripted

HIT = 21


def ware(id, count=1, **state):
    return replace(item_of(WARES[id], count), **state)


def crate(grams, **state):
    return (Item(id="crate", name="Crate", grams=grams, **state),)


def lines(action, rules=BASE):
    return {line.label: line.value for line in chance_to_hit(action, rules).lines}


@pytest.mark.parametrize(
    ("kg", "weapons"),
    [
        (0, "brass-knuckles knife shock-gloves sonic-knife"),
        (1, "axe electric-sword nightstick sonic-sword stunstick vibroknife whip"),
        (2, "spear sword"),
        (4, "polearm"),
    ],
)
def test_e3_melee_weapons_have_unconfirmed_masses(kg, weapons):
    for id in weapons.split():
        assert (WEAPONS[id].mass, "mass" in WEAPONS[id].unconfirmed) == (kg, True)


def test_the_load_counts_what_is_held_worn_and_carried_but_not_what_is_stowed():
    weapons = (Carried("sword"), Carried("thrown-spear", 3), Carried("polearm", stowed=True))
    items = (ware("water-pack", 2), *crate(9_000, stowed=True))
    assert load(ada(weapons=weapons, items=items, pack=Pack.BELTPACK)) == 20_000


def test_e6_encumbrance_begins_a_gram_over_half_of_strength():
    assert [is_encumbered(ada(items=crate(g))) for g in (22_500, 22_501)] == [False, True]
    assert not is_encumbered(ada(items=crate(500_000), species=Species.ROBOT))


def test_e6_it_is_a_line_in_melee_for_either_side_and_none_at_range():
    laden = crate(30_000)
    assert lines(attack("sword", by=ada(items=laden)))["Attacker encumbered"] == -10
    assert lines(attack("sword", bob(items=laden)))["Target encumbered"] == 10
    assert chance("laser-pistol", bob(items=laden), by=ada(items=laden)) == chance("laser-pistol")


def test_it_halves_speed_once_even_with_the_condition():
    for who in (ada(items=crate(30_000)), ada(State.ENCUMBERED, items=crate(30_000))):
        assert [(n.label, n.value) for n in speed(who).lines] == [
            ("Walking", 10),
            ("Encumbered", -5),
        ]
        assert chance("sword", by=who) == chance("sword") - 10


def test_a_table_s_own_mass_for_a_weapon_counts():
    rules = HouseRules(weapons=(replace(WEAPONS["sword"], mass=30),))
    assert "Attacker encumbered" in lines(
        attack("sword", by=ada(weapons=(Carried("sword"),))), rules
    )


def test_e5_an_exoskeleton_adds_20_to_hit_and_10_to_damage_in_melee_and_doubles_speed():
    wearer = ada(items=(ware("exoskeleton"),))
    assert lines(attack("knife", by=wearer))["Exoskeleton"] == 20
    assert run(attack("knife", by=wearer), BASE, HIT, 4)["bob"].hurt == 4 + 3 + 10
    assert run(attack("auto-pistol", by=wearer, chance=50), BASE, HIT, 4)["bob"].hurt == 4
    assert (speed(wearer).total, speed(wearer, running=True).total) == (20, 60)


@pytest.mark.parametrize("state", [{"stowed": True}, {"taken_off": True}])
def test_what_is_not_worn_does_nothing(state):
    who = bob(items=(ware("exoskeleton", **state), ware("gas-mask", **state)))
    assert speed(who).total == 10
    assert State.KNOCKED_OUT in run(attack("doze-grenade", who), BASE, HIT, 99, 7).states("bob")


@pytest.mark.parametrize("grenade", ["doze-grenade", "poison-grenade", "smoke-grenade"])
def test_e28_a_mask_from_the_kit_keeps_gas_out(grenade):
    assert run(attack(grenade, bob(items=(ware("gas-mask"),))), BASE, HIT).states("bob") == {}


def reloaded(who, weapon):
    return scripted(lambda ask: tend(ask, who, WEAPONS[weapon], in_fight=True)).result.apply(who)


def test_e4_reloading_takes_the_clip_that_fits():
    clips = (ware("pistol-bulletclip", 2), ware("rifle-bulletclip", 2), ware("powerclip"))
    who = reloaded(ada(weapons=(Carried("auto-rifle"),), items=clips), "auto-rifle")
    assert (who.weapons[0].loaded, [item.count for item in who.items]) == (20, [2, 1, 1])


@pytest.mark.parametrize("clip", [ware("pistol-bulletclip"), ware("rifle-bulletclip", stowed=True)])
def test_e4_a_pistol_s_clip_or_a_stowed_one_reloads_no_rifle(clip):
    who = ada(weapons=(Carried("auto-rifle"),), items=(clip,))
    assert usable_weapon(who, BASE, "auto-rifle").id == "bare-hands"
    with pytest.raises(InputError, match="nothing to do"):
        reloaded(who, "auto-rifle")


def test_a_simulated_fighter_reloads_from_the_kit_as_from_spares():
    def lengths(spare, *items):
        gunner = ada(weapons=(Carried("auto-pistol", 0, spare),), items=items)
        fighters = (Belligerent(gunner, 0), Belligerent(bob(State.LYING_STILL), 1))
        return simulate(Skirmish("Range", ("Us", "Them"), fighters, BASE), runs=3)["base"].lengths

    assert lengths(0, ware("pistol-bulletclip", 3)) == lengths(3) != lengths(0)
    assert lengths(0, ware("rifle-bulletclip", 3)) == lengths(0)


def test_moving_things_about_makes_and_destroys_nothing_and_the_load_follows():
    def owned(who):
        found = belongings(who, BASE).values()
        return sorted((n.name, getattr(n.thing, "used", 0)) for n in found for _ in range(n.count))

    rng, prices = Random(19), price_list()
    bought = (
        "backpack beltpack albedo-suit gas-mask exoskeleton frag-grenade sword rope inertia-screen"
    )
    who = ada(weapons=(Carried("machine-gun", 5, 2),), suit="skeinsuit", suit_wear=9, gas_mask=True)
    who = put_all(
        who, BASE, [new for id in bought.split() for new in brand_new(prices[id], BASE, 2)]
    )
    before = owned(who)
    for _ in range(200):
        line = rng.choice(list(belongings(who, BASE).values()))
        place = rng.choice(places_for(line, BASE))
        who = moved(who, BASE, line.key, place, rng.randint(1, line.count))
        with_them = [n for n in belongings(who, BASE).values() if place_of(n) is not Place.STOWED]
        assert (owned(who), load(who, BASE)) == (before, sum(n.count * n.grams for n in with_them))

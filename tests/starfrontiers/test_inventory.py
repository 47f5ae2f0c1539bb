"""All that somebody owns, as one list."""

import pytest

from frontier.engine import InputError
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import CLIPS, Item
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import belongings, brand_new, put, put_all, take
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.people.character import Character

RULES = HouseRules()
PRICES = price_list()
ANN = Character(
    name="Ann",
    weapons=(
        Carried("laser-pistol", 7, spare=2),
        Carried("laser-rifle", 20, spare=1),
        Carried("doze-grenade", 3),
    ),
    suit="skeinsuit",
    suit_wear=12,
    pack=Pack.BELTPACK,
    power=30,
    gas_mask=True,
)


def owned(character):
    return [(line.name, line.count) for line in belongings(character, RULES).values()]


def test_spare_clips_a_pack_and_a_gas_mask_are_in_the_inventory():
    assert owned(ANN) == [
        ("Laser pistol", 1), ("Laser rifle", 1), ("Doze grenade", 3), ("Skeinsuit", 1),
        ("Power beltpack", 1), ("Powerclip", 3), ("Gas mask", 1),
    ]  # fmt: skip


def test_things_change_hands_with_what_is_left_in_them():
    ann, bob = ANN, Character()
    for key in belongings(ANN, RULES):
        ann, thing = take(ann, RULES, key)
        bob = put(bob, RULES, thing)
    assert (owned(ann), owned(bob)) == ([], owned(ANN))
    assert (bob.weapons[0].loaded, bob.suit_wear, bob.power) == (7, 12, 30)


def test_a_second_pack_is_carried_and_keeps_its_charge():
    _, pack = take(ANN, RULES, "pack")
    assert belongings(put(ANN, RULES, pack), RULES)["item/beltpack"].thing.used == 20


def test_grenades_pile_up_but_two_pistols_are_two_items():
    things = [*brand_new(PRICES["laser-pistol"], RULES, 2), *[Carried("doze-grenade", 2)] * 2]
    assert owned(put_all(Character(), RULES, things)) == [
        ("Laser pistol", 1), ("Laser pistol", 1), ("Doze grenade", 4),
    ]  # fmt: skip


def test_part_of_a_pile_can_be_taken_but_no_more_than_there_is():
    ann, clips = take(ANN, RULES, "item/powerclip", 2)
    assert (ann.count_of("powerclip"), clips.count) == (1, 2)
    with pytest.raises(InputError, match="Ann has 1 of “Powerclip”, not 2"):
        take(ann, RULES, "item/powerclip", 2)


def test_a_medkit_comes_with_its_doses():
    medic = put_all(Character(), RULES, brand_new(PRICES["medkit"], RULES))
    assert [medic.count_of(id) for id in ("medkit", "biocort", "telol")] == [1, 20, 4]
    assert medic.using_up("telol", 5).count_of("telol") == 0


def test_the_501st_item_is_refused_by_name():
    ann = Character(name="Ann", items=tuple(Item(id=str(n), name=str(n)) for n in range(500)))
    with pytest.raises(InputError, match=r"Ann has no room for “Rope”: .* 500 items"):
        put(ann, RULES, Item(id="rope", name="Rope"))


def test_the_price_list_has_at_least_90_lines_and_every_clip():
    assert len(PRICES) >= 90
    assert set(CLIPS.values()) <= set(PRICES)

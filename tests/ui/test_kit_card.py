"""The Kit card, and its dialogs."""

from dataclasses import replace

import pytest

from frontier.campaign.exchange.comparison import Comparison, Topic
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.attacks import AttackOrder
from frontier.campaign.starfrontiers.bestiary import Creature, KeepOpponent
from frontier.campaign.starfrontiers.members import bookkeeping
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.load import load
from tests.prepared import Ready
from tests.ui.party import PartyDriver


@pytest.fixture
def driver():
    """At the sheet of the Pirate, who has a laser pistol, two spare clips and a vibroknife."""
    return PartyDriver().sheet("Pirate")


def kit(driver):
    names = (name.replace("\xa0", " ") for name, _ in driver.buttons())
    return [name.removeprefix("Item: ") for name in names if name.startswith("Item: ")]


def add(driver, *wares):
    driver.tap("Add item")
    for ware in wares:
        driver.enter("new-item.name", ware).tap(f"Add {ware}")
    return driver.tap("Done")


def typed(driver, name, **fields):
    driver.tap("Add item").enter("new-item.name", name).tap("Add “")
    for path, text in fields.items():
        driver.enter(f"item.{path}", text)
    return driver.tap("Add item")


def test_spare_clips_are_in_the_kit_and_a_tap_adds_another_at_no_cost(driver):

    assert "Powerclip ×2" in kit(driver)
    driver.tap("Add item").enter("new-item.name", " POWER clips").tap("Add Powerclip ×2")
    assert "Powerclip ×3" in kit(driver.tap("Done"))
    assert ("20/20, 3 spare" in driver.text, driver["Pirate"].credits) == (True, 0)


def test_a_typed_item_has_a_count_a_mass_and_a_note(driver):
    typed(driver, " Ore  <b> ", count=3, mass="1,5", note="From the mine")
    assert "Ore <b> ×3, 4.5 kg · From the mine" in kit(driver)
    driver.tap("Item: Ore").enter("item.name", "Gold").enter("item.mass", "250 g")
    driver.tap("More: How many").enter("item.note", "").tap("Save")
    assert "Gold ×4, 1 kg" in kit(driver)
    assert not any("Gold" in row for row in kit(driver.tap("Item: Gold").tap("Remove")))
    assert "Gold ×4, 1 kg" in kit(driver.tap("Undo"))


def test_a_slip_is_named_and_loses_nothing(driver):
    typed(driver, "Ore", mass="heavy", note="Mine")
    assert "“heavy” is not a mass" in driver.text
    driver.enter("item.mass", "2").enter("item.name", "").tap("Add item")
    assert "Give the item a name." in driver.text
    assert "Ore, 2 kg · Mine" in kit(driver.enter("item.name", "Ore").tap("Add item"))


def test_saving_an_untouched_item_logs_nothing(driver):
    before = driver.campaign
    assert driver.tap("Item: Powerclip").tap("Save").campaign is before


def test_two_pistols_are_two_items_each_with_its_own_note_and_place(driver):
    add(driver, "Laser pistol").tap("Item: Laser pistol (2)").enter("item.note", "Engraved")
    driver.tap("Stowed").tap("Save")
    assert [row for row in kit(driver) if "pistol" in row] == [
        "Laser pistol, 20/20 · 1 kg",
        "Laser pistol (2), 20/20 · 1 kg · Engraved",
    ]
    assert [held.stowed for held in driver["Pirate"].weapons] == [False, False, True]


def test_part_of_a_pile_is_stowed_and_piles_up_again(driver):
    driver.tap("Item: Powerclip").tap("Stowed").tap("Less: How many to stow").tap("Save")
    assert "Pirate stows Powerclip" in driver.text
    assert "20/20, 1 spare" in driver.text
    driver.do("party.items.begin", driver["Pirate"].id, "item/powerclip-2")
    assert "Powerclip ×2" in kit(driver.tap("Carried").tap("Save"))


def test_a_load_of_over_half_strength_encumbers_until_it_is_stowed(driver):
    driver.edit("Pirate", abilities__strength=50)
    typed(driver, "Crate", mass="30")
    assert "Encumbered, above 25 kg: half speed" in driver.text
    assert "Encumbered −15" in driver.text
    assert "Attacker encumbered −10" in driver.aim("Pirate", "Vibroknife", "Marit").text
    driver.sheet("Pirate").tap("Item: Crate").tap("Stowed").tap("Save")
    assert "Encumbered above 25 kg" in driver.text
    assert "Encumbered −15" not in driver.text


def test_another_pack_is_put_on_and_the_first_keeps_its_charge_and_note(driver):
    driver.edit("Marit", power=12).tap("Item: Power beltpack").enter("item.note", "Dented")
    add(driver.tap("Save"), "Power backpack").tap("Item: Power backpack").tap("Worn").tap("Save")
    assert (driver["Marit"].pack, driver["Marit"].power) == (Pack.BACKPACK, 100)
    driver.tap("Item: Power beltpack").tap("Worn").tap("Save")
    assert (driver["Marit"].pack, driver["Marit"].power) == (Pack.BELTPACK, 12)
    assert "Power beltpack, 12/50 SEU · 4 kg · Dented" in kit(driver)
    assert "Power backpack, 100/100 SEU · 10 kg" in kit(driver)


def test_a_gas_mask_is_worn_until_it_is_taken_off(driver):
    assert add(driver, "Gas mask")["Pirate"].wears("gas-mask")
    assert "Gas mask" in driver.text.partition("Defences")[2].partition("Skills")[0]
    assert not driver.tap("Item: Gas mask").tap("Carried").tap("Save")["Pirate"].wears("gas-mask")
    assert "Pirate takes off Gas mask" in driver.text


def test_500_items_are_searched_and_one_more_is_refused_by_name(driver):
    finds = tuple(Item(id=f"find-{n}", name=f"Find {n}") for n in range(500))
    hoarder = replace(driver["Pirate"], items=finds, weapons=(), suit=None, pack=Pack.NONE)
    driver.session.run(Ready(bookkeeping(driver.campaign, "Hoarded", hoarder)))
    assert len(kit(driver.sheet("Pirate"))) == 60
    search = f"kit:{hoarder.id}.query"
    assert kit(driver.enter(search, "find 499")) == ["Find 499"]
    assert len(kit(driver.enter(search, "").tap("Show 440 more"))) == 500
    assert len(kit(driver.tap("Show fewer"))) == 60
    driver.tap("Add item").tap("Add Rope")
    assert "Pirate has no room for “Rope”: a character can hold 500 items." in driver.text


def test_the_editor_counts_the_same_clips_and_a_removed_weapon_leaves_them(driver):
    driver.tap("Edit").tap("Remove Laser pistol").tap("Save")
    assert "Powerclip ×2" in kit(driver)
    add(driver, "Powerclip").tap("Edit").tap("Less: Spare: powerclip").tap("Less: Spare")
    assert "Powerclip" in kit(driver.tap("Save"))


def test_clips_typed_in_the_editor_are_not_doubled_by_a_change_to_the_kit_meanwhile(driver):
    driver.tap("Edit").tap("More: Spare: powerclip")
    add(driver.sheet("Pirate"), "Rope").tap("Edit").tap("Save")
    assert {"Powerclip ×3", "Rope, 1 kg†"} <= set(kit(driver))


def test_the_editor_s_gas_mask_is_the_one_in_the_kit(driver):
    add(driver, "Gas mask").tap("Edit").tap("Gas mask").tap("Save")
    assert not driver["Pirate"].wears("gas-mask")
    assert driver.tap("Edit").tap("Gas mask").tap("Save")["Pirate"].wears("gas-mask")
    assert [row for row in kit(driver) if "mask" in row] == ["Gas mask"]


def test_the_editor_refuses_the_101st_weapon_by_name(driver):
    armed = replace(driver["Pirate"], weapons=(Carried("knife"),) * 100)
    driver.session.run(Ready(bookkeeping(driver.campaign, "Armed", armed)))
    driver.sheet("Pirate").tap("Edit").tap("Add weapon").tap("Sword")
    assert "Pirate has no room for “Sword”: a character can hold 100 weapons." in driver.text


def test_a_link_to_the_odds_has_the_load_but_no_item_s_name_or_note(driver):
    typed(driver, "Secret plans", mass="30", note="Secret")
    driver.tap("Item: Vibroknife").enter("item.note", "Secret").tap("Save")
    order = AttackOrder(Actor(driver["Pirate"].id))
    shared = Comparison.of_attack(Topic.SHOT, order, driver.campaign)
    assert "secret plans" not in repr(shared).lower().replace("-", " ")
    assert "Secret" not in repr(shared)
    assert load(shared.attack.attacker.stand_in) == load(driver["Pirate"])


def test_a_kept_opponent_s_items_are_on_their_page_of_the_bestiary(driver):
    add(driver, "Gas mask").session.run(KeepOpponent(driver["Pirate"].id, "kept"))
    (id,) = driver.campaign.all(Creature)
    assert "powerclip ×2, gas mask" in driver.go(f"#/party/bestiary/{id}").text.lower()

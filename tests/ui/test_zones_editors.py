"""The Battle screen's editors save what they show, and only what was changed."""

import re
from dataclasses import replace

import pytest

from frontier.campaign.zones.records import Enlisted, armoury, current, fighters
from frontier.zones.fill_ins import FillIns
from frontier.zones.weapons import WEAPONS, Weapon
from tests.ui.driver import words
from tests.ui.zones import Table, ada_against_bob, sample_battle


@pytest.fixture
def sample():
    return sample_battle()


@pytest.fixture
def duel():
    return ada_against_bob()


@pytest.fixture
def weapons():
    return Table().go("#/zones/weapons")


def names(table):
    return [fighter.name for fighter in fighters(table.campaign).values()]


def tap_of(table, name):
    return dict(table.buttons())[name]


def test_a_fighters_editor_leaves_alone_the_harm_done_while_it_was_open(duel):
    duel.tap("Edit Ada").fill(skill=90).tap("Flamer")
    duel.store_as_is(Enlisted(replace(duel["Ada"], lost=3, acted=True)), duel["Ada"].id)
    ada = duel.tap("Save")["Ada"]
    assert (ada.skill, ada.weapons, ada.lost, ada.acted) == (90, ("rifle", "flamer"), 3, True)


def test_a_zones_editor_leaves_alone_what_changed_while_it_was_open(duel):
    duel.tap("Edit map").tap("Zone: Near").tap("Edit zone").tap("Dark")
    renamed = duel.terrain.with_zone(replace(duel.terrain.zone("near"), name="Bridge"))
    duel.store_as_is(replace(current(duel.campaign), terrain=renamed))
    zone = duel.tap("Save").terrain.zone("near")
    assert (zone.name, zone.qualities) == ("Bridge", ("dark",))


def test_a_weapons_editor_leaves_alone_what_changed_while_it_was_open(weapons):
    weapons.tap("Edit Rifle").enter("tiers.rows.0.tier.damage", 55)
    weapons.store_as_is(replace(WEAPONS["rifle"], range=7), "rifle")
    rifle = armoury(weapons.tap("Save").campaign)["rifle"]
    assert (rifle.range, rifle.tiers[0].damage) == (7, 55)


def test_the_numbers_editor_leaves_alone_what_changed_while_it_was_open():
    table = Table().tap("The numbers we").enter("fill-ins.rules.dark", -5)
    table.store_as_is(FillIns(cover=-30))
    assert table.tap("Save").campaign.one(FillIns) == FillIns(cover=-30, dark=-5)


@pytest.mark.parametrize(
    ("route", "taps"),
    [
        ("#/zones", ["Edit Ada"]),
        ("#/zones", ["Edit map", "Zone: Near", "Edit zone"]),
        ("#/zones", ["Battle menu", "The numbers we"]),
        ("#/zones/weapons", ["Edit Rifle"]),
    ],
)
def test_saving_an_editor_unchanged_changes_nothing(duel, route, taps):
    duel.go(route)
    for name in taps:
        duel.tap(name)
    assert duel.tap("Save").history.latest.title == "Round 1 begins"
    assert duel.page.dialog is None


@pytest.mark.parametrize("taps", [["Add foe"], ["Edit map", "Add zone"]])
def test_a_second_tap_on_save_adds_nothing(duel, taps):
    for name in taps:
        duel.tap(name)
    save = tap_of(duel, "Save")
    once = duel.do(*save).campaign.items()
    assert duel.do(*save).campaign.items() == once
    assert duel.page.problem.endswith("has been added already.")


def test_an_editor_whose_fighter_has_gone_makes_no_new_one(duel):
    duel.tap("Edit Bob").fill(skill=5).do("shell.navigation.undo").do("shell.navigation.undo")
    assert duel.do("zones.fighters.save").page.problem == "That fighter is no longer there."
    assert names(duel) == ["Ada"]


def test_every_state_that_play_sets_can_be_edited(sample):
    boss = sample["Warlord"].id
    sample.tap("Edit Bodyguards").fill(dissolved=10, trek=1, stunned=2, protecting=boss)
    gang = sample.enter("fighter.support", 15).tap("Has been hit").tap("Save")["Bodyguards"]
    assert (gang.dissolved, gang.trek, gang.stunned, gang.support) == (10, 1, 2, 15)
    assert (gang.hit, gang.protecting) == (True, boss)
    assert "Bones dissolved, −10 Supported +15 Protecting the boss" in sample.text


def test_support_that_piled_up_in_an_older_version_can_be_kept_or_cleared(sample):
    assert (
        sample.give("Warlord", support=12_000).edit("Warlord", skill=5)["Warlord"].support == 12_000
    )
    assert (
        sample.tap("Edit Warlord").enter("fighter.support", 0).tap("Save")["Warlord"].support == 0
    )


def test_a_loss_above_its_maximum_is_refused_by_name_and_a_lowered_maximum_cuts_it(duel):
    assert duel.edit("Ada", integrity_lost=4).page.problem == "Integrity lost: Ada has only 3."
    duel.fill(integrity_lost=3).tap("Save")
    assert duel.edit("Ada", integrity=2)["Ada"].integrity_lost == 2


def test_a_fighter_may_swap_their_only_weapon_but_is_not_saved_with_none(duel):
    duel.tap("Edit Ada").tap("Rifle").tap("Save")
    assert duel.page.problem == "Weapons: pick from 1 to 12. Fists will do."
    assert duel.tap("Fists").tap("Save")["Ada"].weapons == ("fists",)


def test_a_number_in_a_name_is_kept_and_copies_take_free_numbers():
    table = Table().add("hero", name="Unit 734")
    for name in ("Unit 734", "Guard", "Guard"):
        table.tap("Add hero").fill(name=name).enter("fighter.copies", 2).tap("Save")
    table.add("hero").add("hero")
    assert ", ".join(names(table)) == (
        "Unit 734, Unit 734 #1, Unit 734 #2, Guard 1, Guard 2, Guard 3, Guard 4, Hero, Hero 2"
    )
    assert table.tap("New battle").offers("Token: Unit 734, Unit 734 5")


def test_a_fighter_is_not_renamed_to_anothers_name(duel):
    duel.edit("Bob", name="ADA")
    assert duel.page.problem == "Name: there is already a fighter called ADA."


def test_old_fighters_of_one_name_are_told_apart_and_play_does_not_rename_them(duel):
    bob = duel["Bob"]
    duel.store_as_is(Enlisted(replace(bob, name="Ada")), bob.id)
    assert "Ada → Ada (2)" in duel.text
    duel.tap("Attack").key_in(40).edit("Ada (2)", skill=10)
    stored = duel.campaign.all(Enlisted)[bob.id].fighter
    assert (stored.name, stored.lost, stored.skill) == ("Ada", 2, 10)


def test_old_weapons_of_one_name_are_told_apart(weapons):
    weapons.store_as_is(replace(WEAPONS["fists"], id="own-1", name="rifle"), "own-1")
    weapons.tap("Edit rifle (2)").enter("tiers.name", "Knuckles").tap("Save")
    assert armoury(weapons.campaign)["own-1"].name == "Knuckles"
    assert armoury(weapons.campaign)["rifle"] == WEAPONS["rifle"]


def test_zones_of_one_name_are_told_apart_in_a_list(duel):
    duel.tap("Edit map").tap("Add zone").enter("zone.zone.name", "Far side").tap("Save")
    assert "Near side Far side Far side (2)" in duel.tap("Done").tap("Edit Ada").text


@pytest.mark.parametrize("opening", ["New weapon", "Edit Flamer"])
@pytest.mark.parametrize("name", ["RIFLE", "Rïfle", "arc  maul"])
def test_no_two_weapons_get_one_name(weapons, opening, name):
    weapons.tap(opening).enter("tiers.name", name).tap("Save")
    assert weapons.page.problem == f"Name: there is already a weapon called {name}."
    assert not weapons.campaign.all(Weapon)


def test_renaming_one_of_our_weapons_makes_a_new_one_and_nobodys_weapon_changes(duel):
    duel.go("#/zones/weapons").tap("Edit Rifle").enter("tiers.name", "Carbine")
    duel.enter("tiers.range", 1).tap("Save")
    (carbine,) = duel.campaign.all(Weapon).values()
    assert (carbine.name, carbine.range, carbine.tiers) == ("Carbine", 1, WEAPONS["rifle"].tiers)
    assert armoury(duel.campaign)["rifle"] == WEAPONS["rifle"]
    assert duel["Ada"].weapons == ("rifle",)


def test_one_of_our_weapons_edited_back_to_our_numbers_is_no_longer_marked(weapons):
    weapons.tap("Edit Rifle").enter("tiers.range", 5).tap("Save").tap("Edit Rifle")
    assert weapons.offers("Reset")
    assert not weapons.enter("tiers.range", 2).tap("Save").campaign.all(Weapon)


def test_a_stale_tap_removes_no_second_tier(weapons):
    remove = tap_of(weapons.tap("Edit Rifle"), "Remove tier 2")
    weapons.do(*remove).do(*remove).tap("Save")
    assert [tier.score for tier in armoury(weapons.campaign)["rifle"].tiers] == [0, 40, 60, 80]


def test_refused_text_does_not_pass_to_the_next_tier(weapons):
    weapons.tap("Edit Rifle").enter("tiers.rows.1.tier.damage", "lots").tap("Remove tier 2")
    assert "lots" not in weapons.front


def test_a_stale_tap_deletes_no_second_zone(sample):
    delete = tap_of(sample.tap("Edit map").tap("Zone: Airlock").tap("Edit zone"), "Delete")
    sample.do(*delete).tap("Zone: Crates").tap("Edit zone").do(*delete)
    assert sample.page.problem == "That zone is not on the map."
    assert len(sample.terrain.zones) == 5


def test_a_stale_tap_does_not_flip_a_link_back(duel):
    duel.tap("Edit map").tap("Zone: Near").tap("Zone: Far")
    flip = tap_of(duel, "Obstacle Crossing takes the action too")
    link = duel.do(*flip).do(*flip).tap("Blocks sight").terrain.link("near", "far")
    assert (link.obstacle, link.blocks_sight) == (True, True)


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("rows.2.tier.damage", "-1", "Tier 3 damage must be from 0 to 9,999."),
        ("rows.1.tier.score", "x", "Tier 2 lowest score: “x” is not a whole number."),
        ("rows.0.tier.score", "5", "The first tier must start at 0, so that every hit has one."),
        ("name", " ", "Name: give the weapon one."),
    ],
)
def test_a_weapons_refusal_names_the_tier_and_the_field(weapons, field, text, message):
    weapons.tap("Edit Rifle").enter(f"tiers.{field}", text).tap("Save")
    assert weapons.page.problem.endswith(message)


def test_a_zone_with_no_name_is_refused_by_its_field(duel):
    duel.tap("Edit map").tap("Add zone").enter("zone.zone.name", " ").tap("Save")
    assert duel.page.problem == "Mend the marked field first. Name can't be empty."


def test_crossed_chances_are_refused_by_their_fields():
    table = Table().tap("The numbers we").enter("fill-ins.rules.lowest_chance", 100).tap("Save")
    assert table.page.problem == "Lowest chance is 100, and can't be above Highest chance, 99."


def test_a_weapons_mistakes_are_told_in_one_place_as_they_are_made(weapons):
    def note():
        (found,) = re.findall(r'<p class="sheet-note.*?</p>', weapons.front)
        return words(found)

    weapons.tap("Edit Rifle")
    advice = note()
    weapons.enter("tiers.rows.2.tier.score", 10)
    assert note() == "Tier 3 starts at 10, but must start above tier 2, which starts at 20."
    weapons.enter("tiers.rows.2.tier.score", 40).enter("tiers.rows.0.tier.damage", -1).tap("Save")
    assert note() == "Tier 1 damage must be from 0 to 9,999."
    weapons.enter("tiers.rows.0.tier.damage", 1)
    assert note() == advice
    weapons.enter("tiers.name", "Flamer").tap("Save")
    assert note() == weapons.page.problem != ""

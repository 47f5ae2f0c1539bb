"""The editor: what it shows is what it saves, and only what was changed."""

import json
import re
from dataclasses import replace

import pytest

from frontier.campaign.starfrontiers.state import Role, roster_of
from frontier.campaign.storage.codec import to_data
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.weapons import Carried


def editing(driver, name):
    return driver.sheet(name).tap("Edit")


def test_ammunition_spent_during_an_edit_is_shown_and_stays_spent(driver):
    editing(driver, "Marit").tap("Add weapon").tap("Laser pistol")
    driver.enter("sheet:sample-human.kit.clips.powerclip", 5)
    driver.aim("Marit", "Laser rifle", "Guard").attack(91)
    assert editing(driver, "Marit").shown("weapons.0.loaded") == "17"
    assert driver.tap("Save")["Marit"].weapons == (
        Carried("laser-rifle", 17),
        Carried("frag-grenade", 2),
        Carried("knife"),
        Carried("laser-pistol", 20),
    )
    assert driver["Marit"].count_of("powerclip") == 5


def test_an_undo_during_an_edit_shows_through_too(driver):
    driver.aim("Marit", "Laser rifle", "Guard").attack(91)
    editing(driver, "Marit").fill(xp=3).go("#/party").tap("Undo")
    assert editing(driver, "Marit").shown("weapons.0.loaded") == "20"
    assert (driver.tap("Save")["Marit"].weapons[0].loaded, driver["Marit"].xp) == (20, 3)


def test_drafts_survive_each_other_a_hit_and_a_reload_and_party_lists_them(driver):
    editing(driver, "Marit").fill(credits=1)
    editing(driver, "Oolo")
    editing(driver, "Kesh").fill(credits=2).go("#/party").tap("Add character")
    driver.tap("Copy from paper").enter("sheet.name", "Ada").damage("Marit", 5)
    driver = driver.reloaded()
    waiting = "Unsaved changes to Marit Unsaved changes to Kesh Unsaved new character: Ada"
    assert waiting in driver.text
    assert 'href="#/party/edit/sample-human"' in driver.front
    driver.go("#/party/edit/sample-human").tap("Save")
    editing(driver, "Kesh").tap("Discard").go("#/party/new").tap("Save")
    assert [driver[name].credits for name in ("Marit", "Kesh", "Ada")] == [1, 900, 0]
    assert driver["Marit"].stamina == 50
    assert "Unsaved" not in driver.go("#/party").text


def test_a_reload_in_the_editor_comes_back_to_the_draft(driver):
    editing(driver, "Oolo").tap("Robot")
    driver = driver.reloaded("#/party/edit/sample-dralasite").tap("Dralasite")
    assert [driver.shown(path) for path in ("abilities.stamina", "gift", "legs")] == [
        "60",
        "10",
        "3",
    ]


def test_the_editor_of_nobody_is_the_party_list(driver):
    assert "Marit 55 /55" in driver.go("#/party/edit/nobody").text


def test_a_combatant_saved_after_the_fight_is_an_opponent_and_the_editor_says_so(driver):
    guard = driver.start_fight()["Guard 2"].id
    editing(driver, "Guard 2").fill(abilities__strength=70)
    driver.end_fight().go(f"#/party/edit/{guard}")
    assert "Guard 2 is no longer in the campaign." in driver.text
    assert driver.tap("Save")["Guard 2"].abilities.strength == 70
    assert roster_of(driver.campaign, Role.OPPONENT)[-1].name == "Guard 2"


def test_a_combatant_whose_fight_is_undone_into_being_again_stays_of_that_fight(driver):
    editing(driver.start_fight(), "Guard 2").fill(xp=4)
    assert "Unsaved changes to Guard 2" in driver.end_fight().go("#/party").text
    editing(driver.tap("Undo"), "Guard 2").tap("Save")
    assert [guard.xp for guard in roster_of(driver.campaign, Role.EXTRA)] == [0, 4, 0]


def test_no_pack_stays_chosen_under_a_screen_with_a_warning(driver):
    editing(driver, "Marit").fill(pack="none").fill(credits=5)
    assert "Albedo screen has no power pack." in driver.text
    assert (driver.tap("Save")["Marit"].pack, driver["Marit"].power) == (Pack.NONE, 0)
    assert driver.edit("Marit", xp=1)["Marit"].pack is Pack.NONE


def test_a_first_screen_comes_with_a_full_beltpack(driver):
    kesh = driver.edit("Kesh", screen="albedo-screen")["Kesh"]
    assert (kesh.pack, kesh.power) == (Pack.BELTPACK, 50)


def test_a_slip_to_another_suit_or_pack_and_back_renews_neither(driver):
    before = driver.edit("Marit", suit_wear=30, power=10)["Marit"]
    editing(driver, "Marit").fill(suit="albedo-suit", pack="backpack")
    assert driver.fill(suit="skeinsuit", pack="beltpack").tap("Save")["Marit"] == before


def test_two_of_one_weapon_stay_two_each_with_its_own_reload(driver):
    editing(driver, "Pirate").tap("Add weapon").tap("Laser pistol")
    driver.fill(weapons__0__loaded=3, weapons__2__loaded=5).tap("More: Spare: powerclip").tap(
        "Save"
    )
    assert "Laser pistol (2) 3d10 at 3 SEU · 1d10 per SEU · 5/20, 3 spare" in driver.text
    driver.tap("Reload: Laser pistol (2)")
    assert [item.loaded for item in driver["Pirate"].weapons] == [3, 20, 20]
    assert driver["Pirate"].count_of("powerclip") == 2
    driver.tap("Edit").tap("Remove Laser pistol").tap("Save")
    assert [item.weapon for item in driver["Pirate"].weapons] == ["vibroknife", "laser-pistol"]


def test_another_grenade_of_a_kind_is_one_more_of_them(driver):
    editing(driver, "Marit").tap("Add weapon").tap("Frag").tap("Save")
    assert driver["Marit"].weapons[1:] == (Carried("frag-grenade", 3), Carried("knife"))


@pytest.mark.parametrize("slip", ["Human", "Vrusk", "Animal", "Robot"])
def test_a_slip_on_a_species_and_back_loses_nothing(driver, slip):
    before = driver["Oolo"]
    editing(driver, "Oolo").fill(abilities__stamina=64, gift=12).tap(slip).tap("Dralasite")
    abilities = replace(before.abilities, stamina=64)
    assert driver.tap("Save")["Oolo"] == replace(before, abilities=abilities, gift=12)


def test_a_slip_on_a_robots_body_or_species_and_back_loses_nothing(driver):
    editing(driver, "Security robot").enter("sheet:sample-robot.typed.stamina", "140")
    before = driver.tap("Save")["Security robot"]
    assert before.max_stamina == 140
    driver.tap("Edit").tap("Human").tap("Robot").fill(body="heavy-duty").fill(body="standard")
    assert driver.tap("Save")["Security robot"] == before


def test_a_new_species_has_its_own_stamina_gift_and_limbs(driver):
    editing(driver, "Security robot").tap("Human").tap("Save")
    assert driver["Security robot"].max_stamina == 45
    oolo = editing(driver, "Oolo").tap("Yazirian").tap("Save")["Oolo"]
    assert (oolo.max_stamina, oolo.gift, oolo.legs) == (60, 5, 2)


def test_likely_slips_are_warned_of_and_can_be_saved(driver):
    editing(driver, "Kesh").fill(abilities__strength=455, weapons__0__loaded=200)
    assert "Strength is 455, and scores go up to 100." in driver.text
    assert "Auto rifle has 200 rounds in a clip of 20." in driver.text
    assert driver.tap("Save")["Kesh"].abilities.strength == 455
    assert "Strength is 455" in driver.text
    assert "Strength is 455" not in driver.damage("Kesh", 1).text


def test_saving_an_untouched_sheet_logs_nothing(driver):
    assert editing(driver, "Kesh").tap("Save").history.latest.title == "Loaded the sample party"


def test_save_then_next_keeps_the_side(driver):
    driver.tap("Add character").tap("Copy from paper").tap("Opponent").enter("sheet.name", "Ada")
    driver.tap("Save, then next").enter("sheet.name", "Bo").tap("Save")
    assert [each.name for each in roster_of(driver.campaign, Role.OPPONENT)[-2:]] == ["Ada", "Bo"]


def test_a_maximum_lowered_in_a_fight_is_not_stamina_lost(driver):
    driver.start_fight().damage("Marit", 4).edit("Marit", abilities__stamina=40)
    summary = driver.wound("Kesh", "Lung", loss=7).end_fight().text
    assert "Marit Stamina fell from 55 to 36, and its maximum from 55 to 40" in summary
    assert "Kesh Maximum Stamina lowered from 45 to 38" in summary


def with_the_one_sheet_of_format_1(driver, route, **draft):
    """Format 1's app had one draft, for whichever sheet was opened last."""
    driver.platform.drafts = {"sheet": json.dumps(draft)}
    return driver.reloaded(route)


def with_an_old_edit_of(driver, name, route):
    was = to_data(driver[name])
    edited = was | {"credits": 7}
    return with_the_one_sheet_of_format_1(driver, route, name=name, character=edited, was=was)


def test_an_edit_left_open_before_the_update_stays_with_its_character(driver):
    driver = with_an_old_edit_of(driver, "Marit", "#/party")
    assert "Unsaved changes to Marit" in driver.text
    driver.tap("Add character").tap("Copy from paper").enter("sheet.name", "Ada").tap("Save")
    assert editing(driver, "Marit").tap("Save")["Marit"].credits == 7
    assert driver["Ada"].credits == 0


def test_the_editors_old_address_opens_the_edit_that_was_left_there(driver):
    driver = with_an_old_edit_of(driver, "Marit", "#/party/edit")
    assert driver.tap("Save")["Marit"].credits == 7
    assert "Unsaved" not in driver.go("#/party").text


def test_a_new_character_left_unsaved_before_the_update_is_listed(driver):
    driver = with_the_one_sheet_of_format_1(driver, "#/party", name="Ada")
    assert "Unsaved new character: Ada" in driver.text


def test_a_name_that_someone_else_has_is_warned_of_and_can_be_saved(driver):
    warning = "Someone else is called MARIT too."
    assert "Someone else" not in editing(driver, "Marit").text
    assert warning in editing(driver, "Kesh").enter("sheet:sample-yazirian.name", "MARIT").text
    assert warning in driver.tap("Save").text


def test_the_players_learn_no_opponents_name_from_that_warning(driver):
    driver.players_view().tap("Add character").tap("Copy from paper")
    name = re.search(r'id="(sheet[^."]*\.name)"', driver.front)[1]
    assert "Someone else" in driver.enter(name, "Kesh").text
    assert "Someone else" not in driver.enter(name, "Pirate").text


def test_two_who_are_rolled_up_unnamed_can_be_told_apart(driver):
    for _ in range(2):
        driver.go("#/party").taps("Add character", "Roll one up", "Roll")
        driver.key_in(53, 71, 20, 10, 42)
    names = [each.name for each in roster_of(driver.campaign, Role.PARTY)]
    assert names[4:] == ["New Human", "New Human (2)"]


def test_a_draft_does_not_follow_its_character_into_another_campaign(driver):
    editing(driver, "Marit").fill(xp=3).go("#/settings").taps("All campaigns", "New campaign")
    driver.enter("campaign-name.name", "Other").taps("Create").go("#/party/edit/sample-human")
    assert "Unsaved" not in driver.taps("Load the sample party").text
    assert editing(driver, "Marit").shown("xp") == "14"

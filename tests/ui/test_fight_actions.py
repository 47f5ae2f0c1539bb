"""Attacks in a fight, and what else a combatant can do with a turn."""

import re

import pytest

from frontier.starfrontiers.gear.weapons import Carried, Fault
from frontier.starfrontiers.people.abilities import Abilities


def test_weapon_setting_range_and_cover_come_back_after_others_have_acted(fight):
    fight.taps("Marit", "Guard 1", "Marit →", "More: Power", "Medium", "Hard cover", "Attack")
    fight.rolls(55).attack("Kesh", "Kesh →", "Sonic knife", "Done", "Guard 2", dice=[77])
    fight = fight.next_turn().reloaded().taps("Marit")
    assert fight.aim.startswith("Marit → Guard 1 Laser rifle · 4 SEU · medium · hard cover")
    assert fight.go_button == "Attack chance 20"
    assert fight.taps("Kesh").aim.startswith("Kesh → Guard 2 Sonic knife")
    assert "hard cover" in fight.taps("Tzik-Ka", "Guard 1").aim


def test_the_chance_to_hit_comes_at_once_and_the_chance_to_drop_follows(fight):
    fight.give("Guard 1", hurt=39).taps("Marit", "Guard 1")
    assert fight.go_button == "Attack chance 60"
    assert fight.aim.endswith("chance to drop …")
    assert fight.finish_jobs().aim.endswith("chance to drop 60%")


def test_a_burst_is_shared_and_a_second_tap_takes_a_target_out_of_it(fight):
    fight.taps("Kesh", "Kesh →", "Burst", "Done", "Guard 1", "Guard 2", "Guard 3", "Guard 2")
    fight.taps("Attack").rolls(61, 25)
    assert [fight[name].stamina for name in fight.side(1)] == [28, 40, 28]


def test_a_grenade_catches_several_and_an_ally_who_each_roll_to_avoid_it(fight):
    fight.taps("Marit", "Marit →", "Frag grenade", "Done", "Guard 1", "Guard 2", "Tzik-Ka")
    fight.taps("Attack").rolls(33, 30, 45, 46, 11)
    assert [fight[name].stamina for name in ("Guard 1", "Guard 2", "Tzik-Ka")] == [25, 10, 30]
    assert "Frag grenade ×1" in fight.row("Marit")


def test_after_the_last_grenade_the_row_shows_the_next_weapon(fight):
    fight.give("Marit", weapons=(Carried("frag-grenade", 1), Carried("laser-rifle", 20)))
    fight.attack("Marit", "Guard 1", dice=[33, 10, 90])
    assert "Laser rifle 20/20" in fight.row("Marit")


def test_a_group_attacks_with_the_apps_dice_in_one_summary_and_one_undo_step(fight):
    before = fight.records
    fight.taps("Group attack: Opponents", "Short", "Attack with 3").rolls()
    assert re.search(r"\d hits? from 3 attacks", fight.result)
    assert len(fight.history.latest.verdicts) == 1
    assert all("has acted" in fight.row(name) for name in fight.side(1))
    assert fight.taps("Undo").records == before


def test_a_groups_summary_adds_up_the_hits_on_each_target(fight):
    fight.give("Tzik-Ka", abilities=Abilities(stamina=900))
    fight.taps("Add combatants", "12", "Guard", "Group attack: Opponents")
    fight.taps("Marit", "Kesh", "Oolo", "Point blank", "Attack with 15").rolls()
    left = fight["Tzik-Ka"].stamina
    assert int(re.search(r"(\d+) hits", fight.result)[1]) > 1
    assert len(re.findall(r"Guard \d+ (at Tzik-Ka|Does not attack: no target)", fight.result)) == 15
    assert sum(map(int, re.findall(r"Loses (\d+) Stamina", fight.result))) == 900 - left
    assert f"What is left Tzik-Ka {left} of 900 Stamina left" in fight.taps("Dice").text


def test_a_group_leaves_out_those_who_have_acted_and_sees_to_its_weapons(fight):
    fight.give("Guard 1", weapons=(Carried("auto-pistol", 0, 1),))
    fight.give("Guard 2", weapons=(Carried("auto-pistol", 9, 0, fault=Fault.JAMMED),))
    fight.taps("More for Guard 3", "Move or wait", "Group attack: Opponents", "Short")
    fight.taps("Attack with 2")
    assert "0 hits from 0 attacks" in fight.result
    assert "20/20" in fight.row("Guard 1")
    assert "9/20" in fight.row("Guard 2")


def test_nobody_is_offered_a_shot_that_their_last_clip_cannot_pay_for(fight):
    fight.give("Marit", weapons=(Carried("laser-rifle", 2), Carried("knife")))
    assert "2 SEU" in fight.taps("Marit", "Guard 1").aim
    assert "Knife" in fight.taps("Attack").rolls(77).taps("Marit").aim
    fight.give("Kesh", weapons=(Carried("auto-rifle", 15),))
    fight.attack("Kesh", "Kesh →", "Burst", "Done", "Guard 1", dice=[77])
    assert "burst" not in fight.taps("Kesh").aim


def test_an_empty_weapon_is_reloaded_in_place_of_the_attack(fight):
    fight.give("Marit", weapons=(Carried("laser-rifle", 2, 1),)).taps("Marit", "Reload")
    assert fight["Marit"].weapons == (Carried("laser-rifle", 20, 0),)
    assert "has acted" in fight.row("Marit")


def test_careful_aim_serves_one_shot(fight):
    fight.taps("More for Marit", "Careful aim", "Marit", "Guard 1")
    assert fight.go_button == "Attack chance 75"
    assert fight.taps("Attack").rolls(77).go_button == "Attack chance 60"


def test_defending_and_lying_prone_lower_the_chance_to_be_hit(fight):
    fight.taps("More for Kesh", "Defend", "More for Kesh", "Drop prone", "Guard 1", "Kesh")
    assert fight.go_button == "Attack chance 28"
    assert fight.taps("Guard 1 →", "Nightstick", "Done").go_button == "Attack chance 8"
    assert not fight.taps("More for Kesh", "Stand up").next_turn().next_turn()["Kesh"].conditions


@pytest.mark.parametrize(("roll", "chance"), [(20, 83), (21, 63)])
def test_battle_rage_is_rolled_for(fight, roll, chance):
    fight.taps("More for Kesh", "Battle rage").rolls(roll)
    fight.taps("Kesh", "Kesh →", "Sonic knife", "Done", "Guard 1")
    assert fight.go_button == f"Attack chance {chance}"


def test_checks_are_made_without_leaving_the_fight_and_a_skill_takes_the_turn(fight):
    fight.taps("More for Tzik-Ka", "Make a check", "Less: Modifier", "Reaction Speed 50").rolls(51)
    assert "Failure" in fight.result
    assert "has acted" not in fight.row("Tzik-Ka")
    fight.taps("More for Tzik-Ka", "Make a check", "More: Opposing", "Open locks 40").rolls(39)
    assert "Success" in fight.result
    assert "has acted" in fight.row("Tzik-Ka")


def test_looking_at_a_gyrojet_does_not_move_everyone_to_short_range(ambush):
    driver = ambush.tap("Tzik-Ka")
    assert "Gyrojet pistol · short" in driver.text
    assert "Laser rifle · 3 SEU · point blank" in driver.tap("Marit").text


def test_on_a_phone_a_burst_and_a_grenade_are_one_tap_from_the_attacker(ambush):
    driver = ambush.tap("Kesh")
    assert "Auto rifle · burst" in driver.tap("Burst").text
    assert "burst" not in driver.tap("Burst").text
    assert "Marit → tap a target Frag grenade" in driver.tap("Marit").tap("Frag grenade").text


def test_a_roll_in_a_fight_is_changed_from_its_dice_and_shows_what_it_was(ambush):
    driver = ambush.tap("Marit").tap("Guard 1").tap("Attack").key_in(91)
    assert "It was 91: Miss." in driver.tap("Dice").tap("Change").text
    assert "Loses 12 Stamina" in driver.key_in(11, 12).text


def test_a_medics_own_dialog_leads_to_the_wounded_and_a_lost_eye_to_its_prosthesis(ambush):
    driver = ambush.tap("More for Kesh").do("party.harm.wound", "sample-yazirian")
    driver.tap("Eye").tap("Add wound").do("parts.numbers.press", "9").do(
        "party.harm.damage", "sample-yazirian"
    )
    driver.tap("More for Oolo").tap("Treat").tap("Treat Kesh")
    assert any(label.startswith("First aid") for label, _ in driver.buttons())
    assert "Robotic eye Ends the penalty" in driver.tap("Fit a prosthesis").text

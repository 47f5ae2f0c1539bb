"""What the players' view of a fight keeps from them."""

import re

from frontier.starfrontiers.people.abilities import Abilities
from frontier.starfrontiers.people.conditions import Condition, State
from tests.ui.driver import words


def test_the_players_see_and_hear_the_damage_and_none_of_an_opponents_numbers(fight):
    fight.give("Guard 1", suit="albedo-suit", suit_wear=94).taps("Players' view")
    fight.attack("Marit", "Guard 1", dice=["04", 23, 75, 88, 37]).finish_jobs()
    assert fight.row("Guard 1") == "Guard 1 Down Bleeding Knocked out target"
    assert "55 /55" in fight.row("Marit")
    for told in (fight.result, fight.platform.spoken[-1]):
        assert "Loses 17 Stamina" in told
        assert not {"6", "23", "37", "40"} & set(re.findall(r"\d+", told))
    assert "Knocked out, 37 turns" in fight.taps("Players' view").row("Guard 1")


def test_the_players_get_no_odds_that_would_give_an_opponent_away(fight):
    fight.taps("Add combatants", "Pirate", "Players' view", "Marit", "Guard 1").finish_jobs()
    assert "chance to drop" not in fight.aim
    fight.taps("Marit", "Pirate 1", "Kesh")
    assert (fight.aim, fight.go_button) == ("Pirate 1 → Kesh Laser pistol", "Attack")
    assert "chance" not in words(fight.taps("Attack").front)
    assert fight.rolls(55).result.endswith("Miss")


def test_the_summary_and_those_off_stage_are_veiled_too(fight):
    fight.give("Sathar trooper", Condition(State.POISONED, 5, strength=7))
    fight.taps("Add combatants", "Bring in Pirate").attack("Marit", "Pirate", dice=[44, 13])
    assert "38" not in fight.taps("Players' view").next_turn().result
    assert "37" not in fight.taps("Fight menu", "End the fight").result
    assert "37 of 50" in fight.do("parts.fields.flip", "prefs.players_view").result


def test_the_players_see_a_secret_fumble_as_a_plain_failure(fight):
    fight.taps("More for Tzik-Ka", "Make a check", "Bypass security").rolls(99)
    assert "Referee only" in fight.result
    assert fight.taps("Players' view").result == "Tzik-Ka: Bypass security Failure"


def test_the_log_keeps_its_numbers_back_while_the_players_watch_a_fight(fight):
    fight.attack("Marit", "Guard 1", dice=[44, 10]).taps("Players' view").go("#/log")
    assert "30 of 40 left" not in fight.text
    assert "30 of 40 left" in fight.taps("Turn off").text


def test_the_players_see_their_own_initiative_and_only_the_order_of_the_others(fight):
    fight.taps("Players' view")
    assert "Party initiative 15 · moves last" in fight.text
    assert "Opponents moves first, attacks last" in fight.text


def test_the_players_hear_of_a_groups_hits_and_of_no_opponents_numbers(fight):
    fight.taps("Group attack: Opponents", "Point blank", "Attack with 3")
    assert "Uses 1 round 19 left" in fight.taps("Dice").text
    assert "round" not in fight.taps("Close", "Players' view").result
    assert 'class="die"' not in fight.platform.html
    fight.taps("Players' view").give("Marit", abilities=Abilities(dexterity=130))
    fight.give("Tzik-Ka", abilities=Abilities(dexterity=180))
    fight.taps("Group attack: Party", "Point blank", "Attack with", "Players' view")
    assert re.search(r"at Guard 1 (Hit|Critical hit)[\w:, ]* Loses \d+ Stamina", fight.result)
    assert "of 40" not in fight.result


def test_no_dialog_opens_on_an_opponents_numbers(fight):
    guard = fight["Guard 1"].id
    fight.taps("Players' view", "Guard 1", "Kesh")
    assert not fight.do("fight.aiming.options").page.dialog
    assert not fight.do("fight.combatant.actions", guard).page.dialog
    assert not fight.do("fight.combatant.begin_check", guard).page.dialog
    fight.taps("Fight menu", "End the fight", "Start a fight")
    assert "Stamina" not in words(fight.front)

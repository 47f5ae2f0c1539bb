"""The Battle screen, played by tapping."""

import re

import pytest

from frontier.campaign.zones.records import armoury, field_of, fighters, running
from frontier.zones.fighters import Kind, Side
from frontier.zones.fill_ins import LABELS, FillIns
from frontier.zones.weapons import WEAPONS
from tests.ui.driver import AppDriver
from tests.ui.zones import Table, ada_against_bob, sample_battle


@pytest.fixture
def sample():
    return sample_battle()


@pytest.fixture
def duel():
    return ada_against_bob()


@pytest.fixture
def deciding(duel):
    """Ada has missed, and Bob has hit her for 150."""
    return duel.tap("Attack").key_in(100).tap("Attack").key_in(40)


def test_the_empty_screen_says_what_the_game_is_and_starts_the_sample_in_one_tap():
    table = Table()
    assert "A different game from Star Frontiers" in table.text
    assert "Round 1 Heroes to act" in table.tap("Sample battle").text
    assert table.offers("Attack")


def test_the_rules_screen_sets_our_part_apart_from_the_designers():
    text = AppDriver(route="#/rules/F2").text
    assert text.index("With Muscles 65, a hit of 150 costs two levels") < text.index("forgotten")
    assert "shares nothing with Star Frontiers" in AppDriver(route="#/rules/the-frontier").text


def test_the_odds_beside_the_attack_button_are_the_commands(duel):
    assert "Hit 70% · critical 6% · out of action 1.2% · costs them 0.9 health" in duel.text


def test_a_result_lights_its_tier_and_each_critical_step(duel):
    duel.tap("Attack").key_in(22, 33, 34)
    assert duel.lit == ["20–39 100 damage", "×2", "×3"]
    assert "Double critical" in duel.text
    assert duel["Bob"].lost == 4


def test_f16_sides_alternate_and_heroes_open_each_round(duel):
    assert "Round 1 Foes to act" in duel.tap("Attack").key_in(100).text
    assert "All have acted" in duel.tap("Attack").key_in(100).text
    assert "Round 2 Heroes to act" in duel.tap("Next round").text


def test_the_defender_sees_their_health_each_spend_and_a_suggestion(deciding):
    assert "Ada would lose 3 of 5 health." in deciding.text
    assert deciding.offers("Spend nothing: lose 3")
    assert deciding.offers("Spend 1 shield: lose 2")
    assert deciding.offers("Spend 2 shield and 1 integrity: lose 1")
    assert deciding.offers("Spend 2 shield and 3 integrity: lose 0 scrap")
    assert "Suggested: spend 2 shield and 3 integrity" in deciding.text


def test_the_suggestion_is_one_tap_and_the_grid_is_folded_away(deciding):
    assert re.search(r'(?s)id="fold-spends" >.*<table>.*</details>', deciding.front)
    ada = deciding.tap("Spend 2 shield and 3 integrity lose no health · ruins the armour")["Ada"]
    assert (ada.lost, ada.scrap) == (0, True)


@pytest.mark.parametrize(
    ("choice", "left"), [("Take the hit", (3, 2, 3)), ("Spare the armour", (1, 0, 2))]
)
def test_the_plain_alternatives_are_one_tap_each(deciding, choice, left):
    ada = deciding.tap(choice)["Ada"]
    assert (ada.lost, ada.shield_left, ada.integrity_left) == left


def test_the_button_warns_of_scrap_only_for_a_spend_that_makes_it(deciding):
    assert "ruins the armour" in deciding.text
    assert "ruins the armour" not in deciding.tap("Spend 2 shield and 1 integrity:").text
    deciding.tap("Spend 2 shield and 1 integrity lose 1 health, 4 left")
    ada = deciding["Ada"]
    assert (ada.lost, ada.shield_left, ada.integrity_left) == (1, 0, 2)
    assert all(f'aria-label="{pips}"' in deciding.front for pips in ("4 of 5", "0 of 2", "2 of 3"))


def test_the_panel_says_which_spends_leave_the_defender_out_of_action(duel):
    duel.edit("Ada", lost=2).tap("Attack").key_in(100).tap("Attack").key_in(40)
    assert duel.offers("Spend nothing: lose 3 out")


def test_a_reload_in_mid_decision_asks_the_same_question(deciding):
    again = Table(deciding.platform)
    assert again.session.question == deciding.session.question
    assert again.play_on()["Ada"].scrap


def test_cancelling_a_decision_changes_nothing(deciding):
    before = dict(deciding.campaign.items())
    assert dict(deciding.tap("Cancel").campaign.items()) == before
    assert "Foes to act" in deciding.text


def test_undo_takes_back_the_hit_and_the_spend_together_even_after_a_reload(deciding):
    before = field_of(deciding.campaign)
    after = field_of(deciding.play_on().campaign)
    again = Table(deciding.platform)
    assert field_of(again.campaign) == after != before
    assert field_of(again.tap("Undo").campaign) == before
    assert field_of(again.tap("Redo").campaign) == after


def restored(table):
    text = table.do("settings.backup.download").platform.downloads[-1][1]
    other = (
        Table()
        .do("settings.backup.paste", text)
        .do("settings.backup.read_pasted")
        .do("settings.backup.accept")
    )
    return other.go("#/zones")


def test_a_backup_in_mid_battle_carries_the_battle_weapons_and_numbers(deciding):
    deciding.play_on().do("zones.gear.edit_numbers").enter("fill-ins.rules.dark", -5).tap("Save")
    deciding.do("zones.gear.edit_weapon", "rifle").enter("tiers.range", 5).tap("Save")
    other = restored(deciding)
    assert field_of(other.campaign) == field_of(deciding.campaign)
    assert "Round 2" in other.tap("Next round").text


def test_a_backup_in_mid_decision_keeps_the_battle(deciding):
    assert field_of(restored(deciding).campaign) == field_of(deciding.campaign)


def test_a_move_is_two_taps_and_range_follows_it(sample):
    sample.tap("Token: Brock").tap("Token: Warlord")
    assert "Out of range: 2 links away" in sample.text
    sample.tap("Token: Imre").tap("Token: Brock").tap("Zone: Hangar")
    assert sample["Brock"].zone == "hangar"
    assert sample.tap("Token: Warlord").offers("Attack")


def test_a_fighter_who_has_acted_may_still_move(duel):
    duel.tap("Attack").key_in(100).tap("Token: Ada").tap("Token: Ada").tap("Zone: Far side")
    assert duel["Ada"].zone == "far"
    assert "Bob → Ada" in duel.text


def test_tapping_one_who_cannot_act_is_no_dead_end(sample):
    sample.edit("Imre", lost=4).tap("Token: Imre")
    assert "Imre is out of action" in sample.text
    assert not sample.tap("Imre Imre is out").offers("Pass")
    assert sample.tap("Close").tap("Next fighter").offers("Attack")


def test_a_gang_takes_orders_and_visibly_weakens(sample):
    members = sample["Bodyguards"].members
    sample.tap("Token: Bodyguards").tap("Token: Bodyguards").tap("Bodyguards →")
    assert sample.offers("Support the boss")
    sample.tap("Protect the boss").tap("Token: Warlord").tap("Attack").key_in(20)
    assert "Takes the hit for Warlord" in sample.text
    assert sample.offers(f"Token: Bodyguards, Bodyguards ×{members - 4} left")


def test_the_horde_is_a_boss_and_200_minions_in_ten_tokens():
    table = Table().tap("Sample: a boss and 200 minions")
    foes = field_of(table.campaign).standing(Side.FOES)
    assert [foe.members for foe in foes if foe.kind is Kind.GANG] == [20] * 10
    assert table.tokens[-3:] == ["S8", "S9", "S10"]


@pytest.mark.parametrize("which", ["Sample battle", "Sample: a boss and 200 minions"])
def test_a_sample_plays_to_its_end_and_only_the_heroes_stay(which):
    table = Table().tap(which)
    for _ in range(400):
        if table.offers("End the battle"):
            break
        assert not table.play_on().page.problem
    assert re.search("The (heroes|foes) win", table.tap("End the battle").text)
    assert [hero.name for hero in fighters(table.campaign).values()] == [
        "Sable",
        "Brock",
        "Imre",
    ]


def test_heroes_carry_wounds_and_wear_into_the_next_battle_until_cared_for(duel):
    duel.edit("Ada", lost=5, integrity_lost=2, shield_spent=2).end("Heroes win")
    assert "Is saved, with 1 health level" in duel.text
    ada = duel.tap("New battle")["Ada"]
    assert (ada.zone, ada.lost, ada.integrity_left, ada.shield_left) == ("near", 4, 1, 2)
    ada = duel.end("Nobody wins").tap("Recover").tap("Repair armour")["Ada"]
    assert (ada.lost, ada.integrity_left) == (0, 3)


def test_scrap_is_replaced_and_not_repaired(duel):
    assert not duel.edit("Ada", integrity_lost=3).end("Heroes win").offers("Repair armour")
    assert duel.tap("New armour")["Ada"].integrity_left == 3


def test_the_sample_keeps_changes_to_its_heroes_and_their_wounds(sample):
    sample.edit("Sable", name="Mine", skill=95, lost=2).end("Foes win").tap("Sample battle")
    assert (sample["Mine"].skill, sample["Mine"].lost) == (95, 2)


def test_the_sample_brings_heroes_when_the_tables_own_have_all_fallen(duel):
    duel.edit("Ada", lost=5).tap("End the battle").tap("Sample battle")
    assert "Heroes to act" in duel.text
    assert duel["Ada"].zone is None


def test_undo_brings_an_ended_battle_back(sample):
    before = field_of(sample.campaign)
    assert running(sample.end("Foes win").campaign) is None
    assert field_of(sample.tap("Undo").campaign) == before


def test_every_filled_in_number_is_changed_from_settings():
    table = Table().go("#/settings").tap("Both games").tap("The Frontier's numbers")
    for name in LABELS:
        table.enter(f"fill-ins.rules.{name}", 7)
    assert table.tap("Save").campaign.one(FillIns) == FillIns(**dict.fromkeys(LABELS, 7))
    assert (
        table.tap("The Frontier's numbers").tap("Back to ours").tap("Save").campaign.one(FillIns)
        == FillIns()
    )


def test_an_edited_tier_is_used_and_can_be_reset(duel):
    duel.go("#/zones/weapons").tap("Edit Rifle").enter("tiers.rows.0.tier.damage", 215).tap("Save")
    assert duel.go("#/zones").tap("Attack").key_in(5)["Bob"].lost == 3
    duel.go("#/zones/weapons").tap("Edit Rifle").tap("Reset")
    assert armoury(duel.campaign) == WEAPONS


def test_a_weapon_in_use_is_not_deleted(duel):
    duel.go("#/zones/weapons").tap("New weapon").enter("tiers.name", "Zapper").tap("Save")
    duel.go("#/zones").tap("Edit Ada").tap("Zapper").tap("Save")
    duel.go("#/zones/weapons").tap("Edit Zapper").tap("Delete")
    assert duel.page.problem == "Ada still has the Zapper."


@pytest.mark.parametrize(
    ("muscles", "message"),
    [
        ("0", "Muscles must be from 1 to 999."),
        ("-5", "Muscles must be from 1 to 999."),
        ("lots", "Muscles: “lots” is not a whole number."),
    ],
)
def test_muscles_below_1_are_refused_and_the_sheet_is_kept(muscles, message):
    table = Table().add("hero", name="Ada", muscles=muscles)
    assert table.page.problem == f"Mend the marked field first. {message}"
    assert not fighters(table.campaign)
    assert table.fill(muscles=1).tap("Save")["Ada"].muscles == 1


@pytest.mark.parametrize("score", [20, 10], ids=["overlapping", "out of order"])
def test_tiers_that_do_not_rise_are_refused_and_the_draft_is_kept(score):
    table = Table().go("#/zones/weapons").tap("New weapon").enter("tiers.name", "Odd")
    table.enter("tiers.rows.2.tier.score", score).tap("Save")
    assert f"Tier 3 starts at {score}, but must start above tier 2" in table.page.problem
    assert table.enter("tiers.rows.2.tier.score", 30).tap("Save").offers("Edit Odd")


def test_a_zone_with_no_way_in_is_pointed_out_and_nobody_walks_there(duel):
    duel.tap("Edit map").tap("Zone: Near").tap("Zone: Far").tap("Unlink").tap("Done")
    assert "Far side has no way in" in duel.text
    assert "no way from Near side to Far side" in duel.tap("Zone: Far").page.problem
    assert "Passes" in duel.tap("Auto turn").text


def test_deleting_a_zone_moves_those_in_it_next_door_and_can_be_undone(sample):
    before = field_of(sample.campaign)
    sample.tap("Edit map").tap("Zone: Airlock").tap("Edit zone").tap("Delete")
    assert "those in it are now in Crates" in sample.text
    assert sample["Brock"].zone == sample["Imre"].zone == "crates"
    assert not sample.offers("Edit zone")
    assert field_of(sample.tap("Undo").campaign) == before


def test_the_last_zone_is_not_deleted(duel):
    duel.tap("Edit map").tap("Zone: Near").tap("Edit zone").tap("Delete")
    duel.tap("Zone: Far").tap("Edit zone").tap("Delete")
    assert duel.page.problem == "A battle needs at least one zone."


def test_while_editing_the_map_a_token_stands_for_its_zone(sample):
    sample.tap("Edit map").tap("Token: Brock").tap("Token: Warlord")
    assert sample.terrain.link("airlock", "control")


def test_zones_hold_still_until_the_editing_is_done(sample):
    def order():
        return re.findall(r'id="zone-(.*?)"', sample.platform.html)

    before = order()
    sample.tap("Edit map").tap("Zone: Airlock").tap("Zone: Coolant")
    assert order() == before
    sample.tap("Add zone").enter("zone.beside", "crates").tap("Save")
    assert order()[:-1] == before
    assert sample.terrain.link("crates", order()[-1])
    sample.tap("Done")
    assert order()[:-1] != before


def test_an_unnamed_hero_and_foe_can_be_told_apart():
    table = Table().tap("New battle").add("hero").add("foe").tap("Begin the battle")
    assert "Hero → Foe" in table.text


def test_a_battle_needs_both_sides_to_begin():
    table = Table().tap("New battle").tap("Begin the battle")
    assert table.page.problem == "Add at least one hero and one foe."


def test_a_zone_moves_whoever_is_up_and_not_the_enemy_they_aim_at(sample):
    sample.tap("Attack").key_in(99)
    sample.tap("Token: Brock").tap("Zone: Gantry")
    assert field_of(sample.campaign)["sample-bruiser"].zone == "airlock"
    assert sample.history.latest.title == "Warlord moves"
    sample.tap("Token: Brock").tap("Token: Brock").tap("Zone: Hangar")
    assert field_of(sample.campaign)["sample-bruiser"].zone == "hangar"


def test_a_result_of_one_game_stays_off_the_screens_of_the_other():
    driver = (
        AppDriver().do("party.screen.samples").go("#/zones").tap("Sample battle").tap("Real dice")
    )
    assert "Sable attacks" in driver.tap("Attack").key_in(99).text
    assert "Sable attacks" not in driver.go("#/roll").text
    assert "Sable attacks" not in driver.go("#/party").text


def test_a_cancelled_attack_in_a_battle_keeps_its_target_and_a_finished_one_moves_on(sample):
    sample.tap("Token: Sable").tap("Token: Warlord")
    assert "Sable → Warlord" in sample.tap("Attack").tap("Cancel").text
    assert "Sable →" not in sample.tap("Attack").key_in(95).text


def test_on_a_phone_a_battles_result_makes_room_for_the_map_at_the_next_tap(sample):
    sample.tap("Attack").key_in(95)
    assert 'aria-label="Result"' in sample.front
    assert 'aria-label="Result"' not in sample.tap("Token: Sable").front


def test_once_the_heroes_have_acted_all_the_foes_take_their_turns_as_one_step():
    driver = AppDriver(route="#/zones").tap("Sample: a boss and 200 minions")
    for hero in field_of(driver.campaign).ready(Side.HEROES):
        driver.do("zones.turn.obey", hero.id, "wait", "")
    before = dict(driver.campaign.items())
    driver.tap("Auto all 11")
    while driver.session.waiting:
        driver.do("shell.keypad.pick", driver.session.question.suggested[0])
    assert field_of(driver.campaign).ready(Side.FOES) == []
    (table,) = driver.history.latest.verdicts
    assert (table.headline, len(table.attacks)) == ("1 hit from 1 attack", 11)
    assert re.search(r"Warlord at Sable \d\d (Critical h|H)it", driver.text)
    assert dict(driver.tap("Undo").campaign.items()) == before


def test_an_automatic_attack_says_whom_it_was_aimed_at(sample):
    sample.tap("Auto turn").key_in(95)
    assert sample.history.latest.title == "Sable attacks Warlord: Rifle"


def test_a_gang_that_is_wiped_out_leaves_the_map_and_keeps_its_card():
    table = Table().tap("Sample: a boss and 200 minions")
    assert not table.give("Swarm 1", lost=20).offers("Token: Swarm 1,")
    assert "Wiped out" in table.text


def test_a_gang_that_supports_the_boss_is_named():
    table = Table().tap("Sample: a boss and 200 minions")
    table.do("zones.turn.obey", table["Swarm 7"].id, "support", table["Warlord"].id)
    assert "Swarm 7 Supports Warlord Warlord Has +40 on the next attack" in table.text


def test_with_a_target_out_of_reach_the_longest_weapon_is_in_hand():
    table = Table().tap("Sample: a boss and 200 minions").tap("Token: Brock").tap("Token: Warlord")
    assert "Brock → Warlord: flame" in table.text


def test_a_hit_says_what_gets_through_and_what_it_is_measured_against(sample):
    sample.tap("Attack").key_in(70)
    assert "85 gets through, against Muscles 50 Loses 1 health level" in sample.text


def test_a_move_before_an_attack_is_told_as_coming_first(sample):
    sample.give("Brock", weapons=("arc-maul",)).do("zones.turn.auto", sample["Brock"].id).key_in(99)
    assert re.search(r"Miss \d\d against \d+ Brock First moves to Hangar floor", sample.text)

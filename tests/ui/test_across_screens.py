"""What one tap must, or must not, do to the next."""

from frontier.campaign.battle.records import field_of
from frontier.campaign.fight.encounters import Encounter
from frontier.campaign.state import Role
from tests.ui.desk import Desk


def ambush():
    return Desk(route="#/fight").tap("Try the sample ambush").tap("Real dice")


def test_looking_at_a_gyrojet_does_not_move_everyone_to_short_range():
    desk = ambush().tap("Tzik-Ka")
    assert "Gyrojet pistol · short" in desk.text
    assert "Laser rifle · 3 SEU · point blank" in desk.tap("Marit").text


def test_a_surprise_check_shows_its_result_while_an_attacker_is_picked():
    desk = ambush().tap("Marit").tap("Surprise").tap("Check Intuition: Party").key_in(12)
    assert "Not surprised" in desk.text


def test_an_encounter_saved_in_mid_fight_has_full_clips():
    desk = ambush().tap("Guard 1").tap("Marit").tap("Attack").key_in(91)
    assert "19/20" in desk.text
    desk.enter("join.name", "Dock").do("encounters.save")
    (saved,) = desk.app.campaign.all(Encounter).values()
    assert saved.opponents[0].character.weapons[0].loaded == 20


def test_the_whole_party_is_awarded_from_the_summary():
    desk = ambush().do("encounters.end").tap("+3 XP")
    assert [who.xp for who in desk.app.campaign.roster(Role.PARTY)] == [17, 12, 14, 11]


def test_the_hospitals_bill_is_shown_beforehand():
    desk = Desk(route="#/party").do("party.samples").do("keypad.press", "12")
    desk.do("harm.damage", "sample-yazirian").tap("Pass time").tap("Days")
    assert "Kesh pays about 712 Cr, and has 900." in desk.enter("time.amount", 14).tap("Kesh").text


def test_the_token_that_was_tapped_moves_even_on_the_other_sides_turn():
    desk = Desk(route="#/zones").tap("Sample battle").tap("Real dice").tap("Attack").key_in(99)
    desk.do("zones.select", "sample-bruiser").do("zones.tap_zone", "hangar")
    assert field_of(desk.app.campaign)["sample-bruiser"].zone == "hangar"


def test_a_result_of_one_game_stays_off_the_screens_of_the_other():
    desk = Desk().do("party.samples").go("#/zones").tap("Sample battle").tap("Real dice")
    assert "Sable attacks" in desk.tap("Attack").key_in(99).text
    assert "Sable attacks" not in desk.go("#/roll").text
    assert "Sable attacks" not in desk.go("#/party").text


def test_on_a_phone_a_burst_and_a_grenade_are_one_tap_from_the_attacker():
    desk = ambush().tap("Kesh")
    assert "Auto rifle · burst" in desk.tap("Burst").text
    assert "burst" not in desk.tap("Burst").text
    assert "Marit → tap a target Frag grenade" in desk.tap("Marit").tap("Frag grenade").text


def test_a_roll_in_a_fight_is_changed_from_its_dice_and_shows_what_it_was():
    desk = ambush().tap("Marit").tap("Guard 1").tap("Attack").key_in(91)
    assert "It was 91: Miss." in desk.tap("Dice").tap("Change").text
    assert "Loses 12 Stamina" in desk.key_in(11, 12).text


def test_a_tables_rows_are_offered_with_their_rolls():
    desk = Desk().tap("Real dice").tap("Roll attack").key_in("03", 12)
    labels = [label for label, _ in desk.buttons()]
    assert any(label.startswith("Left leg") and label.endswith("31–40") for label in labels), labels


def test_a_cancelled_attack_in_a_battle_keeps_its_target_and_a_finished_one_moves_on():
    desk = Desk(route="#/zones").tap("Real dice").tap("Sample battle")
    desk.tap("Token: Sable").tap("Token: Warlord")
    assert "Sable → Warlord" in desk.tap("Attack").tap("Cancel").text
    assert "Sable →" not in desk.tap("Attack").key_in(95).text


def test_on_a_phone_a_battles_result_makes_room_for_the_map_at_the_next_tap():
    desk = Desk(route="#/zones").tap("Real dice").tap("Sample battle").tap("Attack").key_in(95)
    assert 'aria-label="Result"' in desk.front
    assert 'aria-label="Result"' not in desk.tap("Token: Sable").front


def test_a_sheet_whose_save_lost_to_another_tab_is_still_there_to_save_again():
    stale = Desk(route="#/party").tap("Add character").tap("Copy from paper")
    stale.enter("sheet.name", "Ada")
    Desk(stale.platform).do("party.samples")
    stale.app.draw()
    assert "that tap was dropped" in stale.tap("Save").app.problem
    names = [who.name for who in stale.tap("Save").app.campaign.roster(Role.PARTY)]
    assert names == ["Marit", "Kesh", "Oolo", "Tzik-Ka", "Ada"]


def test_the_last_fight_can_be_simulated_after_it_has_ended_and_only_one_is_kept():
    desk = ambush().tap("Fight menu").tap("End the fight")
    desk.tap("Start The last fight").tap("Fight menu").tap("End the fight")
    (kept,) = desk.app.campaign.all(Encounter).values()
    assert len(kept.opponents) == 6
    assert "The last fight: 0 of" in desk.go("#/odds").tap("A fight").text


def test_a_decision_with_one_option_takes_no_tap_but_can_still_be_described():
    desk = Desk().tap("Real dice").tap("Check").tap("Medical").tap("Roll check").key_in(3)
    assert "Critical success: on a roll" in desk.text
    desk.do("keypad.reopen", desk.app.ledger.latest.throws[-1].key)
    desk.enter("own-words.text", "No scar").tap("Use these words")
    assert "No scar" in desk.text
    assert not desk.app.session.waiting

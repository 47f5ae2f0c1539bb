"""What one tap must, or must not, do to the next."""

from frontier.campaign.battle.records import field_of
from frontier.campaign.fight.encounters import Encounter
from frontier.campaign.state import Role
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.results import Result
from frontier.zones.fighters import Side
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


def test_a_zone_moves_whoever_is_up_and_not_the_enemy_they_aim_at():
    desk = Desk(route="#/zones").tap("Sample battle").tap("Real dice").tap("Attack").key_in(99)
    desk.tap("Token: Brock").tap("Zone: Gantry")
    assert field_of(desk.app.campaign)["sample-bruiser"].zone == "airlock"
    assert desk.app.ledger.latest.title == "Warlord moves"
    desk.tap("Token: Brock").tap("Token: Brock").tap("Zone: Hangar")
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


def test_once_the_heroes_have_acted_all_the_foes_take_their_turns_as_one_step():
    desk = Desk(route="#/zones").tap("Sample: a boss and 200 minions")
    for hero in field_of(desk.app.campaign).ready(Side.HEROES):
        desk.do("zones.obey", hero.id, "wait", "")
    before = dict(desk.app.campaign.items())
    desk.tap("Auto all 11")
    while desk.app.session.waiting:
        desk.do("keypad.pick", desk.app.session.question.suggested[0])
    assert field_of(desk.app.campaign).ready(Side.FOES) == []
    assert len(desk.app.ledger.latest.verdicts) == 11
    assert dict(desk.tap("Undo").app.campaign.items()) == before


def test_an_automatic_attack_says_whom_it_was_aimed_at():
    desk = Desk(route="#/zones").tap("Real dice").tap("Sample battle").tap("Auto turn").key_in(95)
    assert desk.app.ledger.latest.title == "Sable attacks Warlord: Rifle"


def test_a_fights_summary_stays_while_experience_is_awarded_and_goes_at_the_next_roll():
    desk = ambush().tap("Fight menu").tap("End the fight").tap("+3 XP").tap("+1 XP")
    assert "Over after 0 turns" in Desk(desk.platform, "#/fight").text
    desk.do("fields.flip", "prefs.real_dice").go("#/roll").tap("Dice").tap("d100")
    assert "Award each" not in desk.go("#/fight").text


def test_a_medics_own_dialog_leads_to_the_wounded_and_a_lost_eye_to_its_prosthesis():
    desk = ambush().tap("More for Kesh").do("shell.show", "harm.wound", "sample-yazirian")
    desk.tap("Eye").tap("Add wound").do("keypad.press", "9").do("harm.damage", "sample-yazirian")
    desk.tap("More for Oolo").tap("Treat").tap("Treat Kesh")
    assert any(label.startswith("First aid") for label, _ in desk.buttons())
    assert "Robotic eye Ends the penalty" in desk.tap("Fit a prosthesis").text


def test_a_sheet_shows_only_its_own_part_of_the_time_that_passed():
    desk = Desk(route="#/party").do("party.samples")
    for id in ("sample-human", "sample-yazirian"):
        desk.do("keypad.press", "9").do("harm.damage", id)
    assert "Marit Regains" in desk.tap("Pass time").tap("Days").tap("Let 1 day pass").text
    text = desk.go("#/party/sample-yazirian").text
    assert "Kesh Regains" in text
    assert "Marit" not in text


def test_the_keypad_says_what_is_at_stake():
    desk = Desk().tap("Real dice").tap("Roll attack").key_in("03", 20, 85)
    assert "30 or less: failing" in desk.text


def test_a_bursts_headline_leaves_out_nothing_more_beside_a_wound():
    wounds = Result("Critical hit", twists=(Location.LUNG, Location.NOTHING))
    assert wounds.headline == "Critical hit: lung"
    assert Result("Critical hit", twists=(Location.NOTHING,)).headline.endswith(": nothing more")


def test_a_simulation_names_a_best_system_only_when_the_ranges_are_apart():
    desk = Desk(route="#/odds").tap("A fight").enter("odds.runs", "10")
    assert "Too early to tell the systems apart." in desk.text
    assert "These fights show no clear difference" in desk.finish_jobs().text

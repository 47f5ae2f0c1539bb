"""Who is in a fight, saved encounters, and what is left when it ends."""

from frontier.campaign.starfrontiers.combatants import Combatant
from frontier.campaign.starfrontiers.fight.encounters import Encounter
from frontier.campaign.starfrontiers.state import Role, roster_of
from frontier.starfrontiers.gear.weapons import Carried, Fault
from frontier.starfrontiers.people.conditions import Condition, State
from tests.ui.driver import AppDriver


def test_copies_are_numbered_on_and_each_has_its_own_stamina(fight):
    fight.taps("Add combatants", "2", "Guard").attack("Marit", "Guard 4", dice=[44, 10])
    assert fight.side(1) == [f"Guard {number}" for number in range(1, 6)]
    assert [fight[name].stamina for name in fight.side(1)] == [40, 40, 40, 30, 40]
    assert fight["Guard"].stamina == 40


def test_combatants_leave_come_back_and_change_sides(fight):
    fight.attack("Guard 1", "Kesh", dice=[21, 8]).taps("More for Kesh", "Leave the fight")
    fight.taps("More for Guard 1", "Leave the fight", "More for Guard 2", "Go over to Party")
    assert fight.side(0) == ["Marit", "Oolo", "Tzik-Ka", "Guard 2"]
    assert fight.side(1) == ["Guard 3"]
    assert "Guard 1" not in [each.name for each in roster_of(fight.campaign)]
    fight.taps("Add combatants", "Bring in Kesh")
    assert "Kesh" in fight.side(0)
    assert fight["Kesh"].stamina == 41


def test_a_third_side_is_filled_from_its_own_button_and_rolls_its_own_initiative(fight):
    fight.taps("Fight menu", "Add a side").enter("new-side.name", "Wildlife")
    fight.taps("Add", "Add someone", "Dune stalker")
    assert fight.side(2) == ["Dune stalker 1"]
    assert fight.taps("Next turn").rolls(1, 1, 9).turn == "Turn 2 Wildlife to act"


def test_one_ally_does_not_bring_the_next_guards_to_the_party_side(fight):
    fight.taps("Add combatants", "Party", "Pirate", "Add combatants", "Guard")
    assert fight.side(0)[-1] == "Pirate 1"
    assert fight.side(1)[-1] == "Guard 4"


def test_a_saved_encounter_starts_unhurt_and_can_come_as_reinforcements(fight):
    fight.attack("Marit", "Guard 1", dice=[44, 17])
    fight.taps("Fight menu", "Save as an encounter").enter("encounter.name", "Gatehouse")
    fight = fight.taps("Save", "Fight menu", "End the fight").reloaded()
    fight.taps("Start Gatehouse")
    assert [fight[name].stamina for name in fight.side(1)] == [40, 40, 40]
    assert "17/20" in fight.row("Marit")
    fight.taps("Add combatants", "Gatehouse")
    assert fight.side(1) == [f"Guard {number}" for number in range(1, 7)]
    fight.taps("Fight menu", "End the fight", "Delete Gatehouse")
    assert "Saved encounters The last fight 6 opponents Start Start a fight" in fight.text


def test_a_row_shows_stamina_ammunition_defences_and_turns_left(fight):
    fight.give("Marit", Condition(State.POISONED, 7, strength=5), hurt=5, suit_wear=8)
    assert fight.row("Marit") == (
        "Marit 50 /55 Laser rifle 20/20, 3 spare · Skeinsuit 42 · Albedo screen 50 SEU"
        " Poisoned (5), 7 turns"
    )


def test_the_end_clears_what_lasts_for_a_fight_and_the_next_resets_nothing(fight):
    passing = (Condition(State.RAGING), Condition(State.IN_PAIN), Condition(State.PRONE))
    broken = (Carried("auto-rifle", 7, 1, fault=Fault.BROKEN),)
    fight.give("Kesh", *passing, Condition(State.BLEEDING), weapons=broken)
    fight.attack("Guard 1", "Kesh", dice=["03", 9, 15, 11, 12])
    fight.attack("Marit", "Guard 1", dice=[97, 70]).taps("Fight menu", "End the fight")
    for told in ("Over after 1 turn", "Lost 4 Stamina", "Bleeding", "Left arm useless"):
        assert told in fight.result
    assert not fight.campaign.all(Combatant)

    kesh = fight["Kesh"]
    assert (kesh.stamina, kesh.suit_wear, len(kesh.wounds)) == (41, 5, 1)
    assert kesh.conditions == (Condition(State.BLEEDING),)
    assert kesh.weapons == (Carried("auto-rifle", 7, 1),)
    assert fight["Marit"].weapons[0].fault is Fault.DAMAGED

    everyone = roster_of(fight.campaign)
    assert "Guard 1" not in [each.name for each in everyone]
    assert roster_of(fight.taps("Start a fight").campaign) == everyone


def test_an_encounter_saved_in_mid_fight_has_full_clips(ambush):
    driver = ambush.tap("Guard 1").tap("Marit").tap("Attack").key_in(91)
    assert "19/20" in driver.text
    driver.taps("Fight menu", "Save as").enter("encounter.name", "Dock").taps("Save")
    (saved,) = driver.campaign.all(Encounter).values()
    assert saved.opponents[0].character.weapons[0].loaded == 20


def test_the_whole_party_is_awarded_from_the_summary(ambush):
    driver = ambush.do("fight.encounters.end").tap("+3 XP")
    assert [who.xp for who in roster_of(driver.campaign, Role.PARTY)] == [17, 12, 14, 11]


def test_a_fights_summary_stays_until_it_is_dismissed(ambush):
    driver = ambush.tap("Fight menu").tap("End the fight").tap("+3 XP").tap("+1 XP")
    assert "Over after 0 turns" in AppDriver(driver.platform, "#/fight").text
    driver.do("parts.fields.flip", "prefs.real_dice").go("#/roll").tap("Dice").tap("d100")
    assert "4 XP each so far" in driver.go("#/fight").text
    assert "Award each" not in driver.taps("Dismiss the summary").text
    assert "Over after 0 turns" in driver.taps("Undo").result
    assert "Award each" not in driver.taps("Start a fight").text


def test_while_setting_up_one_tap_leaves_a_character_out_and_another_brings_them_back(setup):
    assert setup.taps("Kesh", "Oolo").side(0) == ["Marit", "Tzik-Ka"]
    assert setup.taps("Kesh").side(0) == ["Marit", "Kesh", "Tzik-Ka"]


def test_the_summary_names_someone_who_is_out_with_no_count_running(fight):
    fight.give("Kesh", Condition(State.KNOCKED_OUT)).taps("Fight menu", "End the fight")
    assert "45 of 45 left Knocked out Oolo" in fight.result

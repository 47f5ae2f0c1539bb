"""Falls, holds, the referee's own conditions and one combatant's surprise, from the page."""

import pytest

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.starfrontiers.combatants import Fight
from frontier.campaign.starfrontiers.members import RemoveCharacter
from frontier.campaign.starfrontiers.state import character_in
from frontier.campaign.storage.codec import from_data, to_data
from frontier.campaign.storage.recovery import open_rows
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.printed import Printed
from frontier.ui.fight.group import GroupForm
from tests.campaign.saves import backup_of


@pytest.fixture
def hold(fight):
    """Kesh has hold of Guard 1."""
    return fight.taps("More for Kesh", "Wrestle", "Take hold of Guard 1").rolls(11)


def dazzle(driver, who, **fields):
    driver.taps(f"More for {who}", "Add condition", "One of your own")
    for field, text in {"name": " Dazzled ", "lasts": "2", **fields}.items():
        driver.enter(f"own-condition.{field}", text)
    return driver.tap("Add the condition")


def test_a_fall_of_twelve_metres_is_halved_by_a_skeinsuit(fight):
    fight.give("Kesh", skills={}, suit="skeinsuit", screen=None).taps("More for Kesh", "Other harm")
    assert "1d5+12" in fight.enter("hazard.fall.metres", "12").text
    fight.taps("Roll damage").rolls(3)
    assert (fight["Kesh"].hurt, fight["Kesh"].suit_wear) == (7, 8)
    assert "Fall of 12 m" in fight.result


def test_an_explosion_reaches_those_within_its_radius_and_is_one_step_of_undo(fight):
    before = fight.records
    fight.taps("More for Guard 1", "Other harm", "Explosion", "Half beyond", "Guard 2", "Guard 3")
    fight.enter("hazard.caught.1.metres", "3").enter("hazard.caught.2.metres", "4")
    fight.taps("Roll damage").rolls(21)
    assert [fight[f"Guard {n}"].hurt for n in (1, 2, 3)] == [21, 10, 0]
    assert fight.taps("Undo").records == before


def test_a_sheet_offers_acid_with_dice_as_people_type_them(fight):
    fight.go(f"#/party/{fight['Kesh'].id}").taps("Other harm", "Acid")
    fight.enter("hazard.damage.dice", " 2D10 + 1").taps("Roll damage").rolls(9)
    assert fight["Kesh"].hurt == 10


def test_harm_to_nobody_is_refused(fight):
    fight.taps("More for Kesh", "Other harm", "Kesh").tap("Roll damage")
    assert fight.page.problem == "Pick who is hurt."


def test_a_hold_shows_on_both_rows_until_it_is_broken(hold):
    assert "Holding Guard 1†" in hold.row("Kesh")
    assert "Held by Kesh†" in hold.row("Guard 1")
    hold.taps("More for Guard 1", "Wrestle", "Break free of Kesh").rolls(95)
    assert "Held by Kesh†" in hold.row("Guard 1")
    hold.next_turn().taps("More for Guard 1", "Wrestle", "Break free of Kesh").rolls(11)
    assert hold["Kesh"].conditions == hold["Guard 1"].conditions == ()


@pytest.mark.parametrize(("gone", "other"), [("Kesh", "Guard 1"), ("Guard 1", "Kesh")])
@pytest.mark.parametrize(
    "taps",
    [
        ["Leave the fight"],
        ["Add condition", "Add: knocked out"],
        ["Damage or heal", "9", "9", "Damage"],
        ["Other harm", "Explosion", "Roll damage", "5", "0"],
        ["Surrenders"],
        ["Open the sheet"],
    ],
)
def test_a_hold_ends_when_either_drops_surrenders_or_leaves(hold, gone, other, taps):
    if taps == ["Open the sheet"]:
        hold.session.run(RemoveCharacter(hold[gone].id))
    else:
        hold.taps(f"More for {gone}", *taps)
    assert hold[other].conditions == ()


def test_a_new_hold_or_letting_go_frees_the_one_who_was_held(hold):
    hold.taps("More for Kesh", "Wrestle", "Take hold of Guard 2").rolls(11)
    assert (hold["Guard 1"].conditions, len(hold["Kesh"].conditions)) == ((), 1)
    hold.taps("More for Kesh", "Wrestle", "Let go of Guard 2")
    assert hold["Kesh"].conditions == hold["Guard 2"].conditions == ()


def test_a_group_attack_leaves_out_whoever_is_held(hold):
    ticked = hold.taps("Group attack: Opponents").draft(GroupForm).attackers
    assert ticked == (hold["Guard 2"].id, hold["Guard 3"].id)


def test_the_players_are_not_told_an_opponents_chance_or_stamina(fight):
    fight.give("Guard 1", printed=Printed(melee=63), hurt=3)
    fight.taps("More for Guard 1", "Wrestle", "Take hold of Kesh").rolls(11)
    dazzle(fight, "Guard 1", lasts="17", loss="2").next_turn().go("#/log")
    secrets = ("63", "17 turns", "35 of 40")
    assert [each for each in secrets if each in fight.text] == list(secrets)
    fight.do("parts.fields.flip", "prefs.players_view")
    assert [each for each in secrets if each in fight.text] == []


def test_a_hold_ends_with_the_fight(hold):
    assert hold.taps("Fight menu", "End the fight")["Kesh"].conditions == ()


def test_a_hold_stays_behind_when_a_sheet_is_sent(hold):
    link = CharacterLink.of(hold["Kesh"], HouseRules())
    hold.session.run(link.receipt(copy_as="twin"))
    hold.session.run(link.receipt())
    assert hold["Kesh (copy)"].conditions == ()
    assert [each.title for each in hold["Kesh"].conditions] == ["Holding Guard 1†"]


def test_a_player_can_break_a_hidden_opponents_hold(fight):
    fight.taps("More for Guard 1", "Wrestle", "Take hold of Kesh").rolls(11)
    fight.taps("Players' view", "More for Kesh", "Wrestle", "Break free of Guard 1").rolls(11)
    assert fight["Kesh"].conditions == ()
    assert "Holding" not in fight.row("Guard 1")


def test_an_own_condition_shows_on_the_row_and_runs_on_the_clock(fight):
    assert "Dazzled, 2 turns" in dazzle(fight, "Kesh", loss="1d5").row("Kesh")
    assert "Dazzled: loses 4 Stamina" in fight.next_turn(4).result
    assert "Dazzled ends" in fight.next_turn(2).result
    assert (fight["Kesh"].hurt, fight["Kesh"].conditions) == (6, ())


def test_an_own_condition_is_ended_by_name_from_the_sheet(fight):
    dazzle(dazzle(fight, "Kesh", modifier="−10"), "Kesh", name="Drunk")
    assert "−10 on attacks and checks" in fight.go(f"#/party/{fight['Kesh'].id}").text
    assert [each.name for each in fight.taps("End: Dazzled")["Kesh"].conditions] == ["Drunk"]


def test_an_own_condition_travels_in_a_link_and_a_backup(fight):
    kesh = dazzle(fight, "Kesh", modifier="-10", loss="1d5")["Kesh"]
    link = from_data(to_data(CharacterLink.of(kesh, HouseRules())), CharacterLink)
    rows = fight.platform.campaigns[fight.store.id]
    restored = character_in(read_backup(backup_of(open_rows(rows))).campaign, kesh.id)
    assert link.character == restored == kesh
    assert kesh.conditions[0].detail == "−10 on attacks and checks, loses 1d5 Stamina each turn"


@pytest.mark.parametrize(
    ("fields", "problem"), [({"name": "  "}, "a name"), ({"loss": "1d5-3"}, "less than 0")]
)
def test_an_own_condition_that_makes_no_sense_is_refused(fight, fields, problem):
    assert problem in dazzle(fight, "Kesh", **fields).page.problem
    assert fight["Kesh"].conditions == ()


def test_one_combatant_is_surprised_for_the_first_turn_only(setup):
    setup.taps("Done", "More for Kesh", "Surprised", "Roll initiative").rolls(9, 1)
    assert "Kesh is surprised" in setup.taps("Kesh", "Guard 1").text
    assert "Surprised" not in setup.next_turn().row("Kesh")


def test_a_saved_encounter_keeps_who_is_surprised(setup):
    setup.taps("Done", "More for Guard 2", "Surprised", "Fight menu", "End the fight")
    setup.taps("Start The last fight")
    assert ["Surprised" in setup.row(f"Guard {n}") for n in (1, 2, 3)] == [False, True, False]


def test_one_of_a_surprised_side_can_be_spared(setup):
    setup.taps("Done", "Surprise", "Surprised: Opponents").do("shell.navigation.close")
    setup.taps("More for Guard 2", "Not surprised")
    assert ["Surprised" in setup.row(f"Guard {n}") for n in (1, 2, 3)] == [True, False, True]
    assert not setup.campaign.one(Fight).sides[1].surprised

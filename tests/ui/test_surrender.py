"""A combatant who gives up."""

import pytest

from frontier.campaign.starfrontiers.combatants import Fallen, current, line_up
from frontier.campaign.starfrontiers.fight.ending import EndFight
from frontier.campaign.starfrontiers.fight.fallen import spoils_in
from frontier.campaign.starfrontiers.fight.group import AttackTogether
from frontier.campaign.starfrontiers.fight.roster import JoinSide, StartFight
from frontier.campaign.starfrontiers.fight.surrender import Surrender
from frontier.campaign.starfrontiers.fight.turns import yet_to_act
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.ui.fight.group import GroupForm


@pytest.fixture
def yielded(ambush):
    ambush.give("Guard 1", Condition(State.PRONE))
    return ambush.taps("More for Guard 1", "Surrenders")


def looted(driver):
    return [spoils.owner.name for spoils in spoils_in(driver.campaign)]


def waiting(driver):
    fight = current(driver.campaign)
    return [who.name for who, place in line_up(driver.campaign) if yet_to_act(who, place, fight)]


def test_it_is_first_on_the_row_and_can_be_taken_back_or_undone(yielded):
    assert "Surrendered Prone" in yielded.reloaded().row("Guard 1")
    assert "Guard 1" not in waiting(yielded)
    assert "Surrendered" not in yielded.taps("More for Guard 1", "Fights on").row("Guard 1")
    assert "Guard 1" in waiting(yielded)
    assert "Surrendered" in yielded.taps("Undo").row("Guard 1")
    assert "Surrendered" not in yielded.taps("Undo").row("Guard 1")


def test_a_group_passes_them_over(yielded):
    guard, kesh = yielded["Guard 1"], yielded["Kesh"]
    assert guard.id not in yielded.taps("Group attack").draft(GroupForm).targets
    yielded.session.run(AttackTogether((guard.id,), (kesh.id,)))
    yielded.session.run(AttackTogether((kesh.id,), (guard.id,)))
    assert (yielded["Guard 1"], yielded["Kesh"]) == (guard, kesh)


def test_an_attack_on_them_warns(yielded):
    assert "Guard 1 has surrendered." in yielded.taps("Kesh", "Guard 1").text


def test_the_summary_counts_them_and_they_are_looted(yielded):
    assert "standing, 1 surrendered" in yielded.taps("Fight menu", "End the fight").text
    assert looted(yielded.reloaded()) == ["Guard 1"]


def test_a_saved_opponent_can_be_looted_until_they_fight_again(driver):
    run = driver.session.run
    for command in (StartFight(), JoinSide("sample-pirate", 1), Surrender("sample-pirate", True)):
        run(command)
    run(EndFight())
    (pirate,) = (spoils.owner for spoils in spoils_in(driver.campaign))
    assert not pirate.out_of_fight
    for command in (StartFight(), JoinSide("sample-pirate", 1)):
        run(command)
    assert looted(driver) == []
    run(EndFight())
    assert "sample-pirate" not in driver.campaign.all(Fallen)

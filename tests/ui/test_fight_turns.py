"""A fight's turns: surprise, initiative, and what runs on from one to the next."""

import pytest

from frontier.campaign.starfrontiers.combatants import Fight
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.abilities import Abilities
from frontier.starfrontiers.people.conditions import Condition, State


def test_a_surprised_side_rolls_no_initiative_and_waits_out_the_first_turn(setup):
    setup.taps("Surprise", "Surprised: Party", "Roll initiative").rolls(1)
    assert setup.turn == "Turn 1 Opponents to act"
    assert "surprised: may only move or take cover" in setup.text
    for guard in setup.side(1):
        setup.taps(f"More for {guard}", "Move or wait")
    assert setup.turn == "Turn 1 All have acted"
    assert setup.next_turn().turn == "Turn 2 Party to act"
    assert "surprised" not in setup.text


@pytest.mark.parametrize(("roll", "verdict"), [(55, "Not surprised"), (56, "Surprised")])
def test_the_best_intuition_checks_for_surprise(setup, roll, verdict):
    setup.taps("Surprise", "Check Intuition: Party").rolls(roll)
    assert setup.history.latest.verdicts[0].headline == verdict
    assert setup.campaign.one(Fight).sides[0].surprised == (roll == 56)


@pytest.mark.parametrize(("reaction", "roll", "first"), [(45, 6, "Party"), (70, 4, "Opponents")])
def test_a_tie_goes_to_the_best_reaction_speed(setup, reaction, roll, first):
    setup.give("Guard 2", abilities=Abilities(reaction=reaction))
    setup.taps("Roll initiative").rolls(5, roll)
    assert setup.text.count("initiative 11") == 2
    assert setup.turn == f"Turn 1 {first} to act"
    assert "The tie goes to the best Reaction Speed" in setup.result
    assert "The tie" not in setup.next_turn().result


def test_someone_who_is_out_gives_no_initiative(setup):
    for name in ("Kesh", "Marit", "Tzik-Ka"):
        setup.give(name, Condition(State.KNOCKED_OUT, 9))
    assert "Party initiative 14" in setup.taps("Roll initiative").rolls(9, 1).text


def test_a_robot_as_quick_as_the_guards_gives_them_its_better_initiative(setup):
    setup.taps("Security robot")
    setup.give("Security robot 1", level=6, abilities=Abilities(reaction=45))
    assert "initiative 10" in setup.taps("Roll initiative").rolls(1, 1).text


def test_anyone_may_act_out_of_order_and_twice(fight):
    fight.attack("Guard 1", "Kesh", dice=[55]).taps("Attack").rolls(55)
    assert "has acted" in fight.row("Guard 1")
    assert "18/20" in fight.row("Guard 1")
    assert fight.turn == "Turn 1 Party to act"
    assert "has acted" not in fight.next_turn().row("Guard 1")


def test_the_turn_does_not_wait_for_those_who_cannot_act(fight):
    fight.give("Marit", Condition(State.TANGLED, 300)).give("Kesh", Condition(State.LYING_STILL))
    fight.give("Oolo", Condition(State.KNOCKED_OUT, 9)).give("Tzik-Ka", Condition(State.PRONE, 1))
    assert fight.turn == "Turn 1 Opponents to act"


def test_bleeding_asks_for_a_d5_each_turn_until_first_aid(fight):
    fight.give("Kesh", Condition(State.BLEEDING), hurt=20).taps("Next turn")
    assert str(fight.session.question.dice) == "1d5"
    assert "Bleeding: loses 3 Stamina" in fight.rolls(3, 9, 1).result
    fight.taps("More for Kesh", "Treat", "First aid").rolls(55)
    assert "has acted" in fight.row("Oolo")
    assert fight.next_turn()["Kesh"].stamina == 32


def test_a_failing_lung_counts_down_except_while_lying_still(fight):
    fight.give("Kesh", Condition(State.DYING, 2)).next_turn()
    fight.taps("More for Kesh", "Lie still").next_turn().next_turn()
    assert "Lung failing, 1 turn" in fight.row("Kesh")
    assert "The lung gives out" in fight.taps("More for Kesh", "Stop lying").next_turn().result
    assert "Dead; start a freeze field within 15 turns" in fight.row("Kesh")


def test_the_unconscious_wake_when_their_turns_are_up(fight):
    fight.attack("Oolo", "Oolo →", "Stun", "Done", "Guard 1", dice=[22, 77, "02"])
    assert "Knocked out, 2 turns" in fight.next_turn().row("Guard 1")
    assert "Knocked out, 1 turn" in fight.next_turn().row("Guard 1")
    assert "Guard 1 Wakes up" in fight.next_turn().result


def test_someone_who_is_out_can_be_helped_but_does_nothing(fight):
    states = (State.KNOCKED_OUT, State.PRONE, State.DISARMED, State.BURNING)
    fight.give("Kesh", *(Condition(state) for state in states)).taps("More for Kesh")
    offered = [tap[2] for _, tap in fight.buttons() if tap[0] == "fight.combatant.manoeuvre"]
    assert offered == ["smother"]


def test_burning_starts_a_turn_later_and_lasts_three(fight):
    fight.give("Marit", weapons=(Carried("incendiary-grenade", 1),))
    fight.attack("Marit", "Guard 1", dice=[33, 10, 77])
    fight.next_turn().next_turn(2).next_turn(3).next_turn(4).next_turn()
    assert fight["Guard 1"].stamina == 21


def test_poison_takes_its_strength_each_turn_without_a_roll(fight):
    fight.give("Guard 1", Condition(State.POISONED, 2, strength=5))
    assert "Poisoned: loses 5 Stamina" in fight.next_turn().result
    assert fight.next_turn().next_turn()["Guard 1"].stamina == 30


def test_threads_hold_a_guard_and_not_a_beast_of_over_100_stamina(fight):
    fight.taps("Add combatants", "Dune stalker", "Tzik-Ka", "Tzik-Ka →", "Tangler", "Done")
    fight.taps("Guard 1", "Dune stalker 1", "Attack").rolls(12, 77, 77)
    assert "Dune stalker 1 Is free of the threads" in fight.next_turn().result
    assert fight["Guard 1"].condition(State.TANGLED).turns == 299
    assert not fight.taps("More for Guard 1", "Get free")["Guard 1"].conditions


def test_a_repair_takes_two_turns_and_a_check(fight):
    fight.attack("Marit", "Guard 1", dice=[97, 70]).next_turn()
    assert "1 more turn" in fight.taps("Marit", "Repair").result
    fight.next_turn().taps("Marit", "Repair").rolls(60)
    assert fight.go_button == "Attack chance 60"


def test_what_was_dropped_takes_a_turn_to_pick_up(fight):
    fight.attack("Marit", "Guard 1", dice=[10, 5, 15]).next_turn()
    assert "Dropped what was held" in fight.row("Guard 1")
    assert "has acted" in fight.taps("Guard 1", "Pick it up").row("Guard 1")
    assert not fight["Guard 1"].conditions


def slip(fight, row):
    """Kesh fumbles a blow at Guard 1."""
    return fight.attack("Kesh", "Kesh →", "Sonic knife", "Done", "Guard 1", dice=[97, row])


def test_a_fall_costs_the_next_turn(fight):
    slip(fight, 15).next_turn()
    assert "Kesh is getting up" in fight.taps("Kesh").text
    assert "Kesh Is up again" in fight.next_turn().result


@pytest.mark.parametrize(("row", "first", "second"), [(75, 43, 33), (95, 48, 48)])
def test_an_opening_serves_once_and_ends_with_the_next_turn(fight, row, first, second):
    slip(fight, row).next_turn()
    assert fight.taps("Guard 1", "Kesh").go_button == f"Attack chance {first}"
    assert fight.taps("Attack").rolls(77).go_button == "Attack chance 33"
    assert fight.taps("Guard 2", "Kesh").go_button == f"Attack chance {second}"
    assert not fight.next_turn()["Kesh"].conditions


def test_the_upper_hand_holds_against_one_opponent_for_a_turn(fight):
    fight.attack("Kesh", "Kesh →", "Sonic knife", "Done", "Guard 1", dice=[10, 5, 15]).next_turn()
    for guard, chance in (("Guard 1", 13), ("Guard 2", 23)):
        fight.taps(guard, f"{guard} →", "Nightstick", "Done", "Kesh")
        assert fight.go_button == f"Attack chance {chance}"
    assert "Loses the upper hand" in fight.next_turn().result


def test_the_windows_for_staydose_and_a_freeze_field_close(fight):
    fight.attack("Marit", "Marit →", "More: Power", "Done", "Guard 1", dice=[44, 40])
    for _ in range(10):
        fight.next_turn()
    fight.taps("More for Guard 1")
    assert "staydose this turn, or start a freeze field within 5 turns" in fight.text
    fight.do("shell.navigation.close").next_turn().taps("More for Guard 1")
    assert "Dead; start a freeze field within 4 turns" in fight.text
    fight.do("shell.navigation.close")
    for _ in range(5):
        fight.next_turn()
    assert "Guard 1 Dead, beyond revival" in fight.result
    assert fight["Marit"].power == 49


def test_with_the_apps_dice_next_turn_asks_nothing(fight):
    fight.give("Kesh", Condition(State.BLEEDING)).taps("Real dice", "Next turn").rolls()
    assert 40 <= fight["Kesh"].stamina <= 44


def test_a_surprise_check_shows_its_result_while_an_attacker_is_picked(ambush):
    driver = ambush.tap("Marit").tap("Surprise").tap("Check Intuition: Party").key_in(12)
    assert "Not surprised" in driver.text


def test_a_failing_lung_is_one_tap_from_lying_still(fight):
    fight.give("Kesh", Condition(State.DYING, 8), Condition(State.KNOCKED_OUT, 10))
    fight.give("Guard 1", Condition(State.DYING, 8))
    assert fight.text.count("lung is failing") == 1
    fight.taps("Lie still: Kesh").next_turn()
    assert "lung is failing" not in fight.text
    assert "Lung failing, 8 turns" in fight.row("Kesh")

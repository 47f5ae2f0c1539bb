"""The commonest things in a fight, and how few taps they take."""

import pytest

from frontier.starfrontiers.people.conditions import Condition, State


def chance(fight):
    return int(fight.go_button.split()[-1])


@pytest.mark.parametrize(("move", "penalty"), [("Running", 10), ("Dodging", 20)])
def test_two_taps_mark_a_movement_which_shows_and_counts_both_ways(fight, move, penalty):
    by_guard = chance(fight.taps("Guard 1", "Marit"))
    fight.taps("Guard 1", "More for Guard 1", move)
    assert "<dialog" not in fight.platform.html
    assert move in fight.row("Guard 1")
    assert "has acted" not in fight.row("Guard 1")
    assert chance(fight.taps("Marit", "Guard 1")) == 60 - penalty
    assert chance(fight.taps("Marit", "Guard 1", "Marit")) == by_guard - penalty


def test_an_attack_that_is_lined_up_follows_a_mark_and_its_undo(fight):
    fight.taps("Marit", "Guard 1")
    assert chance(fight.taps("More for Guard 1", "Dodging")) == 40
    assert chance(fight.taps("More for Marit", "Running")) == 30
    assert 'aria-label="Weapon"' in fight.platform.html
    assert chance(fight.taps("Undo")) == 40
    assert chance(fight.taps("Undo")) == 60
    assert "Dodging" not in fight.row("Guard 1")


def test_a_movement_lasts_through_attacks_turns_and_reloads_until_it_is_changed(fight):
    fight.taps("More for Marit", "Running").attack("Marit", "Guard 1", dice=[77])
    assert chance(fight) == 50
    fight = fight.next_turn().reloaded()
    assert chance(fight.taps("Marit")) == 50
    assert chance(fight.taps("More for Marit", "Walking")) == 60
    assert "Running" not in fight.row("Marit")


def test_a_movement_set_for_one_attack_is_kept_while_it_is_lined_up(fight):
    fight.taps("Marit", "Guard 1", "Marit →").enter("fight.order.situation.movement", "dodging")
    assert chance(fight.taps("Done", "More for Guard 1", "Running")) == 30


def test_going_down_ends_a_movement(fight):
    fight.taps("More for Guard 1", "Dodging").give("Guard 1", Condition(State.KNOCKED_OUT, turns=1))
    assert "Dodging" not in fight.row("Guard 1")
    assert chance(fight.taps("Marit", "Guard 1")) == 60
    assert not fight.next_turn().next_turn()["Guard 1"].down
    assert "Dodging" not in fight.row("Guard 1")


def test_a_group_attack_counts_the_movement_of_both(fight):
    def first_chance():
        fight.taps("Group attack: Opponents", "Short", "Attack with 3")
        total = fight.history.latest.throws[0].against
        fight.taps("Undo")
        return total

    before = first_chance()
    fight.taps("More for Guard 1", "Running", "More for Marit", "Dodging")
    assert first_chance() == before - 30


def test_the_players_see_who_is_running(fight):
    assert "Running" in fight.taps("More for Guard 1", "Running", "Players' view").row("Guard 1")


@pytest.mark.parametrize(
    ("rolls", "verdict"),
    [
        (["03", "19", "35", "10", "9"], "Critical hit: left leg"),
        (["01", "7", "35", "9", "04"], "Critical hit: left leg"),
    ],
)
def test_a_critical_hit_takes_its_digits_and_three_more_taps(fight, rolls, verdict):
    fight.taps("Marit", "Guard 1", "Attack", *"".join(rolls))
    assert not fight.session.waiting
    assert verdict in fight.result
    assert [throw.shown for throw in fight.history.latest.throws] == rolls


def test_the_dots_show_what_a_compact_row_leaves_out(fight):
    detail = fight.taps("More for Marit").part(r"<dialog.*")
    assert "55 /55 Laser rifle 20/20, 3 spare · Skeinsuit 50" in detail


def test_a_decision_in_mid_roll_is_one_tap(fight):
    fight.taps("Marit", "Guard 1", "Marit →", "Soft cover", "Attack", *"031935")
    assert "behind the cover" in fight.session.question.title
    assert not fight.taps("Left leg", *"109").session.waiting

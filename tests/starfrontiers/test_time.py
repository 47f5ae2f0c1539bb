"""Time passing: what it costs, what it ends, and what rest gives back."""

import pytest

from frontier.starfrontiers.care.time import Care, in_danger
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.penalties import speed
from frontier.starfrontiers.people.revival import prospects, turns_until_lost
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import Death, Keeping, Location, Wound
from tests.starfrontiers.scenes import DAY, LIEBELING, attack, bob, run, suffering, wait


def shot_in(row, damage, *rolls, target=None):
    """Bob, after a critical hit on this row of the table."""
    shot = attack("laser-pistol", target or bob(), seu=4, chance=50)
    return run(shot, LIEBELING, 3, damage, row, *rolls)["bob"]


def test_l7_the_knocked_out_wake_once_their_turns_have_followed_the_turn_of_the_hit():
    sleeper = shot_in(5, 10, 90, 37)
    assert wait(sleeper, 37).states("bob") == {State.KNOCKED_OUT: 1}
    assert wait(sleeper, 38).told == ["Wakes up"]
    assert not wait(sleeper, 38)["bob"].down


def test_l10_an_arm_heals_after_its_2d10_days_of_20_hours():
    patient = shot_in(15, 10, 11, 7)
    assert wait(patient, 7 * DAY - 1)["bob"].wounds == (Wound(Location.LEFT_ARM, 1),)
    assert wait(patient, 7 * DAY).told == ["Left arm is healed"]
    assert wait(patient, 7 * DAY)["bob"].wounds == ()


def test_l11_speed_comes_back_as_each_leg_heals():
    legs = (Wound(Location.LEFT_LEG, 2 * DAY), Wound(Location.RIGHT_LEG, 5 * DAY))
    walks = [speed(wait(bob(wounds=legs), days * DAY)["bob"]).total for days in (1, 2, 4, 5)]
    assert walks == [0, 5, 5, 10]


def test_l12_a_dralasite_regrows_a_limb_in_100_turns_and_regains_no_stamina():
    blob = shot_in(35, 30, 11, target=bob(species=Species.DRALASITE))
    assert wait(blob, 99)["bob"].wounds == (Wound(Location.LEFT_LEG, 1),)
    regrown = wait(blob, 100)
    assert regrown.told == ["Left leg has regrown"]
    assert (regrown["bob"].wounds, regrown["bob"].stamina) == ((), 15)


@pytest.mark.parametrize(
    "wound",
    [
        Wound(Location.LEFT_ARM),
        Wound(Location.EYE),
        Wound(Location.HEAD, loss=4),
        Wound(Location.LUNG, loss=4),
    ],
)
def test_l10_l13_l14_l16_what_is_lost_for_good_outlasts_any_hospital(wound):
    assert wait(bob(wounds=(wound,)), 999 * DAY, care=Care.HOSPITAL)["bob"].wounds == (wound,)


def test_l15_the_neck_bleeds_1d5_at_the_end_of_the_turn_of_the_hit():
    scene = wait(shot_in(75, 16, 11), 1, 4)
    assert [str(step.question.dice) for step in scene.steps] == ["1d5"]
    assert scene.told == ["Bleeding: loses 4 Stamina"]
    assert (scene["bob"].stamina, scene.states("bob")) == (25, {State.BLEEDING: None})


def test_l15_turns_of_bleeding_that_cannot_kill_are_one_roll():
    scene = wait(bob(State.BLEEDING), 8, 23)
    assert (str(scene.steps[0].question.dice), scene["bob"].stamina) == ("8d5", 22)


def test_l15_bleeding_kills_in_the_turn_that_stamina_runs_out_and_then_stops():
    scene = wait(bob(State.BLEEDING, hurt=39), 6, 4, 5)
    assert (scene["bob"].stamina, scene["bob"].death) == (-3, Death(turns=4))
    assert scene.told[0] == "Bleeding: loses 9 Stamina"


def test_l16_a_failing_lung_kills_outright_when_its_turns_are_up():
    patient = shot_in(85, 16, 30, 11, 6, 12)
    assert wait(patient, 11).states("bob") == {State.DYING: 1}
    assert wait(patient, 12)["bob"].death == Death(outright=True)


def test_l16_lying_still_pauses_the_count_and_being_knocked_out_does_not():
    lung = Condition(State.DYING, 12)
    still = bob(conditions=(lung, Condition(State.LYING_STILL)))
    assert wait(still, 30 * DAY)["bob"] == still
    assert in_danger(still) == []
    asleep = bob(conditions=(lung, Condition(State.KNOCKED_OUT, 50)))
    assert wait(asleep, 5).states("bob") == {State.DYING: 7, State.KNOCKED_OUT: 45}
    assert in_danger(asleep) == [lung]


def test_l16_the_count_goes_on_once_the_patient_moves_again():
    patient = bob(conditions=(Condition(State.DYING, 12), Condition(State.LYING_STILL, 20)))
    assert wait(patient, 25).states("bob") == {State.DYING: 7}


@pytest.mark.parametrize(
    "cause", [Condition(State.DYING, 1), Condition(State.POISONED, 1, strength=45)]
)
def test_nobody_wakes_in_the_turn_that_they_die(cause):
    scene = wait(bob(conditions=(cause, Condition(State.KNOCKED_OUT, 1))), 1)
    assert scene["bob"].death
    assert "Wakes up" not in scene.told


def test_an_incendiary_burns_for_1d10_on_each_of_the_3_turns_after_its_own():
    burning = suffering(State.BURNING, 3, waits=True)
    assert wait(burning, 1)["bob"].stamina == 45
    scene = wait(burning, 10, 17)
    assert str(scene.steps[0].question.dice) == "3d10"
    assert scene.told == ["Burning: loses 17 Stamina", "No longer burning"]


@pytest.mark.parametrize(("turns", "left"), [(1, 55), (9, 15), (10, 10), (600, 10)])
def test_poison_s5_t10_takes_5_a_turn_for_10_turns(turns, left):
    victim = wait(bob(stamina=60, conditions=(Condition(State.POISONED, 10, strength=5),)), turns)
    assert (victim["bob"].stamina, victim["bob"].sick) == (left, 60 - left)


@pytest.mark.parametrize(
    ("turns", "left"), [(5_999, 45), (6_000, 41), (2 * DAY, 29), (9 * DAY, 21)]
)
def test_infection_s4_d3_takes_4_every_10_hours_for_3_days(turns, left):
    assert wait(suffering(State.INFECTED, 3 * DAY, strength=4), turns)["bob"].stamina == left


def test_an_infection_keeps_to_the_campaigns_clock():
    assert wait(suffering(State.INFECTED, strength=4), 1, clock=5_999)["bob"].stamina == 41


def test_the_dead_neither_bleed_nor_burn_nor_heal():
    arm = Wound(Location.LEFT_ARM, DAY)
    frozen = Death(keeping=Keeping.FREEZE_FIELD, kept_for=10 * DAY)
    body = bob(State.BLEEDING, State.BURNING, hurt=50, wounds=(arm,), death=frozen)
    later = wait(body, 2 * DAY, care=Care.HOSPITAL)["bob"]
    assert (later.stamina, later.wounds, later.credits) == (-5, (arm,), 0)


@pytest.mark.parametrize(
    ("turns", "words", "left"),
    [
        (1, "Dead; staydose within 9 turns, or start a freeze field within 14 turns", 15),
        (10, "Dead; staydose this turn, or start a freeze field within 5 turns", 6),
        (11, "Dead; start a freeze field within 4 turns", 5),
        (15, "Dead; start a freeze field this turn", 1),
        (16, "Dead, beyond revival", 0),
    ],
)
def test_the_dead_are_lost_once_no_field_could_be_running_by_turn_20(turns, words, left):
    scene = wait(bob(hurt=45, death=Death()), turns)
    assert (prospects(scene["bob"]), turns_until_lost(scene["bob"])) == (words, left)
    assert scene.told == ([] if left else ["Dead, beyond revival"])


def test_one_who_died_beyond_revival_is_not_said_to_again():
    assert wait(bob(hurt=76, death=Death()), DAY).told == []


@pytest.mark.parametrize(
    ("care", "turns", "stamina", "bill"),
    [
        (Care.NONE, 3 * DAY, 2, 0),
        (Care.REST, DAY - 1, 2, 0),
        (Care.REST, DAY, 3, 0),
        (Care.REST, 14 * DAY, 16, 0),
        (Care.REST, 99 * DAY, 45, 0),
        (Care.HOSPITAL, DAY - 1, 2, 0),
        (Care.HOSPITAL, DAY, 22, 70),
        (Care.HOSPITAL, 3 * DAY, 45, 193),
        (Care.HOSPITAL, 10 * DAY, 45, 543),
    ],
)
def test_rest_heals_1_a_day_and_hospital_20_for_50_a_day_and_1_a_point(care, turns, stamina, bill):
    patient = wait(bob(hurt=43, credits=100), turns, care=care)["bob"]
    assert (patient.stamina, patient.credits) == (stamina, 100 - bill)


@pytest.mark.parametrize(
    ("hurt", "days", "stamina", "bill"),
    [(0, 14, 45, 0), (20, 14, 45, 70), (21, 14, 45, 121), (43, 14, 45, 193), (43, 2, 42, 140)],
)
def test_a_patient_who_leaves_when_healed_pays_for_no_more_days(hurt, days, stamina, bill):
    patient = bob(hurt=hurt, credits=500, wounds=(Wound(Location.LEFT_LEG, DAY),))
    patient = wait(patient, days * DAY, care=Care.HOSPITAL, discharge=True)["bob"]
    assert (patient.stamina, patient.credits, patient.wounds) == (stamina, 500 - bill, ())


def test_a_stay_in_hospital_is_told_in_a_few_lines():
    patient = bob(hurt=43, wounds=(Wound(Location.LEFT_LEG, 2 * DAY),))
    assert sorted(wait(patient, 3 * DAY, care=Care.HOSPITAL).told) == [
        "Left leg is healed",
        "Pays 193 Cr for 3 days in hospital",
        "Regains 43 Stamina",
    ]


def test_a_hospital_heals_each_day_what_an_infection_takes():
    patient = wait(suffering(State.INFECTED, 5 * DAY, strength=8), 5 * DAY, care=Care.HOSPITAL)
    assert (patient["bob"].stamina, patient["bob"].credits) == (45, -330)


def test_a_robot_neither_rests_nor_pays():
    robot = bob(species=Species.ROBOT, hurt=20)
    assert wait(robot, 5 * DAY, care=Care.HOSPITAL)["bob"] == robot


@pytest.mark.parametrize("care", Care)
@pytest.mark.parametrize(
    "character",
    [
        bob(hurt=44, wounds=(Wound(Location.EYE), Wound(Location.LEFT_ARM, 20 * DAY))),
        bob(conditions=(Condition(State.DYING, 5), Condition(State.LYING_STILL))),
        bob(hurt=45, death=Death()),
        bob(hurt=45, death=Death(keeping=Keeping.FREEZE_FIELD, kept_for=10 * DAY)),
        bob(hurt=45, death=Death(), species=Species.ROBOT),
        suffering(State.POISONED, strength=5),
    ],
    ids=["wounded", "lying still", "dead", "frozen", "destroyed", "poisoned"],
)
def test_999_days_take_a_few_steps(character, care):
    (result,) = wait(character, 999 * DAY, care=care).results
    assert len(result.effects) <= 10

"""Treatment and revival. Ada, the medic, has Medical 3."""

import pytest

from frontier.engine import InputError
from frontier.starfrontiers.care.medicine import Procedure, obstacle, treat
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.checks.subskills import CheckFactor
from frontier.starfrontiers.people.conditions import Condition, State, Streak
from frontier.starfrontiers.people.revival import beyond_help
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import Death, Location, Wound
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import BASE, BOTH, DAY, ada, bob, check, happen, suffering, wait

MEDIC = ada(skills={Skill.MEDICAL: 3})
SUCCESS, CRITICAL, FAILURE, FUMBLE = 11, 8, 95, 96
FIRST_AID, MINOR, MAJOR = Procedure.FIRST_AID, Procedure.MINOR_SURGERY, Procedure.MAJOR_SURGERY
STIMDOSE, STAYDOSE, FIELD = Procedure.STIMDOSE, Procedure.STAYDOSE, Procedure.FREEZE_FIELD


def given(procedure, patient, *rolls, rules=BOTH, **details):
    test = check(procedure.subskill, MEDIC, other=patient, **details)
    return happen(lambda ask: treat(ask, test, procedure, rules), test.cast, *(rolls or [SUCCESS]))


def dead(stamina=-5, turns=0, **death):
    return bob(hurt=45 - stamina, death=Death(turns=turns, **death))


def of_use(patient):
    return {procedure for procedure in Procedure if not obstacle(procedure, patient)}


# Each procedure, its chance at level 3, a patient who needs it, and what it uses if it works.
CASES = {
    FIRST_AID: (100, bob(hurt=25), "Uses 1 biocort"),
    MINOR: (70, bob(hurt=25), "Uses 1 anesthetic and 2 biocort"),
    MAJOR: (50, bob(hurt=25), "Uses 1 anesthetic and 3 biocort"),
    STIMDOSE: (100, suffering(State.KNOCKED_OUT, 40), "Uses 1 stimdose"),
    STAYDOSE: (100, dead(), "Uses 1 staydose"),
    FIELD: (60, dead(), "Freeze field keeps the body for 10 days"),
    Procedure.ANTITOX: (60, suffering(State.POISONED, 9, strength=5), "Uses 1 antitox"),
    Procedure.OMNIMYCIN: (80, suffering(State.INFECTED, strength=5), "Uses 1 omnimycin"),
    Procedure.ANTIBODY: (70, suffering(State.DISEASED, strength=5), "Uses 1 antibody plus"),
}


@pytest.mark.parametrize("procedure", Procedure)
def test_each_procedure_has_its_subskills_chance_and_reports_its_doses(procedure):
    chance, patient, last_line = CASES[procedure]
    scene = given(procedure, patient)
    assert (scene.steps[0].question.chance.total, scene.told[-1]) == (chance, last_line)
    assert scene["ada"] == MEDIC


@pytest.mark.parametrize("procedure", Procedure)
def test_v27_a_critical_treats_as_a_success_does_and_gives_15_on_the_next_4(procedure):
    patient = CASES[procedure][1]
    scene = given(procedure, patient, CRITICAL)
    assert scene["bob"] == given(procedure, patient)["bob"] != patient
    assert scene["ada"].streaks == (Streak(Skill.MEDICAL, uses=4),)


@pytest.mark.parametrize(
    ("procedure", "told"),
    [
        (FIRST_AID, []),
        (MINOR, ["Uses 1 anesthetic and 1 biocort"]),
        (MAJOR, ["Uses 1 anesthetic and 1 biocort"]),
        (STIMDOSE, []),
        (STAYDOSE, []),
        (Procedure.ANTITOX, ["Uses 1 antitox"]),
        (Procedure.OMNIMYCIN, ["Uses 1 omnimycin"]),
        (Procedure.ANTIBODY, ["Uses 1 antibody plus"]),
    ],
)
def test_a_failure_does_nothing_for_the_patient_and_may_waste_doses(procedure, told):
    patient = CASES[procedure][1]
    scene = given(procedure, patient, 96, rules=BASE)
    assert (scene.headline, scene["bob"], scene.told) == ("Failure", patient, told)


@pytest.mark.parametrize(
    ("procedure", "dice"),
    [(FIRST_AID, "1d5"), (MINOR, "2d5"), (MAJOR, "3d5"), (STIMDOSE, "1d5"), (STAYDOSE, "1d5")],
)
def test_v28_a_fumble_heals_nothing_and_may_harm(procedure, dice):
    patient = CASES[procedure][1]
    scene = given(procedure, patient, FUMBLE, "harm", 4)
    assert str(scene.steps[-1].question.dice) == dice
    assert (scene["bob"].stamina, scene["bob"].death) == (patient.stamina - 4, patient.death)


@pytest.mark.parametrize(
    ("procedure", "strength"),
    [(Procedure.ANTITOX, 6), (Procedure.OMNIMYCIN, 6), (Procedure.ANTIBODY, 10)],
)
def test_v28_a_fumbled_cure_worsens_what_a_successful_one_ends(procedure, strength):
    patient = CASES[procedure][1]
    assert given(procedure, patient)["bob"].conditions == ()
    (ailment,) = given(procedure, patient, FUMBLE, "harm")["bob"].conditions
    assert ailment.strength == strength


def test_v28_a_fumbled_freeze_field_kills_for_good():
    scene = given(FIELD, dead(), FUMBLE)
    assert (scene.told, of_use(scene["bob"])) == (["Dead, beyond revival"], set())


def test_major_surgery_on_an_unfamiliar_alien_in_a_hospital_has_the_plain_chance():
    both = (CheckFactor.HOSPITAL, CheckFactor.UNFAMILIAR)
    chance = chance_of(check("major-surgery", MEDIC, circumstances=both))
    assert ([line.value for line in chance.lines], chance.total) == ([20, 30, 20, -20], 50)


@pytest.mark.parametrize(
    ("procedure", "hurt", "stamina"),
    [(FIRST_AID, 4, 45), (FIRST_AID, 40, 15), (MINOR, 12, 45), (MINOR, 40, 25), (MAJOR, 44, 45)],
)
def test_first_aid_heals_10_minor_surgery_20_and_major_surgery_all(procedure, hurt, stamina):
    assert given(procedure, bob(hurt=hurt))["bob"].stamina == stamina


@pytest.mark.parametrize(("hurt", "doses"), [(1, 1), (10, 1), (11, 2), (41, 5)])
def test_surgery_uses_a_biocort_for_every_10_points_or_part(hurt, doses):
    assert given(MAJOR, bob(hurt=hurt)).told[-1] == f"Uses 1 anesthetic and {doses} biocort"


@pytest.mark.parametrize("procedure", [FIRST_AID, MINOR, MAJOR])
def test_biocort_and_surgery_give_back_nothing_that_poison_took(procedure):
    assert given(procedure, bob(hurt=30, sick=24))["bob"].stamina == 21


def test_biocort_works_once_in_20_hours():
    dosed = given(FIRST_AID, bob(hurt=40))["bob"]
    assert FIRST_AID not in of_use(wait(dosed, DAY - 1)["bob"])
    assert given(FIRST_AID, wait(dosed, DAY)["bob"])["bob"].stamina == 25


def test_l15_first_aid_stops_bleeding_even_after_the_days_biocort():
    scene = given(FIRST_AID, bob(State.BLEEDING, State.DOSED, hurt=20))
    assert scene.told == [
        "No longer bleeding",
        "Restores no Stamina: biocort works once in 20 hours",
    ]
    assert scene["bob"].stamina == 25


def test_l16_only_major_surgery_stops_a_failing_lung():
    patient = bob(hurt=40, conditions=(Condition(State.DYING, 9), Condition(State.LYING_STILL)))
    failing = [given(each, patient)["bob"].has(State.DYING) for each in (FIRST_AID, MINOR, MAJOR)]
    assert failing == [True, True, False]


def test_l18_major_surgery_removes_every_effect_that_is_not_permanent():
    lasting = (Wound(Location.LEFT_ARM), Wound(Location.EYE), Wound(Location.LUNG, loss=6))
    passing = (Wound(Location.RIGHT_LEG, 9 * DAY),) * 2
    states = (State.BLEEDING, State.DYING, State.LYING_STILL, State.KNOCKED_OUT)
    patient = bob(*states, hurt=20, wounds=passing + lasting)
    assert given(MAJOR, patient)["bob"] == bob(wounds=lasting)
    assert given(MAJOR, patient, FAILURE)["bob"] == patient
    assert given(MINOR, patient)["bob"].wounds == patient.wounds


def test_a_stimdose_wakes_or_else_gives_back_10_lost_to_poison_once_in_20_hours():
    woken = given(STIMDOSE, bob(State.KNOCKED_OUT, hurt=30, sick=25))["bob"]
    assert (woken.down, woken.stamina) == (False, 15)
    assert STIMDOSE not in of_use(wait(woken, DAY - 1)["bob"])
    next_day = given(STIMDOSE, wait(woken, DAY)["bob"])["bob"]
    assert (next_day.stamina, next_day.sick) == (25, 15)


@pytest.mark.parametrize("patient", [bob(hurt=20), bob(State.POISONED, hurt=20, sick=20)])
def test_a_stimdose_does_nothing_for_wounds_or_while_the_poison_works(patient):
    assert STIMDOSE not in of_use(patient)


@pytest.mark.parametrize("patient", [bob(), bob(species=Species.ROBOT, hurt=20)])
def test_the_healthy_and_robots_are_refused_before_any_roll(patient):
    assert of_use(patient) == set()
    with pytest.raises(InputError, match="First aid for bob: "):
        given(FIRST_AID, patient)


def test_treatment_needs_a_patient():
    with pytest.raises(InputError, match="needs a patient"):
        given(FIRST_AID, None)


def test_stamina_minus_30_can_be_revived_and_minus_31_cannot():
    revived = given(MAJOR, given(STAYDOSE, dead(-30))["bob"])["bob"]
    assert revived == bob()
    assert of_use(dead(-31)) == set()


@pytest.mark.parametrize(
    ("turns", "procedures"),
    [(10, {FIRST_AID, STAYDOSE, FIELD}), (11, {FIELD}), (15, {FIELD}), (16, set())],
)
def test_a_staydose_must_come_by_turn_10_and_a_field_be_started_by_turn_15(turns, procedures):
    assert of_use(wait(dead(), turns)["bob"]) == procedures


@pytest.mark.parametrize(("procedure", "turns"), [(STAYDOSE, 12_000), (FIELD, 120_000)])
def test_a_staydose_holds_for_20_hours_and_a_field_for_200(procedure, turns):
    kept = given(procedure, dead())["bob"]
    assert MAJOR in of_use(wait(kept, turns - 1)["bob"])
    lost = wait(kept, turns)
    assert (lost.told, of_use(lost["bob"])) == (["Dead, beyond revival"], set())


def test_a_staydose_works_once_until_stamina_is_above_0():
    kept = wait(given(STAYDOSE, dead())["bob"], 600)["bob"]
    assert of_use(kept) == {FIRST_AID, MINOR, MAJOR, FIELD}


@pytest.mark.parametrize(("stamina", "lives"), [(-9, True), (-10, False)])
def test_the_dead_live_again_only_above_0_stamina(stamina, lives):
    assert (given(FIRST_AID, dead(stamina))["bob"].death is None) is lives


def test_a_failed_field_leaves_a_staydose_or_one_more_try_and_a_second_failure_is_final():
    once = wait(given(FIELD, dead(-20), FAILURE)["bob"], 10)["bob"]
    assert {STAYDOSE, FIELD} <= of_use(once)
    assert MAJOR in of_use(given(FIELD, once)["bob"])
    assert of_use(given(FIELD, once, FAILURE)["bob"]) == set()


def test_a_failed_field_gets_no_second_try_with_under_10_turns_left():
    assert of_use(wait(given(FIELD, dead(), FAILURE)["bob"], 11)["bob"]) == set()
    late = given(FIELD, dead(turns=11), FAILURE)
    assert (late.told, beyond_help(late["bob"])) == (["Dead, beyond revival"], True)


@pytest.mark.parametrize("stamina", [45, 30, -5])
def test_l17_one_killed_outright_needs_a_field_then_major_surgery_and_200_credits(stamina):
    body = dead(stamina, outright=True)
    assert of_use(body) == {FIELD}
    frozen = given(FIELD, body)["bob"]
    assert of_use(frozen) == {MAJOR}
    assert given(MAJOR, frozen, FAILURE)["bob"] == frozen
    assert given(MAJOR, frozen)["bob"] == bob(credits=-200)


def test_one_frozen_after_dying_of_poison_is_revived_by_antitox_and_a_stimdose():
    body = wait(suffering(State.POISONED, 10, strength=5), 9)["bob"]
    frozen = given(FIELD, body)["bob"]
    assert of_use(frozen) == {Procedure.ANTITOX}
    revived = given(STIMDOSE, given(Procedure.ANTITOX, frozen)["bob"])["bob"]
    assert (revived.death, revived.stamina, revived.credits) == (None, 10, -200)

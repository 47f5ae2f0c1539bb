import pytest

from frontier.engine import Dice, Given, play
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.checks.subskills import CheckFactor
from frontier.starfrontiers.combat.explosives import Charge, detonate
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.conditions import Condition, State, Streak
from frontier.starfrontiers.people.species import RobotBody, Species
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import VERREAULT, Scene, ada, bob, check, rule_of, run

CRITICAL, FUMBLE = 3, 98
ROBOT = bob(species=Species.ROBOT, body=RobotBody.HEAVY_DUTY)


def critical(subskill, *answers, **details):
    return run(check(subskill, **details), VERREAULT, CRITICAL, *answers)


def fumble(subskill, *answers, **details):
    return run(check(subskill, **details), VERREAULT, FUMBLE, *answers)


def bonus(subskill, specialist, **details):
    """What the specialist has over a fresh Ada."""
    fresh = chance_of(check(subskill, **details)).total
    return chance_of(check(subskill, specialist, **details)).total - fresh


@pytest.mark.parametrize(
    ("roll", "headline"),
    [(5, "Critical success"), (6, "Success"), (40, "Critical success"), (50, "Fumble")],
)
def test_v1_an_ability_check_is_graded_at_level_0_and_has_no_table(roll, headline):
    expert = ada(skills=dict.fromkeys(Skill, 6))
    assert run(check(Ability.LOGIC, expert), VERREAULT, roll).headline == headline


def test_v2_skill_widens_the_critical_range_of_a_check():
    diagnosis = check("diagnosis", ada(skills={Skill.MEDICAL: 2}))
    assert run(diagnosis, VERREAULT, 7).headline == "Critical success: on a roll"
    assert run(diagnosis, VERREAULT, 8).headline == "Success"


PICKS = [
    ("V16", "set-charge", CRITICAL, ["hard-to-disarm", "potent"]),
    ("V18", "display-information", CRITICAL, ["streak", "revelation"]),
    ("V21", "open-locks", CRITICAL, ["streak", "drivers-edge", "improved"]),
    ("V21", "operate-machinery", CRITICAL, ["drivers-edge", "streak", "improved"]),
    ("V21", "repair-machinery", CRITICAL, ["improved", "streak", "drivers-edge"]),
    ("V22", "deactivate-alarm", FUMBLE, ["triggered", "control-lost", "ruined"]),
    ("V22", "operate-machinery", FUMBLE, ["control-lost", "triggered", "ruined"]),
    ("V22", "repair-machinery", FUMBLE, ["ruined", "triggered", "control-lost"]),
    ("V23", "repair-robot", CRITICAL, ["streak"]),
    ("V25", "survival", CRITICAL, ["streak", "discovery"]),
    ("V26", "analyze-samples", FUMBLE, ["danger-missed", "ambushed"]),
    *(
        ("V26", subskill, FUMBLE, ["ambushed", "danger-missed"])
        for subskill in ("stealth", "concealment", "tracking")
    ),
    ("V27", "diagnosis", CRITICAL, ["streak"]),
    ("V28", "diagnosis", FUMBLE, ["supplies-wasted", "kit-short", "harm"]),
    ("V28", "first-aid", FUMBLE, ["harm", "supplies-wasted", "kit-short"]),
    ("V28", "freeze-field", FUMBLE, ["frozen-to-death", "harm", "supplies-wasted", "kit-short"]),
    ("V29", "empathy", CRITICAL, ["streak", "insight"]),
    *(
        ("V29", subskill, FUMBLE, ["hostility", "backfire"])
        for subskill in ("empathy", "persuasion", "communication")
    ),
    ("V29", "hypnosis", FUMBLE, ["backfire", "hostility"]),
    ("V29", "psycho-pathology", FUMBLE, ["backfire", "hostility"]),
]


@pytest.mark.parametrize(("clause", "subskill", "roll", "picks"), PICKS)
def test_the_pick_that_fits_comes_first_and_any_can_be_described(clause, subskill, roll, picks):
    rule = rule_of(check(subskill), VERREAULT)
    rolled = play(rule).question.rolled(roll)
    question = play(rule, [rolled]).question
    assert (question.why.clause, [option.id for option in question.options]) == (clause, picks)
    played = play(rule, [rolled, question.described("A twist")])
    assert Scene.of(played.finished(), played.steps, [ada()]).told == ["A twist"]


def test_v16_a_charge_set_with_a_critical_is_15_harder_to_defuse():
    assert critical("set-charge", "hard-to-disarm").headline == "Critical success: hard to disarm"
    assert chance_of(check("defuse-charge", circumstances=(CheckFactor.CUNNING,))).total == 35


def test_v16_a_potent_charge_does_a_quarter_more_damage_rounded_down():
    blast = play(lambda ask: detonate(ask, Charge(100, potent=True), [], VERREAULT), then=Given(14))
    assert blast.finished().verdict == "Explosion: 48 damage"


@pytest.mark.parametrize(
    ("rolls", "hurt"), [([45], 0), ([46, 31, 45], 15), ([46, 31, 46], 31), ([91, 31], 31)]
)
def test_v17_a_fumbled_charge_wastes_time_or_goes_off_with_or_without_a_check(rolls, hurt):
    assert fumble("set-charge", *rolls)["ada"].hurt == hurt


def test_v17_it_is_the_whole_charge_that_goes_off():
    assert fumble("defuse-charge", 91, 10, charge=Charge(150))["ada"].stamina == -15


@pytest.mark.parametrize(
    ("clause", "subskill", "related"),
    [
        ("V18", "operate-computer", "repair-computer"),
        ("V21", "open-locks", "detect-alarm"),
        ("V23", "identify-robot", "repair-robot"),
        ("V25", "survival", "stealth"),
        ("V27", "diagnosis", "minor-surgery"),
        ("V29", "empathy", "hypnosis"),
    ],
)
def test_a_critical_gives_15_on_the_next_four_checks_of_that_skill(clause, subskill, related):
    scene, bonuses = critical(subskill, "streak"), []
    assert scene.steps[-1].question.why.clause == clause
    assert bonus("set-charge", scene["ada"]) == 0
    for _ in range(5):
        bonuses.append(bonus(related, scene["ada"]))
        scene = run(check(related, scene["ada"]), VERREAULT, 89)
    assert bonuses == [15, 15, 15, 15, 0]


@pytest.mark.parametrize("subskill", ["operate-computer", "identify-robot"])
def test_v18_v23_the_bonus_holds_for_that_computer_or_robot_alone(subskill):
    specialist = critical(subskill, subject="Old Faithful")["ada"]
    assert [bonus(subskill, specialist, subject=name) for name in (" old  faithful", "Hal")] == [
        15,
        0,
    ]


def test_v18_a_new_critical_sets_the_count_back_to_four_and_never_stacks():
    specialist = ada(streaks=(Streak(Skill.COMPUTER, uses=2),))
    renewed = critical("operate-computer", "streak", by=specialist)["ada"]
    assert (renewed.streaks, bonus("operate-computer", renewed)) == (
        (Streak(Skill.COMPUTER, uses=4),),
        15,
    )
    assert critical("operate-computer", "revelation", by=specialist)["ada"].streaks[0].uses == 1


@pytest.mark.parametrize("subskill", ["defeat-security", "bypass-security"])
def test_v19_a_fumble_against_security_raises_the_alarm_in_secret(subskill):
    (result,) = fumble(subskill).results
    assert (result.secret, result.headline) == (True, "Fumble: alarm raised")


def test_v20_a_reboot_takes_1d10_minutes_and_resets_security():
    scene = fumble("display-information", 30, 7)
    assert scene.told == ["The computer is down for 7 minutes, and its security is reset"]
    assert not scene.results[0].secret


@pytest.mark.parametrize(
    ("row", "twist"),
    [(31, "program corrupted"), (61, "program deleted"), (91, "processor burnt out")],
)
def test_v20_other_computer_fumbles_spoil_a_program_or_the_processor(row, twist):
    assert fumble("manipulate-programs", row).headline == f"Fumble: {twist}"


def test_v21_the_other_driver_checks_control_at_minus_15():
    assert chance_of(check("operate-machinery", circumstances=(CheckFactor.OUTDRIVEN,))).total == 35


def test_v22_lost_control_points_to_the_rulebooks_table():
    assert fumble("operate-machinery").told == ["Roll on the Control Table (Alpha Dawn, page 31)"]


def test_v24_a_robot_reboots_loses_a_program_shorts_or_goes_haywire():
    assert fumble("repair-robot", 20, 1).told == ["Nothing can be done with the robot for 1 minute"]
    assert fumble("repair-robot", 21).headline == "Fumble: program destroyed"
    assert fumble("repair-robot", 41, other=ROBOT).states("bob") == {State.SHORT_CIRCUIT: None}
    assert fumble("repair-robot", 61, other=ROBOT).states("bob") == {State.HAYWIRE: None}


@pytest.mark.parametrize(
    ("details", "hurt"), [({}, 11), ({"battery": 4}, 44), ({"other": ROBOT}, 22)]
)
def test_v24_a_parabattery_does_2d10_times_its_type_to_the_specialist(details, hurt):
    scene = fumble("alter-mission", 81, 11, **details)
    assert (scene["ada"].hurt, scene.steps[-1].question.dice) == (hurt, Dice(2, 10))


def test_v28_a_misdiagnosis_wastes_a_dose_and_an_item():
    assert fumble("diagnosis", "supplies-wasted", 1, 1).told == [
        "Wasted from the medkit: a dose of biocort, and plastiflesh"
    ]


def test_v28_a_medkit_left_short_costs_5_on_medical_checks():
    medic = fumble("diagnosis", "kit-short")["ada"]
    assert (bonus("minor-surgery", medic), bonus("open-locks", medic)) == (-5, 0)


@pytest.mark.parametrize(
    ("subskill", "dice"), [("first-aid", 1), ("minor-surgery", 2), ("major-surgery", 3)]
)
def test_v28_botched_treatment_does_more_harm_the_deeper_it_goes(subskill, dice):
    scene = fumble(subskill, "harm", 4, other=bob())
    assert (scene["bob"].hurt, scene.steps[-1].question.dice) == (4, Dice(dice, 5))
    assert fumble(subskill, "harm", 4).told == ["The patient loses 4 Stamina"]


@pytest.mark.parametrize(
    ("subskill", "state", "strength"),
    [
        ("control-infection", State.INFECTED, 6),
        ("neutralize-toxins", State.POISONED, 6),
        ("cure-disease", State.DISEASED, 10),
    ],
)
def test_v28_a_botched_cure_makes_the_ailment_stronger(subskill, state, strength):
    patient = bob(conditions=(Condition(state, turns=8, strength=5),))
    scene = fumble(subskill, "harm", other=patient)
    assert scene["bob"].conditions == (Condition(state, turns=8, strength=strength),)


def test_v28_a_fumbled_freeze_field_kills_the_patient():
    assert fumble("freeze-field", other=bob())["bob"].death.final

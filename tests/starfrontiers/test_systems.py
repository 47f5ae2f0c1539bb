"""The four critical systems, and what holds under all of them."""

import pytest

from frontier.engine import Dice
from frontier.engine.grade import Grade, passes
from frontier.starfrontiers.actions import check_odds
from frontier.starfrontiers.gear.weapons import Mode
from frontier.starfrontiers.house_rules import Band, HouseRules
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import (
    BASE,
    BOTH,
    LIEBELING,
    VERREAULT,
    ada,
    attack,
    bob,
    check,
    faces,
    run,
)

SHOT = attack("gyrojet-pistol", chance=55)
ROBOT = bob(species=Species.ROBOT, stamina=100)
every_system = pytest.mark.parametrize(
    "rules", [BASE, LIEBELING, VERREAULT, BOTH], ids=lambda rules: rules.system.id
)


@every_system
@pytest.mark.parametrize(("chance", "last_hit"), [(-40, 5), (5, 5), (6, 6), (95, 95), (150, 95)])
def test_s1_01_to_05_always_hits_and_96_to_00_always_misses(rules, chance, last_hit):
    hits = faces(attack("gyrojet-pistol", chance=chance), rules, lambda hit: hit.grade.succeeds)
    assert hits == list(range(1, last_hit + 1))


def test_s1_the_edges_at_05_06_95_and_96_are_not_off_by_one():
    assert [passes(5, 0), passes(6, 0), passes(95, 100), passes(96, 100)] == [
        True,
        False,
        True,
        False,
    ]


def test_s1_the_rulebook_alone_has_no_criticals_or_fumbles():
    assert faces(SHOT, BASE, lambda hit: hit.grade in (Grade.CRITICAL, Grade.FUMBLE)) == []
    assert run(SHOT, BASE, 3, 12).headline == "Hit"
    assert run(SHOT, BASE, 100).headline == "Miss"


def test_s2_liebeling_has_no_fumbles_and_no_criticals_on_checks():
    assert faces(SHOT, LIEBELING, lambda hit: hit.grade is Grade.FUMBLE) == []
    odds = check_odds(check("diagnosis"), LIEBELING)
    assert (odds.critical, odds.fumble) == (0, 0)


def test_s3_verreault_alone_never_uses_hit_locations():
    assert run(SHOT, VERREAULT, 3, 12, 95).headline == "Critical hit: double damage"


def test_s4_both_systems_and_the_band_of_tens_are_the_default():
    assert (HouseRules(), HouseRules().band) == (BOTH, Band.TENS)


def test_s4_liebelings_table_takes_the_place_of_verreaults_on_01_to_05():
    scene = run(SHOT, BOTH, 5, 12, 35, 20, 11)
    assert (scene.headline, scene["bob"].stamina) == ("Critical hit: left leg", 33)


def test_s4_every_other_critical_and_every_fumble_is_verreaults():
    assert run(SHOT, BOTH, 10, 12, 95).headline == "Critical hit: double damage"
    assert run(SHOT, BOTH, 60, 31).headline == "Fumble: jam"


@pytest.mark.parametrize("shot", [attack("needler-pistol"), attack("gyrojet-pistol", chance=0)])
def test_s4_a_03_that_liebeling_rules_out_is_still_verreaults(shot):
    assert run(shot, BOTH, 3, 12, 95).headline == "Critical hit: double damage"


def test_s4_verreault_judges_the_natural_roll_and_liebeling_the_lowered_one():
    shot = attack("gyrojet-pistol", by=ada(target_shooting={Skill.GYROJET: 1}), chance=55)
    criticals = faces(shot, BOTH, lambda hit: hit.grade is Grade.CRITICAL)
    assert criticals == [*range(1, 16), 20, 30, 40, 50]
    assert faces(shot, BOTH, lambda hit: hit.locates) == list(range(1, 16))


def test_s4_a_nerve_strike_knocks_out_as_well_as_wounding():
    scene = run(attack("bare-hands", by=ada(skills={Skill.MARTIAL_ARTS: 1})), BOTH, 4, 55, 30)
    assert (scene["bob"].eyes_lost, scene.states("bob")) == (1, {State.KNOCKED_OUT: 30})


def test_s4_a_frag_critical_both_wounds_and_allows_no_avoidance_roll():
    scene = run(attack("frag-grenade"), BOTH, 4, 30, 55, 10)
    assert (scene["bob"].stamina, scene["bob"].eyes_lost) == (15, 1)


@every_system
def test_s5_01_and_02_knock_out_under_every_system(rules):
    assert faces(SHOT, rules, lambda hit: hit.knockout) == [1, 2]


@pytest.mark.parametrize(
    ("shot", "damage"),
    [
        (attack("laser-pistol", bob(suit="albedo-suit")), [9]),
        (attack("needler-pistol", bob(suit="skeinsuit")), [9]),
        (attack("electrostunner", bob(screen="gauss-screen", power=50), mode=Mode.STUN), []),
        (attack("doze-grenade", bob(gas_mask=True)), []),
    ],
)
def test_s5_the_knockout_stands_whatever_the_defences(shot, damage):
    scene = run(shot, BASE, 2, *damage, 64)
    assert (scene["bob"].stamina, scene.states("bob")) == (45, {State.KNOCKED_OUT: 64})
    assert scene.steps[-1].question.dice == Dice(1, 100)


@pytest.mark.parametrize(
    ("shot", "rules", "rolls"),
    [
        (attack("gyrojet-pistol", ROBOT), BASE, [1, 12]),
        (attack("gyrojet-pistol", ROBOT), VERREAULT, [3, 12, 70]),
        (attack("gyrojet-pistol", ROBOT), LIEBELING, [3, 12, 65, 4]),
        (attack("laser-rifle", ROBOT, seu=6), LIEBELING, [3, 50, 75, "neck"]),
        (attack("electrostunner", ROBOT, mode=Mode.STUN), BASE, [11]),
        (attack("needler-pistol", ROBOT, mode=Mode.ANESTHETIC), BASE, [11, 4]),
        (attack("doze-grenade", ROBOT), BASE, [11]),
        (attack("poison-grenade", ROBOT), VERREAULT, [1]),
        (attack("smoke-grenade", ROBOT), BASE, [11]),
    ],
)
def test_s6_robots_ignore_knockouts_stun_gas_and_bleeding(shot, rules, rolls):
    assert run(shot, rules, *rolls).states("bob") == {}


def test_s6_a_knockout_says_that_it_does_nothing_to_a_robot():
    scene = run(attack("gyrojet-pistol", ROBOT), VERREAULT, 3, 12, 70)
    assert "No effect on a robot: knocked out" in scene.told


def test_s6_a_death_result_destroys_a_robot():
    scene = run(attack("gyrojet-pistol", ROBOT), LIEBELING, 3, 2, 100)
    assert scene["bob"].death
    assert "Destroyed" in scene.told

import pytest

from frontier.engine import Dice, Given, play
from frontier.engine.grade import Grade
from frontier.starfrontiers.combat.attack import Target
from frontier.starfrontiers.combat.situation import Cover
from frontier.starfrontiers.gear.weapons import Mode
from frontier.starfrontiers.house_rules import HouseRules, System
from frontier.starfrontiers.liebeling.target_shooting import lowered, target_shooting_cost
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Hand
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.penalties import speed
from frontier.starfrontiers.people.species import OwnSpecies, Species
from frontier.starfrontiers.people.wounds import Location, Wound
from frontier.starfrontiers.results import Result
from frontier.starfrontiers.skills import Area, Skill
from tests.starfrontiers.scenes import (
    BASE,
    DAY,
    LIEBELING,
    VERREAULT,
    ada,
    attack,
    bob,
    chance,
    faces,
    person,
    rule_of,
    run,
)

STAYS_UP = 1
SNIPER = ada(skills={Skill.GYROJET: 6}, target_shooting={Skill.GYROJET: 1})


def critical(target, damage, *answers):
    """A 03 to hit with a laser set to 5, followed by these answers."""
    return run(attack("laser-pistol", target, seu=5), LIEBELING, 3, damage, *answers)


def critical_faces(shot, rules=LIEBELING):
    return faces(shot, rules, lambda hit: hit.grade is Grade.CRITICAL)


@pytest.mark.parametrize("weapon", ["laser-pistol", "thrown-axe", "sword", "bare-hands"])
@pytest.mark.parametrize(
    ("total", "criticals"), [(55, [1, 2, 3, 4, 5]), (1, [1, 2, 3, 4, 5]), (0, [])]
)
def test_l1_01_to_05_is_critical_unless_the_chance_is_below_1(weapon, total, criticals):
    assert critical_faces(attack(weapon, chance=total)) == criticals


def test_l1_below_a_chance_of_1_it_is_a_plain_hit():
    assert run(attack("laser-pistol", chance=0), LIEBELING, 5, 7).headline == "Hit"


@pytest.mark.parametrize(
    "shot",
    [
        *map(attack, ["needler-pistol", "needler-rifle", "electrostunner", "sonic-stunner"]),
        *(
            attack(f"{kind}-grenade")
            for kind in ["doze", "incendiary", "poison", "smoke", "tangler"]
        ),
        attack("grenade-rifle", grenade="doze-grenade"),
        attack("stunstick", mode=Mode.STUN),
        attack("electric-sword", mode=Mode.STUN),
    ],
    ids=lambda shot: shot.weapon.id,
)
def test_l2_needlers_stuns_and_five_of_the_grenades_are_never_critical(shot):
    assert critical_faces(shot) == []


def test_l3_a_frag_grenade_is_critical_only_for_whoever_is_nearest():
    throw = attack("frag-grenade", bob(), person("cy"))
    scene = run(throw, LIEBELING, 3, "cy", 20, 90, 90, 55, STAYS_UP)
    assert [(scene[name].stamina, scene[name].eyes_lost) for name in ("bob", "cy")] == [
        (25, 0),
        (25, 1),
    ]


def test_l4_each_target_of_a_burst_has_a_table_roll_of_their_own():
    burst = attack("auto-rifle", bob(), person("cy"), mode=Mode.BURST)
    scene = run(burst, LIEBELING, 3, 20, 55, STAYS_UP, 95)
    assert (scene["bob"].eyes_lost, scene["bob"].death) == (1, None)
    assert scene["cy"].death


def test_a_bursts_headline_leaves_out_nothing_more_beside_a_wound():
    wounds = Result("Critical hit", rows=(Location.LUNG, Location.NOTHING))
    assert wounds.headline == "Critical hit: lung"
    assert Result("Critical hit", rows=(Location.NOTHING,)).headline.endswith(": nothing more")


def test_l5_the_referee_may_keep_or_overrule_a_location_behind_cover():
    covered = Target(bob(), Cover.HARD)
    assert critical(covered, 10, 55, "eye", STAYS_UP)["bob"].eyes_lost == 1
    assert critical(covered, 10, 55, "nothing", STAYS_UP)["bob"].wounds == ()


def test_l5_a_location_that_was_allowed_does_not_outlive_its_roll():
    rule = rule_of(attack("laser-pistol", Target(bob(), Cover.HARD)), LIEBELING)
    played = play(rule, then=Given(3, 7, 55, "eye", STAYS_UP))
    death = played.steps[2].question.rolled(95)
    (result,) = play(rule, [*played.answers, death], then=Given()).finished()
    assert result.headline == "Critical hit: death"


@pytest.mark.parametrize(
    ("species", "rolls"),
    [(Species.DRALASITE, [85, STAYS_UP]), (Species.ROBOT, [85]), (Species.ROBOT, [75])],
)
def test_l5_a_part_that_the_target_lacks_becomes_nothing_more_in_doubt(species, rolls):
    assert critical(bob(species=species), 20, *rolls).headline == "Critical hit: nothing more"


def test_an_own_species_has_the_parts_that_it_was_given():
    slug = OwnSpecies(id="slug", name="Slug", lacks=(Location.LUNG,), regrows=True)
    victim = bob(own_species=slug)
    assert critical(victim, 20, 85, STAYS_UP).headline == "Critical hit: nothing more"
    assert [wound.turns for wound in critical(victim, 30, 25, STAYS_UP)["bob"].wounds] == [100]


def test_l6_damage_is_rolled_first_and_never_raised():
    scene = critical(bob(), 17, 10, STAYS_UP)
    assert [step.question.why.id for step in scene.steps[1:3]] == ["damage", "hit-location"]
    assert scene["bob"].stamina == 28


@pytest.mark.parametrize("target", [bob(suit="albedo-suit"), bob(screen="albedo-screen", power=50)])
def test_l6_a_defence_stops_the_damage_but_not_the_wound(target):
    victim = critical(target, 40, 55, STAYS_UP)["bob"]
    assert (victim.stamina, victim.eyes_lost) == (45, 1)


def test_l6_thresholds_count_stamina_lost_after_defences():
    assert critical(bob(suit="albedo-suit", suit_wear=75), 40, 75, STAYS_UP).states("bob") == {}


def test_l7_the_target_checks_the_stamina_that_is_left():
    assert critical(bob(hurt=5), 10, 10, 30).states("bob") == {}
    assert critical(bob(hurt=5), 10, 10, 31, 77).states("bob") == {State.KNOCKED_OUT: 77}


def test_l7_the_check_passes_on_05_and_fails_on_96():
    assert not critical(bob(), 44, 10, 5)["bob"].down
    assert critical(bob(stamina=200), 10, 10, 96, 77)["bob"].down


def test_l7_there_is_no_check_after_01_or_02():
    scene = run(attack("laser-pistol"), LIEBELING, 2, 7, 10, 77)
    assert scene.states("bob") == {State.KNOCKED_OUT: 77}


def test_l7_the_check_comes_before_a_lung_wound_lowers_stamina():
    assert not critical(bob(suit="albedo-suit"), 10, 85, 45, 10)["bob"].down


def test_l7_the_dead_take_the_wound_but_make_no_check():
    scene = critical(bob(), 45, 55)
    assert (scene["bob"].eyes_lost, scene.states("bob")) == (1, {})
    assert scene["bob"].death


def test_l8_an_animal_left_with_over_100_stamina_fails_only_on_00():
    animal = bob(species=Species.ANIMAL, stamina=111)
    assert not critical(animal, 10, 10, 99)["bob"].down
    assert critical(animal, 10, 10, 100, 77)["bob"].down
    assert critical(animal, 11, 10, 96, 77)["bob"].down


def test_l8_a_head_wound_or_a_02_still_knocks_a_great_animal_out():
    animal = bob(species=Species.ANIMAL, stamina=300)
    assert critical(animal, 10, 65, 4, 77)["bob"].down
    assert run(attack("laser-pistol", animal), LIEBELING, 2, 7, 10, 77)["bob"].down


@pytest.mark.parametrize(
    ("roll", "limb"),
    [
        (15, Location.LEFT_ARM),
        (25, Location.RIGHT_ARM),
        (35, Location.LEFT_LEG),
        (45, Location.RIGHT_LEG),
    ],
)
def test_l10_l11_a_limb_heals_in_2d10_days_or_past_half_stamina_perhaps_never(roll, limb):
    target, healing = bob(stamina=40), (Wound(limb, turns=13 * DAY),)
    at_half = critical(target, 20, roll, STAYS_UP, 13)
    assert (at_half["bob"].wounds, at_half.steps[-1].question.dice) == (healing, Dice(2, 10))
    assert critical(target, 21, roll, 51, STAYS_UP, 13)["bob"].wounds == healing
    assert critical(target, 21, roll, 50, STAYS_UP)["bob"].wounds == (Wound(limb),)


def test_l10_the_threshold_is_half_of_maximum_and_not_of_current_stamina():
    (wound,) = critical(bob(stamina=40, hurt=15), 20, 15, STAYS_UP, 13)["bob"].wounds
    assert not wound.permanent


@pytest.mark.parametrize(
    ("traits", "total"), [({}, 13), ({"hand": Hand.LEFT}, 23), ({"species": Species.VRUSK}, 23)]
)
def test_l10_with_the_good_arm_useless_the_other_is_the_wrong_hand(traits, total):
    wounded = ada(wounds=(Wound(Location.RIGHT_ARM),), **traits)
    assert chance("laser-pistol", by=wounded) == total


@pytest.mark.parametrize(
    ("traits", "legs", "walk", "sprint"),
    [
        ({"species": Species.HUMAN}, 1, 5, 15),
        ({"species": Species.HUMAN}, 2, 0, 0),
        ({"species": Species.YAZIRIAN}, 1, 5, 15),
        ({"species": Species.SATHAR}, 1, 5, 10),
        ({"species": Species.VRUSK}, 1, 11, 26),
        ({"species": Species.VRUSK}, 2, 7, 17),
        ({"species": Species.DRALASITE, "legs": 2}, 1, 2, 10),
        ({"species": Species.DRALASITE, "legs": 3}, 1, 3, 13),
        ({"species": Species.DRALASITE, "legs": 1}, 2, 0, 0),
    ],
)
def test_l11_hurt_legs_cost_speed_by_species_add_up_and_round_down(traits, legs, walk, sprint):
    lame = bob(wounds=(Wound(Location.LEFT_LEG), Wound(Location.RIGHT_LEG))[:legs], **traits)
    assert (speed(lame).total, speed(lame, running=True).total) == (walk, sprint)


@pytest.mark.parametrize(("legs", "share"), [(3, "1/3 of"), (1, "all")])
def test_l11_the_loss_of_speed_is_told(legs, share):
    scene = critical(bob(species=Species.DRALASITE, legs=legs), 5, 35, STAYS_UP)
    assert f"Left leg hurt: loses {share} speed, for 100 turns" in scene.told


@pytest.mark.parametrize("roll", [15, 35])
@pytest.mark.parametrize("damage", [5, 40])
def test_l12_a_dralasite_regrows_any_limb_in_ten_minutes(roll, damage):
    (wound,) = critical(bob(species=Species.DRALASITE), damage, roll, STAYS_UP)["bob"].wounds
    assert wound.turns == 100


def test_l13_each_eye_costs_10_to_hit_and_with_none_left_one_is_blind():
    one_eyed = critical(bob(), 5, 55, STAYS_UP)["bob"]
    second = critical(one_eyed, 5, 55, STAYS_UP)
    assert [wound.permanent for wound in second["bob"].wounds] == [True, True]
    assert "Loses the other eye: blind" in second.told
    for weapon in ("laser-pistol", "bare-hands"):
        assert [chance(weapon, ada(), by=who) for who in (one_eyed, second["bob"])] == [13, 3]
    assert len(critical(second["bob"], 5, 55, STAYS_UP)["bob"].wounds) == 2


def test_l14_a_head_wound_knocks_out_and_takes_one_roll_from_intuition_and_logic():
    scene = critical(bob(logic=6), 5, 65, 7, 77)
    assert (scene["bob"].score(Ability.INTUITION), scene["bob"].score(Ability.LOGIC)) == (38, 1)
    assert scene.states("bob") == {State.KNOCKED_OUT: 77}


@pytest.mark.parametrize(("damage", "states"), [(15, {}), (16, {State.BLEEDING: None})])
def test_l15_the_neck_bleeds_past_a_third_of_maximum_stamina(damage, states):
    assert critical(bob(hurt=10), damage, 75, STAYS_UP).states("bob") == states


def test_l16_a_lung_hit_of_over_15_has_a_30_percent_chance_to_kill_in_d100_turns():
    assert critical(bob(), 15, 85, STAYS_UP, 4).states("bob") == {}
    assert critical(bob(), 16, 85, 31, STAYS_UP, 4).states("bob") == {}
    assert critical(bob(), 16, 85, 30, STAYS_UP, 4, 62).states("bob") == {State.DYING: 62}


@pytest.mark.parametrize(
    ("target", "maximum", "current"),
    [(bob(), 37, 37), (bob(hurt=10), 37, 30), (bob(stamina=6), 1, 1)],
)
def test_l16_a_lung_lowers_the_maximum_and_current_stamina_only_to_fit(target, maximum, current):
    victim = critical(target, 5, 85, STAYS_UP, 8)["bob"]
    assert (victim.max_stamina, victim.stamina) == (maximum, current)


@pytest.mark.parametrize(("damage", "left"), [(5, 40), (50, -5)])
def test_l17_death_is_at_once_and_only_a_freeze_field_helps(damage, left):
    scene = critical(bob(), damage, 91)
    assert (scene["bob"].stamina, scene["bob"].death.outright) == (left, True)
    assert scene.told[1:-1] == [
        "Killed outright: only a freeze field started within 15 turns can help"
    ]


def test_l26_the_articles_example_13_is_a_critical_and_65_misses():
    shot = attack("gyrojet-pistol", by=SNIPER, chance=55)
    assert lowered(13, shot) == 3
    assert run(shot, LIEBELING, 13, 9, 95).headline == "Critical hit: death"
    assert run(shot, LIEBELING, 65).headline == "Miss"


def test_l26_target_shooting_never_turns_a_miss_into_a_hit_and_never_reads_below_01():
    shot = attack("gyrojet-pistol", by=ada(target_shooting={Skill.GYROJET: 6}), chance=30)
    assert faces(shot, LIEBELING, lambda hit: hit.grade.succeeds) == list(range(1, 31))
    assert lowered(30, shot) == 1


@pytest.mark.parametrize("weapon", ["thrown-axe", "frag-grenade", "grenade-rifle", "sword"])
def test_l26_target_shooting_is_not_for_grenades_throws_or_blows(weapon):
    marksman = ada(target_shooting=dict.fromkeys(Skill, 6))
    assert critical_faces(attack(weapon, by=marksman, chance=55)) == [1, 2, 3, 4, 5]


def test_l26_target_shooting_counts_only_for_the_skill_it_was_learned_with():
    assert critical_faces(attack("laser-pistol", by=SNIPER, chance=55)) == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("rules", "last"),
    [
        (LIEBELING, 12),
        (HouseRules(System.LIEBELING, lowered_knockout=False), 2),
        (BASE, 2),
        (VERREAULT, 2),
    ],
)
def test_l26_the_lowered_roll_knocks_out_only_under_liebeling_with_its_switch_on(rules, last):
    shot = attack("gyrojet-pistol", by=SNIPER, chance=55)
    assert faces(shot, rules, lambda hit: hit.knockout) == list(range(1, last + 1))


def test_l27_target_shooting_costs_6_a_level_for_the_military_and_12_for_others():
    assert [target_shooting_cost(level, psa=Area.MILITARY) for level in (1, 2)] == [6, 12]
    assert [target_shooting_cost(level, psa=Area.BIOSOCIAL) for level in (1, 2)] == [12, 24]

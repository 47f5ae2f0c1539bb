import pytest

from frontier.starfrontiers.clock import duration
from frontier.starfrontiers.effects.conditions import Afflicted
from frontier.starfrontiers.effects.harm import Healed
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.penalties import speed
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skills import Area, Skill
from tests.starfrontiers.scenes import ada


def test_the_initiative_modifier_rounds_up_and_a_robots_is_its_level_plus_3():
    assert [ada(reaction=score).initiative for score in (40, 41, 45, 50)] == [4, 5, 5, 5]
    assert ada(species=Species.ROBOT, level=4).initiative == 7


def test_the_punching_score_rises_every_20_points_of_strength():
    scores = (1, 20, 21, 40, 41, 60, 61, 80, 81, 100)
    assert [ada(strength=score).punch for score in scores] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


def test_a_dralasite_with_dexterity_45_has_at_most_5_limbs():
    assert ada(species=Species.DRALASITE, dexterity=45).limb_limit == 5


@pytest.mark.parametrize(
    ("traits", "blows"),
    [
        ({"species": Species.HUMAN}, 2),
        ({"species": Species.VRUSK, "legs": 8}, 2),
        ({"species": Species.DRALASITE, "arms": 2, "legs": 3}, 2),
        ({"species": Species.DRALASITE, "arms": 3, "legs": 3}, 3),
        ({"species": Species.ROBOT, "arms": 4, "legs": 4}, 4),
        ({"species": Species.ANIMAL}, 1),
    ],
)
def test_species_and_limbs_set_the_unarmed_attacks_in_a_turn(traits, blows):
    assert ada(**traits).blows == blows


@pytest.mark.parametrize(
    ("species", "walk", "sprint"),
    [
        (Species.HUMAN, 10, 30),
        (Species.DRALASITE, 5, 20),
        (Species.VRUSK, 15, 35),
        (Species.YAZIRIAN, 10, 30),
        (Species.SATHAR, 10, 20),
    ],
)
def test_speed_by_species_is_halved_by_encumbrance(species, walk, sprint):
    free, laden = ada(species=species), ada(State.ENCUMBERED, species=species)
    assert (speed(free).total, speed(free, running=True).total) == (walk, sprint)
    assert speed(laden, running=True).total == sprint // 2


def test_gyrojet_3_costs_9_xp_for_the_military_and_double_for_others():
    assert [Skill.GYROJET.cost(3, psa=area) for area in Area] == [9, 18, 18]
    assert [skill.cost(1, psa=skill.area) for skill in Skill] == [3] * 7 + [4] * 3 + [5] * 3


@pytest.mark.parametrize(
    ("one", "worse"),
    [
        (Condition(State.KNOCKED_OUT, 10), Condition(State.KNOCKED_OUT, 60)),
        (Condition(State.PRONE, 1), Condition(State.PRONE)),
        (Condition(State.DYING, 60), Condition(State.DYING, 10)),
        (Condition(State.POISONED, 10, strength=5), Condition(State.POISONED, 10, strength=6)),
    ],
)
def test_of_two_like_conditions_the_worse_stands_whichever_came_first(one, worse):
    for old, new in ((one, worse), (worse, one)):
        assert Afflicted("ada", new).apply(ada(conditions=(old,))).conditions == (worse,)


def test_v13_a_hurt_throwing_arm_lasts_until_stamina_is_full():
    thrower = ada(State.STRAINED, hurt=3)
    assert Healed("ada", 2).apply(thrower).has(State.STRAINED)
    assert Healed("ada", 10).apply(thrower) == ada()


@pytest.mark.parametrize(
    ("turns", "words"),
    [
        (1, "1 turn"),
        (100, "100 turns"),
        (300, "30 minutes"),
        (12_000, "1 day"),
        (24_600, "2 days 1 hour"),
    ],
)
def test_a_minute_is_10_turns_and_a_day_20_hours(turns, words):
    assert duration(turns) == words


def test_a_robot_hits_on_30_and_10_a_level_and_an_animal_on_its_attack_score():
    assert ada(species=Species.ROBOT, level=4).innate_chance.total == 70
    assert ada(species=Species.ANIMAL, attack_score=55).innate_chance.total == 55


def test_martial_arts_adds_to_the_punch_of_bare_hands_and_to_no_weapon():
    artist = ada(strength=45, skills={Skill.MARTIAL_ARTS: 2})
    bonuses = [artist.damage_bonus(WEAPONS[id]) for id in ("bare-hands", "sword", "sonic-sword")]
    assert bonuses == [5, 3, 0]

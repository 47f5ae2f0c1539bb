import pytest

from frontier.engine import Dice, Given, play
from frontier.engine.grade import Grade
from frontier.starfrontiers.gear.weapons import Carried, Fault, Mode, Range
from frontier.starfrontiers.house_rules import Band, HouseRules, System
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skills import Skill
from frontier.starfrontiers.verreault.grading import grade
from tests.starfrontiers.scenes import (
    BASE,
    FACES,
    VERREAULT,
    Scene,
    ada,
    attack,
    bob,
    chance,
    faces,
    person,
    rule_of,
    run,
)

CRITICAL, FUMBLE = 3, 98
MARTIAL_ARTIST = ada(skills={Skill.MARTIAL_ARTS: 1})


def graded(wanted, **terms):
    return [roll for roll in FACES if grade(roll, **terms) is wanted]


def critical(shot, *answers):
    return run(shot, VERREAULT, CRITICAL, *answers)


def fumble(weapon, *answers, **details):
    """Ada fumbles with 10 shots in her weapon."""
    armed = ada(weapons=(Carried(weapon, loaded=10),))
    return run(attack(weapon, by=armed, **details), VERREAULT, FUMBLE, *answers)


def test_v1_01_to_05_is_always_critical_and_96_to_00_always_a_fumble():
    assert graded(Grade.CRITICAL, chance=-50, skill_level=0) == [1, 2, 3, 4, 5]
    assert graded(Grade.FUMBLE, chance=200, skill_level=6) == [96, 97, 98, 99, 100]


def test_v2_level_4_is_critical_on_01_to_09_and_on_tens_that_succeed():
    assert graded(Grade.CRITICAL, chance=35, skill_level=4) == [*range(1, 10), 10, 20, 30]


def test_v2_the_wider_range_is_no_automatic_success():
    assert graded(Grade.CRITICAL, chance=7, skill_level=4) == [1, 2, 3, 4, 5, 6, 7]
    assert grade(8, chance=7, skill_level=4) is Grade.FAILURE


@pytest.mark.parametrize(
    ("attacker", "last"),
    [
        (ada(skills={Skill.BEAM: 3, Skill.GYROJET: 1}), 8),
        (ada(species=Species.ROBOT, level=4), 9),
        (ada(species=Species.ANIMAL), 5),
    ],
)
def test_v2_the_level_is_that_of_the_weapons_skill_or_of_the_robot(attacker, last):
    shot = attack("laser-pistol", by=attacker, chance=9)
    assert faces(shot, VERREAULT, lambda hit: hit.grade is Grade.CRITICAL) == [*range(1, last + 1)]


def test_v3_a_failure_on_a_multiple_of_ten_is_a_fumble():
    assert graded(Grade.FUMBLE, chance=60, skill_level=2) == [70, 80, 90, 96, 97, 98, 99, 100]


@pytest.mark.parametrize(
    ("band", "criticals", "fumbles"),
    [(Band.AUTOMATIC, [], []), (Band.DOUBLES, [11, 22, 33, 44, 55], [66, 77, 88])],
)
def test_v4_the_other_bands_ignore_skill_and_tens(band, criticals, fumbles):
    shot = attack("laser-pistol", by=ada(skills={Skill.BEAM: 4}), chance=55)
    rules = HouseRules(System.VERREAULT, band)
    assert faces(shot, rules, lambda hit: hit.grade is Grade.CRITICAL) == [*range(1, 6), *criticals]
    assert faces(shot, rules, lambda hit: hit.grade is Grade.FUMBLE) == [*fumbles, *range(96, 101)]


@pytest.mark.parametrize(
    "species", [Species.HUMAN, Species.DRALASITE, Species.VRUSK, Species.YAZIRIAN]
)
def test_v5_the_articles_example_level_1_at_45_knocks_out_on_ten_faces(species):
    blow = attack("bare-hands", bob(species=species), by=MARTIAL_ARTIST, chance=45)
    assert faces(blow, VERREAULT, lambda hit: hit.knockout) == [1, 2, 3, 4, 5, 6, 10, 20, 30, 40]


def test_v5_the_knockout_needs_no_table():
    scene = run(attack("bare-hands", by=MARTIAL_ARTIST), VERREAULT, 20, 77)
    assert (scene["bob"].stamina, scene.states("bob")) == (41, {State.KNOCKED_OUT: 77})


@pytest.mark.parametrize(("species", "last"), [(Species.HUMAN, 8), (Species.SATHAR, 5)])
def test_v5_the_automatic_hit_widens_against_the_player_species_only(species, last):
    master = ada(skills={Skill.MARTIAL_ARTS: 3})
    blow = attack("bare-hands", bob(species=species), by=master, chance=0)
    assert faces(blow, VERREAULT, lambda hit: hit.grade.succeeds) == list(range(1, last + 1))


@pytest.mark.parametrize("weapon", ["bare-hands", "club"])
def test_v5_the_tables_replace_the_rulebooks_knockout_on_tens(weapon):
    blow = attack(weapon, chance=25)
    assert faces(blow, BASE, lambda hit: hit.knockout) == [1, 2, 10, 20]
    assert faces(blow, VERREAULT, lambda hit: hit.knockout) == [1, 2]


def test_v6_a_critical_can_be_picked_or_put_into_words():
    shot = attack("laser-pistol")
    assert critical(shot, 7, "double")["bob"].stamina == 31
    rule = rule_of(shot, VERREAULT)
    asked = play(rule, then=Given(CRITICAL, 7))
    played = play(rule, [*asked.answers, asked.question.described("Off flies his {hat}")])
    scene = Scene.of(played.finished(), played.steps, shot.cast)
    assert scene.told == ["Loses 7 Stamina", "Off flies his {hat}", "Uses 1 SEU"]


@pytest.mark.parametrize(
    ("rolls", "stamina", "states"),
    [
        ([30], 33, {State.DISARMED: None}),
        ([31, 6], 27, {}),
        ([61, 77], 33, {State.KNOCKED_OUT: 77}),
        ([91], 21, {}),
    ],
)
def test_v7_a_ranged_critical_disarms_adds_a_die_knocks_out_or_doubles(rolls, stamina, states):
    scene = critical(attack("gyrojet-pistol"), 12, *rolls)
    assert (scene["bob"].stamina, scene.states("bob")) == (stamina, states)


@pytest.mark.parametrize("rolls", [[31, 7], [91]])
def test_v7_damage_is_added_and_doubled_before_defences(rolls):
    assert critical(attack("gyrojet-pistol", bob(suit="skeinsuit")), 7, *rolls)["bob"].hurt == 7


@pytest.mark.parametrize("row", [31, 91])
def test_v7_an_attack_that_only_stuns_gains_no_damage(row):
    assert critical(attack("electrostunner", mode=Mode.STUN), row, 45)["bob"] == bob()


def test_v7_a_knockout_on_top_of_a_01_is_rolled_once():
    scene = run(attack("laser-pistol"), VERREAULT, 1, 7, 61, 77)
    assert scene.states("bob") == {State.KNOCKED_OUT: 77}


def test_v7_each_target_of_a_burst_has_a_roll_of_their_own():
    scene = critical(attack("auto-rifle", bob(), person("cy"), mode=Mode.BURST), 20, 91, 1)
    assert (scene["bob"].hurt, scene["cy"].hurt) == (20, 10)


@pytest.mark.parametrize(
    ("row", "loaded", "fault"),
    [(30, 10, None), (31, 9, Fault.JAMMED), (61, 9, Fault.DAMAGED), (91, 9, Fault.BROKEN)],
)
def test_v8_a_ranged_fumble_wastes_the_shot_unless_it_is_the_users_error(row, loaded, fault):
    (gun,) = fumble("auto-pistol", row)["ada"].weapons
    assert (gun.loaded, gun.fault) == (loaded, fault)


@pytest.mark.parametrize("weapon", ["auto-pistol", "needler-rifle", "bow", "machine-gun"])
def test_v8_a_weapon_that_cannot_explode_breaks(weapon):
    shooter = fumble(weapon, 96)["ada"]
    assert (shooter.hurt, shooter.weapons[0].fault) == (0, Fault.BROKEN)


@pytest.mark.parametrize(
    ("weapon", "details", "picks", "dice"),
    [
        ("laser-pistol", {"seu": 10}, [], 1),
        ("laser-pistol", {"seu": 10}, ["4-seu"], 4),
        ("heavy-laser", {"seu": 20}, [], 5),
        ("gyrojet-rifle", {}, [], 3),
        ("grenade-rifle", {}, [], 8),
    ],
)
def test_v8_an_explosion_is_one_shot_at_the_lowest_setting(weapon, details, picks, dice):
    scene = fumble(weapon, 96, *picks, 9, **details)
    assert scene.steps[-1].question.dice == Dice(dice)
    assert (scene["ada"].hurt, scene["ada"].weapons[0].fault) == (9, Fault.DESTROYED)
    assert scene["bob"] == bob()


def test_v8_a_launcher_that_explodes_lets_its_smoke_out():
    scene = fumble("grenade-rifle", 96, 4, grenade="smoke-grenade")
    assert scene.states("ada") == {State.COUGHING: 4}
    assert any(words.startswith("Smoke spreads") for words in scene.told)


@pytest.mark.parametrize(
    ("grenade", "rolls", "hurt", "states"),
    [
        ("frag-grenade", [30], 30, {}),
        ("incendiary-grenade", [20], 20, {State.BURNING: 3}),
        ("doze-grenade", [77], 0, {State.KNOCKED_OUT: 77}),
        ("poison-grenade", [], 0, {State.POISONED: 10}),
        ("smoke-grenade", [6], 0, {State.COUGHING: 6}),
    ],
)
def test_v9_a_grenade_critical_allows_no_avoidance_roll(grenade, rolls, hurt, states):
    scene = critical(attack(grenade), *rolls)
    assert (scene["bob"].hurt, scene.states("bob")) == (hurt, states)


def test_v10_a_tangler_critical_may_knock_the_target_prone():
    scene = critical(attack("tangler-grenade"), "prone")
    assert set(scene.states("bob")) == {State.TANGLED, State.PRONE}


def test_v10_a_tangler_critical_may_catch_a_neighbour_and_the_two_add_their_strength():
    throw = attack("tangler-grenade", nearby=[person("cy", strength=60)])
    scene = critical(throw, "neighbour", "cy")
    assert set(scene.states("bob")) == set(scene.states("cy")) == {State.TANGLED}
    assert "The two who are caught have 105 Strength, of the 100 that breaks free" in scene.told


@pytest.mark.parametrize(("row", "headline"), [(15, "Fumble: not armed"), (16, "Fumble: dud")])
def test_v11_a_grenade_that_is_not_armed_or_a_dud_is_gone_and_hurts_nobody(row, headline):
    scene = fumble("frag-grenade", row)
    assert (scene.headline, scene["ada"].weapons[0].loaded) == (headline, 9)
    assert (scene["ada"].hurt, scene["bob"].hurt) == (0, 0)


def test_v11_a_short_throw_catches_the_thrower_if_it_bounces_back():
    assert fumble("frag-grenade", 34, "short", 30, 90, range=Range.SHORT)["ada"].hurt == 30
    assert fumble("frag-grenade", 34, "left", range=Range.SHORT)["ada"].hurt == 0


def test_v11_at_the_throwers_feet_the_referee_says_who_is_in_the_blast():
    assert fumble("frag-grenade", 91, 30, 90)["ada"].hurt == 30
    scene = fumble("frag-grenade", 91, "ada", "bob", 30, 45, 46)
    assert (scene["ada"].hurt, scene["bob"].hurt) == (15, 30)


@pytest.mark.parametrize(
    ("rolls", "hurt", "states"),
    [
        ([30], 12, {State.IN_PAIN: None}),
        ([31, 6], 18, {}),
        ([61, 77], 12, {State.KNOCKED_OUT: 77}),
        ([91], 24, {}),
    ],
)
def test_v12_a_thrown_critical_pains_adds_a_die_knocks_out_or_doubles(rolls, hurt, states):
    scene = critical(attack("thrown-axe"), 12, *rolls)
    assert (scene["bob"].hurt, scene.states("bob")) == (hurt, states)


@pytest.mark.parametrize("weapon", ["laser-pistol", "bare-hands"])
@pytest.mark.parametrize("hurt", [0, 30])
def test_v12_pain_costs_10_and_does_not_stack_with_half_stamina(weapon, hurt):
    assert chance(weapon, by=ada(State.IN_PAIN, hurt=hurt)) == 13


def test_v13_a_weapon_not_thrown_is_kept_and_a_damaged_one_is_out_of_the_fight():
    assert fumble("thrown-axe", 30)["ada"].weapons == (Carried("thrown-axe", loaded=10),)
    assert fumble("thrown-axe", 31)["ada"].weapons[0].fault is Fault.BROKEN


def test_v13_a_hurt_arm_costs_the_punching_score_and_5_on_throws():
    thrower = fumble("thrown-axe", 61)["ada"]
    weapons = ["thrown-knife", "frag-grenade", "laser-pistol"]
    assert (thrower.hurt, [chance(weapon, by=thrower) for weapon in weapons]) == (3, [18, 18, 23])


@pytest.mark.parametrize("weapon", ["thrown-axe", "bare-hands"])
def test_v13_v15_off_balance_gives_each_attacker_15_on_one_attack(weapon):
    scene = fumble(weapon, 91)
    assert scene.states("ada") == {State.OFF_BALANCE: 1}
    reply = run(attack("laser-pistol", scene["ada"], by=bob(), shots=2), BASE, 90, 90)
    assert [step.question.chance.total for step in reply.steps] == [38, 23]
    assert chance("bare-hands", reply["ada"], by=person("cy")) == 38


def test_v14_the_upper_hand_costs_this_opponent_10_for_a_turn():
    scene = critical(attack("bare-hands"), 30)
    assert scene.states("ada") == {State.UPPER_HAND: 1}
    assert [chance("bare-hands", scene["ada"], by=who) for who in (bob(), person("cy"))] == [13, 23]


def test_v14_the_upper_hand_does_not_stack_with_defending():
    defender = ada(
        conditions=(Condition(State.UPPER_HAND, 1, against="bob"), Condition(State.DEFENDING))
    )
    assert chance("bare-hands", defender, by=bob()) == 8


def test_defending_ends_when_the_defender_attacks():
    assert run(attack("bare-hands", by=ada(State.DEFENDING)), VERREAULT, 91).states("ada") == {}


@pytest.mark.parametrize(
    ("blow", "rolls", "hurt"),
    [
        (attack("bare-hands"), [31], 6),
        (attack("bare-hands"), [91], 9),
        (attack("bare-hands", bob(species=Species.SATHAR), by=MARTIAL_ARTIST), [91], 10),
        (attack("sword"), [10, 31], 16),
        (attack("sword"), [10, 91], 19),
        (attack("sonic-sword"), [10, 31], 13),
    ],
)
def test_v14_the_punching_score_is_added_once_or_twice_more(blow, rolls, hurt):
    assert critical(blow, *rolls)["bob"].hurt == hurt


def test_v14_61_to_90_knocks_out():
    assert critical(attack("bare-hands"), 61, 77).states("bob") == {State.KNOCKED_OUT: 77}


def test_v15_a_fall_leaves_the_attacker_prone_for_a_turn_with_no_second_blow():
    scene = fumble("bare-hands", 30, shots=2)
    assert (len(scene.results), scene.states("ada")) == (1, {State.PRONE: 1})


@pytest.mark.parametrize("weapon", ["bare-hands", "sword"])
def test_v15_self_injury_costs_the_attackers_own_punching_score(weapon):
    assert run(attack(weapon, by=ada(strength=61)), VERREAULT, FUMBLE, 31)["ada"].hurt == 4


def test_v15_an_opening_gives_that_opponent_alone_10_on_one_attack():
    scene = fumble("sword", 61)
    assert scene.states("ada") == {State.EXPOSED: 1}
    assert chance("bare-hands", scene["ada"], by=person("cy")) == 23
    reply = run(attack("bare-hands", scene["ada"], by=bob(), shots=2), BASE, 90, 90)
    assert [step.question.chance.total for step in reply.steps] == [33, 23]

"""Shots and blows by the rulebook."""

import pytest

from frontier.engine import Dice, InputError
from frontier.starfrontiers.combat.attack import Attack, Setting
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.weapons import Carried, Mode, Range
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.species import RobotBody, Species
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import BASE, VERREAULT, ada, attack, bob, chance, faces, person, run

HIT, MISS = 11, 89
CROWD = [person(f"guard-{number}") for number in range(6)]


def armed(weapon, loaded=20, **traits):
    return ada(weapons=(Carried(weapon, loaded),), **traits)


def test_a_laser_set_to_3_spends_3_seu_for_3d10():
    scene = run(attack("laser-pistol", by=armed("laser-pistol"), seu=3), BASE, HIT, 17)
    assert scene.steps[1].question.dice == Dice(3, 10)
    assert (scene["bob"].stamina, scene["ada"].weapons[0].loaded) == (28, 17)


@pytest.mark.parametrize(
    ("pack", "shots"), [(Pack.NONE, 10), (Pack.BELTPACK, 25), (Pack.BACKPACK, 50)]
)
def test_an_electrostunner_has_10_25_or_50_shots(pack, shots):
    clip = WEAPONS["electrostunner"].capacity
    gun = Carried("electrostunner", clip, plugged=pack is not Pack.NONE)
    shooter, left = ada(weapons=(gun,), pack=pack, power=pack.capacity), []
    for _ in range(shots):
        shooter = run(attack("electrostunner", by=shooter), BASE, MISS)["ada"]
        left.append(shooter.ammunition(shooter.weapons[0]))
    assert left[-2:] == [2, 0]


@pytest.mark.parametrize(("rolls", "loaded"), [([HIT, 9], 18), ([MISS], 20)])
def test_a_powered_melee_weapon_draws_power_only_on_a_hit(rolls, loaded):
    scene = run(attack("sonic-sword", by=armed("sonic-sword")), BASE, *rolls)
    assert scene["ada"].weapons[0].loaded == loaded


@pytest.mark.parametrize(
    ("damage", "stamina", "words"),
    [
        (44, 1, []),
        (45, 0, ["Dead: a staydose within 10 turns or a freeze field started within 15 can help"]),
        (
            75,
            -30,
            ["Dead: a staydose within 10 turns or a freeze field started within 15 can help"],
        ),
        (76, -31, ["Dead, beyond revival"]),
    ],
)
def test_stamina_goes_below_0_and_past_minus_30_there_is_no_revival(damage, stamina, words):
    scene = run(attack("laser-pistol", seu=10), BASE, HIT, damage)
    assert (scene["bob"].stamina, scene.told[1:-1]) == (stamina, words)
    assert (scene["bob"].death is not None) == bool(words)


def test_the_dead_are_not_knocked_out_as_well():
    assert run(attack("laser-pistol", seu=10), BASE, 1, 45).states("bob") == {}


def test_a_stun_knocks_out_unless_a_check_of_current_stamina_passes():
    shot = attack("electrostunner", bob(hurt=10), mode=Mode.STUN)
    assert run(shot, BASE, HIT, 35)["bob"] == bob(hurt=10)
    scene = run(shot, BASE, HIT, 36, 77)
    assert (scene["bob"].hurt, scene.states("bob")) == (10, {State.KNOCKED_OUT: 77})


def test_an_anesthetic_needle_hurts_first_and_then_calls_for_the_check():
    shot = attack("needler-pistol", mode=Mode.ANESTHETIC)
    assert not run(shot, BASE, HIT, 6, 39)["bob"].down
    assert run(shot, BASE, HIT, 6, 40, 77)["bob"].down


@pytest.mark.parametrize(
    ("weapon", "targets", "dice", "rounds"),
    [("auto-pistol", 1, 5, 10), ("auto-rifle", 5, 9, 10), ("machine-gun", 3, 12, 20)],
)
def test_a_burst_gains_a_die_for_each_target_after_the_first(weapon, targets, dice, rounds):
    burst = attack(weapon, *CROWD[:targets], mode=Mode.BURST)
    assert (burst.damage, burst.ammunition) == (Dice(dice), rounds)


def test_a_burst_is_shared_out_before_defences_and_the_remainder_is_dropped():
    burst = attack("auto-rifle", bob(suit="skeinsuit"), *CROWD[:2], mode=Mode.BURST)
    scene = run(burst, BASE, HIT, 32)
    assert [scene[name].hurt for name in ("bob", "guard-0", "guard-1")] == [5, 10, 10]


def test_shots_within_the_rate_of_fire_are_rolled_apart_with_no_penalty():
    shots = attack("auto-pistol", by=armed("auto-pistol"), shots=3)
    scene = run(shots, BASE, 23, 4, 24, 23, 6)
    assert [result.verdict for result in scene.results] == ["Hit", "Miss", "Hit"]
    assert (scene["bob"].hurt, scene["ada"].weapons[0].loaded) == (10, 17)


def test_a_later_shot_meets_the_suit_as_the_first_left_it():
    shots = attack("laser-pistol", bob(suit="albedo-suit", suit_wear=90), shots=2)
    assert run(shots, BASE, HIT, 8, HIT, 8)["bob"].hurt == 6


@pytest.mark.parametrize(
    ("shots", "rolls"),
    [
        (attack("auto-pistol", bob(hurt=40), shots=3), [HIT, 5]),
        (attack("laser-pistol", by=armed("laser-pistol", 9), seu=5, shots=2), [MISS]),
        (attack("auto-pistol", shots=3), [98, 31]),
    ],
)
def test_shooting_stops_at_a_death_an_empty_clip_or_a_jam(shots, rolls):
    assert len(run(shots, VERREAULT, *rolls).results) == 1


@pytest.mark.parametrize("shooter", [ada(), ada(State.PRONE)])
def test_shooting_goes_on_after_a_users_error_even_lying_down(shooter):
    assert len(run(attack("auto-pistol", by=shooter, shots=2), VERREAULT, 98, 1, MISS).results) == 2


def test_bare_hands_do_the_punching_score_and_1_a_level_with_no_dice():
    assert run(attack("bare-hands", by=ada(strength=61)), BASE, HIT)["bob"].hurt == 4
    assert (
        run(attack("bare-hands", by=ada(skills={Skill.MARTIAL_ARTS: 2})), BASE, HIT)["bob"].hurt
        == 5
    )


def test_martial_arts_4_with_dexterity_40_hits_on_60_and_knocks_out_on_twelve_faces():
    master = ada(dexterity=40, strength=40, skills={Skill.MARTIAL_ARTS: 4})
    assert chance("bare-hands", by=master) == 60
    knockouts = faces(attack("bare-hands", by=master), BASE, lambda hit: hit.knockout)
    assert knockouts == [1, 2, 3, 4, 5, 6, 10, 20, 30, 40, 50, 60]


@pytest.mark.parametrize(
    ("weapon", "species", "knockouts"),
    [
        ("bare-hands", Species.SATHAR, [1, 2, 10, 20]),
        ("bare-hands", Species.ANIMAL, [1, 2, 10, 20]),
        ("club", Species.HUMAN, [1, 2, 10, 20]),
        ("sword", Species.HUMAN, [1, 2]),
    ],
)
def test_nerve_combat_needs_bare_hands_and_a_player_species(weapon, species, knockouts):
    blow = attack(weapon, bob(species=species), by=ada(skills={Skill.MARTIAL_ARTS: 4}), chance=25)
    assert faces(blow, BASE, lambda hit: hit.knockout) == knockouts


def test_an_animal_or_a_robot_does_its_own_damage_with_no_punching_score():
    animal = ada(species=Species.ANIMAL, natural_damage=Dice(3, 10, 2))
    assert run(attack("natural-attack", by=animal), BASE, 50, 12)["bob"].hurt == 14
    assert attack("natural-attack", by=ada(species=Species.ROBOT)).damage == Dice(2)


def test_a_robots_body_sets_its_stamina_damage_and_battery():
    assert {body.id: (body.stamina, body.damage, body.battery) for body in RobotBody} == {
        "standard": (100, Dice(2), 1),
        "anthropomorphic": (100, Dice(2), 2),
        "heavy-duty": (500, Dice(6), 2),
    }


@pytest.mark.parametrize(
    ("weapon", "targets", "details", "message"),
    [
        ("laser-pistol", 1, {"seu": 11}, "from 1 to 10 SEU"),
        ("laser-pistol", 1, {"seu": 0}, "from 1 to 10 SEU"),
        ("heavy-laser", 1, {"seu": 4}, "from 5 to 20 SEU"),
        ("bow", 1, {"seu": 1}, "no SEU dial"),
        ("laser-pistol", 1, {"mode": Mode.BURST}, "no burst setting"),
        ("laser-pistol", 1, {"shots": 3}, "at most 2 in a turn"),
        ("laser-pistol", 1, {"shots": 0}, "at least one shot"),
        ("auto-rifle", 1, {"mode": Mode.BURST, "shots": 2}, "at most 1 in a turn"),
        ("sword", 1, {"shots": 2}, "at most 1 in a turn"),
        ("bare-hands", 1, {"shots": 3}, "at most 2 in a turn"),
        ("auto-rifle", 2, {}, r"at most 1 target\."),
        ("auto-rifle", 6, {"mode": Mode.BURST}, "at most 5 targets"),
        ("gyrojet-pistol", 1, {"range": Range.POINT_BLANK}, "no point blank range"),
        ("bow", 1, {"by": CROWD[0]}, "an id of their own"),
    ],
)
def test_an_attack_that_the_weapon_cannot_make_is_refused(weapon, targets, details, message):
    with pytest.raises(InputError, match=message):
        attack(weapon, *CROWD[:targets], **details)


def test_an_attack_on_nobody_is_refused():
    with pytest.raises(InputError, match="a target"):
        Attack(attacker=ada(), weapon=WEAPONS["bow"], targets=[])


def test_a_setting_is_fitted_to_another_weapon():
    setting = Setting(mode=Mode.BURST, seu=20, shots=3)
    assert [setting.fitted(WEAPONS[name], ada()) for name in ("laser-pistol", "auto-rifle")] == [
        Setting(mode=Mode.NORMAL, seu=10, shots=2),
        Setting(mode=Mode.BURST, seu=None, shots=1),
    ]


@pytest.mark.parametrize(
    ("weapon", "band", "nearest"),
    [
        ("electrostunner", Range.EXTREME, Range.MEDIUM),
        ("gyrojet-rifle", Range.POINT_BLANK, Range.SHORT),
        ("gyrojet-rifle", None, Range.SHORT),
        ("knife", Range.LONG, Range.LONG),
    ],
)
def test_a_range_that_a_gun_lacks_becomes_the_nearest_that_it_has(weapon, band, nearest):
    assert Situation(range=band).fitted(WEAPONS[weapon]).range is nearest

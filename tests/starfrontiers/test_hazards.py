"""Falls, crashes, fire, blasts, wrestling and own conditions, against values worked by hand."""

import pytest

from frontier.engine import Dice, InputError
from frontier.starfrontiers.care.time import Care
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.initiative import Team, roll_initiative
from frontier.starfrontiers.effects.harm import Healed
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.hazards import Crash, Damage, Fall, Vehicle, Victim
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.conditions import Condition, Rolls, State
from frontier.starfrontiers.people.creatures import CreatureAttack, NaturalDefences, Threat
from frontier.starfrontiers.people.penalties import speed
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import Location, Wound
from frontier.starfrontiers.skills import Skill
from frontier.starfrontiers.wrestling import Move, wrestle, wrestling_chance
from tests.starfrontiers.scenes import (
    BASE,
    DAY,
    ada,
    attack,
    bob,
    check,
    happen,
    person,
    scripted,
    wait,
)

FIRE = Damage(dice=Dice(3), kind=DamageType.FIRE, burns=2)


def suffer(hazard, *answers, who=None, rules=BASE):
    who = who or bob()
    return happen(lambda ask: hazard.befall(ask, [Victim(who)], rules), [who], *answers)["bob"]


def own(name="Dazzled", turns=None, **details):
    return Condition(State.OWN, turns, name=name, **details)


@pytest.mark.parametrize(
    ("fall", "traits", "rolls", "lost"),
    [
        (Fall(metres=8), {}, [3], 11),
        (Fall(metres=8), {"skills": {Skill.MARTIAL_ARTS: 2}}, [3], 9),
        (Fall(metres=1), {"skills": {Skill.MARTIAL_ARTS: 6}}, [1], 0),
        (Fall(metres=5, jump=True), {}, [], 0),
        (Fall(metres=8, jump=True), {}, [3], 6),
        (Fall(metres=8), {"suit": "skeinsuit", "screen": "inertia-screen", "power": 9}, [3], 2),
        (Fall(metres=8, unstoppable=True), {"suit": "skeinsuit"}, [3], 11),
    ],
)
def test_a_fall_does_1d5_and_1_a_metre(fall, traits, rolls, lost):
    assert suffer(fall, *rolls, who=bob(**traits)).hurt == lost


def test_a_fall_of_15_damage_halves_speed_until_stamina_is_full():
    assert speed(suffer(Fall(metres=13), 1)).total == 10
    assert speed(lame := suffer(Fall(metres=13), 2)).total == 5
    assert [speed(Healed("bob", points).apply(lame)).total for points in (14, 15)] == [5, 10]


@pytest.mark.parametrize(
    ("roll", "limb"), [(1, Location.LEFT_LEG), (8, Location.RIGHT_LEG), (9, Location.LEFT_ARM)]
)
def test_a_fall_of_25_damage_breaks_a_limb_and_halves_speed_once(roll, limb):
    assert suffer(Fall(metres=23), 1).wounds == ()
    fallen = suffer(Fall(metres=23), 2, roll, 7)
    assert (fallen.wounds, speed(fallen).total) == ((Wound(limb, 7 * DAY),), 5)


def test_a_fall_of_30_damage_knocks_out_for_minutes_on_a_roll_at_or_under_it():
    assert not suffer(Fall(metres=28), 2, 1, 31, 7).down
    assert suffer(Fall(metres=28), 2, 1, 30, 7, 4).condition(State.KNOCKED_OUT).turns == 40


def test_a_fall_that_kills_asks_for_nothing_more():
    assert suffer(Fall(metres=44), 1).death


@pytest.mark.parametrize(
    ("crash", "rolls", "lost"),
    [
        (Crash(speed=19), [], 0),
        (Crash(speed=79, height=50, unbelted=True), [17], 17),
        (Crash(speed=60, vehicle=Vehicle.CYCLE), [17], 23),
        (Crash(speed=60, vehicle=Vehicle.EXPLORER), [1, 2, 9], 7),
        (Crash(speed=40, vehicle=Vehicle.AIRCRAFT, height=29), [40], 40),
        (Crash(speed=40, vehicle=Vehicle.AIRCRAFT, height=29, unbelted=True), [4], 8),
        (Crash(speed=20, vehicle=Vehicle.AIRCRAFT, height=1_000), [100, 10], 110),
    ],
)
def test_a_crash_takes_its_dice_from_speed_and_height(crash, rolls, lost):
    assert suffer(crash, *rolls).hurt == lost


def test_a_skeinsuit_halves_a_crash_and_does_nothing_against_fire():
    suited = bob(suit="skeinsuit")
    assert (suffer(Crash(), 17, who=suited).hurt, suffer(FIRE, 17, who=suited).hurt) == (8, 17)


def test_fire_burns_on_unless_it_is_stopped():
    assert suffer(FIRE, 9).condition(State.BURNING).turns == 2
    suit = Defence(id="asbestos", name="Asbestos suit", stops=(DamageType.FIRE,), capacity=999)
    suited = suffer(FIRE, 9, who=bob(suit="asbestos"), rules=HouseRules(defences=(suit,)))
    immune = suffer(FIRE, 9, who=bob(natural_defences=NaturalDefences(immune=(Threat.FIRE,))))
    assert (suited.hurt, suited.conditions, immune.hurt, immune.conditions) == (0, (), 0, ())


def test_a_creature_takes_half_from_acid():
    slug = bob(natural_defences=NaturalDefences(half=(Threat.ACID,)))
    assert suffer(Damage(kind=DamageType.ACID), 9, who=slug).hurt == 4


def test_burns_past_half_of_full_stamina_leave_one_helpless_until_hospital():
    scorched = suffer(Damage(dice=Dice(3), kind=DamageType.ACID), 22, who=bob(hurt=10))
    assert (scorched.burns, scorched.conditions) == (22, ())
    assert not suffer(Damage(kind=DamageType.LASER), 1, who=scorched).has(State.BURNT)
    burnt = suffer(Damage(kind=DamageType.FIRE), 1, who=scorched)
    assert wait(burnt, DAY, care=Care.REST)["bob"].has(State.BURNT)
    treated = wait(burnt, DAY, care=Care.HOSPITAL)["bob"]
    assert (treated.hurt, treated.burns, treated.conditions) == (13, 13, ())


def test_being_on_fire_counts_as_burns():
    assert wait(bob(State.BURNING, hurt=20, burns=20), 1, 3)["bob"].has(State.BURNT)


def test_an_explosion_fades_then_is_dodged_then_meets_a_screen():
    blast = Damage(dice=Dice(5), kind=DamageType.BLAST, radius=4, fades=True, avoidable=True)
    near, far, clear = ada(), bob(screen="inertia-screen", power=10), person("cy")
    victims = [Victim(near, 1), Victim(far, 4), Victim(clear, 5)]
    scene = happen(lambda ask: blast.befall(ask, victims, BASE), [near, far, clear], 31, 46, 45)
    assert [scene[name].hurt for name in ("ada", "bob", "cy")] == [31, 3, 0]


def move(which, who, other, *rolls):
    return happen(lambda ask: wrestle(ask, which, who, other, BASE), [who, other], *rolls)


def test_a_hold_is_rolled_at_the_bare_hand_chance_with_no_knockout():
    assert move(Move.TAKE, ada(), bob(), 24).states("bob") == {}
    for roll in (1, 20, 23):
        scene = move(Move.TAKE, ada(), bob(), roll)
        assert (scene.states("bob"), scene["bob"].hurt) == ({State.HELD: None}, 0)


def test_a_creature_wrestles_at_the_chance_of_its_first_blow():
    spit = CreatureAttack(id="spit", name="Spit", chance=30, ranges=(5, 0, 0, 0, 0))
    coils = CreatureAttack(id="coils", name="Coils", chance=70)
    snake = ada(species=Species.ANIMAL, attacks=(spit, coils))
    assert wrestling_chance(snake, bob(State.DEFENDING), BASE).total == 55


def test_a_squeeze_does_the_punching_score_with_no_roll_and_needs_a_hold():
    held = move(Move.TAKE, ada(strength=70), bob(), 5)
    assert move(Move.SQUEEZE, held["ada"], held["bob"])["bob"].hurt == 4
    assert move(Move.KEEP, held["ada"], held["bob"])["bob"] == held["bob"]
    with pytest.raises(InputError, match="can't squeeze"):
        move(Move.SQUEEZE, held["bob"], held["ada"])


def test_a_martial_artist_who_breaks_free_floors_the_holder():
    held = move(Move.TAKE, ada(), bob(skills={Skill.MARTIAL_ARTS: 2}), 5)
    assert move(Move.BREAK, held["bob"], held["ada"], 44)["bob"].has(State.HELD)
    free = move(Move.BREAK, held["bob"], held["ada"], 43)
    assert (free.states("bob"), free["ada"].hurt, free["ada"].has(State.PRONE)) == ({}, 3, True)


@pytest.mark.parametrize(
    ("modifies", "totals"),
    [(Rolls.ALL, [13, 35, 20]), (Rolls.ATTACKS, [13, 45, 30]), (Rolls.CHECKS, [23, 35, 20])],
)
def test_an_own_modifier_is_a_labelled_line(modifies, totals):
    who = ada(conditions=(own(modifier=-10, modifies=modifies),))
    chances = [
        chance_to_hit(attack("bare-hands", by=who)),
        chance_of(check(Ability.LOGIC, who)),
        chance_of(check("set-charge", who)),
    ]
    assert [each.total for each in chances] == totals
    assert ("Dazzled", -10) in [(n.label, n.value) for each in chances for n in each.lines]


def test_own_conditions_each_run_their_own_time():
    who = bob(conditions=(own("Cold", 3, loss=Dice(0, bonus=2)), own("Drunk", DAY)))
    scene = wait(who, 10)
    assert scene.told == ["Cold: loses 6 Stamina", "Cold ends"]
    assert [each.turns for each in scene["bob"].conditions] == [DAY - 10]


def test_a_loss_with_no_end_stops_at_death():
    dead = wait(bob(conditions=(own(loss=Dice(0, bonus=4)),)), DAY)["bob"]
    assert (dead.hurt, dead.death.final) == (48, True)


def test_one_who_is_surprised_lends_the_side_no_modifier():
    team = Team("0", "Party", [ada(State.SURPRISED, reaction=90), bob()])
    assert scripted(lambda ask: roll_initiative(ask, [team]), 4).result == [(team, 9)]

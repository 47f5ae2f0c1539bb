"""A stat block's own numbers, and the scores that it lacks."""

import pytest

from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.initiative import Team, is_surprised, roll_initiative
from frontier.starfrontiers.combat.manoeuvres import end_of_turn
from frontier.starfrontiers.gear.weapons import Range
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.penalties import ability_chance
from frontier.starfrontiers.people.printed import Printed
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers.scenes import BASE, ada, attack, bob, run, scripted

ONLY_RS_AND_STA = tuple(set(Ability) - {Ability.REACTION, Ability.STAMINA})


def lines(chance):
    return [(line.label, line.value) for line in chance.lines]


@pytest.mark.parametrize("species", [Species.HUMAN, Species.ROBOT, Species.ANIMAL])
def test_a_printed_chance_is_one_line_and_the_situation_still_counts(species):
    pirate = ada(species=species, printed=Printed(ranged=23, melee=18), skills={Skill.BEAM: 3})
    assert lines(chance_to_hit(attack("laser-pistol", by=pirate, range=Range.SHORT))) == [
        ("Ranged chance, as printed", 23),
        ("Short range", -10),
    ]
    assert lines(chance_to_hit(attack("sword", by=pirate))) == [
        ("Melee chance, as printed", 18),
        ("Sword", 10),
    ]


def test_a_printed_punching_score_is_the_damage_of_a_punch():
    blow = attack("bare-hands", by=ada(printed=Printed(punch=7)), chance=50)
    assert run(blow, BASE, 33)["bob"].hurt == 7


def test_a_side_has_the_highest_im_when_any_is_printed():
    team = Team("0", "Pirates", [ada(reaction=35, printed=Printed(initiative=7)), bob(reaction=50)])
    assert scripted(lambda ask: roll_initiative(ask, [team]), 10).result == [(team, 17)]


@pytest.mark.parametrize(
    ("ability", "line"),
    [
        (Ability.STRENGTH, ("Stamina, for want of Strength", 55)),
        (Ability.DEXTERITY, ("Reaction Speed, for want of Dexterity", 35)),
        (Ability.LOGIC, ("An average score, for want of Logic", 45)),
    ],
)
def test_a_rule_that_needs_a_missing_score_says_what_it_takes_instead(ability, line):
    pirate = ada(stamina=55, reaction=35, logic=90, printed=Printed(lacks=ONLY_RS_AND_STA))
    assert lines(ability_chance(pirate, ability)) == [line]


def test_a_robot_with_no_reaction_speed_has_ten_times_its_im():
    robot = ada(species=Species.ROBOT, level=4, printed=Printed(lacks=(Ability.REACTION,)))
    assert robot.score(Ability.REACTION) == 70


def test_those_with_no_intuition_check_reaction_speed_for_surprise():
    team = Team("0", "Pirates", [ada(reaction=35, printed=Printed(lacks=ONLY_RS_AND_STA))])
    surprised = [scripted(lambda ask: is_surprised(ask, team), roll).result for roll in (35, 36)]
    assert surprised == [False, True]


@pytest.mark.parametrize(("stamina", "free"), [(100, False), (101, True)])
def test_with_no_strength_only_stamina_over_100_breaks_a_tangle(stamina, free):
    beast = bob(State.TANGLED, stamina=stamina, printed=Printed(lacks=ONLY_RS_AND_STA))
    assert bool(list(end_of_turn(beast, 1, BASE))) is free


def test_an_animal_has_no_leadership_whatever_its_block_says():
    assert [each.detail for each in Ability if bob(species=Species.ANIMAL).lacks(each)] == [
        "LOG",
        "PER",
        "LDR",
    ]

"""Prostheses: what each costs, gives back and takes away."""

from dataclasses import replace

import pytest

from frontier.engine import InputError
from frontier.starfrontiers.checks.check import chance_of
from frontier.starfrontiers.liebeling.prostheses import fit_prosthesis, prostheses_for
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.penalties import speed
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import Location, Prosthesis, Wound
from tests.starfrontiers.scenes import DAY, bob, chance, check, happen

ARM, LEG, EYE = Wound(Location.RIGHT_ARM), Wound(Location.LEFT_LEG), Wound(Location.EYE)
LUNG, HEAD = Wound(Location.LUNG, loss=7), Wound(Location.HEAD, loss=6)


def maimed(*wounds, **traits):
    return bob(wounds=wounds, **{"credits": 20_000, "battery": True} | traits)


def fitted(character, prosthesis, *rolls, at=0, **options):
    def rule(ask):
        return fit_prosthesis(ask, character, at, prosthesis, **options)

    return happen(rule, [character], *rolls)["bob"]


def trained(character):
    return replace(character, wounds=tuple(replace(w, trained=True) for w in character.wounds))


def to_hit(character):
    return chance("laser-pistol", bob(), by=replace(character, id="ada"))


def speeds(character):
    return speed(character).total, speed(character, running=True).total


def wits(character):
    return character.score(Ability.INTUITION), character.score(Ability.LOGIC)


@pytest.mark.parametrize(
    ("wound", "prosthesis", "rolls", "price", "with_battery"),
    [
        (ARM, Prosthesis.ARM, [], 3_000, 3_600),
        (LEG, Prosthesis.LEG, [], 5_000, 5_600),
        (LUNG, Prosthesis.CORSET, [], 6_000, 6_000),
        (HEAD, Prosthesis.PLATE, [], 3_000, 3_000),
        (EYE, Prosthesis.EYE, [500], 6_000, 6_600),
        (EYE, Prosthesis.INFRARED_EYE, [500], 8_000, 8_600),
    ],
)
def test_l19_to_l24_prices_with_600_more_for_a_battery_where_one_is_needed(
    wound, prosthesis, rolls, price, with_battery
):
    bought = fitted(maimed(wound, battery=False), prosthesis, *rolls, buy_battery=True)
    assert (bought.credits, bought.open_wounds(wound.location)) == (20_000 - with_battery, [])
    assert fitted(maimed(wound), prosthesis, *rolls, buy_battery=True).credits == 20_000 - price


def test_l19_l25_an_arm_costs_10_on_attacks_and_skills_but_not_abilities_until_trained():
    wearer = fitted(maimed(Wound(Location.LEFT_ARM)), Prosthesis.ARM)
    for who, totals in ((wearer, (13, 40, 45)), (trained(wearer), (23, 50, 45))):
        checks = [chance_of(check(test, who)).total for test in ("open-locks", Ability.DEXTERITY)]
        assert (to_hit(who), *checks) == totals


def test_l20_l25_a_leg_costs_2_metres_walking_and_running_until_trained():
    wearer = fitted(maimed(LEG), Prosthesis.LEG)
    assert [speeds(who) for who in (maimed(LEG), wearer, trained(wearer))] == [
        (5, 15),
        (8, 28),
        (10, 30),
    ]


def test_l20_one_leg_makes_up_for_every_wound_to_that_leg():
    wearer = fitted(maimed(Wound(Location.LEFT_LEG, 9 * DAY), LEG, LEG), Prosthesis.LEG, at=1)
    assert speeds(wearer) == (8, 28)


def test_l20_a_vrusk_needs_one_for_each_of_its_lost_legs():
    once = fitted(maimed(LEG, LEG, species=Species.VRUSK), Prosthesis.LEG)
    assert (speeds(once), speeds(fitted(once, Prosthesis.LEG, at=1))) == ((9, 24), (11, 31))


def test_l21_l25_one_corset_returns_all_lost_stamina_and_costs_10_reaction_until_trained():
    wearer = fitted(maimed(LUNG, LUNG), Prosthesis.CORSET)
    assert (wearer.max_stamina, wearer.score(Ability.REACTION), wearer.initiative) == (45, 35, 4)
    assert trained(wearer).score(Ability.REACTION) == 45


def test_l22_one_plate_returns_all_lost_intuition_and_logic():
    patient = maimed(HEAD, HEAD)
    assert (wits(patient), wits(fitted(patient, Prosthesis.PLATE))) == ((33, 33), (45, 45))


def test_l23_each_robotic_eye_gives_back_one_eyes_10_to_hit():
    one = fitted(maimed(EYE, EYE), Prosthesis.EYE, 6)
    both = fitted(one, Prosthesis.INFRARED_EYE, 1_000, at=1)
    assert ([to_hit(who) for who in (one, both)], wits(both)) == ([13, 23], (45, 45))


def test_l23_on_5_in_1000_the_surgeon_takes_1d10_wits_that_no_plate_returns():
    patient = fitted(maimed(EYE, HEAD), Prosthesis.EYE, 5, 8)
    assert (to_hit(patient), wits(patient)) == (23, (31, 31))
    assert wits(fitted(patient, Prosthesis.PLATE, at=1)) == (37, 37)


def test_l24_without_a_battery_the_wound_is_back_and_the_drawback_gone():
    assert speeds(fitted(maimed(LEG, battery=False), Prosthesis.LEG)) == (5, 15)
    assert to_hit(fitted(maimed(EYE, battery=False), Prosthesis.EYE, 500)) == 13
    unpowered = fitted(maimed(ARM, battery=False), Prosthesis.ARM)
    assert (to_hit(unpowered), chance_of(check("open-locks", unpowered)).total) == (13, 50)


def test_a_wound_that_will_heal_or_has_a_prosthesis_takes_none():
    assert prostheses_for(Wound(Location.LEFT_ARM, DAY)) == []
    assert prostheses_for(replace(ARM, prosthesis=Prosthesis.ARM)) == []
    with pytest.raises(InputError, match="no such wound"):
        fitted(maimed(ARM), Prosthesis.LEG)


def test_a_prosthesis_is_not_bought_on_credit_but_someone_else_may_pay():
    assert fitted(maimed(ARM, credits=3_000), Prosthesis.ARM).credits == 0
    with pytest.raises(InputError, match="costs 3,000 Cr, and bob has 2,999"):
        fitted(maimed(ARM, credits=2_999), Prosthesis.ARM)
    assert fitted(maimed(ARM, credits=5), Prosthesis.ARM, pay=False).credits == 5

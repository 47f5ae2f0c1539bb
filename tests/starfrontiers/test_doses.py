from dataclasses import replace
from random import Random

import pytest

from frontier.engine import InputError
from frontier.engine.sampling import Thrower
from frontier.starfrontiers.care.pack_doses import give_dose
from frontier.starfrontiers.care.time import pass_time
from frontier.starfrontiers.clock import HOUR
from frontier.starfrontiers.effects.doses import DosesUsed
from frontier.starfrontiers.effects.effect import after
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.doses import doses_lacking
from frontier.starfrontiers.kit.inventory import brand_new, put_all
from frontier.starfrontiers.kit.trade import restock
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.wounds import Death

RULES = HouseRules(counts_supplies=True)


def owning(*wares: str, who: Character = Character()) -> Character:
    return put_all(who, RULES, [thing for id in wares for thing in brand_new(WARES[id], RULES)])


def test_a_new_medkit_lacks_nothing_and_a_used_one_what_was_used():
    medic = owning("medkit")
    assert doses_lacking(medic, RULES) == {}
    used = medic.using_up("biocort", 3).using_up("telol", 4)
    assert doses_lacking(used, RULES) == {"biocort": 3, "telol": 4}


def test_a_pack_lacks_its_doses_but_never_its_chronocom():
    bare = owning("standard-equipment-pack").using_up("stimdose").using_up("chronocom")
    assert doses_lacking(bare, RULES) == {"stimdose": 1}


def test_two_kits_hold_the_doses_of_both():
    medic = owning("medkit", "standard-equipment-pack").using_up("stimdose", 99)
    assert doses_lacking(medic, RULES) == {"stimdose": 11}


def test_loose_doses_and_stowed_kits_lack_nothing():
    assert doses_lacking(owning("biocort"), RULES) == {}
    medic = owning("medkit")
    stowed = replace(medic, items=tuple(replace(item, stowed=True) for item in medic.items))
    assert doses_lacking(stowed, RULES) == {}


def test_v28_restocking_ends_the_penalty_of_a_kit_that_is_run_down():
    medic = owning("medkit")
    restocked, bill = restock(replace(medic, conditions=(Condition(State.KIT_SHORT),)), RULES)
    assert (restocked, [charge.credits for charge in bill]) == (medic, [0])


def dosed(patient: Character) -> Character:
    return after(patient, give_dose(patient, patient, RULES))


def later(character: Character, turns: int) -> Character:
    return after(character, pass_time(Thrower(Random(1)), character, turns))


@pytest.mark.parametrize(("hurt", "lent"), [(4, 4), (25, 10)])
def test_a_stimdose_lends_up_to_10_stamina_for_3_hours_and_then_needs_24_of_rest(hurt, lent):
    patient = dosed(Character(hurt=hurt))
    assert later(patient, 3 * HOUR - 1).hurt == hurt - lent
    assert later(patient, 27 * HOUR - 1).has(State.WORN_OUT)
    assert later(patient, 27 * HOUR) == Character(hurt=hurt)


def test_a_stimdose_that_wears_off_never_kills():
    patient = later(replace(dosed(Character(hurt=25)), hurt=41), 3 * HOUR)
    assert (patient.stamina, patient.death) == (1, None)


@pytest.mark.parametrize(
    ("patient", "reason"),
    [
        (Character(), "awake and unhurt"),
        (dosed(Character(hurt=25)), "one dose in 20 hours"),
        (Character(hurt=50, death=Death(turns=11)), "too late"),
    ],
)
def test_a_dose_that_can_do_nothing_is_not_wasted(patient, reason):
    with pytest.raises(InputError, match=reason):
        dosed(patient)


def test_a_short_kit_gives_what_it_has_and_says_so():
    medic, used = owning("biocort"), DosesUsed("character", (("biocort", 3),), counted=True)
    assert used.tell(medic) == "Uses 3 biocort, but had only 1 biocort in the kit"
    assert used.apply(medic).items == ()

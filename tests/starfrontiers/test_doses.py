from dataclasses import replace

from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.doses import doses_lacking
from frontier.starfrontiers.kit.inventory import brand_new, put_all
from frontier.starfrontiers.people.character import Character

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

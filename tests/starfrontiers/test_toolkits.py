from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.toolkits import with_toolkits
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.skills import Skill

RULES = HouseRules()


def test_medical_brings_a_full_medkit():
    medic = with_toolkits(Character(), RULES, [Skill.MEDICAL, Skill.BEAM])
    assert [medic.count_of(id) for id in ("medkit", "biocort", "telol")] == [1, 20, 4]


def test_computer_and_robotics_share_one_robcomkit():
    tech = with_toolkits(Character(), RULES, [Skill.COMPUTER, Skill.ROBOTICS, Skill.TECHNICIAN])
    assert [(item.ware, item.count) for item in tech.items] == [("robcomkit", 1), ("techkit", 1)]


def test_a_stowed_toolkit_is_not_given_again():
    tech = Character(items=(Item(id="kit", name="Old kit", ware="techkit", stowed=True),))
    assert with_toolkits(tech, RULES, [Skill.TECHNICIAN]) == tech

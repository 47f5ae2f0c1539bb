"""Attacks and checks as the campaign orders and reports them."""

from dataclasses import replace

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.attacks import AttackOrder, Mark
from frontier.campaign.starfrontiers.checks import CheckOrder
from frontier.engine import Given, play
from frontier.starfrontiers.combat.attack import Setting
from frontier.starfrontiers.gear.weapons import Mode


def test_a_draft_keeps_its_power_through_a_weapon_with_no_dial():
    campaign = Campaign()
    rifle = AttackOrder(weapon="auto-rifle", setting=Setting(seu=7)).fitted(campaign)
    assert rifle.declare(campaign).setting.seu is None
    assert replace(rifle, weapon="laser-pistol").fitted(campaign).declare(campaign).seu == 7


def played(order, *answers):
    return play(lambda ask: order.play(ask, Campaign()), then=Given(*answers))


def titles(order, *answers):
    return [step.question.title for step in played(order, *answers).steps]


def test_a_lone_stand_in_is_not_named_in_a_question_but_is_in_its_key_and_the_consequences():
    shot = played(AttackOrder(), 3, 12, 5, 10)
    assert [(step.question.title, step.question.key) for step in shot.steps] == [
        ("To hit", "~Attacker/1|to-hit|~Attacker|d100|1"),
        ("Damage", "~Attacker/1|damage||3d10|1"),
        ("Hit location", "~Attacker/1|hit-location|~Target|d100|1"),
        ("Stamina check", "~Attacker/1|stay-conscious|~Target|d100|1"),
    ]
    assert [line.name for line in shot.result.verdicts[0].lines] == ["Target", ""]
    assert titles(CheckOrder(), 33) == ["Reaction Speed"]


def test_stand_ins_are_named_where_a_question_could_be_about_either():
    burst = AttackOrder(
        weapon="auto-rifle", targets=(Mark(), Mark()), setting=Setting(mode=Mode.BURST)
    )
    assert titles(burst, 3, 20, 5) == ["To hit", "Damage", "Hit location: Target 1"]
    dropped = titles(AttackOrder(weapon="frag-grenade"), 99, 95, "~Attacker", "~Target", 20, 9, 9)
    assert dropped[-2:] == ["Reaction Speed check: Attacker", "Reaction Speed check: Target"]

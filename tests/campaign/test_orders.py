"""Attacks and checks as the campaign orders and reports them."""

from dataclasses import replace

from frontier.campaign.attacks import AttackOrder
from frontier.campaign.state import Campaign
from frontier.starfrontiers.combat.attack import Setting


def test_a_draft_keeps_its_power_through_a_weapon_with_no_dial():
    campaign = Campaign()
    rifle = AttackOrder(weapon="auto-rifle", setting=Setting(seu=7)).fitted(campaign)
    assert rifle.declare(campaign).setting.seu is None
    assert replace(rifle, weapon="laser-pistol").fitted(campaign).declare(campaign).seu == 7

"""An attack that comes in a link, and what becomes of it when it is changed."""

from dataclasses import replace

import pytest

from frontier import WEAPONS, Dice, HouseRules, System
from frontier.campaign.starfrontiers.samples import PARTY
from frontier.campaign.starfrontiers.state import Member
from frontier.starfrontiers.gear.defences import DEFENCES
from frontier.starfrontiers.house_rules import Band
from tests.ui.odds import OddsDriver

BLASTER = replace(WEAPONS["gyrojet-pistol"], id="blaster", name="Blaster", damage=Dice(5, 10))
EDITED = replace(WEAPONS["gyrojet-pistol"], damage=Dice(4, 10))
PLATE = replace(DEFENCES["skeinsuit"], id="plate", name="Plate", capacity=7)
SENDERS = HouseRules(System.VERREAULT, Band.DOUBLES, weapons=(BLASTER, EDITED), defences=(PLATE,))


def sender_of(weapon, rules=SENDERS):
    driver = OddsDriver().having(rules).choose("odds.attack.weapon", weapon)
    if rules.defences:
        driver.enter("odds.attack.targets.0.who.stand_in.suit", "plate")
    return driver.finish_jobs()


@pytest.mark.parametrize(
    ("weapon", "senders", "receivers"),
    [
        ("blaster", SENDERS, HouseRules()),
        ("gyrojet-pistol", SENDERS, HouseRules()),
        ("gyrojet-pistol", HouseRules(), SENDERS),
        ("gyrojet-pistol", HouseRules(System.BASE), HouseRules()),
    ],
)
def test_change_it_keeps_the_figures_and_leaves_the_campaign_alone(weapon, senders, receivers):
    sender = sender_of(weapon, senders)
    receiver = sender.sent(receivers).finish_jobs()
    campaign = receiver.campaign
    assert receiver.figures == sender.figures
    assert receiver.tap("Change it").finish_jobs().figures == sender.figures
    assert receiver.campaign is campaign
    assert OddsDriver(receiver.platform).finish_jobs().figures == sender.figures


def test_the_senders_gear_stays_through_changes_until_own_rules_are_asked_for():
    sender = sender_of("blaster")
    receiver = sender.sent().tap("Change it").tap("Laser pistol")
    receiver.enter("odds.attack.weapon", "blaster").tap("Hard").finish_jobs()
    assert receiver.figures == sender.tap("Hard").finish_jobs().figures
    assert receiver.sent().finish_jobs().figures == sender.figures
    text = receiver.tap("Use my own rules and gear").text
    assert "Set-up Laser pistol" in text
    assert "Blaster" not in text


def test_under_the_same_rules_the_tables_own_characters_can_be_put_in():
    receiver = OddsDriver().sent((Member(PARTY[0]), PARTY[0].id)).tap("Change it")
    assert "Use my own rules" not in receiver.text
    assert "Marit" in receiver.tap("Attacker:").text


def test_someone_who_shows_only_the_frontier_can_still_change_a_shared_attack():
    receiver = OddsDriver().sent().do("settings.games.choose", "the-frontier")
    assert "Hit 43%" in receiver.tap("Change it").finish_jobs().figures


def test_a_link_that_the_clipboard_refuses_is_shown_to_copy_by_hand():
    driver = OddsDriver()
    driver.platform.delivers = False
    assert 'value="https://example.org/frontier/#/odds/' in driver.tap("Copy a link").front


def test_no_link_is_copied_while_a_field_shows_what_it_could_not_take():
    driver = OddsDriver().enter("odds.attack.setting.seu", "99").tap("Copy a link")
    assert driver.page.problem.startswith("Mend the marked field first.")
    assert driver.platform.downloads == []

"""A group's attacks follow the rule of a single one."""

import pytest

from frontier.campaign.starfrontiers.fight.group import AttackTogether
from frontier.campaign.starfrontiers.fight.plans import plan_of
from frontier.engine import Given, play
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.gear.weapons import Carried, Mode, Range
from frontier.starfrontiers.kit.inventory import item_of


def together(fight, band, *answers):
    """Guard 1 at Kesh, with these dice."""
    command = AttackTogether((fight["Guard 1"].id,), (fight["Kesh"].id,), band)
    return play(lambda ask: command.play(ask, fight.campaign), then=Given(*answers))


def told(played):
    return [str(line) for line in played.result.verdicts[0].every_line]


def test_the_range_must_be_chosen_until_each_has_one_of_their_own(fight):
    fight.taps("Group attack: Opponents").tap("Attack with 3")
    assert fight.page.problem == "Choose the range first."
    assert "Group attack at long range" in fight.taps("Long", "Attack with 3").result
    fight.taps("Undo", "Group attack: Opponents")
    assert "As before" not in fight.text
    fight.taps("Long", "Attack with 3", "Group attack: Opponents", "Guard 1")
    assert "As before" in fight.text
    assert "Guard 1 has already acted this turn." in fight.text


def test_ammunition_and_wear_are_logged(fight):
    assert told(together(fight, Range.POINT_BLANK, 21, 7)) == [
        "Kesh: Loses 3 Stamina",
        "Kesh: 42 of 45 Stamina left",
        "Kesh: Skeinsuit stops 4 (46 left)",
        "Guard 1: Uses 1 round (19 left)",
    ]


def test_one_who_last_struck_a_blow_takes_a_weapon_that_reaches(fight):
    fight.attack("Guard 1", "Nightstick", "Kesh", dice=[77])
    assert told(together(fight, Range.LONG, 77)) == [
        "Guard 1: Takes the auto pistol, which reaches",
        "Guard 1: Uses 1 round (19 left)",
    ]
    assert told(together(fight, None, 77)) == []


def test_one_with_nothing_that_reaches_says_so_even_at_a_remembered_range(fight):
    fight.attack("Guard 1", "Kesh", "Guard 1 →", "Long", dice=[77])
    fight.give("Guard 1", weapons=(Carried("nightstick"),))
    for band in (Range.LONG, None):
        assert told(together(fight, band)) == [
            "Guard 1: Does not attack: has nothing for long range"
        ]


def test_a_stray_grenade_can_catch_a_bystander(fight):
    fight.give("Guard 1", weapons=(Carried("frag-grenade", 1),))
    played = together(fight, Range.SHORT, 77, 3, fight["Oolo"].id, 20, 99)
    assert {"Oolo: Loses 10 Stamina", "Oolo: 50 of 60 Stamina left"} <= {*told(played)}


def test_one_who_is_empty_reloads_with_the_clip_that_fits(fight):
    clips = tuple(item_of(WARES[id], 2) for id in ("rifle-bulletclip", "pistol-bulletclip"))
    fight.give("Guard 1", weapons=(Carried("auto-pistol"),), items=clips)
    assert told(together(fight, Range.SHORT)) == [
        "Guard 1: Reloads the auto pistol, with 1 spare left"
    ]


def test_one_too_low_for_a_burst_fires_singly_and_keeps_the_spare(fight):
    fight.attack("Guard 1", "Burst", "Kesh", dice=[77])
    fight.give("Guard 1", weapons=(Carried("auto-pistol", 8, spare=1),))
    assert told(together(fight, Range.SHORT, 77)) == [
        "Guard 1: Low on ammunition: fires a single shot",
        "Guard 1: Uses 1 round (7 left)",
    ]
    fight.taps("Group attack: Opponents", "Guard 1", "Short", "Attack with 3")
    assert plan_of(fight.campaign, fight["Guard 1"].id).setting.mode is Mode.BURST


def test_one_too_low_for_the_dial_turns_it_down(fight):
    fight.give("Guard 1", weapons=(Carried("laser-pistol", 2, spare=1),))
    assert told(together(fight, Range.SHORT, 77)) == [
        "Guard 1: Low on ammunition: fires at 2 SEU",
        "Guard 1: Uses 2 SEU (0 left)",
    ]


@pytest.mark.parametrize(
    ("weapon", "lost"), [("auto-pistol", "8 rounds"), ("laser-pistol", "8 SEU")]
)
def test_a_reload_says_what_it_throws_away(fight, weapon, lost):
    fight.give("Guard 1", weapons=(Carried(weapon, 8, spare=1),))
    assert f"throws away {lost}" in fight.taps("More for Guard 1", "Reload").result

"""What lasts from tap to tap and from battle to battle on the Battle screen, and what does not."""

import pytest

from frontier.campaign.zones.records import Enlisted, KeptMap, fighters, running
from frontier.zones.samples import DOCKS
from tests.ui.zones import Table, ada_against_bob, sample_battle


@pytest.fixture
def sample():
    return sample_battle()


@pytest.fixture
def duel():
    return ada_against_bob()


def change_side(table, name, side):
    return table.tap(f"Edit {name}").tap(side).tap("Save")


def test_a_hero_who_fought_for_the_foes_comes_back_with_their_wounds(sample):
    change_side(sample, "Brock", "Foes").edit("Brock", lost=2).end("Heroes win")
    brock = sample["Brock"]
    assert (brock.side, brock.zone, brock.lost, brock.decides) == ("heroes", None, 2, False)
    assert "Brock Goes back to the heroes" in sample.text


def test_a_foe_who_joined_the_heroes_stays_as_one_of_them(sample):
    change_side(sample, "Warlord", "Heroes").end("Heroes win")
    assert "Warlord Stays with the heroes" in sample.text
    change_side(sample.tap("Sample battle"), "Warlord", "Foes").end("Heroes win")
    assert [f.name for f in fighters(sample.campaign).values()][3:] == ["Warlord"]


def test_a_foe_put_among_the_heroes_and_back_leaves_with_the_foes(duel):
    duel.add("foe", name="Cy")
    change_side(change_side(duel, "Cy", "Heroes"), "Cy", "Foes").end("Heroes win")
    assert [fighter.name for fighter in fighters(duel.campaign).values()] == ["Ada"]


def test_the_sample_changes_nothing_of_the_heroes(sample):
    sample.edit("Sable", lost=4).edit("Brock", lost=2, integrity_lost=5, dissolved=10)
    sample.tap("Edit Imre").tap("Remove").end("Nobody wins")
    before = dict(sample.campaign.all(Enlisted))
    sample.tap("Sample battle")
    assert (sample["Sable"].zone, sample["Brock"].zone) == (None, "airlock")
    assert sample.end("Nobody wins").campaign.all(Enlisted) == before


def test_the_sample_does_not_raise_its_fallen_heroes_but_says_what_to_do(sample):
    sample.edit("Sable", lost=4).edit("Brock", lost=5).edit("Imre", lost=4).tap("End the battle")
    sample.tap("Sample battle")
    assert sample.page.problem == "Every hero is out of action. Tap Recover on one, or add a hero."
    assert running(sample.tap("Recover").tap("Sample battle").campaign)


def test_a_hero_who_is_absent_can_be_edited_healed_and_brought_in(sample):
    sample.edit("Imre", lost=3, zone="")
    assert "Not in this battle Imre" in sample.text
    imre = sample.edit("Imre", skill=99).tap("Recover").tap("Bring in")["Imre"]
    assert (imre.skill, imre.lost, imre.zone) == (99, 0, "crates")
    assert "Not in this battle" not in sample.text


@pytest.mark.parametrize("again", [[], ["Token: Brock"]], ids=["at once", "by the token"])
def test_moving_keeps_the_target_and_the_weapon(sample, again):
    sample.tap("Token: Brock").tap("Token: Bodyguards").tap("Brock →").tap("Arc maul").tap("Close")
    for name in (*again, "Zone: Hangar"):
        sample.tap(name)
    assert "Brock → Bodyguards: arc maul Out of range: 1 link away" in sample.text


def test_the_weapon_in_hand_and_a_changed_roll_leave_the_fighters_weapons_alone(sample):
    sample.tap("Sable →").tap("Phase lance").tap("Attack").key_in(95)
    sample.tap("Dice").tap("Change").key_in(96)
    assert sample.history.latest.title == "Changed: Sable attacks Warlord: Phase lance"
    assert sample["Sable"].weapons == ("rifle", "phase-lance")


@pytest.mark.parametrize("taps", [["Token: Brock", "Token: Raiders"], ["Edit map", "Zone: Crates"]])
@pytest.mark.parametrize("elsewhere", [False, True], ids=["here", "in another tab"])
def test_no_selection_or_map_editing_carries_into_the_next_battle(sample, taps, elsewhere):
    for name in taps:
        sample.tap(name)
    drafts = dict(sample.platform.drafts)
    sample.end("Nobody wins").tap("Sample battle")
    if elsewhere:
        sample.platform.drafts = drafts
        sample = Table(sample.platform)
    assert "Sable → Warlord" in sample.text


def test_the_last_map_is_offered_again(sample):
    sample.end("Heroes win").tap("New battle").end("Nobody wins")
    assert Table(sample.platform).tap("Fight here: The last map").terrain == DOCKS


def test_a_kept_map_outlasts_other_battles_until_it_is_deleted(duel):
    duel.tap("Edit map").tap("Add zone").tap("Save")
    mine = duel.terrain
    duel.tap("Battle menu").tap("Keep this map").enter("keep-map.name", "Mine").tap("Keep")
    duel.end("Nobody wins").tap("Sample battle").end("Nobody wins").tap("Fight here: Mine")
    assert (duel.terrain, duel["Ada"].zone) == (mine, "near")
    assert not duel.end("Nobody wins").tap("Delete Mine").offers("Fight here: Mine")


def test_a_map_kept_under_a_name_in_use_says_that_it_replaces_the_other(duel):
    duel.tap("Battle menu").tap("Keep this map")
    assert duel.tap("Keep").page.problem == "Name: give the map one."
    duel.enter("keep-map.name", "the last map").tap("Keep")
    assert duel.page.problem == "Name: “The last map” changes with each battle. Pick another."
    duel.enter("keep-map.name", "Mine").tap("Keep").tap("Edit map").tap("Add zone").tap("Save")
    duel.tap("Battle menu").tap("Keep this map").enter("keep-map.name", "MINE").tap("Replace")
    assert [len(kept.terrain.zones) for kept in duel.campaign.all(KeptMap).values()] == [3]


def test_the_odds_against_a_protected_boss_say_whose_they_are(sample):
    sample.give("Bodyguards", protecting=sample["Warlord"].id).tap("Token: Warlord")
    assert "critical 7% · falls on Bodyguards: wiped out" in sample.text
    assert "members on average" in sample.text
    assert (
        "A hit on Warlord falls on Bodyguards. Bodyguards: wiped out" in sample.tap("Sable →").text
    )


def test_the_odds_count_what_a_foe_spends_automatically(duel):
    """With nine shield levels it takes 310: 66 doubled, 44 or 55 tripled, 22 or 33 four times."""
    duel.edit("Bob", lost=4)
    assert "out of action 52% · costs them 0.5 health on average" in duel.text
    duel.edit("Bob", shield=9)
    assert "out of action 1.2% · costs them 0.0 health on average, after spending" in duel.text
    assert "Bob, who spends automatically: out of action 1.2%" in duel.tap("Ada →").text


def test_the_odds_against_one_who_is_asked_are_given_with_and_without_a_spend(duel):
    text = duel.tap("Attack").key_in(100).tap("Bob →").text
    assert "Ada, with the suggested spend: out of action" in text
    assert "With nothing spent: out of action" in text


def test_a_gang_counts_once_toward_an_attack_whether_ordered_or_on_auto():
    table = Table().tap("Sample: a boss and 200 minions")

    def swarm_up():
        return table.tap("Token: Swarm 7").tap("Token: Swarm 7")

    def next_round():
        table.tap("Battle menu").tap("Next round now")

    swarm_up().tap("Swarm 7 Nobody").tap("Support the boss")
    next_round()
    assert "this gang already counts" in swarm_up().tap("Swarm 7 Nobody").text
    table.tap("Support the boss")
    next_round()
    assert "Already supports Warlord" in swarm_up().tap("Auto turn").text
    assert table["Warlord"].support == 40

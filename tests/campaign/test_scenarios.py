"""Whole fights, simulated: against exact odds where there are any, and as the tactics say."""

from collections import Counter
from dataclasses import replace
from itertools import count
from random import Random

import pytest

from frontier import (
    WEAPONS,
    Abilities,
    Attack,
    Character,
    HouseRules,
    InputError,
    Setting,
    Situation,
    System,
    Target,
    attack_odds,
)
from frontier.campaign.core.state import key_of
from frontier.campaign.exchange.comparison import Comparison
from frontier.campaign.scenarios import scenarios, simulate
from frontier.campaign.starfrontiers.combatants import Combatant, Plan
from frontier.campaign.starfrontiers.fight.encounters import SaveEncounter, sample_ambush
from frontier.campaign.starfrontiers.fight.ending import EndFight
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine.odds import completed
from frontier.engine.sampling import Tally, Thrower, sample
from frontier.starfrontiers.gear.weapons import Carried, Range
from frontier.starfrontiers.odds.dropping import shots_to_drop
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.skirmish import Belligerent, Skirmish
from frontier.zones.clash import Clash
from frontier.zones.fighters import Fighter, Side
from frontier.zones.odds import zones_odds
from frontier.zones.terrain import Terrain, Zone
from tests.campaign.saves import commit

SURE = Situation(final_chance=55)
SHOOTER = Character(id="shooter", abilities=Abilities(stamina=9_999))
DUMMY = Character(id="dummy", conditions=(Condition(State.LYING_STILL),))


def firing_range(system=System.BASE, shooter=SHOOTER, dummy=DUMMY, weapon="laser-pistol"):
    fighters = (Belligerent(shooter, 0, weapon, Setting(seu=4), SURE), Belligerent(dummy, 1))
    return Skirmish("Range", ("Shooter", "Dummy"), fighters, HouseRules(system))


def tally_of(scenario, runs):
    name, trial = next(iter(scenario.trials.items()))
    return completed(sample({name: trial}, runs, 1))[name]


def over_at_once(tally):
    """The estimated share of fights that end in their first turn."""
    return Tally(tally.runs, winners=Counter({0: tally.lengths[1]})).wins(0)


def shot(dummy=DUMMY, weapon="laser-pistol", **setting):
    return Attack(
        attacker=SHOOTER,
        weapon=WEAPONS[weapon],
        targets=[Target(dummy)],
        setting=Setting(**setting),
        situation=SURE,
    )


def test_the_length_of_a_one_sided_fight_agrees_with_the_exact_shots_to_drop():
    dummy = replace(DUMMY, suit="skeinsuit")
    exact = completed(shots_to_drop(shot(dummy, "gyrojet-rifle"), HouseRules(System.BASE), 60))
    mean = float(sum(number * odds for number, odds in enumerate(exact.on_shot, start=1)))
    length = tally_of(firing_range(dummy=dummy, weapon="gyrojet-rifle"), 400).length
    assert length.low < mean < length.high


@pytest.mark.parametrize("system", System)
def test_fights_won_in_one_turn_agree_with_the_exact_odds_of_one_shot(system):
    dummy = replace(DUMMY, abilities=Abilities(stamina=22))
    exact = attack_odds(shot(dummy, seu=4), HouseRules(system))
    share = over_at_once(tally_of(firing_range(system, dummy=dummy), 600))
    assert share.low < exact.dead + exact.unconscious < share.high


def test_a_battle_won_in_one_round_agrees_with_the_exact_odds_of_one_attack():
    hero = Fighter(id="hero", skill=70, zone="here")
    foe = Fighter(id="foe", side=Side.FOES, guts=20, muscles=65, stunned=99, zone="here")
    tally = tally_of(Clash("Duel", Terrain((Zone("here", "Here"),)), (hero, foe)), 600)
    share = over_at_once(tally)
    assert share.low < zones_odds(70, foe).out_of_action < share.high
    assert tally.fate("foe", "dead").value == tally.wins(0).value == 1


def test_only_liebelings_rules_leave_permanent_wounds():
    tallies = simulate(firing_range(), runs=60)
    maimed = {name: tally.fates["dummy", "permanent_wound"] > 0 for name, tally in tallies.items()}
    assert maimed == {"base": False, "liebeling": True, "verreault": False, "both": True}


def test_a_shooter_out_of_ammunition_fights_on_with_bare_hands():
    shooter = replace(SHOOTER, weapons=(Carried("laser-pistol", 3), Carried("frag-grenade", 9)))
    tally = tally_of(firing_range(shooter=shooter), 20)
    assert tally.wins(0).value == 1
    armed = tally_of(firing_range(), 20)
    assert tally.fate("dummy", "dead").value < 0.5 < armed.fate("dummy", "dead").value


def test_a_fight_that_nobody_can_win_is_a_draw():
    scenario = firing_range(shooter=replace(SHOOTER, conditions=DUMMY.conditions))
    *_, ending = scenario.trials["base"](Thrower(Random(1)))
    assert (ending.winner, ending.length) == (None, 100)


def test_a_shared_fight_leaves_notes_credits_and_experience_behind():
    private = replace(SHOOTER, notes="Works for the Sathar", credits=900, xp=12)
    assert Comparison.of_fight(firing_range(shooter=private), 10, 1).scenario == firing_range()


def test_a_fight_needs_two_sides():
    with pytest.raises(InputError, match="two of its sides"):
        Skirmish("Alone", ("A", "B"), (Belligerent(SHOOTER, 0),))


def test_running_and_saved_fights_are_offered_before_the_samples_and_are_left_untouched():
    stored, ids = StoredCampaign.new("Test"), (f"id-{number}" for number in count())
    commit(stored, sample_ambush(stored.campaign, ids.__next__))
    stored.session.run(SaveEncounter("dock", "Dock"))
    assert [option.id for option in scenarios(stored.campaign)][:3] == [
        "fight",
        "dock",
        "sample-pirates",
    ]
    stored.session.run(EndFight())
    before = stored.campaign.items()
    saved = next(iter(scenarios(stored.campaign).values()))()
    assert (saved.title, len(saved.cast)) == ("Dock", 10)
    assert simulate(saved, runs=1).keys() == {"base", "liebeling", "verreault", "both"}
    assert stored.campaign.items() == before


@pytest.mark.parametrize(
    ("last", "kept"), [("knife", "knife"), ("bare-hands", "bare-hands"), ("rocket-launcher", None)]
)
def test_a_fights_last_weapon_is_simulated_only_if_it_is_still_on_the_sheet(last, kept):
    stored, ids = StoredCampaign.new("Test"), (f"id-{number}" for number in count())
    commit(stored, sample_ambush(stored.campaign, ids.__next__))
    place = Combatant(plan=Plan(last))
    campaign = stored.campaign.after({key_of(Combatant, "sample-human"): place})
    fight = next(iter(scenarios(campaign).values()))()
    assert [f.weapon for f in fight.fighters if f.character.name == "Marit"] == [kept]


def test_changing_to_a_shorter_gun_does_not_bring_the_target_to_point_blank():
    def length(band):
        shooter = replace(SHOOTER, weapons=(Carried("electrostunner", 20, 99),))
        fighters = (Belligerent(shooter, 0, situation=Situation(range=band)), Belligerent(DUMMY, 1))
        return tally_of(Skirmish("Range", ("Shooter", "Dummy"), fighters), 10).length

    assert length(Range.LONG) == length(Range.MEDIUM) != length(Range.POINT_BLANK)

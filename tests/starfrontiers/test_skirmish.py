"""A simulated fight plays by the table's rules, and a seed keeps its fights."""

from frontier import Abilities, Belligerent, Character, HouseRules, Skirmish, read_table, simulate
from frontier.campaign.core.state import Campaign
from frontier.campaign.scenarios import scenarios
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.creatures import NaturalDefences, Threat


def shooting_a_giant(rules):
    """Shoot at one who can't shoot back, and whom no damage can kill in 100 turns."""
    gunner = Character(id="gunner", weapons=(Carried("laser-pistol", 20, 99),))
    still = (Condition(State.LYING_STILL),)
    giant = Character(id="giant", abilities=Abilities(stamina=99_999), conditions=still)
    fighters = (Belligerent(gunner, 0), Belligerent(giant, 1))
    tallies = simulate(Skirmish("Giant", ("Us", "Them"), fighters, rules), runs=5)
    return {name: tallies[name].fates["giant", "dead"] for name in ("base", "verreault")}


def test_an_own_table_whose_every_row_kills_is_played_under_the_system_that_rolls_on_it():
    deadly = read_table("Deadly\n01-50 Heart [dead]\n51-00 Head [dead]")
    stock = HouseRules()
    assert shooting_a_giant(stock) == {"base": 0, "verreault": 0}
    own = stock.with_table(deadly, "ranged-critical")
    assert shooting_a_giant(own) == {"base": 0, "verreault": 5}


def wins_against_the_still(weapons, *immunities, lent=None):
    """Count wins in five fights, against targets who can't fight back and whom no fist hurts."""
    gunner = Character(id="gunner", weapons=tuple(Carried(id, 10, 99) for id in weapons))
    fighters = [Belligerent(gunner, 0, lent)]
    for threat in immunities:
        target = Character(
            id=threat.id,
            abilities=Abilities(stamina=10),
            conditions=(Condition(State.LYING_STILL),),
            natural_defences=NaturalDefences(immune=(threat, Threat.MELEE)),
        )
        fighters.append(Belligerent(target, 1))
    tally = simulate(Skirmish("Lair", ("Us", "Them"), tuple(fighters)), runs=5)["base"]
    return 5 * tally.wins(0).value


def test_a_fighter_turns_to_a_weapon_that_each_target_is_not_immune_to():
    both = ("needler-pistol", "laser-pistol")
    assert wins_against_the_still(both, Threat.NEEDLE) == 5
    assert wins_against_the_still(both, Threat.NEEDLE, Threat.LASER) == 5
    assert wins_against_the_still(["laser-pistol"], Threat.NEEDLE, lent="needler-rifle") == 5
    assert wins_against_the_still(["needler-pistol"], Threat.NEEDLE) == 0


def test_a_seed_gives_the_fights_that_its_links_showed():
    sample = next(iter(scenarios(Campaign()).values()))()
    lengths = simulate(sample, runs=10, seed=1)["both"].lengths
    assert sorted(lengths.elements()) == [6, 9, 10, 11, 11, 11, 12, 13, 15, 30]


def test_one_who_has_surrendered_stays_out_whatever_time_does_to_them():
    gunner = Character(id="gunner", weapons=(Carried("laser-pistol", 20, 99),))
    guard = Character(id="guard", conditions=(Condition(State.LYING_STILL),))
    captive = Character(
        id="captive", conditions=(Condition(State.SURRENDERED), Condition(State.COUGHING, 50))
    )
    fighters = (Belligerent(gunner, 0), Belligerent(guard, 1), Belligerent(captive, 1))
    tally = simulate(Skirmish("Yield", ("Us", "Them"), fighters), runs=5)["base"]
    assert (tally.wins(0).value, tally.fates["captive", "dead"]) == (1, 0)

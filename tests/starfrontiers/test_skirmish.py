"""A simulated fight plays by the table's rules, and a seed keeps its fights."""

from frontier import Abilities, Belligerent, Character, HouseRules, Skirmish, read_table, simulate
from frontier.campaign.core.state import Campaign
from frontier.campaign.scenarios import scenarios
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.conditions import Condition, State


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


def test_a_seed_gives_the_fights_that_its_links_showed():
    sample = next(iter(scenarios(Campaign()).values()))()
    lengths = simulate(sample, runs=10, seed=1)["both"].lengths
    assert sorted(lengths.elements()) == [6, 9, 10, 11, 11, 11, 12, 13, 15, 30]

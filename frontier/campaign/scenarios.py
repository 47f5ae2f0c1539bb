"""The fights of a campaign that can be simulated: running, saved, and our samples."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import count

from frontier.campaign.core.names import told_apart
from frontier.campaign.core.state import Campaign, key_of
from frontier.campaign.starfrontiers import combatants as fights
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.fight.copies import rested
from frontier.campaign.starfrontiers.fight.encounters import Encounter, sample_ambush, stage
from frontier.campaign.starfrontiers.fight.roster import add_copies
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.samples import OPPONENTS, PARTY
from frontier.campaign.starfrontiers.state import Member, Role, campaign_under, rules_of
from frontier.campaign.zones import records as battles
from frontier.engine.sampling import Tally, sample
from frontier.starfrontiers.skirmish import Belligerent, Skirmish
from frontier.zones import samples
from frontier.zones.clash import Clash
from frontier.zones.fill_ins import FillIns
from frontier.zones.weapons import Weapon

Scenario = Skirmish | Clash


@dataclass(frozen=True, slots=True)
class ScenarioOption:
    """A scenario as a list offers it. One with `opponents`, by name, is a saved encounter."""

    id: str
    label: str
    kind: type[Scenario] = Skirmish
    opponents: tuple[str, ...] | None = None


RUNNING_FIGHT = ScenarioOption("fight", "The running fight")
RUNNING_BATTLE = ScenarioOption("battle", "The running battle", Clash)

Builders = dict[ScenarioOption, Callable[[], Scenario]]


def scenarios(campaign: Campaign, *, healed: bool = False) -> Builders:
    """List what can be simulated, each with the function that builds it.

    Saved encounters meet the party as it is, or `healed`.
    """
    found: Builders = {}
    if fights.running(campaign):
        found[RUNNING_FIGHT] = partial(_skirmish, campaign, RUNNING_FIGHT.label)
    if battles.running(campaign):
        found[RUNNING_BATTLE] = partial(_clash, campaign)
    encounters = campaign.all(Encounter)
    for id in sorted(encounters, key=lambda id: (encounters[id].name, id)):
        saved = encounters[id]
        names = tuple(each.character.name for each in saved.opponents)
        option = ScenarioOption(id, saved.name, opponents=names)
        found[option] = partial(_saved, campaign, saved, healed=healed)
    for option, build in _SAMPLES.items():
        found[option] = partial(build, campaign, option.label)
    return found


def simulate(scenario: Scenario, runs: int = 1_000, seed: int = 1) -> dict[str, Tally]:
    """Play it `runs` times; a Star Frontiers fight, that many under each critical system."""
    tallies: dict[str, Tally] = {}
    for progress in sample(scenario.trials, runs, seed):
        tallies = progress or tallies
    return tallies


def names_in(scenario: Scenario) -> dict[str, str]:
    """Give everyone's name by id, numbered where two share one."""
    return dict(zip(scenario.cast, told_apart([*scenario.cast.values()]), strict=True))


def _skirmish(campaign: Campaign, title: str) -> Skirmish:
    fight = fights.current(campaign)
    fighters = []
    for character, place in fights.line_up(campaign):
        fighter = Belligerent(character, place.side, cover=place.cover, movement=place.movement)
        if plan := place.plan:
            fighter = replace(
                fighter,
                weapon=plan.weapon if character.has_weapon(plan.weapon) else None,
                setting=plan.setting,
                situation=plan.situation,
            )
        fighters.append(fighter)
    surprised = tuple(number for number, side in enumerate(fight.sides) if side.surprised)
    sides = tuple(side.name for side in fight.sides)
    return Skirmish(title, sides, tuple(fighters), rules_of(campaign), surprised)


def _clash(campaign: Campaign) -> Clash:
    field, own = battles.field_of(campaign), tuple(campaign.all(Weapon).values())
    fighters, due = tuple(field.fighters.values()), battles.current(campaign).due
    return Clash(RUNNING_BATTLE.label, field.terrain, fighters, own, field.rules, due)


def _saved(campaign: Campaign, encounter: Encounter, *, healed: bool) -> Skirmish:
    kept: dict[str, object] = {}
    for id, member in campaign.all(Member).items():
        if member.role is not Role.EXTRA:
            character = rested(member.character, rules_of(campaign)) if healed else member.character
            kept[key_of(Member, id)] = replace(member, character=character)
    scratch = campaign_under(rules_of(campaign)).after(kept)
    return _staged(stage(scratch, encounter, _ids().__next__), encounter.name)


def _ambush(campaign: Campaign, title: str) -> Skirmish:
    return _staged(sample_ambush(campaign_under(rules_of(campaign)), _ids().__next__), title)


def _four_a_side(campaign: Campaign, title: str) -> Skirmish:
    change = enrol(SheetChange(campaign_under(rules_of(campaign)), title), PARTY, Role.PARTY)
    pirate = next(opponent for opponent in OPPONENTS if opponent.id == "sample-pirate")
    add_copies(change, pirate, len(PARTY), 1, _ids().__next__)
    return _staged(change, title)


def _docks(campaign: Campaign, title: str) -> Clash:
    fighters, own = (*samples.HEROES, *samples.RAIDERS), tuple(campaign.all(Weapon).values())
    return Clash(title, samples.DOCKS, fighters, own, campaign.one(FillIns))


_SAMPLES: dict[ScenarioOption, Callable[[Campaign, str], Scenario]] = {
    ScenarioOption("sample-pirates", "Sample: four against four pirates"): _four_a_side,
    ScenarioOption("sample-ambush", "Sample: the ambush"): _ambush,
    ScenarioOption("sample-battle", "Sample: a battle in The Frontier", Clash): _docks,
}


def _staged(change: SheetChange, title: str) -> Skirmish:
    return _skirmish(change.outcome, title)


def _ids() -> Iterator[str]:
    """Give the same ids each time, so that the same scenario compares equal."""
    return (f"extra-{number:03d}" for number in count(1))

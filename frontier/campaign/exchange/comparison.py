"""A question for the Odds screen, whole in itself, so that it can travel in a link."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.links import unpack
from frontier.campaign.scenarios import Scenario
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.attacks import AttackOrder
from frontier.campaign.starfrontiers.state import campaign_under, character_in, check_gear, rules_of
from frontier.campaign.storage.codec import from_data
from frontier.campaign.storage.layout import FORMAT
from frontier.campaign.storage.migrations import migrate
from frontier.engine import InputError, Term
from frontier.engine.limits import Between, Count, Length
from frontier.engine.sampling import Trial
from frontier.starfrontiers.gear.weapons import Kind, Weapon
from frontier.starfrontiers.house_rules import HouseRules, System
from frontier.starfrontiers.odds.studies import with_target_shooting
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.rulesets import for_figures, rulesets
from frontier.starfrontiers.skirmish import Skirmish
from frontier.zones.clash import Clash

Seed = Annotated[int, Between(0, 999_999_999)]
Runs = Annotated[int, Between(10, 100_000)]


class Topic(Term):
    SHOT = "shot", "One shot"
    DROP = "drop", "To drop"
    CHOICE = "choice", "Choices"
    FIGHT = "fight", "A fight"


@dataclass(frozen=True, slots=True)
class Comparison:
    """What is compared: an attack between stand-ins under some rules, or a fight with its seed.

    Its rules have only the own tables that bear on it. `charted` is the stock system that an
    attack's charts show in place of the table's own rules. If its simulation was stopped,
    `stopped_at` has the fights played of each trial, in order.
    """

    topic: Topic
    attack: AttackOrder | None = None
    rules: HouseRules = HouseRules()
    skirmish: Skirmish | None = None
    clash: Clash | None = None
    runs: Runs = 1_000
    seed: Seed = 1
    format: int = FORMAT
    stopped_at: Annotated[tuple[Count, ...], Length(len(System) + 1)] = ()
    charted: System | None = None

    @classmethod
    def of_attack(
        cls, topic: Topic, order: AttackOrder, campaign: Campaign, charted: System | None = None
    ) -> "Comparison":
        """Detach an attack from its campaign: saved characters become stand-ins."""

        def detached(actor: Actor) -> Actor:
            return Actor(stand_in=_public(character_in(campaign, actor.id))) if actor.id else actor

        marks = tuple(replace(mark, who=detached(mark.who)) for mark in order.targets)
        order = replace(order, attacker=detached(order.attacker), targets=marks)
        rules = rules_for_attack(rules_of(campaign), order.weapon_in(campaign), topic)
        return cls(topic, order, rules, charted=charted)

    @classmethod
    def of_fight(cls, scenario: Scenario, runs: int, seed: int) -> "Comparison":
        if isinstance(scenario, Clash):
            return cls(Topic.FIGHT, clash=scenario, runs=runs, seed=seed)
        fighters = tuple(replace(f, character=_public(f.character)) for f in scenario.fighters)
        rules = for_figures(scenario.rules, scenario.weapons)
        skirmish = replace(scenario, fighters=fighters, rules=rules)
        return cls(Topic.FIGHT, skirmish=skirmish, runs=runs, seed=seed)

    @classmethod
    def read(cls, code: str) -> "Comparison":
        data = unpack(code)
        data = migrate({"format": data["format"], "comparison": data})["comparison"]
        comparison = from_data(data | {"format": FORMAT}, cls)
        if (comparison.scenario if comparison.topic is Topic.FIGHT else comparison.attack) is None:
            raise InputError("That link holds nothing to compare.")
        if skirmish := comparison.skirmish:
            for fighter in skirmish.fighters:
                check_gear(fighter.character, skirmish.rules)
        return replace(
            comparison, attack=comparison.attack and comparison.attack.fitted(comparison.campaign)
        )

    @property
    def scenario(self) -> Scenario | None:
        return self.skirmish or self.clash

    @property
    def campaign(self) -> Campaign:
        return campaign_under(self.rules)

    @property
    def rulesets(self) -> dict[str, HouseRules]:
        """The rules that are compared, by name, the table's own first. The Frontier has none."""
        if self.topic is not Topic.FIGHT:
            assert self.attack
            return rulesets(self.rules, [self.attack.weapon_in(self.campaign)])
        return rulesets(self.skirmish.rules, self.skirmish.weapons) if self.skirmish else {}

    @property
    def trials(self) -> dict[str, Trial]:
        """The ways to play its fight: one for each of the `rulesets`."""
        if self.skirmish:
            return {name: self.skirmish.trial(rules) for name, rules in self.rulesets.items()}
        return self.clash.trials if self.clash else {}


def rules_for_attack(rules: HouseRules, weapon: Weapon, topic: Topic) -> HouseRules:
    """Keep the own tables that an attack needs, and those that changing it may call for."""
    weapons = [weapon]
    if topic is Topic.CHOICE and weapon.kind is Kind.GUN:
        kept = for_figures(with_target_shooting(rules), weapons, spare=True)
        return replace(kept, system=rules.system)
    return for_figures(rules, weapons, spare=True)


def _public(character: Character) -> Character:
    """Leave out what is private, and has no bearing on a fight. Items keep their masses."""
    items = tuple(
        replace(item, id=str(number), name="Item", note="")
        for number, item in enumerate(character.items)
        if not item.stowed and (item.ware or item.grams)
    )
    weapons = tuple(replace(held, note="") for held in character.weapons)
    return replace(
        character, notes="", credits=0, xp=0, items=items, weapons=weapons, worn_notes={}
    )

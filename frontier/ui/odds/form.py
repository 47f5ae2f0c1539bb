"""What is set up on the Odds screen."""

from dataclasses import dataclass, field, replace
from typing import Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.comparison import Runs, Seed, Topic
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.attacks import AttackOrder
from frontier.campaign.starfrontiers.state import campaign_under
from frontier.engine.limits import Id
from frontier.starfrontiers.house_rules import HouseRules, System
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.skills import GUN_SKILLS
from frontier.ui.framework.forms import Form
from frontier.ui.parts.attack import revised_order

_TRAINED_SHOT = AttackOrder(Actor(stand_in=Character(skills=dict.fromkeys(GUN_SKILLS, 2))))


@dataclass(frozen=True)
class OddsForm(Form):
    """The question, with an attack and a fight to ask it about.

    `system` is a stock one that the charts show in place of the table's rules. An attack from
    a link keeps the `senders_rules`, with their gear, in place of the campaign's.
    """

    NAME = "odds"

    topic: Topic = Topic.SHOT
    attack: AttackOrder = field(default_factory=lambda: _TRAINED_SHOT)
    system: System | None = None
    senders_rules: HouseRules | None = None
    scenario: Id | None = None
    healed: bool = False
    runs: Runs = 200
    seed: Seed = 1

    def attack_campaign(self, campaign: Campaign) -> Campaign:
        """Give the campaign that the attack is made in: this one, or one of the sender's rules."""
        return campaign_under(self.senders_rules) if self.senders_rules else campaign

    def fitted(self, campaign: Campaign) -> Self:
        attack = self.attack.fitted(self.attack_campaign(campaign))
        return replace(self, attack=replace(attack, targets=attack.targets[:1]))

    def revised(self, before: Self, campaign: Campaign) -> Self:
        attack = revised_order(self.attack, before.attack, self.attack_campaign(campaign))
        return replace(self, attack=attack)

"""Keeping a character's gear in order."""

from dataclasses import dataclass, replace

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.members import bookkeeping
from frontier.campaign.starfrontiers.shopping import billed
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import InputError
from frontier.engine.limits import Id
from frontier.starfrontiers.kit.trade import BillLine, recharge_cost


@dataclass(frozen=True, slots=True)
class RenewSuit(Command):
    """Replace a worn suit with a new one of its kind."""

    KIND = "renew-suit"

    who: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        if not character.suit:
            raise InputError(f"{character.name} wears no suit.")
        title = f"{character.name} has a new suit"
        return bookkeeping(campaign, title, replace(character, suit_wear=0))


@dataclass(frozen=True, slots=True)
class RechargePack(Command):
    """Fill a power pack, at 5 Cr a SEU unless the campaign does it for nothing."""

    KIND = "recharge-pack"

    who: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        if not character.pack.capacity:
            raise InputError(f"{character.name} has no power pack.")
        title = f"{character.name} recharges the {character.pack.label.lower()}"
        seu = max(0, character.pack.capacity - character.power)
        cost = recharge_cost(seu, rules_of(campaign))
        full = replace(character, power=character.pack.capacity)
        if not cost:
            return bookkeeping(campaign, title, full)
        return billed(campaign, title, full, [BillLine(f"{seu} SEU", cost)])


@dataclass(frozen=True, slots=True)
class SwitchParabattery(Command):
    """Power their prostheses, or leave them dead."""

    KIND = "switch-parabattery"

    who: Id
    on: bool

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        title = f"{character.name}: parabattery {'on' if self.on else 'off'}"
        return bookkeeping(campaign, title, replace(character, battery=self.on))

"""Restock, and what it would cost."""

from dataclasses import dataclass

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.shopping import Restock, restocking
from frontier.starfrontiers.kit.trade import Charge
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.services import Commands
from frontier.ui.party.basket import debt_warning


@dataclass(frozen=True)
class Bill:
    """What Restock would charge somebody, and the credits that it would leave."""

    charges: list[Charge]
    total: int
    left: int
    warnings: list[str]

    @classmethod
    def of(cls, campaign: Campaign, id: str) -> "Bill":
        who, charges = restocking(campaign, id)
        total = sum(charge.credits for charge in charges)
        return cls(charges, total, who.credits - total, debt_warning(who, total))


@handler
def restock(id: str, *, commands: Commands) -> None:
    commands.run(Restock(id))

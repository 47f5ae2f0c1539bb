"""Restock: what it would cost, and the bill once it is paid."""

from dataclasses import dataclass

from frontier.campaign.core.session import Session
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.shopping import Restock, restocking
from frontier.campaign.starfrontiers.state import character_in
from frontier.engine import InputError
from frontier.starfrontiers.kit.trade import BillLine
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page, Scratch
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.shell import navigation


def debt_warning(who: Character, cost: int) -> list[str]:
    if not cost or cost <= who.credits:
        return []
    return [f"Too few credits: {who.name} would owe {cost - who.credits:,}\xa0Cr."]


@dataclass(frozen=True)
class Bill:
    """What Restock would charge somebody. If their kit has no room, there is only a warning."""

    charges: tuple[BillLine, ...] = ()
    total: int = 0
    warnings: tuple[str, ...] = ()

    @classmethod
    def of(cls, campaign: Campaign, id: str) -> "Bill":
        try:
            who, charges = restocking(campaign, id)
        except InputError as no_room:
            return cls(warnings=(str(no_room),))
        total = sum(charge.credits for charge in charges)
        return cls(tuple(charges), total, tuple(debt_warning(who, total)))


@dataclass
class PaidBill(Scratch):
    bill: Bill = Bill()


@dataclass(frozen=True)
class ReceiptView(View):
    TEMPLATE = "party/receipt.html"

    who: Character
    bill: Bill


@dialog
def receipt(id: str, *, campaign: Campaign, paid: PaidBill) -> ReceiptView:
    return ReceiptView(character_in(campaign, id), paid.bill)


@handler
def restock(id: str, *, campaign: Campaign, commands: Commands, page: Page) -> None:
    bill = Bill.of(campaign, id)
    commands.run(Restock(id), quietly=True)
    page.scratch(PaidBill).bill = bill
    page.open(receipt, id)


@handler
def take_back(*, page: Page, session: Session, reader: Reader) -> None:
    if (latest := reader.latest) and latest.kind == Restock.KIND:
        navigation.undo(page=page, session=session, reader=reader)
    page.close()

"""Experience and pay for many at once."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command
from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import MAX_PER_TYPE, Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.giving import paid, shares
from frontier.campaign.starfrontiers.members import within_limits
from frontier.campaign.starfrontiers.state import Role, roster_of
from frontier.engine import InputError
from frontier.engine.limits import Between, Id, Length, Phrase

Ids = Annotated[tuple[Id, ...], Length(MAX_PER_TYPE)]
Points = Annotated[int, Between(0, 999)]
Pay = Annotated[int, Between(0, 999_999_999)]


def living_party(campaign: Campaign) -> tuple[str, ...]:
    """List the ids of those who share in an award, unless the referee says otherwise."""
    return tuple(who.id for who in roster_of(campaign, Role.PARTY) if not who.death)


@dataclass(frozen=True, slots=True)
class AwardParty(Command):
    """Give some of the party `xp` each, and `credits` each or to `split` among them."""

    KIND = "award-party"

    who: Ids
    xp: Points = 0
    credits: Pay = 0
    split: bool = False
    reason: Phrase = ""

    @property
    def amounts(self) -> str:
        """Word what is awarded. That is empty if nothing is."""
        xp, pay = f"{self.xp} XP" if self.xp else "", f"{self.credits:,} Cr" if self.credits else ""
        if pay and self.split:
            return f"{xp} each and {pay} to split" if xp else f"{pay} to split"
        return f"{' and '.join(filter(None, (xp, pay)))} each" if xp or pay else ""

    def apply(self, campaign: Campaign) -> SheetChange:
        party = {who.id: who for who in roster_of(campaign, Role.PARTY) if who.id in self.who}
        if not party:
            raise InputError("Choose at least one of the party.")
        if not self.amounts:
            raise InputError("Enter some XP, some pay, or both.")
        pay = shares(self.credits, [*party]) if self.split else dict.fromkeys(party, self.credits)
        change = SheetChange(campaign, f"{self.reason.strip() or 'Award'}: {self.amounts}")
        lines = []
        for id, before in party.items():
            who = replace(paid(before, pay[id]), xp=before.xp + self.xp)
            gains = _both(self.xp, pay[id], f"{self.xp} XP", f"{pay[id]:,} Cr") or "nothing"
            now = _both(self.xp, pay[id], f"{who.xp:,} XP", f"{who.credits:,} Cr")
            lines.append(Line(id, who.name, f"Gains {gains}", now and f"now {now}"))
            change.update(who)
        return within_limits(change.say("", lines))


def _both(xp: int, pay: int, of_xp: str, of_pay: str) -> str:
    """Join the words for whichever of the two were gained."""
    return " and ".join(words for gain, words in ((xp, of_xp), (pay, of_pay)) if gain)

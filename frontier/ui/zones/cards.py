"""A fighter as the Battle screen draws them: on a card, and as a token."""

import re
from dataclasses import dataclass

from frontier.engine import counted, signed
from frontier.ui.framework.views import View
from frontier.zones.fighters import Fighter, Kind
from frontier.zones.fill_ins import FillIns

_TOKEN_LETTERS = 10
_COPY_NUMBER = re.compile(r"\d{1,2}|#\d+|\(\d+\)")


@dataclass(frozen=True, slots=True)
class Card:
    """All that a fighter's card and token are drawn from. `role` is "attacker" or "target"."""

    who: Fighter
    rules: FillIns
    role: str = ""

    @property
    def health(self) -> int:
        return self.who.health(self.rules)

    @property
    def short_name(self) -> str:
        """The name on a token: a first name, or an initial and a number for one of many."""
        first, *rest = self.who.name.removeprefix("The ").split() or ["?"]
        if rest and _COPY_NUMBER.fullmatch(rest[-1]):
            return first[0] + rest[-1]
        if rest and rest[-1].isdigit():  # A serial number is part of the name.
            first = f"{first} {rest[-1]}"
        return first if len(first) <= _TOKEN_LETTERS else f"{first[: _TOKEN_LETTERS - 1]}…"

    @property
    def gauges(self) -> list[tuple[str, int, int]]:
        who = self.who
        gauges = [
            ("Members" if who.kind is Kind.GANG else "Health", self.health, who.levels(self.rules)),
            ("Integrity", who.integrity_left, who.integrity),
            ("Shield", who.shield_left, who.shield),
        ]
        return [gauge for gauge in gauges if gauge[2]]

    @property
    def numbers(self) -> str:
        who, bonus = self.who, self.who.gang_bonus(self.rules)
        skill = f"Skill {who.skill}" + (f", {signed(bonus)} for numbers" if bonus else "")
        return " · ".join(
            [skill, f"Muscles {who.soak}", *[f"Armour {who.armour}"] * bool(who.armour)]
        )

    @property
    def tags(self) -> list[tuple[str, str]]:
        who = self.who
        tags = [
            (not self.health, "Wiped out" if who.kind is Kind.GANG else "Out of action", "bad"),
            (who.stunned, f"Stunned, {counted(who.stunned, 'turn')}", "bad"),
            (who.burning, "On fire", "bad"),
            (who.scrap, "Armour is scrap", "warn"),
            (who.dissolved, f"Bones dissolved, −{who.dissolved}", "warn"),
            (who.support, f"Supported {signed(who.support)}", "good"),
            (who.protecting, "Protecting the boss", "good"),
            (who.trek, f"{counted(who.trek, 'move')} toward leaving", "good"),
        ]
        return [(text, tone) for present, text, tone in tags if present]


@dataclass(frozen=True)
class CardView(View):
    """A fighter in their side's list."""

    TEMPLATE = "zones/card.html"

    row: Card


@dataclass(frozen=True)
class TokenView(View):
    """A fighter on the map."""

    TEMPLATE = "zones/token.html"

    row: Card


@dataclass(frozen=True)
class RestingHeroView(View):
    """A hero who is in no battle. While one runs, they `can_join` it."""

    TEMPLATE = "zones/resting_hero.html"

    row: Card
    can_join: bool = False

"""A fighter as the Battle screen draws them: on a card, and as a token."""

from dataclasses import dataclass

from markupsafe import Markup

from frontier.engine import counted, signed
from frontier.ui.framework.emblems import plated_emblem
from frontier.ui.framework.views import View
from frontier.zones.fighters import Fighter, Kind, Side
from frontier.zones.fill_ins import FillIns

_GLYPHS = {
    Kind.FIGHTER: "M12 2a4.5 4.5 0 1 0 .01 0zM4 20c0-10 16-10 16 0z",  # One figure.
    Kind.BOSS: "M2 4l5.5 5L12 1l4.5 8L22 4l-2.5 12h-15zM4.5 17.5h15v3h-15z",  # A crown.
    Kind.GANG: (  # Three figures.
        "M12 8a3.2 3.2 0 1 0 .01 0zM6 22c0-9 12-9 12 0zM5 2a3 3 0 1 0 .01 0zM0 15c0-7 6-7 7.5-5"
        "L7 15zM19 2a3 3 0 1 0 .01 0zM24 15c0-7-6-7-7.5-5l.5 5z"
    ),
}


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
    def side(self) -> int:
        """The number of their side's colour and shape. Heroes have the party's."""
        return list(Side).index(self.who.side)

    @property
    def emblem(self) -> Markup:
        return plated_emblem(_GLYPHS[self.who.kind], self.side)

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
    """A fighter on the map, under a short `name`."""

    TEMPLATE = "zones/token.html"

    row: Card
    name: str


@dataclass(frozen=True)
class RestingHeroView(View):
    """A hero who is in no battle. While one runs, they `can_join` it."""

    TEMPLATE = "zones/resting_hero.html"

    row: Card
    can_join: bool = False

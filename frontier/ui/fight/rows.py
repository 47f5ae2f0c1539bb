"""The rows of the Fight screen, and what the players may see of them."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from frontier.campaign.core.journal import Entry
from frontier.campaign.starfrontiers.attacks import AttackOrder
from frontier.campaign.starfrontiers.combatants import PLAYERS, Combatant
from frontier.campaign.starfrontiers.state import Member, Role
from frontier.starfrontiers.care.upkeep import usable_weapon
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Field
from frontier.ui.parts import glance
from frontier.ui.parts.attack import AttackPreview


def secrets(app: App) -> set[str]:
    """Whose numbers the players' view hides, with "" for the dice. Empty for the referee.

    Those who are not in the fight count too: time passes for them, and its end reports on them.
    """
    if not app.prefs.players_view:
        return set()
    places = app.campaign.all(Combatant)
    return {""} | {
        id
        for id, member in app.campaign.all(Member).items()
        if (places[id].side != PLAYERS if id in places else member.role is not Role.PARTY)
    }


@dataclass(frozen=True, slots=True)
class Outcome:
    """All that the last result is drawn from."""

    number: int
    entry: Entry
    private: set[str]

    @classmethod
    def of(cls, app: App, private: set[str]) -> "Outcome | None":
        entry = app.history.latest
        return cls(entry.number, entry, private) if entry and entry.verdicts else None


@dataclass(frozen=True, slots=True)
class Controls:
    """All that the choices of weapon, range and cover are drawn from. A roll seldom changes it."""

    shot: AttackPreview = field(compare=False)
    order: AttackOrder
    weapons: list[Weapon]
    grenades: list[Weapon]
    most_shots: int
    power: Field
    target: str
    wide: bool

    @classmethod
    def of(cls, shot: AttackPreview, power: Field, *, wide: bool) -> "Controls":
        order = shot.order
        target = shot.attack.targets[-1].character.name if order.targets[-1].who.id else ""
        return cls(shot, order, shot.weapons, shot.grenades, shot.most_shots, power, target, wide)


class Row(NamedTuple):
    """All that a row is drawn from, so that an equal one need not be drawn again.

    `role` is "attacker", "target" or empty. A `veiled` row shows no numbers.
    """

    who: Character
    place: Combatant
    rules: HouseRules
    role: str
    acted: bool
    veiled: bool

    @property
    def health(self) -> str:
        if self.who.down:
            return "Down"
        return "Badly hurt" if self.who.badly_hurt else "Hurt" if self.who.hurt else "Unhurt"

    @property
    def held(self) -> Weapon | None:
        """The weapon last used. An empty gun stays in the hand, but the last grenade is gone."""
        who, plan = self.who, self.place.plan
        last = plan.weapon if plan else who.weapons[0].weapon if who.weapons else ""
        weapon = self.rules.all_weapons.get(last)
        return usable_weapon(who, self.rules, last) if weapon and weapon.kind.thrown else weapon

    @property
    def kit(self) -> str:
        who = self.who
        cover = [self.place.cover.label] if self.place.cover.modifier else []
        if self.veiled or who.death:
            return " · ".join(cover)
        armed = []
        if weapon := self.held:
            armed = [f"{weapon.name} {glance.ammunition(who, weapon.id, self.rules)}".strip()]
        kit = " · ".join([*armed, *glance.defences(who, self.rules), *cover])
        return re.sub(r" (?=[\d+×·]|SEU)", "\N{NO-BREAK SPACE}", kit)

    @property
    def tags(self) -> list[tuple[str, str]]:
        tags = glance.tags(self.who)
        if not self.veiled:
            return tags
        return [(words, tone) for text, tone in tags if (words := glance.veiled(text))]

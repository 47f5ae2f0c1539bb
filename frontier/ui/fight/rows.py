"""A combatant's row on the Fight screen."""

from dataclasses import dataclass
from typing import NamedTuple

from frontier.campaign.starfrontiers.combatants import Combatant
from frontier.starfrontiers.care.upkeep import usable_weapon
from frontier.starfrontiers.combat.situation import AttackerMove, TargetMove
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.species import Species
from frontier.ui.framework.views import View
from frontier.ui.parts import glance


class CombatantRow(NamedTuple):
    """All that a row is drawn from. Its words are only worked out if it has changed.

    `role` is "attacker", "target" or empty. A `hidden` combatant's row shows no numbers. One
    who is `written_off` is dead, and the row does not count the turns left to revive them.
    """

    who: Character
    place: Combatant
    rules: HouseRules
    role: str
    acted: bool
    hidden: bool
    written_off: bool = False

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
        weapon = self.rules.weapons_for(who).get(last)
        to_hand = (item := who.carried(last)) and not item.stowed
        if (last or who.attacks) and (not weapon or weapon.kind.thrown or not to_hand):
            return usable_weapon(who, self.rules, last)
        return weapon

    @property
    def kit(self) -> str:
        who = self.who
        cover = [self.place.cover.label] if self.place.cover.modifier else []
        if self.hidden or who.death:
            return " · ".join(cover)
        armed = []
        if weapon := self.held:
            armed = [f"{weapon.name} {glance.ammunition(who, weapon.id, self.rules)}".strip()]
        defences = [*glance.defences(who, self.rules), *glance.natural_defences(who)]
        return _unbroken(" · ".join([*armed, *defences, *cover]))

    @property
    def has_notes(self) -> bool:
        """Whether there is more to read of them than the row holds, and this reader may."""
        who = self.who
        return not self.hidden and bool(who.notes or who.attacks or who.species is Species.ANIMAL)

    @property
    def movement(self) -> TargetMove:
        return self.place.movement_of(self.who)

    @property
    def tags(self) -> list[tuple[str, str]]:
        """How they move, unless they walk, and then what ails or helps them."""
        brief = self.hidden or self.written_off
        states = glance.table_tags(self.who) if brief else glance.tags(self.who)
        states.sort(key=lambda tag: tag[0] != State.SURRENDERED.label)  # A short row shows one.
        if self.movement is TargetMove.WALKING or self.who.death:
            return states
        return [(movement_word(self.movement), "moving"), *states]


def movement_word(movement: TargetMove) -> str:
    """Name a movement briefly. An animal at any of its speeds is running."""
    runs = movement.as_attacker is AttackerMove.RUNNING
    return (TargetMove.RUNNING if runs else movement).label


def _unbroken(text: str) -> str:
    """Keep each number, unit and dot on the line of the word before it."""
    first, *words = text.split(" ")
    gaps = (" " if word[:1].isalpha() and word != "SEU" else "\xa0" for word in words)
    return first + "".join(gap + word for gap, word in zip(gaps, words, strict=True))


@dataclass(frozen=True)
class CombatantRowView(View):
    TEMPLATE = "fight/row.html"

    row: CombatantRow

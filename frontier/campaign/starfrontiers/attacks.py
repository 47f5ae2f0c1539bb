"""Attacks and explosions, as orders that can be saved."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.actors import Actor, unnamed
from frontier.campaign.starfrontiers.change import SheetChange, note_action
from frontier.campaign.starfrontiers.combatants import Combatant, Plan, line_up
from frontier.campaign.starfrontiers.state import Member, Role, roster_of, rules_of
from frontier.engine import Ask, counted
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.actions import resolve_attack
from frontier.starfrontiers.combat.attack import (
    BLAST_TARGETS,
    USUAL_SETTING,
    Attack,
    Setting,
    Target,
    most_targets,
)
from frontier.starfrontiers.combat.explosives import Charge, detonate
from frontier.starfrontiers.combat.situation import Circumstance, Cover, Situation, TargetMove
from frontier.starfrontiers.gear.weapons import Kind, Metres, Mode, Weapon
from frontier.starfrontiers.people.character import Character


@dataclass(frozen=True, slots=True)
class Mark:
    """A target. `metres` is their distance from an explosive charge."""

    who: Actor = field(default_factory=Actor)
    cover: Cover = Cover.NONE
    movement: TargetMove = TargetMove.WALKING
    metres: Metres = 1


_LASTING = (Circumstance.SCOPE, Circumstance.TWO_WEAPONS, Circumstance.HAND_HELD)
_FOR_WANT_OF_A_SHEET = (Circumstance.BADLY_HURT, Circumstance.RAGE, Circumstance.ENCUMBERED)
Marks = Annotated[tuple[Mark, ...], Length(BLAST_TARGETS, least=1)]


def cast_of(marks: Sequence[Mark], campaign: Campaign) -> list[Character]:
    """List the targets as characters. Stand-ins are numbered if there are several targets."""
    return [
        mark.who.cast_as(f"Target {number}" if len(marks) > 1 else "Target", campaign)
        for number, mark in enumerate(marks, start=1)
    ]


def _distinct(marks: Sequence[Mark], campaign: Campaign, *taken: str | None) -> tuple[Mark, ...]:
    """Put a stand-in in the place of anyone who is a target twice, or their own target."""
    seen, fitted = set(taken), []
    for mark in marks:
        who = mark.who.fitted(campaign)
        fitted.append(replace(mark, who=replace(who, id=None) if who.id in seen else who))
        seen.add(who.id)
    return tuple(fitted)


def names(cast: Sequence[Character]) -> str:
    if len(cast) > 3:
        return f"{cast[0].name} and {len(cast) - 1} others"
    return ", ".join(character.name for character in cast)


@dataclass(frozen=True, slots=True)
class AttackOrder(Roll):
    """Make one attacker's shots or blows of a turn."""

    KIND = "attack"

    attacker: Actor = field(default_factory=Actor)
    weapon: Id = "laser-pistol"
    targets: Marks = (Mark(),)
    setting: Setting = USUAL_SETTING
    situation: Situation = Situation()

    def fitted(self, campaign: Campaign) -> "AttackOrder":
        """Give the nearest order that can be carried out, whatever has changed in the campaign."""
        attacker = self.attacker.fitted(campaign)
        wielder = attacker.cast_as("Attacker", campaign)
        weapons = rules_of(campaign).weapons_for(wielder)
        fallback = wielder.own_body if wielder.attacks else AttackOrder().weapon
        weapon = weapons.get(self.weapon) or weapons[fallback]
        setting = self.setting.fitted(weapon, wielder)
        if setting.grenade not in weapons or weapons[setting.grenade].kind is not Kind.GRENADE:
            setting = replace(setting, grenade=Setting().grenade)
        if not weapon.dial:  # The draft keeps its power for the next weapon with a dial.
            setting = replace(setting, seu=self.setting.seu)
        targets = self.targets[: most_targets(weapon, setting.mode or weapon.modes[0])]
        marks = _distinct(targets, campaign, attacker.id)
        return AttackOrder(attacker, weapon.id, marks, setting, self.situation.fitted(weapon))

    def weapon_in(self, campaign: Campaign) -> Weapon:
        """Look up its weapon, which may be one of the attacker's named attacks."""
        member = campaign.all(Member).get(self.attacker.id or "")
        wielder = member.character if member else self.attacker.stand_in
        return rules_of(campaign).weapon(self.weapon, wielder)

    def declare(self, campaign: Campaign) -> Attack:
        cast, weapon = cast_of(self.targets, campaign), self.weapon_in(campaign)
        return Attack(
            attacker=self.attacker.cast_as("Attacker", campaign),
            weapon=weapon,
            targets=[
                Target(character, mark.cover, mark.movement)
                for character, mark in zip(cast, self.targets, strict=True)
            ],
            setting=self.setting if weapon.dial else replace(self.setting, seu=None),
            situation=self.situation,
        )

    def declare_in(self, change: SheetChange) -> Attack:
        """Declare it on everyone as a change has left them, with any whom a grenade might catch."""
        campaign = change.campaign
        attack = self.declare(campaign)
        if attack.weapon.kind.blasts and self.attacker.id:
            fighting = [character for character, _ in line_up(campaign)]
            attack = _with_bystanders(attack, fighting or roster_of(campaign, Role.PARTY))
        if not change.records:
            return attack
        return replace(
            attack,
            attacker=change.character(attack.attacker.id),
            targets=[
                replace(target, character=change.character(target.character.id))
                for target in attack.targets
            ],
            nearby=[change.character(other.id) for other in attack.nearby],
        )

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        change = SheetChange(campaign, "")
        attack = self.declare_in(change)
        change.title = self.title(attack)
        results = resolve_attack(ask, _as_asked(attack), rules_of(campaign))
        change.resolve(results, attack.cast, target=self.targets[0].who.id or "")
        for mark in self.targets:
            id = mark.who.id or ""
            place = change.get(Combatant, id)
            if place and (place.cover, place.movement) != (mark.cover, mark.movement):
                change.put(replace(place, cover=mark.cover, movement=mark.movement), id)
        return note_action(change, self.attacker.id, self.plan)

    def without_one_offs(self) -> "AttackOrder":
        """Drop the circumstances of the moment. A stand-in keeps those that a sheet would hold."""
        return replace(self, situation=self._lasting_situation)

    @property
    def plan(self) -> Plan:
        """What a fight remembers of this attack."""
        targets = tuple(mark.who.id for mark in self.targets if mark.who.id)
        return Plan(self.weapon, self.setting, self._lasting_situation, targets)

    @property
    def _lasting_situation(self) -> Situation:
        lasting = _LASTING if self.attacker.id else (*_LASTING, *_FOR_WANT_OF_A_SHEET)
        kept = tuple(each for each in self.situation.circumstances if each in lasting)
        return Situation(range=self.situation.range, circumstances=kept)

    def title(self, attack: Attack) -> str:
        if not (self.attacker.id or any(mark.who.id for mark in self.targets)):
            return f"Attack: {attack.weapon.name}"
        targets = names([target.character for target in attack.targets])
        return f"{attack.attacker.name} attacks {targets}: {attack.weapon.name}"


def fewer_shots(attack: Attack, wanted: int) -> str:
    """Say that an attack has fewer shots or blows than were set. Empty if it has them all."""
    if (shots := attack.setting.shots) >= wanted:
        return ""
    weapon = attack.weapon
    burst = " in a burst" if attack.mode is Mode.BURST else ""
    made = counted(shots, "shot" if weapon.kind.ranged else "blow")
    return f"{weapon.name}: {made}{burst}, where {wanted} were set"


def _as_asked(attack: Attack) -> Attack:
    """Leave stand-ins their names only where questions must tell them apart.

    That is among several targets, and in a blast, which may catch the attacker too.
    """
    if attack.weapon.kind.blasts:
        return attack
    targets = attack.targets
    if len(targets) == 1:
        targets = [replace(targets[0], character=unnamed(targets[0].character))]
    return replace(attack, attacker=unnamed(attack.attacker), targets=targets)


def _with_bystanders(attack: Attack, others: Sequence[Character]) -> Attack:
    """Add those whom a stray grenade might catch."""
    involved = {character.id for character in attack.cast}
    return replace(attack, nearby=[other for other in others if other.id not in involved])


@dataclass(frozen=True, slots=True)
class BlastOrder(Roll):
    """Set off a charge of explosive."""

    KIND = "blast"

    charge: Charge = Charge()
    targets: Marks = (Mark(),)

    def fitted(self, campaign: Campaign) -> "BlastOrder":
        return replace(self, targets=_distinct(self.targets, campaign))

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        cast = cast_of(self.targets, campaign)
        victims = [(who, mark.metres) for who, mark in zip(cast, self.targets, strict=True)]
        result = detonate(ask, self.charge, victims, rules_of(campaign))
        return SheetChange(campaign, f"{self.charge.grams:,} g of Tornadium D-19").resolve(
            [result], cast
        )

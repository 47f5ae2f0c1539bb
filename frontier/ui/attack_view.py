"""An attack order as the attack form shows it, on whichever screen."""

from dataclasses import replace
from functools import cached_property

from frontier.campaign.attacks import AttackOrder
from frontier.campaign.state import Campaign
from frontier.engine import Option, signed
from frontier.starfrontiers.combat.attack import most_shots, most_targets
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.odds import to_hit_odds
from frontier.starfrontiers.combat.situation import (
    MELEE_CIRCUMSTANCES,
    RANGED_CIRCUMSTANCES,
    Circumstance,
    TargetMove,
)
from frontier.starfrontiers.combat.warnings import warnings
from frontier.starfrontiers.gear.weapons import Kind, Mode, Weapon
from frontier.starfrontiers.grade import GradeOdds
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character

COMMON_WEAPONS = ("laser-pistol", "auto-rifle", "gyrojet-pistol")
COMMON_MOVES = (TargetMove.STILL, TargetMove.WALKING, TargetMove.RUNNING, TargetMove.DODGING)


def own_weapons(character: Character, rules: HouseRules) -> list[Weapon]:
    """What they carry, and what they were born or built with."""
    body = "bare-hands" if character.is_person else "natural-attack"
    return [
        rules.weapon(id) for id in dict.fromkeys([*(i.weapon for i in character.weapons), body])
    ]


def rearmed(order: AttackOrder, before: AttackOrder, campaign: Campaign) -> AttackOrder:
    """A newly chosen attacker takes up a weapon of their own."""
    if order.attacker.id in (None, before.attacker.id):
        return order
    own = own_weapons(order.attacker.cast_as("", campaign), campaign.rules)
    return order if order.weapon in {w.id for w in own} else replace(order, weapon=own[0].id)


class AttackView:
    def __init__(self, order: AttackOrder, campaign: Campaign) -> None:
        self.order = order
        self.rules = campaign.rules
        self.attack = attack = order.declare(campaign)
        self.weapon = attack.weapon
        self.chance = chance_to_hit(attack)
        self.warnings = warnings(attack)
        self.most_shots = most_shots(attack.weapon, attack.mode, attack.attacker)
        self.most_targets = most_targets(attack.weapon, attack.mode)

    @cached_property
    def odds(self) -> GradeOdds:
        return to_hit_odds(self.attack, self.rules)

    @property
    def weapons(self) -> list[Weapon]:
        """Those offered at one tap."""
        if self.order.attacker.id:
            quick = own_weapons(self.attack.attacker, self.rules)
        else:
            quick = [self.rules.weapon(id) for id in COMMON_WEAPONS]
        return quick if self.weapon in quick else [*quick, self.weapon]

    @property
    def grenades(self) -> list[Weapon]:
        return [w for w in self.rules.all_weapons.values() if w.kind is Kind.GRENADE]

    @property
    def shots(self) -> list[Option]:
        return [Option(str(number), str(number)) for number in range(1, self.most_shots + 1)]

    @property
    def range_notes(self) -> dict[str, str]:
        return {band: f"{self.weapon.ranges[band.step]:,} m" for band in self.weapon.bands}

    @property
    def circumstances(self) -> list[Circumstance]:
        if not self.weapon.kind.ranged:
            return list(MELEE_CIRCUMSTANCES)
        applies = {
            Circumstance.HAND_HELD: self.weapon.heavy and self.attack.mode is Mode.BURST,
            Circumstance.SCOPE: not self.weapon.kind.thrown,
        }
        return [option for option in RANGED_CIRCUMSTANCES if applies.get(option, True)]

    @property
    def moves(self) -> tuple[TargetMove, ...]:
        return COMMON_MOVES

    @property
    def summary(self) -> str:
        """What it does if it hits. A dagger marks a number that is unconfirmed."""
        attack, warhead = self.attack, self.attack.warhead(self.rules)
        dice = warhead.damage if self.weapon.kind.blasts else attack.damage
        if not dice.highest:
            return "stuns" if attack.mode is Mode.STUN else ""
        return f"{dice}{'†' * ('damage' in warhead.unconfirmed)} damage"

    @property
    def folded(self) -> str:
        """What is set among the rarer choices, so that nothing counts unseen."""
        situation = self.order.situation
        words = [c.label for c in self.circumstances if c in situation.circumstances]
        if self.weapon.kind.ranged and situation.movement.modifier:
            words.append(situation.movement.label)
        if situation.other:
            words.append(signed(situation.other))
        if situation.final_chance is not None:
            words = [f"Final chance {situation.final_chance}"]
        return ", ".join(words)

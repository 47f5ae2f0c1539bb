"""What a to-hit roll means, and how the rulebook reads one."""

from dataclasses import dataclass

from frontier.engine.grade import Grade, passes
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.gear.weapons import Kind
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.species import PLAYER_SPECIES
from frontier.starfrontiers.skills import Skill

KNOCKOUT = 2

_VERDICTS = {
    Grade.FUMBLE: "Fumble",
    Grade.FAILURE: "Miss",
    Grade.SUCCESS: "Hit",
    Grade.CRITICAL: "Critical hit",
}


@dataclass(frozen=True, slots=True)
class ToHit:
    """What a to-hit roll means.

    A critical `locates` if it goes to Liebeling's table, and is a `nerve` strike if its knockout
    takes the place of Verreault's. An `unavoidable` blast allows no avoidance roll.
    """

    grade: Grade
    knockout: bool = False
    locates: bool = False
    nerve: bool = False
    unavoidable: bool = False

    @property
    def verdict(self) -> str:
        return _VERDICTS[self.grade]

    @property
    def label(self) -> str:
        return f"{self.verdict}, and a knockout" if self.knockout else self.verdict


PLAIN = {grade: ToHit(grade) for grade in Grade}
"""Each grade with nothing more to it, which is what most rolls mean."""


def nerve_level(attack: Attack) -> int:
    """The Martial Arts level that counts for nerve combat: only against the player species."""
    applies = (
        attack.weapon.kind is Kind.UNARMED and attack.targets[0].character.people in PLAYER_SPECIES
    )
    return attack.attacker.skill(Skill.MARTIAL_ARTS) if applies else 0


def read_to_hit(roll: int, chance: int, attack: Attack, rules: HouseRules) -> ToHit:
    """Read a roll by the rulebook alone: a hit or a miss, and perhaps a knockout."""
    if not passes(roll, chance):
        return PLAIN[Grade.FAILURE]
    blunt = attack.weapon.blunt and roll % 10 == 0
    if blunt or roll <= KNOCKOUT + nerve_level(attack):
        return ToHit(Grade.SUCCESS, knockout=True)
    return PLAIN[Grade.SUCCESS]

"""The to-hit roll, under whichever critical system is in force."""

from dataclasses import dataclass

from frontier.engine import D100, Ask, Chance, RollPurpose
from frontier.engine.grade import AUTOMATIC_SUCCESS, Grade, passes
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.gear.weapons import Kind, Mode
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.liebeling.target_shooting import lowered
from frontier.starfrontiers.people.skills import Skill
from frontier.starfrontiers.people.species import PLAYER_SPECIES
from frontier.starfrontiers.verreault.grading import grade

TO_HIT = RollPurpose("to-hit", "To hit", "to-hit")
KNOCKOUT = 2

_VERDICTS = {
    Grade.FUMBLE: "Fumble",
    Grade.FAILURE: "Miss",
    Grade.SUCCESS: "Hit",
    Grade.CRITICAL: "Critical hit",
}


@dataclass(frozen=True, slots=True)
class ToHit:
    """What the roll means.

    A critical `locates` if it goes to Liebeling's table, and is a `nerve` strike if its knockout
    takes the place of Verreault's.
    """

    grade: Grade
    knockout: bool = False
    locates: bool = False
    nerve: bool = False

    @property
    def verdict(self) -> str:
        return _VERDICTS[self.grade]

    @property
    def label(self) -> str:
        return f"{self.verdict}, and a knockout" if self.knockout else self.verdict


def roll_to_hit(ask: Ask, attack: Attack, rules: HouseRules, chance: Chance) -> ToHit:
    total = chance.total

    def read(roll: int) -> ToHit:
        return judge(roll, total, attack, rules)

    return ask.roll(TO_HIT, D100, read, who=attack.attacker, chance=chance)


def judge(roll: int, chance: int, attack: Attack, rules: HouseRules) -> ToHit:
    """Verreault grades the natural roll; Liebeling reads it after Target Shooting."""
    nerve_level = _nerve_level(attack)
    if not rules.verreault:
        graded = Grade.SUCCESS if passes(roll, chance) else Grade.FAILURE
    elif nerve_level and roll <= AUTOMATIC_SUCCESS[-1] + nerve_level:
        graded = Grade.CRITICAL
    else:
        graded = grade(roll, chance=chance, skill_level=attack.level, band=rules.band)
    if not graded.succeeds:
        return ToHit(graded)

    score = lowered(roll, attack) if rules.liebeling else roll
    knockout = (score if rules.lowered_knockout else roll) <= KNOCKOUT
    nerve = bool(nerve_level) and graded is Grade.CRITICAL
    if not rules.verreault:
        knockout |= roll <= KNOCKOUT + nerve_level or (attack.weapon.blunt and roll % 10 == 0)
    can_wound = attack.warhead(rules).locates and attack.mode is not Mode.STUN
    locates = rules.liebeling and can_wound and chance >= 1 and score in AUTOMATIC_SUCCESS
    return ToHit(Grade.CRITICAL if locates else graded, knockout or nerve, locates, nerve)


def _nerve_level(attack: Attack) -> int:
    """Nerve combat is for a trained martial artist, against the four player species."""
    applies = (
        attack.weapon.kind is Kind.UNARMED and attack.targets[0].character.species in PLAYER_SPECIES
    )
    return attack.attacker.skill(Skill.MARTIAL_ARTS) if applies else 0

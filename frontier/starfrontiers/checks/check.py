"""A check as it is declared, and its chance."""

from collections.abc import Iterator
from dataclasses import dataclass

from frontier.engine import Chance, Modifier
from frontier.engine.grade import Grade, passes
from frontier.starfrontiers.checks.subskills import CheckFactor, Subskill
from frontier.starfrontiers.combat.explosives import Charge
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Rolls, State, Streak
from frontier.starfrontiers.people.penalties import ability_chance, clumsiness, own_modifiers
from frontier.starfrontiers.skills import AnySkill, Skill


@dataclass(frozen=True, slots=True, kw_only=True)
class Check:
    """A check as declared: who tests which ability or subskill, against what `opposing` level.

    `subject` names the computer or robot, since a critical's bonus holds for that one alone.
    `other` is the patient or the robot, if it has a sheet. `charge` and `battery` (a parabattery's
    type) say what would blow up in a fumble.
    """

    character: Character
    test: Subskill | Ability
    opposing: int = 0
    circumstances: tuple[CheckFactor, ...] = ()
    modifier: int = 0
    final_chance: int | None = None
    subject: str = ""
    other: Character | None = None
    charge: Charge = Charge()
    battery: int = 1

    @property
    def cast(self) -> list[Character]:
        return [self.character, self.other] if self.other else [self.character]

    @property
    def skill(self) -> AnySkill | None:
        return self.test.skill if isinstance(self.test, Subskill) else None

    @property
    def level(self) -> int:
        return self.character.skill(self.skill) if self.skill else 0

    @property
    def fresh_streak(self) -> Streak:
        """The bonus that a critical on this check would start."""
        assert isinstance(self.test, Subskill)
        particular = self.test.skill in (Skill.COMPUTER, Skill.ROBOTICS)
        return Streak(self.test.skill, self.subject.strip() if particular else "")

    @property
    def streak(self) -> Streak | None:
        """The bonus from an earlier critical that this check draws on."""
        if not isinstance(self.test, Subskill):
            return None
        new = self.fresh_streak
        return next((s for s in self.character.streaks if s.covers(new.skill, new.subject)), None)


def chance_of(check: Check) -> Chance:
    """Every line that goes into the chance, or the final chance if one was typed in."""
    if check.final_chance is not None:
        return Chance.of(Modifier("Chance as typed", check.final_chance))
    referee = Modifier("Referee's modifier", check.modifier)
    if isinstance(check.test, Ability):
        return ability_chance(check.character, check.test, [referee])
    base = Modifier(check.test.label, check.test.base)
    return Chance.of(base, [*_skill_lines(check, check.test), referee])


def _skill_lines(check: Check, subskill: Subskill) -> Iterator[Modifier]:
    character = check.character
    if not subskill.flat:
        yield Modifier(f"{subskill.skill.label} {check.level}", subskill.per_level * check.level)
    if subskill.against:
        yield Modifier(f"Level {check.opposing} {subskill.against}", -10 * check.opposing)
    for circumstance in subskill.circumstances:
        if circumstance in check.circumstances:
            yield circumstance.line()
    if streak := check.streak:
        yield Modifier(f"Earlier critical ({streak.uses} left)", Streak.BONUS)
    if subskill.skill is Skill.MEDICAL and character.has(State.KIT_SHORT):
        yield Modifier(State.KIT_SHORT.label, -5)
    yield clumsiness(character)
    yield from own_modifiers(character, Rolls.CHECKS)


def read_check(roll: int, chance: int, check: Check, rules: HouseRules) -> Grade:
    """Read a roll by the rulebook alone, where 96-00 fails all but operating a computer."""
    routine = check.test.id == "operate-computer" and roll <= chance
    return Grade.SUCCESS if routine or passes(roll, chance) else Grade.FAILURE

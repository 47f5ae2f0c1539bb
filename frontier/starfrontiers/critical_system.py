"""The one interface through which the rulebook's steps call on a critical system."""

from collections.abc import Callable
from dataclasses import dataclass

from frontier.engine import Ask
from frontier.engine.grade import Grade
from frontier.starfrontiers.checks.check import Check, read_check
from frontier.starfrontiers.checks.subskills import Subskill
from frontier.starfrontiers.combat.attack import Attack, Target
from frontier.starfrontiers.combat.to_hit import ToHit, read_to_hit
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.results import RuleResult
from frontier.starfrontiers.tables.drawing import Drawn


def _nothing_more(*_: object) -> RuleResult:
    return RuleResult()


@dataclass(frozen=True, slots=True, kw_only=True)
class CriticalSystem:
    """The points at which a critical system has its say.

    A system is made from another by replacing the rules that it has something to say about, so
    two can be laid one over the other.
    """

    read_to_hit: Callable[[int, int, Attack, HouseRules], ToHit]
    """What a roll against a chance means for an attack."""
    critical_rows: Callable[[Ask, Attack, HouseRules, ToHit, Target], tuple[Drawn, ...]]
    """The rows that a critical hit on one target comes to."""
    critical_blast: Callable[[Ask, Attack, HouseRules, Character], RuleResult]
    """What an unavoidable blast adds, given who is at its centre."""
    stays_conscious: Callable[[Ask, Character, int], bool]
    """Whether the victim of a located hit that took this much Stamina stays up."""
    fumble: Callable[[Ask, Attack, HouseRules], RuleResult]
    """What a fumbled attack does."""
    read_check: Callable[[int, int, Check, HouseRules], Grade]
    """What a roll against a chance means for a check."""
    skill_critical: Callable[[Ask, Check, Subskill, HouseRules], RuleResult]
    """What a critical success with a skill brings."""
    skill_fumble: Callable[[Ask, Check, Subskill, HouseRules], RuleResult]
    """What a fumble with a skill brings."""


RULEBOOK = CriticalSystem(
    read_to_hit=read_to_hit,
    critical_rows=lambda *_: (),
    critical_blast=_nothing_more,
    stays_conscious=lambda *_: True,
    fumble=_nothing_more,
    read_check=read_check,
    skill_critical=_nothing_more,
    skill_fumble=_nothing_more,
)
"""Alpha Dawn by itself, which has no criticals and no fumbles."""

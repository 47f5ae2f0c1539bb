"""Verreault's rules as a critical system."""

from dataclasses import replace

from frontier.starfrontiers.critical_system import CriticalSystem
from frontier.starfrontiers.verreault.criticals import critical_blast, roll_critical, roll_fumble
from frontier.starfrontiers.verreault.grading import grade_check, grade_to_hit
from frontier.starfrontiers.verreault.skills import skill_critical, skill_fumble


def with_verreault(system: CriticalSystem) -> CriticalSystem:
    """Add Verreault's criticals and fumbles. His reading of the dice replaces the one beneath."""
    return replace(
        system,
        read_to_hit=grade_to_hit,
        critical_rows=roll_critical,
        critical_blast=critical_blast,
        fumble=roll_fumble,
        read_check=grade_check,
        skill_critical=skill_critical,
        skill_fumble=skill_fumble,
    )

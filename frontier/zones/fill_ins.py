"""The numbers that the designer's post leaves open. A table may change any of them."""

from dataclasses import dataclass
from typing import Annotated

from frontier.engine.limits import Between

Levels = Annotated[int, Between(0, 9)]
Points = Annotated[int, Between(0, 999)]
Bonus = Annotated[int, Between(-99, 99)]
Percent = Annotated[int, Between(1, 100)]


@dataclass(frozen=True, slots=True, kw_only=True)
class FillIns:
    guts_per_level: Annotated[int, Between(1, 100)] = 10
    fewest_levels: Annotated[int, Between(1, 9)] = 1
    saved_with: Annotated[int, Between(1, 9)] = 1
    integrity_worth: Points = 25
    shield_worth: Points = 25
    shield_recovery: Levels = 1
    lowest_chance: Percent = 1
    highest_chance: Percent = 99
    critical_steps: Annotated[int, Between(1, 9)] = 4
    critical_gain: Annotated[int, Between(0, 9)] = 1
    burning_costs: Levels = 1
    dissolve_costs: Points = 10
    dissolve_floor: Annotated[int, Between(1, 999)] = 10
    cover: Bonus = -20
    dark: Bonus = -20
    high_ground: Bonus = 10
    hazard_costs: Levels = 1
    gang_step: Bonus = 5
    gang_most: Annotated[int, Between(0, 99)] = 40


LABELS = {
    "guts_per_level": "Guts for each health level",
    "fewest_levels": "Fewest health levels",
    "saved_with": "Levels when saved",
    "integrity_worth": "An integrity level stops",
    "shield_worth": "A shield level stops",
    "shield_recovery": "Shield levels regained",
    "lowest_chance": "Lowest chance",
    "highest_chance": "Highest chance",
    "critical_steps": "Most critical steps",
    "critical_gain": "Multiplier for each step",
    "burning_costs": "Levels lost to fire",
    "dissolve_costs": "Muscles dissolved",
    "dissolve_floor": "Muscles stay at least",
    "cover": "Shooting into cover",
    "dark": "Attacking into the dark",
    "high_ground": "Shooting from high ground",
    "hazard_costs": "Levels lost to a hazard",
    "gang_step": "Gang bonus for each member",
    "gang_most": "Largest gang bonus",
}

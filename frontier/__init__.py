"""A table companion for Star Frontiers. An unofficial fan tool.

The names in `__all__` are the public API. Everything else may change.
"""

from frontier.engine import (
    Dice,
    Given,
    InputError,
    app_dice,
    exact_odds,
    play,
    unattended,
)
from frontier.starfrontiers.checks.check import Check, chance_of
from frontier.starfrontiers.checks.resolve import check_odds, resolve_check
from frontier.starfrontiers.checks.subskills import SUBSKILLS, CheckFactor
from frontier.starfrontiers.combat.attack import Attack, Setting, Target
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.explosives import Charge, detonate
from frontier.starfrontiers.combat.odds import attack_odds
from frontier.starfrontiers.combat.resolve import resolve_attack
from frontier.starfrontiers.combat.situation import (
    AttackerMove,
    Circumstance,
    Cover,
    Situation,
    TargetMove,
)
from frontier.starfrontiers.effects import after
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Mode, Range
from frontier.starfrontiers.grade import Grade
from frontier.starfrontiers.house_rules import Band, HouseRules, System
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.skills import Skill
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.tables import TABLES

__all__ = [
    "SUBSKILLS",
    "TABLES",
    "WEAPONS",
    "Abilities",
    "Ability",
    "Attack",
    "AttackerMove",
    "Band",
    "Character",
    "Charge",
    "Check",
    "CheckFactor",
    "Circumstance",
    "Cover",
    "Dice",
    "Given",
    "Grade",
    "HouseRules",
    "InputError",
    "Mode",
    "Range",
    "Setting",
    "Situation",
    "Skill",
    "Species",
    "System",
    "Target",
    "TargetMove",
    "after",
    "app_dice",
    "attack_odds",
    "chance_of",
    "chance_to_hit",
    "check_odds",
    "detonate",
    "exact_odds",
    "play",
    "resolve_attack",
    "resolve_check",
    "unattended",
]

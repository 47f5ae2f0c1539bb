"""A table companion for Star Frontiers. An unofficial fan tool.

The names in `__all__` are the public API. Everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from frontier.campaign.scenarios import simulate
    from frontier.engine import (
        Dice,
        Given,
        InputError,
        app_dice,
        exact_odds,
        play,
        unattended,
    )
    from frontier.engine.grade import Grade
    from frontier.engine.odds import completed
    from frontier.starfrontiers.actions import check_odds, resolve_attack, resolve_check
    from frontier.starfrontiers.checks.check import Check, chance_of
    from frontier.starfrontiers.checks.subskills import SUBSKILLS, CheckFactor
    from frontier.starfrontiers.combat.attack import Attack, Setting, Target
    from frontier.starfrontiers.combat.chance import chance_to_hit
    from frontier.starfrontiers.combat.explosives import Charge, detonate
    from frontier.starfrontiers.combat.situation import (
        AttackerMove,
        Circumstance,
        Cover,
        Situation,
        TargetMove,
    )
    from frontier.starfrontiers.effects.effect import after
    from frontier.starfrontiers.gear.armoury import WEAPONS
    from frontier.starfrontiers.gear.weapons import Mode, Range
    from frontier.starfrontiers.house_rules import Band, HouseRules, System
    from frontier.starfrontiers.odds.dropping import shots_to_drop
    from frontier.starfrontiers.odds.shot import attack_odds, shot_profile
    from frontier.starfrontiers.people.abilities import Abilities, Ability
    from frontier.starfrontiers.people.character import Character
    from frontier.starfrontiers.people.species import Species
    from frontier.starfrontiers.skills import Skill
    from frontier.starfrontiers.skirmish import Belligerent, Skirmish
    from frontier.starfrontiers.tables.stock import TABLES
    from frontier.starfrontiers.tables.text import read_table, table_text
    from frontier.zones.fighters import Fighter
    from frontier.zones.odds import zones_odds

__all__ = [
    "SUBSKILLS",
    "TABLES",
    "WEAPONS",
    "Abilities",
    "Ability",
    "Attack",
    "AttackerMove",
    "Band",
    "Belligerent",
    "Character",
    "Charge",
    "Check",
    "CheckFactor",
    "Circumstance",
    "Cover",
    "Dice",
    "Fighter",
    "Given",
    "Grade",
    "HouseRules",
    "InputError",
    "Mode",
    "Range",
    "Setting",
    "Situation",
    "Skill",
    "Skirmish",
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
    "completed",
    "detonate",
    "exact_odds",
    "play",
    "read_table",
    "resolve_attack",
    "resolve_check",
    "shot_profile",
    "shots_to_drop",
    "simulate",
    "table_text",
    "unattended",
    "zones_odds",
]

_HOMES = {
    "campaign.scenarios": ("simulate",),
    "engine": ("Dice", "Given", "InputError", "app_dice", "exact_odds", "play", "unattended"),
    "engine.odds": ("completed",),
    "starfrontiers.checks.check": ("Check", "chance_of"),
    "starfrontiers.actions": ("check_odds", "resolve_attack", "resolve_check"),
    "starfrontiers.checks.subskills": ("SUBSKILLS", "CheckFactor"),
    "starfrontiers.combat.attack": ("Attack", "Setting", "Target"),
    "starfrontiers.combat.chance": ("chance_to_hit",),
    "starfrontiers.odds.dropping": ("shots_to_drop",),
    "starfrontiers.combat.explosives": ("Charge", "detonate"),
    "starfrontiers.odds.shot": ("attack_odds", "shot_profile"),
    "starfrontiers.combat.situation": (
        "AttackerMove",
        "Circumstance",
        "Cover",
        "Situation",
        "TargetMove",
    ),
    "starfrontiers.effects.effect": ("after",),
    "starfrontiers.gear.armoury": ("WEAPONS",),
    "starfrontiers.gear.weapons": ("Mode", "Range"),
    "engine.grade": ("Grade",),
    "starfrontiers.house_rules": ("Band", "HouseRules", "System"),
    "starfrontiers.people.abilities": ("Abilities", "Ability"),
    "starfrontiers.people.character": ("Character",),
    "starfrontiers.skills": ("Skill",),
    "starfrontiers.people.species": ("Species",),
    "starfrontiers.skirmish": ("Belligerent", "Skirmish"),
    "starfrontiers.tables.stock": ("TABLES",),
    "starfrontiers.tables.text": ("read_table", "table_text"),
    "zones.fighters": ("Fighter",),
    "zones.odds": ("zones_odds",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import a name on first use, or the page would pay for them all at every launch."""
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

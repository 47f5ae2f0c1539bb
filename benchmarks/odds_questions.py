"""The questions of the odds benchmark. This module runs in the browser's Python too."""

import gc
from collections.abc import Callable
from dataclasses import astuple
from functools import partial
from statistics import median

from frontier.engine import dice
from frontier.engine.odds import completed
from frontier.starfrontiers.combat.attack import Attack, Setting, Target
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.odds.dropping import shots_to_drop
from frontier.starfrontiers.odds.shot import shot_profile
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.skills import Skill
from tests.starfrontiers import icepool_models as models

CHANCE, LEVEL, STAMINA, SHOTS = 55, 2, 45, 40


def _attack(weapon: str, seu: int | None = None, suit: str | None = None) -> Attack:
    return Attack(
        attacker=Character(id="shooter", skills={Skill.BEAM: LEVEL, Skill.PROJECTILE: LEVEL}),
        weapon=WEAPONS[weapon],
        targets=[Target(Character(id="target", suit=suit))],
        setting=Setting(seu=seu),
        situation=Situation(final_chance=CHANCE),
    )


def _model(count: int, suit: str | None = None) -> models.Shot:
    return models.Shot("both", CHANCE, count, STAMINA, LEVEL, suit=suit)


def _one_shot(count: int) -> object:
    profile = completed(shot_profile(_attack("laser-rifle", seu=count), HouseRules()))
    return astuple(profile.odds), profile.damage


def _bullets() -> object:
    attack = _attack("auto-rifle", suit="skeinsuit")
    return completed(shots_to_drop(attack, HouseRules(), SHOTS)).on_shot


QUESTIONS: dict[str, dict[str, Callable[[], object]]] = {
    "A 4d10 shot": {
        "icepool": partial(models.one_shot, _model(4)),
        "Frontier": partial(_one_shot, 4),
    },
    "A 20d10 shot": {
        "icepool": partial(models.one_shot, _model(20)),
        "Frontier": partial(_one_shot, 20),
    },
    "Bullets to drop, skeinsuit": {
        "icepool": partial(models.shots_to_drop, _model(1, "skeinsuit"), SHOTS),
        "Frontier": _bullets,
    },
}


def measure(clock: Callable[[], float], rounds: int) -> dict[str, dict[str, float]]:
    """Median milliseconds by side and question. The sides take turns, and must agree.

    Caches are cold: the models make their dice afresh, and the engine's dice are forgotten.
    """
    medians: dict[str, dict[str, float]] = {"icepool": {}, "Frontier": {}}
    for question, sides in QUESTIONS.items():
        if sides["icepool"]() != sides["Frontier"]():
            raise RuntimeError(f"{question}: the answers differ.")
        samples: dict[str, list[float]] = {side: [] for side in sides}
        for number in range(rounds):
            for side in reversed(sides) if number % 2 else sides:
                dice._ways.cache_clear()
                gc.collect()
                start = clock()
                sides[side]()
                samples[side].append(1_000 * (clock() - start))
        for side, times in samples.items():
            medians[side][question] = median(times)
    return medians

"""Exact comparisons: between the critical systems, and between a shooter's choices.

Each is a generator that yields None while it works, and then all that it has found so far.
"""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TypeVar

from frontier.engine import counted
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.gear.weapons import Kind, Mode
from frontier.starfrontiers.house_rules import HouseRules, System
from frontier.starfrontiers.odds.dropping import shots_to_drop
from frontier.starfrontiers.odds.shot import shot_profile
from frontier.starfrontiers.odds.turn import chance_to_drop
from frontier.starfrontiers.skills import MAX_LEVEL

K = TypeVar("K")
T = TypeVar("T")
Study = Callable[[Attack, HouseRules], Iterator[T | None]]
_MOST_SHOTS = 40


@dataclass(frozen=True, slots=True)
class Choices:
    """Options side by side. The first column is a chance, by which the best is judged.

    A column whose name starts with "Mean" holds amounts, and any other chances.
    """

    title: str
    columns: tuple[str, ...]
    rows: Mapping[str, tuple[Fraction, ...]]

    @property
    def best(self) -> str:
        return max(self.rows, key=lambda option: self.rows[option][0])


def by_system(
    study: Study[T], attack: Attack, rules: HouseRules
) -> Iterator[dict[System, T] | None]:
    """Run one study under each critical system, beginning with that of `rules`."""
    return under_each(study, attack, {s: replace(rules, system=s) for s in (rules.system, *System)})


def under_each(
    study: Study[T], attack: Attack, rulesets: Mapping[K, HouseRules]
) -> Iterator[dict[K, T] | None]:
    """Run one study under each of some rules, in their order."""
    found: dict[K, T] = {}
    for name, rules in rulesets.items():
        found = found | {name: (yield from _result(study(attack, rules)))}
        yield found


def choices(attack: Attack, rules: HouseRules) -> Iterator[list[Choices] | None]:
    """Compare a shooter's choices, in whichever of three ways this weapon allows."""
    found: list[Choices] = []
    weapon = attack.weapon
    for applies, study in (
        (weapon.dial, _laser_settings),
        (Mode.BURST in weapon.modes and Mode.NORMAL in weapon.modes, _burst_or_shots),
        (weapon.kind is Kind.GUN, _target_shooting),
    ):
        if applies:
            found = [*found, (yield from study(attack, rules))]
            yield found
    yield found


def _laser_settings(attack: Attack, rules: HouseRules) -> Generator[None, None, Choices]:
    weapon, rows = attack.weapon, {}
    assert weapon.dial
    for seu in range(weapon.dial[0], weapon.dial[1] + 1):
        shot = replace(attack, setting=replace(attack.setting, seu=seu, shots=1))
        shots = max(1, min(_MOST_SHOTS, weapon.capacity // seu))
        drops = (yield from _result(shots_to_drop(shot, rules, shots))).on_shot
        damage = (yield from _result(shot_profile(shot, rules))).odds.mean_damage
        rows[f"{seu} SEU, {counted(shots, 'shot')}"] = (
            sum(drops, Fraction()),
            drops[0],
            damage / seu,
        )
    columns = ("Drops in one clip", "Drops in one shot", "Mean damage per SEU")
    return Choices("Laser setting against power spent", columns, rows)


def _burst_or_shots(attack: Attack, rules: HouseRules) -> Generator[None, None, Choices]:
    rows = {}
    singles = [(Mode.NORMAL, shots) for shots in range(1, attack.weapon.rate + 1)]
    for mode, shots in (*singles, (Mode.BURST, 1)):
        setting = replace(attack.setting, mode=mode, shots=shots)
        turn = replace(attack, targets=attack.targets[:1], setting=setting)
        drop = yield from _result(chance_to_drop(turn, rules))
        odds = (yield from _result(shot_profile(turn, rules))).odds
        name = f"Burst of {turn.ammunition}" if mode is Mode.BURST else counted(shots, "shot")
        rows[name] = (drop, odds.hit, odds.mean_damage / max(1, turn.ammunition))
    columns = ("Drops in one turn", "Each roll hits", "Mean damage per round")
    return Choices("A burst against single shots", columns, rows)


def with_target_shooting(rules: HouseRules) -> HouseRules:
    """Switch on Liebeling's rules, if they are not on: Target Shooting is his skill."""
    return replace(rules, system=System.BOTH if rules.verreault else System.LIEBELING)


def _target_shooting(attack: Attack, rules: HouseRules) -> Generator[None, None, Choices]:
    """Compare the levels of Target Shooting."""
    rules, rows = with_target_shooting(rules), {}
    for level in range(MAX_LEVEL + 1):
        sniper = replace(attack.attacker, target_shooting={attack.weapon.skill: level})
        odds = (yield from _result(shot_profile(replace(attack, attacker=sniper), rules))).odds
        rows[f"Level {level}"] = (odds.dead + odds.unconscious, odds.critical, odds.dead)
    title = f"What Target Shooting buys ({rules.system.label})"
    return Choices(title, ("Drops in one shot", "Critical", "Dead"), rows)


def _result(slices: Iterator[T | None]) -> Generator[None, None, T]:
    """Pass on the pauses of another calculation, and return its value."""
    for value in slices:
        if value is not None:
            return value
        yield None
    raise AssertionError("A calculation ended without its value.")

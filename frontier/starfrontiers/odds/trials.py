"""What a referee's table changes: the exact odds of a sample attack, stock against theirs."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from operator import itemgetter

from frontier.engine import Ask, Table
from frontier.engine.grade import Grade
from frontier.engine.odds import counting
from frontier.engine.ways import Work
from frontier.starfrontiers.combat.attack import Attack, Setting, Target
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.effects.gear import WeaponFailed
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.house_rules import HouseRules, System, TableUse
from frontier.starfrontiers.odds.shot import shot_profile, to_hit_odds
from frontier.starfrontiers.odds.stages import MOST_RUNS, toll
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.tables import verreault
from frontier.starfrontiers.tables.liebeling import HIT_LOCATIONS
from frontier.starfrontiers.tables.stock import TABLES
from frontier.starfrontiers.verreault.criticals import roll_fumble

CHANCE, LEVEL, SEU = 55, 2, 4

_RIFLE = "laser-rifle"
_SAMPLES = {
    HIT_LOCATIONS.id: (Grade.CRITICAL, _RIFLE),
    verreault.RANGED_CRITICALS.id: (Grade.CRITICAL, _RIFLE),
    verreault.RANGED_FUMBLES.id: (Grade.FUMBLE, _RIFLE),
    verreault.GRENADE_FUMBLES.id: (Grade.FUMBLE, "frag-grenade"),
    verreault.THROWN_CRITICALS.id: (Grade.CRITICAL, "thrown-spear"),
    verreault.THROWN_FUMBLES.id: (Grade.FUMBLE, "thrown-spear"),
    verreault.MELEE_CRITICALS.id: (Grade.CRITICAL, "sword"),
    verreault.MELEE_FUMBLES.id: (Grade.FUMBLE, "sword"),
}
"""For each stock table that an attack rolls on: when it does, and with what."""

Figures = dict[str, Fraction]
"""Chances by their labels. One whose label starts with "Mean" is an amount."""


@dataclass(frozen=True, slots=True)
class Trial:
    """The figures of a `sample`, under the stock tables and under the referee's."""

    sample: str
    stock: Figures
    ours: Figures


def trial(table: Table, rules: HouseRules) -> Iterator[Trial | None]:
    """Compare a table with stock, among the campaign's others. Yields None while it works.

    A new table is tried on the criticals or fumbles that it has been given, or else on a rifle's
    criticals. A stock table that no attack rolls on is compared by the chance of each effect.
    """
    stock = TABLES.get(table.id)
    if stock and table.id not in _SAMPLES:
        ours = rules.with_table(table)
        yield Trial("One roll on this table.", _effects(stock, ours), _effects(table, ours))
        return
    grade, weapon = _SAMPLES.get(table.id) or _given(table, rules)
    system = System.LIEBELING if table.id == HIT_LOCATIONS.id else System.VERREAULT
    uses = () if stock else (TableUse(table.id, grade, weapon),)
    ours = replace(rules.with_table(table), system=system, table_uses=uses)
    published = replace(ours, tables=(), table_uses=())
    attack = _sample_attack(weapon, ours)
    study = _harm_done if grade is Grade.CRITICAL else _mishaps
    figures = (yield from study(attack, published)), (yield from study(attack, ours))
    yield Trial(_described(attack, system, "" if stock else grade.id), *figures)


def _given(table: Table, rules: HouseRules) -> tuple[Grade, str]:
    use = next((use for use in rules.table_uses if use.table == table.id), None)
    return (use.grade, use.weapon or _RIFLE) if use else (Grade.CRITICAL, _RIFLE)


def _sample_attack(weapon_id: str, rules: HouseRules) -> Attack:
    weapon = rules.all_weapons.get(weapon_id, WEAPONS[_RIFLE])
    seu = max(weapon.dial[0], min(SEU, weapon.dial[1])) if weapon.dial else None
    return Attack(
        attacker=Character(id="attacker", skills={weapon.skill: LEVEL}),
        weapon=weapon,
        targets=(Target(Character(id="target")),),
        setting=Setting(seu=seu),
        situation=Situation(final_chance=CHANCE),
    )


def _described(attack: Attack, system: System, taking: str) -> str:
    setting = f" at {attack.setting.seu} SEU" if attack.setting.seu else ""
    return (
        f"{attack.weapon.name}{setting}, chance {CHANCE}, level {LEVEL}, against "
        f"{attack.targets[0].character.stamina} Stamina, by {system.label}'s rules"
        + (f", with this table for its {taking}s." if taking else ".")
    )


def _harm_done(attack: Attack, rules: HouseRules) -> Work[Figures]:
    for profile in shot_profile(attack, rules):
        if profile:
            odds = profile.odds
            return {
                "Dead": odds.dead,
                "Knocked out": odds.unconscious,
                "Mean damage": odds.mean_damage,
                **profile.wounds,
            }
        yield None
    raise AssertionError("A calculation ended without its value.")


def _mishaps(attack: Attack, rules: HouseRules) -> Work[Figures]:
    """Count what the attack's fumbles do to the one who makes it."""

    def fumble(ask: Ask) -> tuple[bool, bool, bool]:
        effects = roll_fumble(ask, attack, rules).effects
        lost, dead, out = toll(each for each in effects if each.who == attack.attacker.id)
        return any(isinstance(each, WeaponFailed) for each in effects), lost > 0, dead or out

    ways = (yield from counting(fumble, MOST_RUNS)).times(to_hit_odds(attack, rules).fumble)
    labels = ("Weapon out of order", "Attacker hurt", "Attacker out or dead")
    return {label: ways.where(itemgetter(at)).chance for at, label in enumerate(labels)}


def _effects(table: Table, rules: HouseRules) -> Figures:
    chances: defaultdict[str, Fraction] = defaultdict(Fraction)
    for row in table.rows:
        for effect in dict.fromkeys(row.effects):
            chances[effect.worded(rules.all_tables)] += table.dice.chance(row.low, row.high)
    return dict(chances)

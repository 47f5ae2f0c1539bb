"""An attack: one d100, whose face is also the score on the weapon's table."""

from dataclasses import dataclass, replace

from frontier.engine import D100, Ask, Chance, InputError, Modifier, RollPurpose, counted
from frontier.zones.battlefield import Battlefield, Blow, Outcome
from frontier.zones.defence import take_hit
from frontier.zones.fighters import Fighter
from frontier.zones.fill_ins import FillIns
from frontier.zones.terrain import Quality
from frontier.zones.weapons import Weapon

ATTACK = RollPurpose("zones-attack", "Attack", "F8")
ESCALATE = RollPurpose(
    "escalate", "Another double?", "F9", yes="A double: it rises", no="No double"
)

_CRITICALS = ("Hit", "Critical hit", "Double critical", "Triple critical", "Ultimate critical")


def verdict(steps: int) -> str:
    return _CRITICALS[min(steps, len(_CRITICALS) - 1)]


def multiplier(steps: int, rules: FillIns) -> int:
    return 1 + steps * rules.critical_gain


@dataclass(frozen=True, slots=True)
class _Score:
    tier: int | None
    double: bool = False

    @property
    def label(self) -> str:
        if self.tier is None:
            return "Miss"
        return f"Tier {self.tier + 1}" + (", on a double" if self.double else "")


def obstacle(field: Battlefield, attacker: Fighter, target: Fighter, weapon: Weapon) -> str:
    """Why the map rules this attack out. Empty if it doesn't."""
    here, there = attacker.zone or "", target.zone or ""
    if (away := field.terrain.sight(here, there)) is None:
        return "Out of sight"
    if away <= weapon.range:
        return ""
    reach = f"reaches {counted(weapon.range, 'link')}" if weapon.range else "is for the same zone"
    name = weapon.name.lower()
    return f"Out of range: {counted(away, 'link')} away, and the {name} {reach}"


def chance_of(field: Battlefield, attacker: Fighter, target: Fighter, weapon: Weapon) -> Chance:
    """The chance to hit. Cover and high ground count between zones, and the dark always."""
    rules, terrain = field.rules, field.terrain
    here, there = terrain.zone(attacker.zone).qualities, terrain.zone(target.zone).qualities
    shot = weapon.range > 0 and attacker.zone != target.zone
    chance = Chance.of(
        Modifier("Skill", attacker.skill),
        [
            Modifier("Size of the gang", attacker.gang_bonus(rules)),
            Modifier("Supported by a gang", attacker.support),
            Modifier("Into cover", rules.cover * (shot and Quality.COVER in there)),
            Modifier("Into the dark", rules.dark * (Quality.DARK in there)),
            Modifier(
                "From high ground", rules.high_ground * (shot and Quality.HIGH_GROUND in here)
            ),
        ],
    )
    return clamped(chance, rules)


def clamped(chance: Chance, rules: FillIns) -> Chance:
    """Hold a chance between the lowest and the highest, with a line that says so."""
    total = max(rules.lowest_chance, min(rules.highest_chance, chance.total))
    base, *lines = chance.lines
    return Chance.of(base, [*lines, Modifier(f"Held to {total}", total - chance.total)])


def roll_blow(
    ask: Ask, weapon: Weapon, chance: Chance, rules: FillIns, attacker: Fighter | None = None
) -> Blow | None:
    """Roll to hit. A double is critical, and each further double, 00 too, raises it a step."""
    return _escalated(ask, weapon, _roll_score(ask, weapon, chance, attacker), rules)


def _roll_score(ask: Ask, weapon: Weapon, chance: Chance, attacker: Fighter | None) -> _Score:
    total = chance.total

    def read(roll: int) -> _Score:
        return _Score(weapon.tier_at(roll), _is_double(roll)) if roll <= total else _Score(None)

    return ask.roll(ATTACK, D100, read, who=attacker, chance=chance)


def _escalated(ask: Ask, weapon: Weapon, score: _Score, rules: FillIns) -> Blow | None:
    if score.tier is None:
        return None
    steps = int(score.double)
    while 0 < steps < rules.critical_steps and ask.roll(ESCALATE, D100, _is_double):
        steps += 1
    return Blow(weapon, score.tier, steps)


def _is_double(roll: int) -> bool:
    return roll % 11 == 0 or roll == 100


def damage_of(blow: Blow, rules: FillIns) -> int:
    return blow.weapon.tiers[blow.tier].damage * multiplier(blow.steps, rules)


def victim_of(field: Battlefield, target: Fighter, attacker: Fighter | None = None) -> Fighter:
    """Who takes a hit on the target: a gang that protects them in their zone, or else they do.

    A gang that is the `attacker` has stopped protecting.
    """
    guards = (f for f in field.standing(target.side) if f.protecting == target.id)
    return next((gang for gang in guards if gang.zone == target.zone and gang != attacker), target)


def attack(
    ask: Ask, field: Battlefield, attacker_id: str, target_id: str, weapon_id: str
) -> Outcome:
    """Spend a fighter's action on an attack. It is one roll, however large a gang."""
    attacker, target, weapon = field[attacker_id], field[target_id], field.weapons.get(weapon_id)
    spent = replace(field.spend_action(attacker), support=0, supporters=())
    if weapon is None or target is attacker or not target.health(field.rules):
        raise InputError("That needs a weapon, and a target who is still in action.")
    if reason := obstacle(field, attacker, target, weapon):
        raise InputError(f"{reason}.")
    score = _roll_score(ask, weapon, chance_of(field, attacker, target, weapon), attacker)
    if (roll := ask.deciding_roll()) and score.double:
        roll = replace(roll, reason="A double that hits is a critical")
    blow = _escalated(ask, weapon, score, field.rules)
    title = f"{attacker.name} attacks {target.name}: {weapon.name}"
    if blow is None:
        return Outcome("Miss", (spent,), attack=title, target=target.id, roll=roll)
    victim = victim_of(field, target, attacker)
    damage, words = damage_of(blow, field.rules), verdict(blow.steps)
    hurt, news = take_hit(ask, victim, damage, weapon.tiers[blow.tier], field.rules, blow=words)
    if victim.id != target.id:
        news.insert(0, f"Takes the hit for {target.name}")
    lines = tuple((victim.id, text) for text in news)
    return Outcome(
        words, (spent, hurt), lines, attack=title, blow=blow, target=target.id, roll=roll
    )

"""An attack from the to-hit roll to the last consequence."""

from dataclasses import replace

from frontier.engine import D100, Ask, Chance, RollPurpose
from frontier.engine.grade import Grade
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.chance import chance_to_hit, openings
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.critical_system import CriticalSystem
from frontier.starfrontiers.effects.conditions import Afflicted, OpeningUsed, Relieved
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.gear import AmmoSpent, WeaponFailed
from frontier.starfrontiers.effects.harm import Killed
from frontier.starfrontiers.effects.story import Event, Happened
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.resolution.grenades import grenade_hit, grenade_miss
from frontier.starfrontiers.resolution.hits import land
from frontier.starfrontiers.resolution.reasons import explain_hit
from frontier.starfrontiers.results import Result, RuleResult, settle

_OUTLAST = (State.BLEEDING, State.DYING)
_STANCES = (State.AIMING, State.DEFENDING)
_NOTHING = RuleResult()


TO_HIT = RollPurpose("to-hit", "To hit", "to-hit")


class AttackEnd(Event):
    """Why an attack ends before its last shot or blow."""

    TARGET_DEAD = "target-dead", "No further {}: the target is dead", True
    ATTACKER_DOWN = "attacker-down", "No further {}: the attacker is down", True
    OUT_OF_ORDER = "out-of-order", "No further {}: the weapon is out of order", True
    DISARMED = "disarmed", "No further {}: the weapon was dropped", True
    EMPTY = "empty", "No further {}: not enough ammunition", "No further {}"


def roll_to_hit(
    ask: Ask, attack: Attack, rules: HouseRules, system: CriticalSystem, chance: Chance
) -> ToHit:
    total = chance.total

    def read(roll: int) -> ToHit:
        return system.read_to_hit(roll, total, attack, rules)

    return ask.roll(TO_HIT, D100, read, who=attack.attacker, chance=chance)


def play_attack(
    ask: Ask, attack: Attack, rules: HouseRules, system: CriticalSystem
) -> tuple[Result, ...]:
    """Play each shot of an attack. Later shots meet the target as earlier ones have left it.

    Shooting stops early once the target dies, or the attacker can't go on.
    """
    results: list[Result] = []
    shots = attack.setting.shots
    noun = "Shot" if attack.weapon.kind.ranged else "Blow"
    for number in range(1, shots + 1):
        ask.part(f"{attack.attacker.id}/{number}", f"{noun} {number}" if shots > 1 else "")
        result = settle(
            ask, strike(ask, attack, rules, system, chance_to_hit(attack, rules)), attack.cast
        )
        if number < shots and (ended := why_ended(attack := attack.after(result.effects), result)):
            word = Happened(attack.attacker.id, ended, noun.lower())
            return (*results, replace(result, effects=(*result.effects, word)))
        results.append(result)
    return tuple(results)


def strike(
    ask: Ask, attack: Attack, rules: HouseRules, system: CriticalSystem, chance: Chance
) -> Result:
    """Play a single shot, blow or throw, with its durations still to be rolled."""
    to_hit = roll_to_hit(ask, attack, rules, system, chance)
    roll = ask.deciding_roll()
    result = follow_through(ask, attack, rules, system, to_hit)
    return replace(result, roll=explain_hit(roll, to_hit, attack, rules)) if roll else result


def follow_through(
    ask: Ask, attack: Attack, rules: HouseRules, system: CriticalSystem, to_hit: ToHit
) -> Result:
    """Play all that comes after the to-hit roll."""
    blasts = attack.weapon.kind.blasts
    if to_hit.grade is Grade.FUMBLE:
        outcome = system.fumble(ask, attack, rules)
    elif to_hit.grade.succeeds:
        outcome = (grenade_hit if blasts else land)(ask, attack, rules, system, to_hit)
    else:
        outcome = grenade_miss(ask, attack, rules) if blasts else _NOTHING
    effects = (*_given_deaths(outcome.effects), *costs_of(attack, to_hit.grade, outcome))
    return Result(to_hit.verdict, to_hit.grade, effects, outcome.rows)


def _given_deaths(effects: tuple[Effect, ...]) -> list[Effect]:
    """Drop the effects of a hit that a death makes moot.

    Death by a critical takes the place of death by lost Stamina, which a staydose could help. Of
    the conditions that the same hit brings, the dead keep only those that outlast revival.
    """
    if not (deaths := [effect for effect in effects if isinstance(effect, Killed)]):
        return list(effects)
    lesser = [Killed(death.who) for death in deaths if death.outright]
    dead = {death.who for death in deaths}
    return [
        effect
        for effect in effects
        if effect not in lesser
        and not (
            isinstance(effect, Afflicted)
            and effect.who in dead
            and effect.condition.state not in _OUTLAST
        )
    ]


def costs_of(attack: Attack, grade: Grade, outcome: RuleResult) -> list[Effect]:
    """What the attempt uses up. A powered melee weapon draws power only when it hits."""
    attacker, target = attack.attacker, attack.targets[0].character
    costs: list[Effect] = []
    used = grade.succeeds or attack.weapon.kind.ranged
    if used and not outcome.spends_nothing and (amount := attack.ammunition):
        costs.append(AmmoSpent(attacker.id, attack.weapon, amount, attack.used_id))
    if attacker.conditions:
        costs += (Relieved(attacker.id, stance) for stance in _STANCES if attacker.has(stance))
    if any(openings(attacker, target)):
        costs.append(OpeningUsed(target.id, by=attacker.id))
    return costs


def why_ended(attack: Attack, last: Result) -> AttackEnd | None:
    """Find why no other shot can follow, given the attack as the last one has left it."""
    attacker = attack.attacker
    if attack.targets[0].character.death:
        return AttackEnd.TARGET_DEAD
    own = [effect for effect in last.effects if effect.who == attacker.id]
    if (last.grade is Grade.FUMBLE and attacker.down) or any(map(_fells, own)):
        return AttackEnd.ATTACKER_DOWN
    if any(isinstance(effect, WeaponFailed) for effect in own):
        return AttackEnd.OUT_OF_ORDER
    if any(map(_disarms, own)) and not attack.weapon.kind.bodily:
        return AttackEnd.DISARMED
    item = attack.item
    return AttackEnd.EMPTY if item and attacker.ammunition(item) < attack.ammunition else None


def _disarms(effect: Effect) -> bool:
    return isinstance(effect, Afflicted) and effect.condition.state is State.DISARMED


def _fells(effect: Effect) -> bool:
    if isinstance(effect, Afflicted):
        return effect.condition.state in (State.PRONE, State.KNOCKED_OUT)
    return isinstance(effect, Killed)

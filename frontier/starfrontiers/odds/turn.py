"""Exact odds of a whole attack: all the shots or blows of one turn."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial

from frontier.engine import Ask
from frontier.engine.grade import Grade
from frontier.engine.odds import counting
from frontier.engine.ways import Memo, Ways, Work, mixed
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.to_hit import ToHit
from frontier.starfrontiers.effects.conditions import Afflicted
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Wounded
from frontier.starfrontiers.effects.story import Happened, RowTold
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.odds.stages import MOST_RUNS, Marks, Stages
from frontier.starfrontiers.odds.states import TargetStates
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.penalties import ability_chance
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.resolution.attacks import costs_of, follow_through, why_ended
from frontier.starfrontiers.results import Result, RuleResult
from frontier.starfrontiers.systems import SYSTEMS


def chance_to_drop(attack: Attack, rules: HouseRules) -> Iterator[Fraction | None]:
    """Count the chance that an attack kills or knocks out. Yields None while it works.

    Every shot of the attack counts, and so does all that an earlier one leaves behind: spent
    ammunition, a fumble, a lung wound, a condition. The target's Stamina and defences are followed
    apart from the rest, which has few states.
    """
    first = Stages(attack, rules, marks_of=_Marks(attack, rules))
    counted = {_stage_key(attack): first}
    target = TargetStates(first, deaths_only=False)
    shooting = [(attack, Ways({target.start(follow_lungs=True): 1}))]
    dropped = Fraction()
    for left in reversed(range(attack.setting.shots)):
        following: dict[Hashable, tuple[Attack, list[tuple[int, Ways[int]]]]] = {}
        for now, standing in shooting:
            if (key := _stage_key(now)) not in counted:
                counted[key] = Stages(now, rules, marks_of=_Marks(now, rules))
            stages = counted[key]
            struck = yield from target.hit(stages, standing if left else standing.map(target.plain))
            dropped += stages.hit * (standing.chance - struck.chance)
            yield None
            if not left:
                continue
            hits = target.by_marks(struck.times(stages.hit))
            for result, states in (yield from _results(now, rules, stages, hits, standing)):
                if not why_ended(later := now.after(result.effects), result):
                    following.setdefault(_key(later), (later, []))[1].append((1, states))
                yield None
        shooting = []
        for later, parts in following.values():
            shooting.append((later, (yield from mixed(parts))))
    yield dropped


class _Marks:
    """Picks out what a hit's rows leave behind that bears on the next shot."""

    def __init__(self, attack: Attack, rules: HouseRules) -> None:
        self._attacker = attack.attacker.id
        later = attack.after(costs_of(attack, Grade.SUCCESS, RuleResult()))
        chances = _chances(later, rules)
        self._matters: Memo[Effect, bool] = Memo(
            lambda effect: _chances(later.after([effect]), rules) != chances
        )

    def __call__(self, played: RuleResult) -> Marks:
        kept = tuple(filter(self._lasts, played.effects))
        if not (kept or played.spends_nothing):
            return None
        return RuleResult(kept, spends_nothing=played.spends_nothing)

    def _lasts(self, effect: Effect) -> bool:
        if effect.who == self._attacker:
            return not isinstance(effect, Happened)
        return isinstance(effect, Afflicted) and self._matters[effect]


def _chances(attack: Attack, rules: HouseRules) -> tuple[int, int]:
    """The chance to hit, and the target's to stay up."""
    victim = attack.targets[0].character
    return chance_to_hit(attack, rules).total, ability_chance(victim, Ability.STAMINA).total


def _results(
    attack: Attack,
    rules: HouseRules,
    stages: Stages,
    hits: dict[Marks, Ways[int]],
    standing: Ways[int],
) -> Work[list[tuple[Result, Ways[int]]]]:
    """List what a shot can leave behind, each with the target's states that go with it."""

    def hit(ask: Ask, marks: RuleResult) -> Result:
        effects = (*marks.effects, *costs_of(attack, Grade.SUCCESS, marks))
        return _lasting(ask, Result("", Grade.SUCCESS, effects), attack)

    def miss(ask: Ask, to_hit: ToHit) -> Result:
        played = follow_through(ask, attack, rules, SYSTEMS[rules.system], to_hit)
        return _lasting(ask, played, attack)

    misses = stages.to_hit.where(lambda to_hit: not to_hit.grade.succeeds).odds()
    branches = [(partial(hit, marks=left or RuleResult()), states) for left, states in hits.items()]
    branches += [(partial(miss, to_hit=each), standing.times(p)) for each, p in misses.items()]
    results = []
    for rule, states in branches:
        ways = yield from counting(rule, MOST_RUNS)
        results += [(result, states.times(odds)) for result, odds in ways.odds().items()]
    return results


def _lasting(ask: Ask, result: Result, attack: Attack) -> Result:
    """Keep the effects that change a sheet. Only a lung wound's loss is rolled: no time passes."""
    effects = (
        effect.settle(ask, attack.attacker)
        if isinstance(effect, Wounded) and effect.wound.location is Location.LUNG
        else effect
        for effect in result.effects
        if not isinstance(effect, Happened | RowTold)
    )
    return replace(result, effects=tuple(effects), rows=())


def _stage_key(attack: Attack) -> Hashable:
    """All that a shot can change and that bears on what the next one's hit does."""
    attacker, target = attack.attacker, attack.targets[0].character
    guard = attacker.suit_wear, attacker.screen and attacker.power
    return attacker.hurt, guard, attacker.wounds, attacker.conditions, target.conditions


def _key(attack: Attack) -> Hashable:
    """All that a shot can change and that bears on the next, apart from harm to the target."""
    return _stage_key(attack), attack.attacker.power, attack.attacker.weapons

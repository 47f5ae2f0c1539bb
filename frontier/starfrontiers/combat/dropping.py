"""The exact chance that an attack, with all its shots, puts its first target down."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import accumulate

from frontier.engine import Ask, Chance, Enumeration, Term
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.combat.odds import attack_odds, fate
from frontier.starfrontiers.combat.resolve import can_go_on, strike
from frontier.starfrontiers.effects import Afflicted, Effect, Wounded
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.wounds import Location

_RUNS_A_SLICE = 5


ASSUMPTIONS = (
    "The same shot is repeated at the same chance, with a weapon that always works and never "
    "runs dry, and no time passes, so nobody bleeds or burns. Stamina lost to damage, suit wear "
    "and screen power carry over from shot to shot; lasting wounds and conditions don't."
)


@dataclass(frozen=True, slots=True)
class ShotsToDrop:
    on_shot: tuple[Fraction, ...]
    beyond: Fraction

    @property
    def median(self) -> int | None:
        so_far = enumerate(accumulate(self.on_shot), start=1)
        return next((shots for shots, odds in so_far if 2 * odds >= 1), None)


def shots_to_drop(
    attack: Attack,
    rules: HouseRules,
    most: int = 40,
    *,
    hits_only: bool = False,
    deaths_only: bool = False,
) -> Iterator[ShotsToDrop | None]:
    """For now, every shot meets the target as the first one does."""
    yield None
    odds = attack_odds(attack, rules)
    drop = (odds.dead + odds.unconscious * (not deaths_only)) / (odds.hit if hits_only else 1)
    yield ShotsToDrop(tuple(drop * (1 - drop) ** n for n in range(most)), (1 - drop) ** most)


class _End(Term):
    DROPPED = "dropped"
    STANDING = "standing"


def chance_to_drop(attack: Attack, rules: HouseRules) -> Iterator[Fraction | None]:
    """Yields None while it works, and at last the chance of a death or a knockout.

    Each shot is counted once for each state that the shots before it can leave.
    """
    dropped = Fraction()
    states: dict[Hashable, tuple[Attack, Fraction]] = {
        (): (replace(attack, first_only=True), Fraction(1))
    }
    for left in reversed(range(attack.setting.shots)):
        before, states = states.values(), {}
        for state, odds in before:
            shot = Enumeration(partial(_shot, state, rules, chance_to_hit(state), left > 0))
            while not shot.done:
                shot.advance(_RUNS_A_SLICE)
                yield None
            for outcome, share in shot.odds().items():
                if outcome is _End.DROPPED:
                    dropped += odds * share
                elif isinstance(outcome, tuple):
                    following = state.after(outcome)
                    _, so_far = states.get(key := _key(following), (following, 0))
                    states[key] = (following, so_far + odds * share)
                    yield None
    yield dropped


def _shot(
    attack: Attack, rules: HouseRules, chance: Chance, more: bool, ask: Ask
) -> _End | tuple[Effect, ...]:
    """How it ends, or else the effects that bear on the next shot."""
    target = attack.targets[0].character
    result = strike(ask, attack, rules, chance)
    end = fate(result, target.id)
    if end.dead or end.unconscious:
        return _End.DROPPED
    own = [effect for effect in result.effects if effect.who != target.id]
    if not (more and can_go_on(attack.after(own), result)):
        return _End.STANDING
    effects = []
    for effect in result.effects:
        if isinstance(effect, Wounded):
            if effect.wound.location is Location.LUNG:
                effects.append(effect.settle(ask, target))
        elif not (isinstance(effect, Afflicted) and effect.who == target.id):
            effects.append(effect)
    return tuple(effects)


def _key(attack: Attack) -> Hashable:
    attacker, target = attack.attacker, attack.targets[0].character
    return (
        (target.stamina, target.max_stamina, target.suit_wear, target.power, target.conditions),
        (attacker.hurt, attacker.power, attacker.weapons, attacker.conditions),
    )

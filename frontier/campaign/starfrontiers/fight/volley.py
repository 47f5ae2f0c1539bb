"""A combatant's remembered attack, and a whole group attacking in one go."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.attacks import AttackOrder, Mark, names
from frontier.campaign.starfrontiers.change import SheetChange, note_action
from frontier.campaign.starfrontiers.combatants import MAX_COMBATANTS, Combatant, Plan
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import Ask, InputError, counted
from frontier.engine.grade import Grade
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.actions import resolve_attack
from frontier.starfrontiers.care.upkeep import make_ready, usable_weapon
from frontier.starfrontiers.combat.attack import USUAL_SETTING
from frontier.starfrontiers.combat.situation import Situation
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.gear import AmmoSpent, ScreenDrained, SuitWorn
from frontier.starfrontiers.effects.harm import Hurt
from frontier.starfrontiers.gear.weapons import Range
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.results import Result

_ON_THE_ROW = (AmmoSpent, ScreenDrained, SuitWorn)
"""Left out of a group's summary, since each combatant's row shows what remains."""

Ids = Annotated[tuple[Id, ...], Length(MAX_COMBATANTS, least=1)]


def mark(campaign: Campaign, id: str) -> Mark:
    """A target with the cover and the movement that they were last given."""
    place = campaign.all(Combatant).get(id) or Combatant()
    return Mark(Actor(id), place.cover, place.movement)


def usual_attack(
    campaign: Campaign, id: str, targets: Sequence[str], band: Range | None = None
) -> AttackOrder:
    """Their last attack; or their first weapon that can still be used, at the range `band`."""
    character, place = character_in(campaign, id), campaign.all(Combatant).get(id)
    plan = place.plan if place else None
    weapon = usable_weapon(character, rules_of(campaign), plan.weapon if plan else None)
    if not plan or plan.weapon != weapon.id:
        situation = Situation(range=plan.situation.range if plan else band)
        plan = Plan(weapon.id, USUAL_SETTING, situation)
    marks = tuple(mark(campaign, target) for target in targets) or (Mark(),)
    order = AttackOrder(Actor(id), plan.weapon, marks, plan.setting, plan.situation)
    return _within_means(order.fitted(campaign), campaign)


def _within_means(order: AttackOrder, campaign: Campaign) -> AttackOrder:
    """With nothing to reload, the dial is turned down, and a burst becomes a single shot."""
    attack = order.declare(campaign)
    item = attack.attacker.carried(order.weapon)
    if item is None or (item.spare and not item.plugged):
        return order
    if (left := attack.attacker.ammunition(item)) >= attack.ammunition:
        return order
    seu = left if attack.weapon.dial else order.setting.seu
    return replace(order, setting=replace(order.setting, mode=None, seu=seu)).fitted(campaign)


@dataclass(frozen=True, slots=True)
class Volley(Roll):
    """Each attacker in turn takes the next target who is still up.

    They attack as they last did, at `range` if it is given. One who must first pick up, clear or
    reload a weapon spends the turn on that.
    """

    KIND = "volley"

    attackers: Ids
    targets: Ids
    range: Range | None = None

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        if set(self.attackers) & set(self.targets):
            raise InputError("Nobody can be both an attacker and a target.")
        change = SheetChange(
            campaign,
            f"Group attack: {names([*map(partial(character_in, campaign), self.attackers)])}",
        )
        results: list[Result] = []
        notes: list[Line] = []
        lines: list[Line] = []
        lost: Counter[str] = Counter()
        hit_by: defaultdict[str, list[Character]] = defaultdict(list)
        for number, id in enumerate(self.attackers):
            standing = [target for target in self.targets if not change.character(target).down]
            if standing and not change.character(id).down:
                target = standing[number % len(standing)]
                shots, effects = self._act(ask, change, id, target)
                results += shots
                if any(shot.grade and shot.grade.succeeds for shot in shots):
                    hit_by[target].append(change.character(id))
                notes += _notable(change.character(id), change.character(target), shots)
                for effect in effects:
                    told = change.apply([effect])
                    if isinstance(effect, Hurt):
                        lost[effect.who] += effect.amount
                    elif not isinstance(effect, _ON_THE_ROW):
                        lines += told
        hits = [Line(id, change.character(id).name, f"Hit by {names(hit_by[id])}") for id in hit_by]
        tolls = [_toll(change.character(id), amount) for id, amount in lost.items()]
        lines = [*hits, *tolls, *lines]
        order = {id: at for at, id in enumerate((*self.targets, *self.attackers))}
        lines.sort(key=lambda line: order.get(line.who, len(order)))
        return change.say(_headline(results), [*lines, *notes])

    def _act(
        self, ask: Ask, change: SheetChange, id: str, target: str
    ) -> tuple[Sequence[Result], list[Effect]]:
        campaign = change.campaign
        order = usual_attack(campaign, id, [target], self.range)
        if self.range:
            situation = replace(order.situation, range=self.range)
            order = replace(order, situation=situation).fitted(campaign)
        attack = order.declare(campaign)
        aimed_at = replace(attack.targets[0], character=change.character(target))
        attack = replace(attack, attacker=change.character(id), targets=[aimed_at])
        note_action(change, id, order.plan)
        if readied := make_ready(ask, attack):
            return (), [readied]
        results = resolve_attack(ask, attack, rules_of(campaign))
        return results, [effect for result in results for effect in result.effects]


def _toll(character: Character, lost: int) -> Line:
    """All the hits on one character, told as one."""
    total = Hurt(character.id, lost)
    return Line(character.id, character.name, total.tell(character), total.tally(character))


def _notable(attacker: Character, target: Character, results: Sequence[Result]) -> list[Line]:
    return [
        Line("", "", f"{attacker.name} at {target.name}. {result.headline}")
        for result in results
        if result.grade in (Grade.CRITICAL, Grade.FUMBLE)
    ]


def _headline(results: Sequence[Result]) -> str:
    grades = Counter(result.grade for result in results)
    hits = grades[Grade.SUCCESS] + grades[Grade.CRITICAL]
    return f"{counted(hits, 'hit')} from {counted(len(results), 'attack')}"

"""A whole group attacking in one go."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import NEWS_FIRST, AttackRow, Line, Verdict
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.attacks import fewer_shots
from frontier.campaign.starfrontiers.change import SheetChange, note_action
from frontier.campaign.starfrontiers.combatants import MAX_COMBATANTS, place_of
from frontier.campaign.starfrontiers.fight.plans import (
    attack_at,
    last_range,
    plan_of,
    usual_attack,
    with_what_is_loaded,
)
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import Ask, InputError
from frontier.engine.grade import Grade
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.actions import resolve_attack
from frontier.starfrontiers.care.upkeep import make_ready
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.gear import AmmoSpent, ScreenDrained, SuitWorn
from frontier.starfrontiers.effects.harm import Hurt, stamina_text
from frontier.starfrontiers.gear.weapons import Range
from frontier.starfrontiers.results import Result

Ids = Annotated[tuple[Id, ...], Length(MAX_COMBATANTS, least=1)]


def needs_a_range(campaign: Campaign, attackers: Iterable[str]) -> bool:
    """Say whether any of these would shoot with no range of their own to go by."""
    return any(
        not last_range(campaign, id)
        and usual_attack(campaign, id, ()).weapon_in(campaign).kind.ranged
        for id in attackers
    )


@dataclass(frozen=True, slots=True)
class AttackTogether(Roll):
    """Have each attacker in turn take the next target who is still up.

    They attack at `range`, or else as they last did, with a weapon that reaches. One who is low on
    ammunition fires a lesser setting, for this turn only. One who must first pick up, clear or
    reload a weapon spends the turn on that.
    """

    KIND = "volley"

    attackers: Ids
    targets: Ids
    range: Range | None = None

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        if set(self.attackers) & set(self.targets):
            raise InputError("Nobody can be both an attacker and a target.")
        for id in (*self.attackers, *self.targets):
            place_of(campaign, id)
        at = f" at {_in_words(self.range)}" if self.range else ""
        change = SheetChange(campaign, f"Group attack{at}")
        report = _GroupReport(change)
        for number, id in enumerate(self.attackers):
            standing = [each for each in self.targets if not change.character(each).out_of_fight]
            if change.character(id).down:
                report.note(id, "Does not attack: is down")
            elif change.character(id).out_of_fight:
                report.note(id, "Does not attack: has surrendered")
            elif standing:
                self._act(ask, report, id, standing[number % len(standing)])
            else:
                report.note(id, "Does not attack: no target is still up")
        return report.told(order=(*self.targets, *self.attackers))

    def _act(self, ask: Ask, report: "_GroupReport", id: str, target: str) -> None:
        change, campaign = report.change, report.change.campaign
        order = usual_attack(campaign, id, [target])
        if band := self.range or last_range(campaign, id):
            usual = order.weapon
            if not (reaching := attack_at(campaign, id, [target], band)):
                report.note(id, f"Does not attack: has nothing for {_in_words(band)}")
                return
            if (order := reaching).weapon != usual:
                weapon = order.weapon_in(campaign)
                report.note(id, f"Takes the {weapon.name.lower()}, which reaches")
        affordable = with_what_is_loaded(order, campaign)
        attack = affordable.declare_in(change)
        if readied := make_ready(ask, attack):
            report.apply(id, [readied])
        else:
            if affordable != order:
                lesser = f"at {attack.seu} SEU" if attack.weapon.dial else "a single shot"
                report.note(id, f"Low on ammunition: fires {lesser}", seen=False)
            plan = plan_of(campaign, id)
            if dropped := fewer_shots(attack, plan.setting.shots if plan else 1):
                report.note(id, dropped, seen=False)
            report.add(attack, resolve_attack(ask, attack, rules_of(campaign)))
        note_action(change, id, order.plan)


def _in_words(band: Range) -> str:
    return f"{band.label.lower()} range"


class _GroupReport:
    """Applies a group's attacks to a change, and tells them as a table with a row for each."""

    def __init__(self, change: SheetChange) -> None:
        self.change = change
        self._grades: list[Grade | None] = []
        self._rows: dict[str, AttackRow] = {}
        self._hurt: dict[str, None] = {}
        self._spent: list[Line] = []

    def note(self, id: str, text: str, *, seen: bool = True) -> None:
        """Tell something of one attacker, to the players too if it can be `seen`."""
        self._tell(id, [Line(id, self._name(id), text, table=text if seen else "")])

    def add(self, attack: Attack, results: Sequence[Result]) -> None:
        """Fill in an attacker's row, and apply what came of each shot."""
        id, target = attack.attacker.id, attack.targets[0].character
        grades = [result.grade for result in results]
        self._grades += grades
        self._rows[id] = replace(
            self._row(id),
            target=target.id,
            target_name=target.name,
            headline=_summary(results),
            grade=min(grades, key=NEWS_FIRST.index),
            rolls=tuple(result.roll for result in results if result.roll),
        )
        self.apply(id, [effect for result in results for effect in result.effects])

    def apply(self, id: str, effects: Iterable[Effect]) -> None:
        """Apply what an attacker has brought about. Their hits on one victim add up."""
        lost: Counter[str] = Counter()
        news: list[Line] = []
        for effect in effects:
            lines = self.change.apply([effect])
            if isinstance(effect, Hurt):
                lost[effect.who] += effect.amount
            elif isinstance(effect, AmmoSpent | ScreenDrained | SuitWorn):
                self._spent += lines
            else:
                news += lines
        self._hurt |= dict.fromkeys(lost)
        self._tell(id, [*(self._loss(who, amount) for who, amount in lost.items()), *news])

    def told(self, order: Sequence[str]) -> SheetChange:
        """Finish the change. What each combatant has left is told in this order."""
        left = [*map(self._stamina_left, self._hurt), *self._spent]
        everyone = dict.fromkeys((*order, *(line.who for line in left)))
        places = {id: place for place, id in enumerate(everyone)}
        left.sort(key=lambda line: places[line.who])
        self.change.verdicts.append(Verdict.of_group(self._rows.values(), self._grades, left))
        return self.change

    def _row(self, id: str) -> AttackRow:
        return self._rows.get(id) or AttackRow(id, self._name(id))

    def _tell(self, id: str, lines: Iterable[Line]) -> None:
        row = self._row(id)
        self._rows[id] = replace(row, lines=(*row.lines, *lines))

    def _loss(self, id: str, lost: int) -> Line:
        who, total = self.change.character(id), Hurt(id, lost)
        return Line(id, who.name, total.tell(who), table=total.tell_table(who))

    def _stamina_left(self, id: str) -> Line:
        who = self.change.character(id)
        return Line(id, who.name, f"{stamina_text(who)} Stamina left")

    def _name(self, id: str) -> str:
        return self.change.character(id).name


def _summary(results: Sequence[Result]) -> str:
    """Word one attacker's shots together, the greatest news first: "Fumble: jam; hit ×2"."""
    ranked = sorted(results, key=lambda result: NEWS_FIRST.index(result.grade))
    times = Counter(result.headline for result in ranked)
    first, *rest = (words if n == 1 else f"{words} ×{n}" for words, n in times.items())
    return "; ".join([first, *(words[:1].lower() + words[1:] for words in rest)])

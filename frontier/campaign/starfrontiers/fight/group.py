"""A whole group attacking in one go."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.attacks import fewer_shots, names
from frontier.campaign.starfrontiers.change import SheetChange, note_action
from frontier.campaign.starfrontiers.combatants import MAX_COMBATANTS, place_of
from frontier.campaign.starfrontiers.fight.plans import attack_at, last_range, plan_of, usual_attack
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import Ask, InputError, counted
from frontier.engine.grade import Grade
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.actions import resolve_attack
from frontier.starfrontiers.care.upkeep import make_ready
from frontier.starfrontiers.combat.attack import Attack
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.effects.harm import Hurt
from frontier.starfrontiers.gear.weapons import Range
from frontier.starfrontiers.people.character import Character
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

    They attack at `range`, or else as they last did, with a weapon that reaches. One who must
    first pick up, clear or reload a weapon spends the turn on that.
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
        attackers = names([character_in(campaign, id) for id in self.attackers])
        at = f" at {_in_words(self.range)}" if self.range else ""
        change = SheetChange(campaign, f"Group attack{at}: {attackers}")
        report = _GroupReport(change)
        for number, id in enumerate(self.attackers):
            standing = [target for target in self.targets if not change.character(target).down]
            if standing and not change.character(id).down:
                self._act(ask, report, id, standing[number % len(standing)])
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
        attack = order.declare_in(change)
        if readied := make_ready(ask, attack):
            report.apply([readied])
        else:
            plan = plan_of(campaign, id)
            if dropped := fewer_shots(attack, plan.setting.shots if plan else 1):
                report.note(id, dropped, seen=False)
            report.add(attack, resolve_attack(ask, attack, rules_of(campaign)))
        note_action(change, id, order.plan)


def _in_words(band: Range) -> str:
    return f"{band.label.lower()} range"


class _GroupReport:
    """Applies a group's attacks to a change, and tells them as one: each target's hits add up."""

    def __init__(self, change: SheetChange) -> None:
        self.change = change
        self._grades: Counter[Grade | None] = Counter()
        self._lost: Counter[str] = Counter()
        self._hit_by: defaultdict[str, list[Character]] = defaultdict(list)
        self._lines: list[Line] = []
        self._notable: list[Line] = []

    def note(self, id: str, text: str, *, seen: bool = True) -> None:
        """Tell something of one combatant, to the players too if it can be `seen`."""
        self._lines.append(Line(id, self._name(id), text, table=text if seen else ""))

    def add(self, attack: Attack, results: Sequence[Result]) -> None:
        attacker, target = attack.attacker, attack.targets[0].character
        if any(result.grade and result.grade.succeeds for result in results):
            self._hit_by[target.id].append(attacker)
        for result in results:
            self._grades[result.grade] += 1
            if result.grade in (Grade.CRITICAL, Grade.FUMBLE):
                news = f"{attacker.name} at {target.name}. {result.headline}"
                self._notable.append(Line("", "", news))
            self.apply(result.effects)

    def apply(self, effects: Iterable[Effect]) -> None:
        for effect in effects:
            lines = self.change.apply([effect])
            if isinstance(effect, Hurt):
                self._lost[effect.who] += effect.amount
            else:
                self._lines += lines

    def told(self, order: Sequence[str]) -> SheetChange:
        """Finish the change, with each combatant's lines together and in this order."""
        hit_by = {id: f"Hit by {names(attackers)}" for id, attackers in self._hit_by.items()}
        hits = [Line(id, self._name(id), text, table=text) for id, text in hit_by.items()]
        lines = [*hits, *(self._toll(id, lost) for id, lost in self._lost.items()), *self._lines]
        everyone = dict.fromkeys((*order, *(line.who for line in lines)))
        places = {id: place for place, id in enumerate(everyone)}
        lines.sort(key=lambda line: places[line.who])
        landed = counted(self._grades[Grade.SUCCESS] + self._grades[Grade.CRITICAL], "hit")
        headline = f"{landed} from {counted(self._grades.total(), 'attack')}"
        return self.change.say(headline, [*self._notable, *lines])

    def _toll(self, id: str, lost: int) -> Line:
        who, total = self.change.character(id), Hurt(id, lost)
        return Line(id, who.name, total.tell(who), total.tally(who), total.tell_table(who))

    def _name(self, id: str) -> str:
        return self.change.character(id).name

"""From what a rule of The Frontier did, to the records that change and the journal's verdict."""

from frontier.campaign.core.change import Change
from frontier.campaign.core.journal import AttackRow, Ladder, Line, Verdict
from frontier.campaign.zones.records import put
from frontier.engine.grade import Grade
from frontier.zones.attack import multiplier
from frontier.zones.battlefield import Battlefield, Blow, Outcome
from frontier.zones.fill_ins import FillIns


def enact(change: Change, field: Battlefield, outcome: Outcome) -> Change:
    """Store those whom an outcome has changed, and report it."""
    _store(change, field, outcome)
    ladders = _ladders(outcome.blow, field.rules) if outcome.blow else ()
    grade, lines = _grade(outcome), _lines(field, outcome)
    told = Verdict(outcome.headline, grade, lines, ladders=ladders, roll=outcome.roll)
    change.verdicts.append(told)
    return change


def enact_in_group(change: Change, field: Battlefield, who: str, outcome: Outcome) -> AttackRow:
    """Store those whom one fighter's turn has changed, and give its row of the group's table."""
    _store(change, field, outcome)
    return AttackRow(
        who,
        field[who].name,
        outcome.target,
        field[outcome.target].name if outcome.target else "",
        outcome.headline,
        _grade(outcome),
        rolls=(outcome.roll,) if outcome.roll else (),
        lines=_lines(field, outcome),
    )


def _store(change: Change, field: Battlefield, outcome: Outcome) -> None:
    after = field.after(outcome).fighters
    put(change, *(fighter for id, fighter in after.items() if fighter != field[id]))


def _lines(field: Battlefield, outcome: Outcome) -> tuple[Line, ...]:
    return tuple(Line(id, field[id].name, text) for id, text in outcome.news)


def _grade(outcome: Outcome) -> Grade | None:
    if outcome.blow:
        return Grade.CRITICAL if outcome.blow.steps else Grade.SUCCESS
    return Grade.FAILURE if outcome.attack else None


def _ladders(blow: Blow, rules: FillIns) -> tuple[Ladder, ...]:
    rungs = tuple((blow.weapon.span(at), tier.label) for at, tier in enumerate(blow.weapon.tiers))
    tiers = Ladder(blow.weapon.name, rungs, blow.tier)
    if not blow.steps:
        return (tiers,)
    steps = tuple((f"×{multiplier(n, rules)}", "") for n in range(1, rules.critical_steps + 1))
    return tiers, Ladder("Critical", steps, blow.steps - 1, climbs=True)

"""From what a rule of The Frontier did, to the records that change and the journal's verdict."""

from frontier.campaign.core.change import Change
from frontier.campaign.core.journal import Ladder, Line, Verdict
from frontier.campaign.zones.records import put
from frontier.engine.grade import Grade
from frontier.zones.attack import multiplier
from frontier.zones.battlefield import Battlefield, Blow, Outcome
from frontier.zones.fill_ins import FillIns


def enact(change: Change, field: Battlefield, outcome: Outcome, *, by: str = "") -> Change:
    """Store those whom an outcome has changed, and report it."""
    after = field.after(outcome).fighters
    put(change, *(fighter for id, fighter in after.items() if fighter != field[id]))
    lines = tuple(Line(id, field[id].name, text) for id, text in outcome.news)
    grade = Grade.FAILURE if outcome.attack else None
    if blow := outcome.blow:
        grade = Grade.CRITICAL if blow.steps else Grade.SUCCESS
    ladders = _ladders(blow, field.rules) if blow else ()
    told = Verdict(outcome.headline, grade, lines, by=by, ladders=ladders, roll=outcome.roll)
    change.verdicts.append(told)
    return change


def _ladders(blow: Blow, rules: FillIns) -> tuple[Ladder, ...]:
    rungs = tuple((blow.weapon.span(at), tier.label) for at, tier in enumerate(blow.weapon.tiers))
    tiers = Ladder(blow.weapon.name, rungs, blow.tier)
    if not blow.steps:
        return (tiers,)
    steps = tuple((f"×{multiplier(n, rules)}", "") for n in range(1, rules.critical_steps + 1))
    return tiers, Ladder("Critical", steps, blow.steps - 1, climbs=True)

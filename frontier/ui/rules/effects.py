"""The dialog in which one of a row's effects is put together from chips."""

from dataclasses import dataclass, replace
from typing import Annotated

from frontier.engine import Dice, InputError, Option, Term
from frontier.engine.limits import Length
from frontier.engine.tables import MAX_EFFECTS, RowEffect
from frontier.starfrontiers.gear.weapons import Fault
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.tables import vocabulary
from frontier.starfrontiers.tables.notation import (
    FACTORS,
    LOCATIONS,
    STATES,
    STRENGTHS,
    USUAL_STRENGTH,
    read_effect,
)
from frontier.starfrontiers.tables.vocabulary import Incident, Period, Personal, Punch, Subject
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.paths import replace_at, value_at
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.views import View
from frontier.ui.rules.form import TableForm


class EffectKind(Term):
    ADD = "add", "More damage"
    MULTIPLY = "multiply", "Multiply damage"
    KNOCKOUT = "knockout", "Knockout"
    KILL = "kill", "Dead"
    INJURE = "injure", "Wound"
    INFLICT = "inflict", "Condition"
    LOSE = "lose", "Lose Stamina"
    FAULT = "fault", "Weapon fault"
    INCIDENT = "incident", "Incident"
    ROLL_ON = "roll-on", "Roll on a table"


@dataclass(frozen=True)
class EffectForm(Form):
    """Every choice that any effect has. Without an `amount`, it is the punching score."""

    NAME = "effect"

    kind: EffectKind = EffectKind.ADD
    on: Subject | None = None
    amount: Dice | None = Dice(1)
    factor: Annotated[int, FACTORS] = 2
    location: Location = LOCATIONS[0]
    state: State = State.PRONE
    strength: Annotated[int, STRENGTHS] | None = None
    lasts: Dice | None = None
    unit: Period = Period.TURN
    fault: Fault = Fault.JAMMED
    incident: Incident = Incident.NOTHING_SPENT
    table: Annotated[str, Length(80)] = ""

    @property
    def effect(self) -> RowEffect:
        amount, usual = self.amount or Punch(), USUAL_STRENGTH.get(self.state, 0)
        effect = {
            EffectKind.ADD: vocabulary.AddDamage(amount),
            EffectKind.MULTIPLY: vocabulary.MultiplyDamage(self.factor),
            EffectKind.KNOCKOUT: vocabulary.Knockout(),
            EffectKind.KILL: vocabulary.Kill(),
            EffectKind.INJURE: vocabulary.Injure(self.location),
            EffectKind.INFLICT: vocabulary.Inflict(
                self.state, self.lasts, self.unit, usual and (self.strength or usual)
            ),
            EffectKind.LOSE: vocabulary.LoseStamina(amount),
            EffectKind.FAULT: vocabulary.FailWeapon(self.fault),
            EffectKind.INCIDENT: vocabulary.Trigger(self.incident),
            EffectKind.ROLL_ON: vocabulary.RollOn(self.table),
        }[self.kind]
        return replace(effect, on=self.on) if isinstance(effect, Personal) else effect


_COMMON = (State.PRONE, State.BLEEDING, State.BURNING, State.POISONED, State.DISARMED)


def _options(*dice: str, otherwise: str) -> tuple[Option, ...]:
    return (*(Option(each, each) for each in dice), Option("", otherwise))


@dataclass(frozen=True)
class EffectView(View):
    """An effect for one `row` of a table's draft. It is `personal` if it befalls somebody."""

    TEMPLATE = "rules/effect.html"

    subject: str
    row: int
    form: Field[EffectForm]
    kind: EffectKind
    words: str
    detail: str
    personal: bool
    usual_strength: int
    timed: bool
    tables: list[Option]
    locations: tuple[Location, ...] = LOCATIONS
    states: tuple[State, ...] = STATES
    common: tuple[State, ...] = _COMMON
    amounts: tuple[Option, ...] = _options("1d10", "2d10", "3d10", "5", otherwise="Punching score")
    times: tuple[Option, ...] = _options("1", "2", "1d10", "d100", otherwise="No end")
    subjects: tuple[Option | Subject, ...] = (Option("", "Whoever is hit or fumbles"), *Subject)


@dialog
def choose(subject: str, row: int, *, draft: Draft[EffectForm], reader: Reader) -> EffectView:
    form, effect = draft.value, draft.value.effect
    return EffectView(
        subject,
        row,
        draft.fields,
        form.kind,
        words=effect.worded(reader.tables),
        detail=effect.detail,
        personal=isinstance(effect, Personal),
        usual_strength=USUAL_STRENGTH.get(form.state, 0),
        timed=form.lasts is not None,
        tables=[Option(id, each.title) for id, each in reader.tables.items() if id != subject],
    )


@handler
def add(
    subject: str, row: int, *, draft: Draft[EffectForm], tables: Draft[TableForm], page: Page
) -> None:
    form, table, path = draft.valid(), tables.about(subject), f"rows.{row}.effects"
    if form.kind is EffectKind.ROLL_ON and not form.table:
        raise InputError("Choose the table to roll on.")
    if len(effects := value_at(table.value, path)) >= MAX_EFFECTS:
        raise InputError(f"A row has at most {MAX_EFFECTS} effects.")
    # It is saved as text, so it is held to the limits of that.
    table.put(replace_at(table.value, path, (*effects, read_effect(str(form.effect)))))
    draft.discard()
    page.close()

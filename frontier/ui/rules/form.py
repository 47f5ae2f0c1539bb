"""The tables that are open in the editor: a draft for each, and one for a new table."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign
from frontier.engine import Dice, InputError, Table
from frontier.engine.dice import D10
from frontier.engine.limits import Length
from frontier.engine.tables import MAX_ROWS, Row, span_text
from frontier.ui.framework.drafts import Draft, Drafts
from frontier.ui.framework.forms import Form
from frontier.ui.framework.routes import Route, Screen
from frontier.ui.rules.rows import DraftRow, has_room, on_dice

NEW, EDITOR, PASTE = "new", "edit", "paste"
"""The pages of Rules that change a table. The last two may be followed by its id."""

MOST_TOTALS = 10_000


@dataclass(frozen=True)
class TableForm(Form):
    """A table as it stands in the editor, and as it `was`. One row may be `open`."""

    NAME = "table"

    was: Table | None = None
    title: Annotated[str, Length(80)] = ""
    dice: Dice = D10
    secret: bool = False
    rows: Annotated[tuple[DraftRow, ...], Length(MAX_ROWS, least=1)] = (DraftRow(1, 10),)
    open: int | None = 0

    @classmethod
    def of(cls, table: Table) -> Self:
        rows = tuple(DraftRow(r.low, r.high, r.text, r.effects, r.id) for r in table.rows)
        return cls(table, table.title, table.dice, table.secret, rows, open=None)

    def revised(self, before: Self, campaign: Campaign) -> Self:
        """Spread the rows over new dice if they can be, and read 00 on percentile dice as 100."""
        if self.dice == before.dice:
            return replace(self, rows=tuple(map(self._with_zeros_read, self.rows)))
        if not self.dice.count or self.dice.highest - self.dice.lowest >= MOST_TOTALS:
            raise InputError("Give dice such as d10, 2d6 or d100.")
        fits = has_room(self.rows, self.dice)
        return replace(self, rows=on_dice(self.rows, before.dice, self.dice)) if fits else self

    def _with_zeros_read(self, row: DraftRow) -> DraftRow:
        if (row.low and row.high) or self.dice not in (D10, Dice(1, 100), Dice(1, 1_000)):
            return row
        return replace(row, low=row.low or self.dice.sides, high=row.high or self.dice.sides)

    @property
    def touched(self) -> bool:
        start = TableForm.of(self.was) if self.was else TableForm(title=self.title)
        return replace(self, open=start.open) != start

    def table(self, id: str) -> Table:
        """Make the table, or refuse with the first thing that it lacks."""
        if not (title := " ".join(self.title.split())):
            raise InputError("Give the table a name.")
        rows = tuple(map(self._row, self.rows))
        start = self.was or Table(id, title, rows, self.dice)
        return replace(start, id=id, title=title, rows=rows, dice=self.dice, secret=self.secret)

    def _row(self, row: DraftRow) -> Row:
        if not row.text.strip():
            raise InputError(f"The row for {span_text(row.low, row.high, self.dice)} has no words.")
        return Row(row.low, row.high, " ".join(row.text.split()), row.effects, row.id)


@dataclass(frozen=True)
class OpenTablesForm(Form):
    """The subjects of the drafts: tables' ids, and "" for a new one."""

    NAME = "open-tables"

    subjects: tuple[str, ...] = ()


def editor_page(subject: str) -> str:
    return f"{EDITOR}/{subject}" if subject else NEW


def open_table(drafts: Drafts, subject: str, start: TableForm) -> Draft[TableForm]:
    """Give a table's draft. One that holds no change begins again from `start`."""
    draft, index = drafts.of(TableForm, subject), drafts.of(OpenTablesForm)
    if subject not in index.value.subjects:
        for other in index.value.subjects:
            if not drafts.of(TableForm, other).value.touched:
                close_table(drafts, other)
        index.put(OpenTablesForm((*index.value.subjects, subject)))
        draft.begin(start)
    elif draft.value.was != start.was and not draft.value.touched:
        draft.begin(start)
    return draft


def close_table(drafts: Drafts, subject: str) -> None:
    index = drafts.of(OpenTablesForm)
    drafts.of(TableForm, subject).discard()
    index.put(OpenTablesForm(tuple(each for each in index.value.subjects if each != subject)))


def unsaved_tables(drafts: Drafts) -> list[tuple[str, Route]]:
    """Name each draft that holds a change, with the address at which it opens."""
    forms = {id: drafts.of(TableForm, id).value for id in drafts.of(OpenTablesForm).value.subjects}
    return [
        (f"Unsaved: {form.title.strip() or 'new table'}", Route(Screen.RULES, editor_page(id)))
        for id, form in forms.items()
        if form.touched
    ]

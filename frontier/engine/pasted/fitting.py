"""Settling which dice a pasted table is on, and that its rows cover them."""

from frontier.engine.dice import Dice
from frontier.engine.errors import InputError
from frontier.engine.pasted.layout import Layout, PastedRow, dice_named, dice_stated
from frontier.engine.pasted.spans import Span, are_in_turn, span_at
from frontier.engine.tables import coverage_faults

_ONE_DIE = (2, 3, 4, 5, 6, 8, 10, 12, 20, 100, 1_000)
_SEVERAL = (Dice(2, 6), Dice(2, 8), Dice(2, 10), Dice(2, 12), Dice(3, 6), Dice(3, 10), Dice(4, 6))


def fitted(layout: Layout) -> tuple[Dice, list[PastedRow]]:
    """Give a layout's dice and its rows in order, or refuse the first row that doesn't fit them."""
    dice = layout.dice or _dice_of(layout)
    rows = sorted(_closed(layout.rows, dice), key=lambda row: row.span)
    for fault in coverage_faults((row.span[:2] for row in rows), dice):
        near = [row for row in rows if row.span.low <= fault.high and row.span.high >= fault.low]
        near = near or [row for row in rows if row.span.low > fault.high][:1] or rows[-1:]
        first, *others = dict.fromkeys(row.place for row in near[:2])
        if len(near) > 1 and not others:
            raise InputError(f"{first}: two tables stand side by side. Bring in one at a time.")
        places = " and ".join([first, *map(str.lower, others)])
        raise InputError(f"{places}: {fault.words[0].lower()}{fault.words[1:]}")
    _refuse_more_rolls(layout, dice)
    return dice, rows


def _refuse_more_rolls(layout: Layout, dice: Dice) -> None:
    """Refuse words that begin with a second column of rolls, such as one for day and for night."""
    spans = [found[0] for row in layout.rows if (found := span_at(row.text))]
    if len(spans) < max(2, len(layout.rows)) or all(span.is_single for span in spans):
        return
    alike = spans[-1].high == dice.highest or not dice_stated(layout.heading)
    if alike and spans[0].low <= dice.lowest and are_in_turn(spans):
        raise InputError(f"{layout.rows[0].place}: there are two columns of rolls. Keep only one.")


def _dice_of(layout: Layout) -> Dice:
    """Choose among the dice that the heading names, or else work them out from the rows."""
    for dice in reversed(dice_named(layout.heading)):
        if not any(coverage_faults((row.span[:2] for row in _closed(layout.rows, dice)), dice)):
            return dice
    if named := dice_stated(layout.heading):
        return named[-1]
    spans = [row.span for row in layout.rows]
    lowest, highest = min(span.low for span in spans), max(span.high for span in spans)
    open_end = next((row for row in layout.rows if row.span.open_low or row.span.open_high), None)
    for dice in _SEVERAL:
        if (dice.lowest, dice.highest) == (lowest, highest):
            return dice
    if open_end:
        raise InputError(
            f"{open_end.place}: this row has an open end. Name the dice above the rows."
        )
    if lowest == 0:
        return Dice(1, 10 ** len(str(highest - (highest % 10 == 0))) if highest else 10)
    if lowest == 1 and (highest in _ONE_DIE or _one_a_face(spans, highest)):
        return Dice(1, highest)
    odd = min(layout.rows, key=lambda row: row.span.low if lowest > 1 else -row.span.high)
    raise InputError(
        f"{odd.place}: the rows run from {lowest} to {highest}, which no usual dice do. "
        "Add the missing rows, or name the dice on a line above them."
    )


def _one_a_face(spans: list[Span], highest: int) -> bool:
    return len(spans) == highest > 1 and all(span.is_single for span in spans)


def _closed(rows: list[PastedRow], dice: Dice) -> list[PastedRow]:
    """Give open ends their numbers, and a 0 the top face that it stands for on a d10 or a d100."""
    closed = []
    for row in rows:
        low, high, open_low, open_high = row.span
        low = min(low, dice.lowest) if open_low else low
        high = max(high, dice.highest) if open_high else high
        if low == 0 and not open_low and dice in (Dice(1, 10), Dice(1, 100), Dice(1, 1_000)):
            closed.append(row._replace(span=Span(dice.sides, dice.sides)))
            if not high:
                continue
            low = 1
        closed.append(row._replace(span=Span(low, high)))
    return closed

"""Random tables, and the layouts in which a referee might paste them."""

import csv
import io
import json
import textwrap
from itertools import pairwise, zip_longest

from frontier.engine import Dice, Table
from frontier.engine.tables import Row
from frontier.starfrontiers.tables.notation import read_effect
from frontier.starfrontiers.tables.text import table_text

ONE_DIE = [Dice(1, sides) for sides in (4, 6, 8, 10, 12, 20, 100)]
SEVERAL = [Dice(2, 6), Dice(2, 10), Dice(3, 6)]
OPENINGS = ["Dust storm", "Stray robot", "Lost scout", "A crate", "Zoë's cache", "Old beacon"]
OPENINGS += ["Quiet night", "Rock slide", "2d10 raiders", "“Halt!”", "May rain", "Level # lock"]
PHRASES = ["with # locks", "holding # rations", "and # Credits", "for 1d# turns", "worth 1,000 Cr"]
PHRASES += ["at -# to hit", "(see page #)", "of #-20 rats", "— keep low", "in a #-meter pit"]
PHRASES += ["slow, steady", "guarded by # Vrusk", "far off.", 'marked "fragile"', "wet; cold"]
EFFECTS = ["+1d10", "x2", "knockout", "dead", "attacker prone for 2 turns", "loses 5"]
TITLES = ["Odd finds", "Table 4: Finds", "Finds, by night", "## Finds"]


def random_table(rng):
    dice = rng.choice(ONE_DIE + SEVERAL)
    inner = range(dice.lowest + 1, dice.highest + 1)
    count = len(inner) if len(inner) < 20 and rng.random() < 0.5 else rng.randint(2, 8)
    lows = [dice.lowest, *sorted(rng.sample(inner, min(count, len(inner)))), dice.highest + 1]
    rows = (Row(low, end - 1, _words(rng), _effects(rng)) for low, end in pairwise(lows))
    return Table("finds", "Finds", tuple(rows), dice)


def _words(rng):
    parts = [rng.choice(OPENINGS), *rng.sample(PHRASES, rng.choice([0, 0, 1, 2, 3]))]
    return " ".join(part.replace("#", str(rng.randint(2, 12))) for part in parts)


def _effects(rng):
    return tuple(map(read_effect, rng.sample(EFFECTS, rng.choice([0, 0, 0, 1, 2]))))


def _said(row):
    return f"{row.text} [{', '.join(map(str, row.effects))}]" if row.effects else row.text


def _pairs(rng, table):
    """Each row's numbers and words, with one kind of dash and of zeros throughout."""
    dash = rng.choice(["-", "-", "–", "—", " - ", " – ", "\u2212", " to "])
    number = rng.choice([str, table.dice.show])
    return [
        (dash.join(map(number, dict.fromkeys([row.low, row.high]))), _said(row))
        for row in table.rows
    ]


def _heading(rng, table):
    title, dice = rng.choice(TITLES), table.dice
    named = [[f"{title} ({dice})"], [title, f"{dice} Result"], [f"Roll {dice}:"]]
    remarked = [title, "", "What lies ahead?", ""]
    return rng.choice([[], [title], [title, ""], ["40 Odd finds", ""], remarked, *named])


def blog(rng, table):
    form = rng.choice(["{} {}", "{}. {}", "{}: {}", "{}) {}", "{} - {}", "- **{}** {}", "  {}  {}"])
    rows = rng.choice(["\n", "\n\n"]).join(form.format(*pair) for pair in _pairs(rng, table))
    return [*_heading(rng, table), rows, *rng.choice([[], ["", "Thanks for reading!"]])]


def pdf(rng, table):
    form, width = rng.choice(["{} {}", "{}. {}", "{}\n{}"]), rng.randint(25, 60)
    rows = [
        form.format(numbers, textwrap.fill(words, width, break_on_hyphens=False))
        for numbers, words in _pairs(rng, table)
    ]
    page = rng.choice(["{}", "\n{}\n", "Page {}", "- {} -"]).format(rng.randint(1, 130))
    if rng.random() < 0.5:
        rows.insert(rng.randint(1, len(rows)), page)
    return [*_heading(rng, table), *rows]


def _halves(pairs):
    half = (len(pairs) + 1) // 2
    return [a + b for a, b in zip_longest(pairs[:half], pairs[half:], fillvalue=("", ""))]


def two_columns(rng, table):
    return [*_heading(rng, table), *map(" ".join, _halves(_pairs(rng, table)))]


def _cells(rng, table):
    pairs, header = _pairs(rng, table), (rng.choice(["Roll", str(table.dice)]), "Result")
    return rng.choice(
        [
            pairs,
            [header, *pairs],
            [header * 2, *_halves(pairs)],
            [header[::-1], *(pair[::-1] for pair in pairs)],
            [("#", *header), *((str(n), *pair) for n, pair in enumerate(pairs, start=1))],
            [("Min", "Max", "Text"), *((str(r.low), str(r.high), _said(r)) for r in table.rows)],
        ]
    )


def _sheet(rng, cells):
    file = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    writer = csv.writer(file, delimiter=rng.choice(",;\t"), quoting=quoting, lineterminator="\n")
    writer.writerows([*rng.choice([[], [("Finds", ""), ("", "")]]), *cells, ("", "")])
    return [file.getvalue()]


def spreadsheet(rng, table):
    return _sheet(rng, _cells(rng, table))


def markdown(rng, table):
    form = rng.choice(["| {} |", "{}"])
    first, *rest = (form.format(" | ".join(cells)) for cells in _cells(rng, table))
    return [*rng.choice([[], ["## Finds", ""]]), first, "|---|---|", *rest]


def foundry(rng, table):
    key = rng.choice(["text", "name", "description"])
    results = [{"range": [r.low, r.high], "weight": 1, key: _said(r)} for r in table.rows]
    rng.shuffle(results)
    data = {"name": "Finds", "formula": rng.choice(["", str(table.dice)]), "results": results}
    return [json.dumps(data, indent=rng.choice([None, 2]))]


def weights(rng, table):
    if table.dice.count > 1:
        return foundry(rng, table)
    items = [(_said(row), str(row.high - row.low + 1)) for row in table.rows]
    commands = [f"!import-table-item --Finds --{words} --{weight} --" for words, weight in items]
    roll20 = ["!import-table --Finds --show", *commands]
    return rng.choice([roll20, _sheet(rng, [("Name", "Weight"), *items])])


def unnumbered(rng, table):
    if any(row.low < row.high for row in table.rows):
        return blog(rng, table)
    bullet = rng.choice(["", "- ", "• ", "1. "])
    named = [f"Finds ({table.dice})"]
    heading = named if table.dice.count > 1 else rng.choice([[], ["Finds"], ["Finds", ""], named])
    return [*heading, *(bullet + _said(row) for row in table.rows)]


def text_form(rng, table):
    return [table_text(table)]


LAYOUTS = [blog, pdf, two_columns, spreadsheet, markdown, foundry, weights, unnumbered, text_form]


def pasted(rng, table, layout):
    """The table in a layout, as one system or another saves text."""
    text = "\n".join(layout(rng, table)).replace("\n", rng.choice(["\n", "\r\n"]))
    return rng.choice(["", "\ufeff", "\n"]) + text + rng.choice(["", "\n", "\n\n"])


def facts(table):
    return table.dice, [(row.low, row.high, row.text, row.effects) for row in table.rows]

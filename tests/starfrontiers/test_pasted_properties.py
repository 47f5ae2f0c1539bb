"""A pasted table is read as it was meant, or refused. It is never misread."""

import re
from contextlib import suppress
from random import Random

import pytest

from frontier.engine import InputError
from frontier.starfrontiers.tables.text import read_table
from tests.starfrontiers.table_layouts import LAYOUTS, facts, pasted, random_table

TABLES_A_LAYOUT = 60
JUNK = [
    *"\n\n\t ,;|\"'[]{}()-–+*%.:<>\\\x00\ud800²٣é",
    "0",
    "00",
    "1",
    "12",
    "9" * 5_000,
    "d6",
    "d0",
]
JUNK += ["1 ", "\n1\n", " --", "null", "1e999", "[x2]", "&#0;", "<%%00%%>", "Weight", " or less"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_random_table_in_a_random_layout_is_the_same_table_or_is_refused_by_its_line(layout):
    refusals = []
    for seed in range(TABLES_A_LAYOUT):
        rng = Random(seed)
        table = random_table(rng)
        text = pasted(rng, table, layout)
        try:
            assert facts(read_table(text)) == facts(table), text
        except InputError as error:
            refusals.append(str(error))
    assert all(re.match(r"Line \d+", refusal) for refusal in refusals)
    assert len(refusals) <= TABLES_A_LAYOUT // 5


def spoilt(rng):
    """A table with junk put in and pieces cut out, or junk alone."""
    text = pasted(rng, random_table(rng), rng.choice(LAYOUTS)) if rng.random() < 0.7 else ""
    for _ in range(rng.randint(1, 6 if text else 30)):
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(JUNK) + text[at + rng.choice([0, 0, 1, 5, 40]) :]
    return text


def test_junk_is_read_or_refused_and_raises_nothing_else():
    read = 0
    for seed in range(600):
        with suppress(InputError):
            read += bool(read_table(spoilt(Random(seed))).rows)
    assert 0 < read < 600

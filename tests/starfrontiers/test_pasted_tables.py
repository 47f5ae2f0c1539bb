import json

import pytest

from frontier.engine import InputError
from frontier.engine.pasted.reading import read_pasted
from frontier.starfrontiers.tables.notation import read_effect
from frontier.starfrontiers.tables.stock import TABLES
from frontier.starfrontiers.tables.text import read_table, table_text


def brief(text):
    table = read_table(text)
    rows = (f"{row.low}-{row.high} {row.text}" for row in table.rows)
    return f"{table.dice}: {' / '.join(rows)}"


D6 = "1d6: 1-2 Hail / 3-5 Fog / 6-6 Sun"


@pytest.mark.parametrize(
    "text",
    [
        "1-2 Hail\n3-5 Fog\n6 Sun",
        "\ufeff1\u20132\u00a0Hail\r\n\r\n3 \u2014 5   Fog\r\n6. Sun\r\n",
        "1 to 2: Hail\r3 to 5: Fog\r6: Sun",
        "1-2 - Hail\n3 - 5 - Fog\n6 - Sun",
        "- **1-2** Hail\n- **3-5** Fog\n- **6** Sun",
        "(1-2) Hail\n(3-5) Fog\n(6) Sun",
        "6 Sun\n3-5 Fog\n1-2 Hail",
        "1-2\nHail\n3-5\nFog\n6\nSun",
        "6 Skies\n1-2 Hail\n3-5 Fog\n6 Sun",
        "Sky\n1-2 Hail\n3-5 Fog\n\n41\n\nSky\n6 Sun\nPage 42",
        "1-2 Hail\n3-5 Fog\n6 Sun\n\nRoll again at dusk.",
        "Roll 1d6\n2 or less Hail\n3-5 Fog\n6+ Sun",
        "d6\n<3 Hail\n3..5 Fog\n>=6 Sun",
        "1-2\tHail\n3-5\tFog\n6\tSun\n\t\n",
        'Sky,,\n,,\nRoll,Result,\n"1-2","Hail",\n3-5,Fog,\n6.0,Sun,\n,,\n',
        "sep=;\nRoll;Result\n'1-2;Hail\n3-5;Fog\n6;Sun",
        "Low,High,Text\n1,2,Hail\n3,5,Fog\n6,6,Sun",
        "Result,Roll\nHail,1-2\nFog,3-5\nSun,6",
        ",,\n,d6,Sky\n,1-2,Hail\n,3-5,Fog\n,6,Sun",
        "Name,Weight\nHail,2\nFog,3\nSun,1",
        "| d6 | Sky |\n|:-:|---|\n| 1-2 | Hail |\n| 3-5 | Fog |\n| 6 | Sun |",
        "| d6 | Sky | d6 | Sky |\n|-|-|-|-|\n| 1-2 | Hail | 6 | Sun |\n| 3-5 | Fog | | |",
        "1,2 Hail\n3 through 5 Fog\n6* Sun",
        "1/2 Hail\n3, 4, 5 Fog\n\u200e\uff16 Sun",
        "### 1\\-2\\. Hail\n`3-5`&nbsp;Fog\n*6* Sun",
        "1-2 Hail 3-5 Fog 6 Sun",
        "Name,Weight\nHail,2\nFog,3\nSun,1\nTotal,6",
        '```json\n[{"name": "Hail", "weight": 2}, {"name": "Fog", "weight": 3}, "Sun"]\n```',
        "1-2 Hail\n- 4 -\n3-5 Fog\n\nChapter 3: Skies\n\n6 Sun",
        "3 min read\n1-2 Hail\n3-5 Fog\n6 Sun",
        "1. Skies\nd6 Result\n1-2 Hail\n3-5 Fog\n6 Sun",
        "Hail (1-2)\nFog ..... 3-5\nSun 6",
        "ID,Roll,Result\n1,1-2,Hail\n2,3-5,Fog\n3,6,Sun\n,,Total: 3",
        "#,Name,Weight\n1,Hail,2\n2,Fog,3\n3,Sun,1",
        "| 1-2 | Hail |\n| 3-5 | Fog |\n| 6 | Sun |\n\nRoll again, at dusk.",
        '[{"min": 1, "max": 2, "text": "Hail"}, {"roll": "3-5", "text": "Fog"},'
        ' {"range": [6.0, 6.0], "text": "Sun"}]',
        "!import-table-item --Sky --Hail --2 -- !import-table-item --Sky --Fog --3 --\n"
        "!import-table-item --Sky --Sun --1 --",
        "!import-table --Sky --show\n!import-table-item --Sky --Hail --2 --\n"
        "!import-table-item --Sky --Fog --3 --\n!import-table-item --Sky --Sun --1 --",
        json.dumps(
            {
                "name": "Sky",
                "formula": "1d6",
                "results": [
                    {"range": [6, 6], "name": "", "description": "<p>Sun</p>"},
                    {"range": [1, 2], "text": "@UUID[Item.x1]{Hail}"},
                    {"range": [3, 5], "name": "Fog"},
                ],
            },
            indent=2,
        ),
    ],
)
def test_each_layout_gives_the_same_table(text):
    assert brief(text) == D6


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("01-90 Miss\n91-00 Hit", "d100: 1-90 Miss / 91-100 Hit"),
        ("01-99 Miss\n00 Hit", "d100: 1-99 Miss / 100-100 Hit"),
        ("00-09 Hit\n10-99 Miss", "d100: 1-9 Hit / 10-99 Miss / 100-100 Hit"),
        ("1-8 Miss\n9-0 Hit", "1d10: 1-8 Miss / 9-10 Hit"),
        ("01-00 Always", "d100: 1-100 Always"),
        ("2-6 Low\n7-12 High", "2d6: 2-6 Low / 7-12 High"),
        (
            "1 - Fog\n2 - Hail\n3 - Sun\n4 - 10 credits",
            "1d4: 1-1 Fog / 2-2 Hail / 3-3 Sun / 4-4 10 credits",
        ),
        ("1 2d10 raiders\n2 - 1d5 rats", "1d2: 1-1 2d10 raiders / 2-2 1d5 rats"),
        (
            "1 A crate with\n2 locks on it\n2 A sack of\n40 bolts",
            "1d2: 1-1 A crate with 2 locks on it / 2-2 A sack of 40 bolts",
        ),
        ("1 Fog 3 Sun\n2 Hail 4 Wind", "1d4: 1-1 Fog / 2-2 Hail / 3-3 Sun / 4-4 Wind"),
        ("1 Lose 1 Stamina\n2 Lose 2 Stamina", "1d2: 1-1 Lose 1 Stamina / 2-2 Lose 2 Stamina"),
        (
            '1,"Fog, thick\nand wet"\n2,Sun, at last',
            "1d2: 1-1 Fog, thick and wet / 2-2 Sun, at last",
        ),
        (
            "Roll\tFind\tCr\tNote\n1\tRope\t3\tFrayed\n2\tAxe\t4\tDull",
            "1d2: 1-1 Rope: 3; Frayed / 2-2 Axe: 4; Dull",
        ),
        ("Fog\nHail\n3 raiders\nSun", "1d4: 1-1 Fog / 2-2 Hail / 3-3 3 raiders / 4-4 Sun"),
        (
            "Sky\n- Fog, thick\nand wet\n- Hail\n- Sun",
            "1d3: 1-1 Fog, thick and wet / 2-2 Hail / 3-3 Sun",
        ),
        ("1. Fog\n1. Hail\n1. Sun", "1d3: 1-1 Fog / 2-2 Hail / 3-3 Sun"),
        ("- Fog\n  - thick\n- Sun\n\nThanks!", "1d2: 1-1 Fog - thick / 2-2 Sun"),
        ("70% Fog\n30% Sun", "d100: 1-70 Fog / 71-100 Sun"),
        ("Fog (wet) (70%)\nSun (30%)", "d100: 1-70 Fog (wet) / 71-100 Sun"),
        ("Sky,Chance\nFog,70\nSun,30", "d100: 1-70 Fog / 71-100 Sun"),
        ("Fog,70%\nSun,30%", "d100: 1-70 Fog / 71-100 Sun"),
        ("1 -5 to hit\n2 -1 to hit", "1d2: 1-1 -5 to hit / 2-2 -1 to hit"),
        ("d4\n1 -3 Fog\n4 -10 to hit", "1d4: 1-3 Fog / 4-4 -10 to hit"),
        ("1\n2 rats\n2\n10", "1d2: 1-1 2 rats / 2-2 10"),
        ("1. Fall, and lose\n10 Stamina\n2. Sun", "1d2: 1-1 Fall, and lose 10 Stamina / 2-2 Sun"),
        ("d2\n1 Meet 3 Yazirians\n2 Hire 4 Vrusk", "1d2: 1-1 Meet 3 Yazirians / 2-2 Hire 4 Vrusk"),
        ("1\tFog that\nlifts\n2\tSun that\nsets", "1d2: 1-1 Fog that lifts / 2-2 Sun that sets"),
        ("Roll,Count,Kind\n1,1,Rat\n2,6,Bats", "1d2: 1-1 1, Rat / 2-2 6, Bats"),
        (
            "1\tFog\t3\tSun\n2\tHail\t4\tWind\n\tand rain\t\tand ice",
            "1d4: 1-1 Fog / 2-2 Hail and rain / 3-3 Sun / 4-4 Wind and ice",
        ),
        ("1 [[2d6]] rats\n2 A [map](maps/one.png)", "1d2: 1-1 2d6 rats / 2-2 A map"),
    ],
)
def test_numbers_and_words_are_told_apart(text, expected):
    assert brief(text) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "No rows were found"),
        ("1-3 Fog\n3-6 Sun", "Line 1 and line 2: two rows have 3."),
        ("1-2 Fog\n\n5-6 Sun", "Line 3: no row has 3–4."),
        ("d20\n1-9 Fog\n10-12 Sun", "Line 3: no row has 13–20."),
        ("d6\n1-3 Fog\n4-8 Sun", "Line 3: 1d6 gives 1 to 6, and a row has 4–8."),
        ("01-50 Fog\n51-90 Sun", "Line 2: the rows run from 1 to 90, which no usual dice do."),
        ("1-5 Fog\n6+ Sun", "Line 2: this row has an open end."),
        ("1-3 Fog 1-3 Rats\n4-6 Sun 4-6 Bats", "Line 1: two tables stand side by side."),
        ("Roll 1 2 3 4\nSky a b c d", "Line 1: the rolls run across the page."),
        ("3-Jan,Fog\n4,Hail\n5,Wind\n6,Sun", "Line 1: “3-Jan” is a date."),
        ("Sky\nFog\nHail\nSun\nWind", "Line 1: is “Sky” the title?"),
        ("d6\nFog\nHail", "Line 2: 1d6 needs 6 rows, and 2 begin here."),
        (
            "1 Fog\n2 Hail\n3 A pack of\n4 rats",
            "Line 4: is this a row, or the rest of the line above?",
        ),
        ("1 Fog\n2 Hail\n3 Sun\n4snow", "Line 4: is this a row"),
        ("1 Fog\n2 Hail\n3 Sun\n4 A crate of\n5 Credits", "Line 5: is this a row"),
        ("1 Fog\n2 Hail\n3 Sun\n4\nChapter Two", "Line 4: this is unlike the other rows."),
        ("1. Fog\n2. Hail\n3. Sun\n\n4 comments", "Line 5: this is unlike the other rows."),
        ("1 Fog\n2 Hail\n3 Sun\n4 -10 to hit", "Line 4: is this a range, or a minus sign?"),
        ("1 Fog\n2 Hail\n3 Sun\n4 to 6 rats", "Line 4: is this a row"),
        ("1 Skies\n2d6 Result\n2-6 Fog\n7-12 Sun", "Line 1: is this a row, or the title?"),
        ("1 Fog\n2 Hail\n3 Sun\nLoot\n1 gold", "Line 1 and line 5: two rows have 1."),
        ("Fog rolls\n1\neast.\nHail falls\n2\nhard.", "Line 2: this row's words seem to begin"),
        ("1 fog 3 sun\n2 hail 4 wind", "Line 1: do two columns stand side by side?"),
        ("1 Thick fog 3 Sun\nand smoke\n2 Hail 4 Wind", "Line 1: two columns' words are mixed"),
        ("Day,Night,Sky\n1-2,1,Fog\n3-6,2-6,Sun", "Line 2: there are two columns of rolls."),
        ("Fog,3\nHail,2\nSun,1", "Line 1: are these numbers rolls?"),
        ("Sky,Chance\nFog,1\nSun,2", "Line 1: the chances add up to 3, not 100."),
        ("Fog x3\nHail x2\nSun x1\nIce x1", "Line 1: is the number here a roll, or a weight?"),
        ("Roll,Sky\n1,Fog\n2,Hail\n#VALUE!,Sun", "Line 4: “#VALUE!” is no roll"),
        ("Roll,Sky\n1,Fog\n2,Hail\n,Sun", "Line 4: this row has no roll"),
        ("Sky,Weight\nFog,N/A\nHail,2\nSun,1", "Line 2: “N/A” is no roll"),
        ("Roll,Sky\n45293,Fog\n3,Hail\n4,Sun", "Line 2: “45293” is no roll"),
        ("d4,Sky,d4,Sky\n1,Fog,3,Sun\n2,Hail,4-Jun,Ice", "Line 3: “4-Jun” is a date."),
        ("Roll;Sky\n01. Mär;Fog\n04. Jun;Sun", "Line 2: “01. Mär” is a date."),
        ("- Fog\n- Hail\n\nLoot\n- Gold", "Line 5: a second list begins here."),
        ("<ol>\n<li>Fog</li>\n<li>Sun</li>\n</ol>", "Line 1: this is a web page's source."),
        ('[{"text": "Fog", "odds": 5}, "Sun"]', "Result 1: is “odds” its weight?"),
        ("!import-table-item --Sky --Sun that\nsets --5 --", "Line 2: this is only a part"),
        ("1 Cut x2]\n2 Sun", "Line 1: a square bracket is not opened."),
        pytest.param("1 Fog\n2 Sun" + "\n" * 20_001, "at most 20,000 lines", id="20,001 lines"),
        ('My table:\n{\n"rows": ["Fog",\n"Sun"]\n}', "Line 2: JSON begins here."),
        ("1 Cut [x2, knokout]\n2 Sun", "Line 1: “knokout” is no effect."),
        ("1 Cut [x2] and worse\n2 Sun", "Line 1: “[x2]” must stand at the row's end"),
        ("1 Cut [x2\n2 Sun", "Line 1: a square bracket is not closed."),
        ("1 Cut [x99]\n2 Sun", "Line 1: “x99”: The factor must be from 0 to 20."),
        ('{"results": [\n{"range": [1, 2],', "Line 2: the JSON is damaged or cut off here."),
        ('{"results": [{"range": [1], "text": "Fog"}]}', "Result 1: its range is not two whole"),
        pytest.param(
            "".join(f"{n} Fog\n" for n in range(1, 1_002)), "at most 1,000 rows", id="1,001 rows"
        ),
        pytest.param("1 Fog\n2 " + "é" * 600_000, "at most 1 MB", id="1.2 MB"),
    ],
)
def test_what_is_doubtful_is_refused_by_its_line(text, message):
    with pytest.raises(InputError) as refusal:
        read_table(text)
    assert message in str(refusal.value)


def test_the_title_is_found_and_the_lines_round_the_table_are_listed():
    text = "## Night Skies (d6)\nLook up.\nRoll Sky\n1-5 Fog\n6 Sun\n* Not in winter."
    table, left_out = read_pasted(text, read_effect)
    assert (table.id, table.title) == ("night-skies", "Night Skies")
    assert left_out == ("Look up.", "* Not in winter.")


@pytest.mark.parametrize(
    ("header", "title"),
    [("d4,Result,Effects", "Pasted table"), ("d4,Side effects", "Side effects")],
)
def test_the_usual_names_of_columns_are_no_title(header, title):
    assert read_table(f"{header}\n1-3,Cut\n4,Stab").title == title


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_json_is_read_out_of_a_chats_code_block(newline):
    lines = ["```json", '{"name": "Sky",', '"results": ["Fog", "Sun"]}', "```", ""]
    assert table_text(read_table(newline.join(lines))) == "Sky (1d2)\n1 Fog\n2 Sun"


def test_effects_stand_in_brackets_in_any_letter_case():
    table = read_table(
        "1 Cut [ +1D10 ]\n2,  [X2,KnockOut]\n3 Trip [Attacker prone for 1 Turn; dead]"
    )
    assert [[str(effect) for effect in row.effects] for row in table.rows] == [
        ["+1d10"],
        ["x2", "knockout"],
        ["attacker prone for 1 turn", "dead"],
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Roll,Result,Effects\n1,Cut,\n2,Stab,x2,+1d10 damage",
        '1,Cut\n2,"[x2, +1d10]",Stab',
        "1 Cut\n2 Stab \\[x2, +1d10\\]",
        "1 Cut\n2 Stab\n\n41\n\n[x2, +1d10]",
    ],
)
def test_effects_are_kept_from_a_column_from_markdown_and_past_a_page_break(text):
    assert table_text(read_table(text)).endswith("\n1 Cut\n2 Stab [x2, +1d10]")


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_every_stock_table_reads_back_from_its_text(table):
    def facts(table):
        return table.title, table.dice, [(r.low, r.high, r.text, r.effects) for r in table.rows]

    assert facts(read_table(table_text(table))) == facts(table)

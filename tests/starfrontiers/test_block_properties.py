"""Stat blocks in random layouts read back, and no text breaks the reader or loses a word."""

import re
import textwrap
from contextlib import suppress
from random import Random

import pytest

from frontier.campaign.storage.codec import from_data, to_data
from frontier.engine import Dice, InputError
from frontier.starfrontiers.blocks.reading import corrected, read_blocks
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.character import Character

RULES = HouseRules()
NAMES = ["Moss Strider", "Pirate N", "Captain Orla Venn", "K-77", "Zoë Marr", "Guard 2", "Skarn"]
PROSE = [
    "The corridor bends north and ends at a level 2 lock.",
    "Anyone who fails a STA check loses 1d10 Stamina per turn.",
    "Damage from the blast has cracked the wall. Move the party on.",
    "If reduced to STA 10, it flees for 50 m.",
    "Number the rooms as the party finds them.",
]
SCRAPS = [
    *"()[]/:;,.-|\t\n%*+½", "\n\n", "STA", "RS", "IM/RS", "STR/STA", "Attack", "Damage:", "TYPE:",
    "Skills:", "Weapons:", "Name:", "Number", "SA", "SD", "S5/T10", "-10/D10!", "0d0", "999d999",
    "9" * 30, "0", "7", "45", "9-3", "x2", "1/2/3/4/5", "5/4/3/2/1", "immune to", "laser pistol",
    "99 knives", "0 doze grenades", "robot", "Level 9", "²", "٣", "İ", "ß", "\ud800", "\x00",
]  # fmt: skip


def person(rng):
    rw, m, rs, sta = (rng.randint(10, 99) for _ in range(4))
    pairs = [("RW", rw), ("M", m), ("PS", 3), ("IM", 5), ("RS", rs), ("STA", sta)]
    return pairs, {
        "printed.ranged": rw,
        "printed.melee": m,
        "abilities.reaction": rs,
        "abilities.stamina": sta,
    }


def sheet(rng):
    scores = [rng.randint(20, 80) for _ in range(8)]
    labels = ["STR/STA", "DEX/RS", "INT/LOG", "PER/LDR"]
    pairs = [(label, f"{scores[2 * n]}/{scores[2 * n + 1]}") for n, label in enumerate(labels)]
    paths = ["abilities.strength", "abilities.stamina", "abilities.dexterity", "abilities.reaction"]
    return pairs, dict(zip(paths, scores, strict=False))


def creature(rng):
    rs, sta, attack, dice = *(rng.randint(10, 99) for _ in range(3)), rng.randint(1, 9)
    pairs = [
        ("Type", "Large Carnivore"),
        ("Number", "1-5"),
        ("Move", "Very Fast"),
        ("IM/RS", f"+6/{rs}"),
        ("Stamina", sta),
        ("Attack", attack),
        ("Damage", f"{dice}d10 bite"),
        ("Special Attack", "Poison S5/T10"),
        ("Special Defense", "Immune to needlers and fire"),
        ("Native World", "Kir"),
    ]
    return pairs, {
        "abilities.reaction": rs,
        "abilities.stamina": sta,
        "attack_score": attack,
        "speed": 120,
        "attacks.0.damage": Dice(dice),
        "natural_defences.immune": ("needle", "fire"),
    }


def in_brackets(rng, name, pairs):
    listed = rng.choice([", ", "; "]).join(f"{label} {value}" for label, value in pairs)
    lines = textwrap.wrap(f"({listed})", rng.randint(20, 90), break_on_hyphens=False)
    return name + " " + "\n".join(lines)


def in_lines(rng, name, pairs):
    after, case = rng.choice([": ", " ", ":\t", ":\n", ":\n\n"]), rng.choice([str, str.upper])
    lines = [f"{case(label)}{after}{value}" for label, value in pairs]
    if "\n" not in after:
        lines.insert(rng.randrange(len(lines)), rng.choice(["", "112", "Page 7"]))
    return rng.choice(["\n", "\n\n"]).join([name, *lines])


def in_markdown(rng, name, pairs):
    return "\n".join([f"## {name}", *(f"- **{label}:** {value}" for label, value in pairs)])


def labels_first(rng, name, pairs):
    return "\n".join([name, *(f"{label}:" for label, _ in pairs), *(str(v) for _, v in pairs)])


def in_a_table(rng, name, pairs):
    rows = [("Name", *(label for label, _ in pairs)), (name, *(str(v) for _, v in pairs))]
    return "\n".join(map(rng.choice(["\t", " | ", "   "]).join, rows))


def page(rng):
    parts, expected = [], []
    for name in rng.sample(NAMES, rng.randint(1, 4)):
        pairs, values = rng.choice([person, sheet, creature])(rng)
        layout = rng.choice([in_brackets, in_lines, in_markdown, labels_first, in_a_table])
        parts += [layout(rng, name, pairs), *rng.sample(PROSE, rng.randint(0, 2))]
        expected.append({"name": name} | values)
    return "\n\n".join(parts), expected


def words(text):
    return set(re.findall("[a-z]{2,}", text.lower()))


@pytest.mark.parametrize("seed", range(5))
def test_blocks_in_any_layout_read_back_and_no_word_is_lost(seed):
    rng = Random(seed)
    for _ in range(60):
        text, expected = page(rng)
        blocks = read_blocks(text.replace("\n", rng.choice(["\n", "\r\n"])), RULES)
        assert len(blocks) == len(expected), text
        kept = set()
        for block, values in zip(blocks, expected, strict=True):
            found = {each.path: each.value for each in block.found}
            assert {path: found.get(path) for path in values} == values, text
            kept |= words(" ".join([block.character.notes, *(each.words for each in block.found)]))
        assert words(text) - {"name", "page"} <= kept, text


@pytest.mark.parametrize("seed", range(5))
def test_mangled_text_is_refused_or_gives_characters_that_can_be_saved(seed):
    rng = Random(seed)
    read = 0
    for _ in range(100):
        text = page(rng)[0]
        for _ in range(rng.randint(1, 25)):
            at = rng.randrange(len(text) + 1)
            scrap = rng.choice(["{}", " {} "]).format(rng.choice(SCRAPS))
            text = text[:at] + scrap + text[at + rng.choice([0, 0, 1, 8]) :]
        blocks = ()
        with suppress(InputError):
            blocks = read_blocks(text, RULES)
        for block in blocks:
            assert from_data(to_data(block.character), Character) == block.character, text
            for each in rng.sample(block.found, min(2, len(block.found))):
                assert corrected(block, each.path, each.shown, RULES).character == block.character
            read += 1
    assert read > 50

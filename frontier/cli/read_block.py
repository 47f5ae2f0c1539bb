"""Read the stat blocks in a file, and print each value beside the words that it came from.

They may be one-line blocks, creatures, full characters or robots, with prose between them. What
isn't understood is kept as notes, and what is missing or unclear is listed as a doubt.
"""

from argparse import Namespace
from pathlib import Path

from frontier.cli.console import one_line
from frontier.cli.figures import print_json
from frontier.cli.files import open_blocks
from frontier.cli.parser import Parser
from frontier.engine import Dice
from frontier.starfrontiers.blocks.reading import StatBlock
from frontier.starfrontiers.blocks.scores import PATHS
from frontier.starfrontiers.blocks.values import STAMINA_DICE


def configure(parser: Parser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="text, up to 1 MB")
    parser.add_argument("--json", action="store_true", help="a list with an object for each block")


def run(options: Namespace) -> None:
    blocks = open_blocks(options.file)
    if options.json:
        print_json([_data(block) for block in blocks])
    else:
        print("\n\n".join("\n".join(map(one_line, _lines(block))) for block in blocks))


def _lines(block: StatBlock) -> list[str]:
    values = [each for each in block.found if each.path != "name"]
    return [
        block.character.name + (f" ({block.number})" if block.number else ""),
        *(f"  {each.label}: {each.shown}  <- {each.words}" for each in values),
        *(f"  Note: {line}" for line in block.character.notes.splitlines()),
        *(f"  Doubt: {doubt}" for doubt in block.doubts),
    ]


def _data(block: StatBlock) -> dict[str, object]:
    """Give what the text states. What the app would fill in for it is left out."""
    character = block.character
    stated = {each.path: each.value for each in block.found}
    damage = stated.get("natural_damage") or stated.get("attacks.0.damage")
    attacks = [
        {
            path.rpartition(".")[2]: _plain(value)
            for path, value in stated.items()
            if path.startswith(f"attacks.{at}.")
        }
        for at in range(len(character.attacks))
    ]
    defences = character.natural_defences
    data = {
        "name": character.name,
        **{key: stated.get(path) for key, path in PATHS.items()},
        "damage": _plain(damage),
        "stamina_dice": _plain(stated.get(STAMINA_DICE)),
        "number": block.number,
        **{key: stated.get(key) for key in ("species", "size", "speed", "suit", "screen")},
        "attacks": attacks,
        "immune": list(defences.immune),
        "half": list(defences.half),
        "cover": stated.get("natural_defences.cover"),
        "weapons": [item.weapon for item in character.weapons],
        "skills": character.skills,
        "notes": character.notes,
        "doubts": list(block.doubts),
    }
    return {key: value for key, value in data.items() if value or value == 0}


def _plain(value: object) -> object:
    if value is None or isinstance(value, int | tuple):
        return value
    return f"1{value}" if isinstance(value, Dice) and str(value)[0] == "d" else str(value)

"""`read block`."""

import json

import pytest

from tests.cli.command import output, refusal

PAGE = "Rock Hopper\nIM/RS: 7/70\nSTAMINA: 2d10\nATTACK: 20\nDAMAGE: 1D5\n\nGuard (RW 40, STA 50)\n"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "page.txt"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_has_only_what_the_text_states(file, encoding):
    file.write_bytes(PAGE.replace("\n", "\r\n").encode(encoding))
    hopper, guard = json.loads(output(f"read block {file} --json"))
    assert hopper == {
        "name": "Rock Hopper",
        "reaction": 70,
        "initiative": 7,
        "attack": 20,
        "damage": "1d5",
        "stamina_dice": "2d10",
        "species": "animal",
    }
    del guard["doubts"]
    assert guard == {"name": "Guard", "stamina": 50, "ranged": 40}


def test_each_value_is_printed_beside_its_words(file):
    file.write_text(PAGE)
    assert "Guard\n  Ranged: 40  <- RW 40\n  Stamina: 50  <- STA 50\n" in output(
        f"read block {file}"
    )


def test_a_file_of_another_game_or_past_the_limit_is_refused(file):
    file.write_text("Ogre: AC 5; HD 4+1; hp 19")
    assert "another game's stat block" in refusal(f"read block {file}")
    file.write_text(PAGE * 20_000)
    assert "at most 1 MB" in refusal(f"read block {file}")

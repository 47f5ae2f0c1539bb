"""What every command shares, and the small commands."""

import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from frontier.cli.main import COMMANDS
from tests.cli.command import output, refusal

CHECKOUT = Path(__file__).parents[2]
FRONTIER = [sys.executable, "-m", "frontier"]


def test_the_version_is_the_name_and_three_numbers():
    assert re.fullmatch(r"frontier \d+\.\d+\.\d+\S*\n", output("--version"))


@pytest.mark.parametrize("command", ["", *COMMANDS, "odds attack"])
def test_help_breaks_no_id_across_lines(command):
    text = output(f"{command} --help")
    assert text.startswith(f"usage: frontier {command}")
    assert not re.search(r"\w-\n", text)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "Name a command: serve, build"),
        ("odds", "Name a command: attack"),
        ("atack", "Did you mean attack?"),
        ("--verison", "Did you mean --version?"),
        ("tables --jsno", "Did you mean --json?"),
        ("tables --js", "no option --js"),
        ("tables all", "unrecognized arguments: all"),
        ("tables 'two\nlines'", "two lines"),
        ("serve --port 70000", "--port: must be from 0 to 65,535"),
        ("serve --port", "--port: expected one argument"),
        ("serve --host ''", "--host can't be empty"),
        ("build", "DIR"),
        ("build ''", "DIR can't be empty"),
        (f"build '{__file__}'", "is a file"),
        ("roll", "EXPR"),
        ("roll ''", "Enter some dice"),
        ("roll 1d0", "from 2 to 1,000 sides"),
        ("roll 1000000d10", "Too many dice"),
        ("roll 1d10 5", "Can't read"),
        ("roll d10 --seed x", "--seed: “x” is not a whole number"),
    ],
)
def test_bad_arguments_get_one_line_that_names_the_cause(line, cause):
    assert cause in refusal(line)


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in refusal(f"serve --port {port} --no-browser")


def test_tables_as_json_are_the_d100_tables_with_every_face_once():
    tables = json.loads(output("tables --json"))
    assert len(tables) == 13
    for table in tables:
        assert list(table) == ["id", "title", "source", "rows"]
        faces = [n for row in table["rows"] for n in range(row["low"], row["high"] + 1)]
        assert faces == list(range(1, 101))
    assert tables[0]["rows"][0] == {"low": 1, "high": 10, "text": "Nothing more: no lasting wound"}


def test_tables_as_text_give_the_credit_and_each_rows_id():
    text = output("TABLES")
    assert text.startswith("Hit location (d100)\nHelmut Liebeling")
    assert "  91–00  Double damage: doubled before defences [double]\n" in text


@pytest.mark.parametrize("typed", ["2d10+3", "2D10 + 3", "'2d10 + 3'", "2d10 +4 -1", "2d10 +4 − 1"])
def test_roll_reads_an_expression_however_the_shell_split_it(typed):
    assert output(f"roll {typed} --seed 1") == "16\n  2d10: 3 + 10\n"


def test_roll_takes_subtracted_dice_for_dice_and_not_for_a_flag():
    assert output("roll 2d10 -d5 --seed 1") == "12\n  2d10: 3 + 10\n  1d5: 1\n"


def test_roll_can_come_to_nothing():
    assert output("roll 3 - 3") == "0\n"


def test_roll_without_a_seed_varies():
    assert len({output("roll 20d100") for _ in range(3)}) == 3


@pytest.mark.parametrize("line", ["tables", "roll d10", "--help"])
def test_a_closed_pipe_is_met_in_silence(line):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(
            [*FRONTIER, *line.split()],
            cwd=CHECKOUT,
            stdout=pipe,
            stderr=subprocess.PIPE,
            check=False,
        )
    assert done.stderr == b""
    assert done.returncode in (0, 141)


@pytest.mark.parametrize(
    ("arguments", "status", "shown"),
    [(["tables"], 0, b"51-60  Eye: lost for good, -10"), (["rôle"], 2, b'command "role"')],
)
def test_an_ascii_console_gets_the_nearest_characters(arguments, status, shown):
    done = subprocess.run(
        [*FRONTIER, *arguments],
        cwd=CHECKOUT,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
        capture_output=True,
        check=False,
    )
    assert done.returncode == status
    assert shown in done.stdout + done.stderr


def test_only_serve_and_build_import_the_sites_builder():
    code = "import sys, frontier.cli.main; print('frontier.site' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=CHECKOUT).strip() == b"False"


def manual_examples():
    manual = (CHECKOUT / "docs/command.md").read_text("utf-8")
    return re.findall(r"^\$ frontier (.*)\n((?:(?!\$ |```).*\n)*)", manual, re.MULTILINE)


def test_the_manuals_examples_print_what_it_shows():
    examples = manual_examples()
    assert len(examples) >= 4
    assert [(line, output(line)) for line, _ in examples] == examples

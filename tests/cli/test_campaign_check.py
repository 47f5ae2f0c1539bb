"""`frontier campaign check`."""

import shlex

import pytest

from tests.campaign.saves import AWKWARD, altered
from tests.cli.command import output, refusal
from tests.saves.kept import BACKUP, RESCUE

SUMMARY = """\
Campaign: Crash on Volturnus
Party (4): Marit, Kesh <Zoë> 🦇, Oolo, Tzik-Ka
Opponents (3): Guard, Security robot, Dune stalker
Critical system: Both
Own or edited gear: 2 items
Log entries: 15, the last on 2026-12-25
A roll is waiting to be finished
"""


@pytest.fixture
def check(tmp_path):
    """The command line that checks a file of this text."""

    def check(text, encoding="utf-8"):
        path = tmp_path / "Zoë's backup.json"
        path.write_text(text, encoding=encoding)
        return f"campaign check {shlex.quote(str(path))}"

    return check


def test_a_backup_or_a_rescue_export_is_summed_up(check):
    assert output(check(BACKUP)) == SUMMARY
    assert output(check(RESCUE, "utf-16")) == SUMMARY


def test_a_name_is_printed_as_it_is_but_for_what_a_terminal_would_act_on(check):
    printed = output(check(altered(BACKUP, "name", f"{AWKWARD}\n\x1b[2J")))
    assert printed.splitlines()[0] == f"Campaign: {AWKWARD}  [2J"


def test_a_wrong_file_is_named_with_the_field_at_fault(check):
    message = refusal(check(altered(BACKUP, "records.clock.turns", "1")))
    assert message.endswith("Zoë's backup.json: records.clock.turns: must be a whole number\n")


def test_a_file_that_is_missing_or_too_large_is_refused(tmp_path):
    path = tmp_path / "video.mp4"
    line = f"campaign check {shlex.quote(str(path))}"
    assert "No such file" in refusal(line)
    with path.open("wb") as file:
        file.truncate(100_000_001)
    assert "limit of 100 MB" in refusal(line)

"""A misspelt handler, argument or field stops the build, or mypy, and never reaches a finger."""

import shutil
import subprocess
import sys
from pathlib import Path

import jinja2
import pytest

from frontier.site.errors import SiteError
from frontier.site.package import PACKAGE, package_zip
from frontier.site.typecheck.templates import find_faults
from frontier.ui.framework.templating import source_loader

SLIPS = [
    (
        "log/log.html",
        "{{ entry.title }}",
        "{{ do.log.archive.export(befor=3) }}",
        "by position",
    ),
    ("log/log.html", "archive.export()", "archive.exprot()", "no handler “log.archive.exprot”"),
    (
        "log/log.html",
        "do.log.archive.clearing",
        "do.log.archiv.clearing",
        "no handler “log.archiv”",
    ),
    ("log/clearing.html", "clear(before)", "clear()", "log.archive.clear takes 1 argument, not 0"),
    ("log/clearing.html", "export(before)", "export(choices)", "export takes int, not list"),
    ("log/clearing.html", "number(older)", "number(oldr)", "“oldr” is not a field of the view"),
    (
        "log/clearing.html",
        "form.keep",
        "form.kept",
        "ClearingForm has no “kept”; did you mean “keep”?",
    ),
    ("log/clearing.html", "set footer", "set foter", "“foter” is never used"),
    ("roll/attack.html", "shot.summary %}", "shot.sumary %}", "AttackPreview has no “sumary”"),
    ("roll/attack.html", "cautions(shot.warnings)", "cautions()", "that macro takes: warnings"),
    ("roll/dice.html", "action=do.roll.screen.quick", "action=do.roll.screen.go", "go takes 0"),
    ("parts/result.html", "line.tally }}", "line.taly }}", "Line has no “taly”"),
    ("parts/result.html", 'attribute="value"', 'attribute="vlaue"', "Modifier has no “vlaue”"),
    ("parts/attack.html", 'kind == "gun"', 'kind == "gnu"', "has no member “gnu”"),
    ("shell/keypad.html", "{{ typed }}", "{{ app.typed }}", "“app” is not a field of the view"),
]


def test_the_templates_fit_their_views():
    assert find_faults(source_loader()) == []


@pytest.fixture(scope="module")
def faults():
    """What is found when every slip is made at once."""
    spoilt = {}
    for template, right, wrong, _ in SLIPS:
        text = spoilt.get(template) or (PACKAGE / "ui" / template).read_text(encoding="utf-8")
        assert right in text
        spoilt[template] = text.replace(right, wrong)
    return find_faults(jinja2.ChoiceLoader([jinja2.DictLoader(spoilt), source_loader()]))


@pytest.mark.parametrize("message", [slip[3] for slip in SLIPS])
def test_a_slip_in_a_template_is_found(faults, message):
    assert [fault for fault in faults if message in fault] != []


def test_the_build_stops_at_a_slip_and_names_its_file_and_line(tmp_path):
    shutil.copytree(PACKAGE / "ui", tmp_path / "ui", ignore=shutil.ignore_patterns("*.py*"))
    (tmp_path / "ui/parts/dice.html").write_text("\n{{ entry.titel }}", encoding="utf-8")
    with pytest.raises(
        SiteError, match=r"^template parts/dice\.html, line 2: Entry has no “titel”"
    ):
        package_zip(tmp_path)


def test_mypy_finds_slips_on_the_python_side(tmp_path):
    source = """
from frontier.ui.framework.page import Page
from frontier.ui.settings import campaigns

def slips(page: Page) -> None:
    page.open(campaigns.deletoin, "id", "name")
    page.open(campaigns.deletion, 3, "name")
    campaigns.CampaignDeletionView(id="id", nmae="name")
"""
    (slips := tmp_path / "slips.py").write_text(source, encoding="utf-8")
    command = [sys.executable, "-m", "mypy", slips]
    checkout = Path(__file__).parents[2]
    report = subprocess.run(command, cwd=checkout, capture_output=True, text=True, check=False)
    errors = [line for line in report.stdout.splitlines() if ": error:" in line]
    assert {line.split(": error:")[0][-1] for line in errors} == {"6", "7", "8"}, report

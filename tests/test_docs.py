"""The manual's examples run, its links lead somewhere, and it names the whole public API."""

import doctest
import re
from pathlib import Path

import pytest

import frontier

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_give_what_they_show(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_public_api_is_what_the_manual_names():
    names = (ROOT / "docs/python.md").read_text(encoding="utf-8").partition("## The names")[2]
    assert [name for name in frontier.__all__ if f"`{name}`" not in names] == []

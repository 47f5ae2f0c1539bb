"""The page of rulings, which is written from the rules reference."""

from frontier import HouseRules
from frontier.starfrontiers.reference import entries
from scripts import write_rulings


def test_the_page_of_rulings_is_current():
    written = write_rulings.PAGE.read_text("utf-8")
    assert written == write_rulings.page(), "Run: python -m scripts.write_rulings"


def test_the_page_has_every_ruling_and_the_unconfirmed_numbers():
    page = write_rulings.page()
    assert [entry.id for entry in entries(HouseRules()) if entry.ruling not in page] == []
    assert "- Skeinsuit: Limit or drain 50 points\n" in page
    assert "- A Reaction Speed check halves† the blast.\n" in page

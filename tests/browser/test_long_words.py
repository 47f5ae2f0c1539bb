"""A long word stays inside its chip, and whole if the row has room for it."""

from tests.browser.pages import SMALL_PHONE, tap
from tests.browser.probes import MISFITS

# Names the last chip of the first row of weapons, and counts the lines that the name takes.
RENAME = """(word) => {
  const chip = [...document.querySelectorAll("[aria-label=Weapon] [aria-pressed]")].pop();
  chip.textContent = word;
  const range = new Range();
  range.selectNodeContents(chip);
  return range.getClientRects().length;
}"""


def test_a_weapons_chip_grows_to_its_name_and_breaks_only_what_no_row_could_hold(borrow_app):
    page = borrow_app(SMALL_PHONE, route="#/roll")
    tap(page, "Auto rifle")
    for word, lines in (("Electrostunner", 1), ("Magnetohydrodynamic", 1), ("Zap" * 16, 2)):
        assert page.evaluate(RENAME, word) == lines
        assert page.evaluate(MISFITS) == []

"""The raw file that the page writes by itself, for when Python won't start."""

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.rolls import FreeRoll
from frontier.campaign.storage.sizes import MAX_FILE
from frontier.site.shell import PAGE
from tests.campaign.saves import sample_campaign


def test_one_that_would_be_too_large_keeps_the_records_and_the_newest_of_the_log(borrow_app):
    stored = sample_campaign()
    for _ in range(40):
        stored.session.run(FreeRoll("d100"))
    rows, page = sorted(stored.rows.texts.items()), borrow_app()
    lean = [(row, text) for row, text in rows if not row.startswith("undo/")]
    limit = len(page.evaluate("(rows) => frontierRescue.rawFile(rows)", lean).encode()) - 3_000

    text = page.evaluate("([rows, limit]) => frontierRescue.rawFile(rows, limit)", [rows, limit])
    found = read_backup(text)
    assert len(text.encode()) <= limit
    assert dict(found.campaign.items()) == dict(stored.campaign.items())
    assert 20 < len(found.journal) < 41
    assert '"journal/000000040"' in text


def test_its_limit_is_the_one_that_an_import_has():
    assert f"MAX_FILE = {MAX_FILE:_};" in (PAGE / "static/js/rescue.js").read_text(encoding="utf-8")

"""What the app writes, it reads. The limits of files are scaled down here, to keep this quick."""

import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frontier.campaign.exchange import backup, reading
from frontier.campaign.exchange.backup import export, read_backup
from frontier.campaign.exchange.comparison import Comparison
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.links import pack
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.samples import PARTY
from frontier.campaign.starfrontiers.state import Member, character_in
from frontier.campaign.storage import rows, store
from frontier.campaign.storage.layout import journal_row
from frontier.campaign.storage.sizes import escaped_size
from frontier.campaign.storage.store import LoadFailure
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.skirmish import Belligerent, Skirmish
from tests.campaign.database import finish
from tests.campaign.saves import altered, commit, contents, entries, reloaded, sample_campaign

OWN = tuple(replace(WEAPONS["laser-rifle"], id=f"own-{n}", name=f"Gun {n}") for n in range(500))


def with_log(count):
    log = {journal_row(n): json.dumps({"title": f"Zoë <{n}>"}) for n in range(count)}
    return StoredCampaign.new("Long", log)


@pytest.fixture
def _files_of_20_kb(monkeypatch):
    for module, name in ((backup, "MAX_FILE"), (store, "MAX_FILE"), (reading, "MAX_BYTES")):
        monkeypatch.setattr(module, name, 20_000)


def test_a_backup_of_100_001_entries_imports_whole():
    text = altered(finish(export(with_log(0))).text, "journal", [{"title": ""}] * 100_001)
    assert len(read_backup(text).journal) == 100_001


@pytest.mark.usefixtures("_files_of_20_kb")
def test_a_backup_holds_the_newest_part_of_a_log_that_does_not_fit_and_says_so():
    made = finish(export(with_log(1_000)))
    titles = [entry.title for entry in entries(read_backup(made.text))]
    assert titles == [f"Zoë <{number}>" for number in range(made.left_out, 1_000)]
    assert 19_950 < len(made.text.encode()) <= 20_000
    assert f"its oldest {made.left_out} entries are left out" in made.caveat


def test_a_backup_holds_no_more_entries_than_an_import_takes(monkeypatch):
    monkeypatch.setattr(backup, "MAX_ENTRIES", 10)
    made = finish(export(with_log(12)))
    assert (made.left_out, entries(read_backup(made.text))[0].title) == (2, "Zoë <2>")


@pytest.mark.usefixtures("_files_of_20_kb")
def test_a_raw_file_that_would_be_too_large_does_without_the_oldest_of_the_log():
    raw = LoadFailure("", with_log(1_000).rows.texts).raw
    log = entries(read_backup(raw))
    assert 19_800 < len(raw.encode()) <= 20_000
    assert (log[-1].title, len(log) + json.loads(raw)["left_out"]) == ("Zoë <999>", 1_000)


@pytest.mark.usefixtures("_files_of_20_kb")
def test_a_backup_that_could_not_be_imported_is_not_made():
    with pytest.raises(InputError, match="too large to back up"):
        finish(export(sample_campaign(replace(PARTY[0], id="wordy", notes="x" * 20_000))))


def test_large_records_are_backed_up_without_indents(monkeypatch):
    monkeypatch.setattr("frontier.campaign.exchange.mail._INDENTED_UP_TO", 0)
    stored = sample_campaign()
    assert contents(read_backup(finish(export(stored)).text)) == contents(stored)


def test_a_change_that_would_be_too_large_to_back_up_is_refused_and_a_shrinking_one_is_not(
    monkeypatch,
):
    def write_notes(notes):
        marit = replace(character_in(stored.campaign, "sample-human"), notes=notes)
        commit(stored, SheetChange(stored.campaign, "Notes").update(marit))

    monkeypatch.setattr(rows, "MAX_RECORDS", 30_000)
    stored = sample_campaign()
    write_notes("x" * 5_000)
    before = dict(stored.rows.texts)
    with pytest.raises(InputError, match="too large to back up"):
        write_notes("星" * 5_000)
    assert stored.rows.texts == before
    monkeypatch.setattr(rows, "MAX_RECORDS", 10)
    write_notes("Short")
    assert character_in(stored.campaign, "sample-human").notes == "Short"


@given(st.text())
def test_a_text_s_size_in_a_backup_is_counted_exactly(text):
    written = json.dumps(text).replace("<", r"\u003c").replace(">", r"\u003e")
    assert escaped_size(json.dumps(text, ensure_ascii=False)) == len(written)


def test_undo_steps_are_held_to_1_mb_in_all_and_the_newest_work():
    stored, rng = sample_campaign(), Random(1)
    for xp in range(100):
        marit = replace(PARTY[0], notes=rng.randbytes(10_000).hex(), xp=xp)
        commit(stored, SheetChange(stored.campaign, "Notes").update(marit))
    steps = [len(text) for row, text in stored.rows.texts.items() if row.startswith("undo/")]
    assert 950_000 < sum(steps) <= 1_000_000
    stored = reloaded(stored)
    for _ in steps:
        stored.session.undo()
    assert character_in(stored.campaign, "sample-human").xp == 99 - len(steps)
    assert stored.session.history.latest is None


def test_the_last_step_can_be_undone_whatever_its_size(monkeypatch):
    monkeypatch.setattr(rows, "MAX_UNDO", 10)
    stored = sample_campaign()
    stored.session.undo()
    assert not stored.campaign.all(Member)


def fight_of(count, rules=HouseRules()):
    rng = Random(count)
    cast = (replace(PARTY[n % 4], id=rng.randbytes(6).hex(), name=f"No. {n}") for n in range(count))
    fighters = tuple(Belligerent(who, n % 2) for n, who in enumerate(cast))
    return Comparison.of_fight(Skirmish("Brawl", ("Us", "Them"), fighters, rules), runs=10, seed=1)


@pytest.mark.parametrize("count", [290, 500])
def test_a_link_to_the_largest_fight_opens(count):
    comparison = fight_of(count, HouseRules(weapons=OWN))
    assert Comparison.read(pack(comparison)) == comparison


def test_a_link_that_would_not_open_is_not_made():
    rng = Random(1)
    noisy = tuple(
        replace(PARTY[0], id=str(n), notes=rng.randbytes(10_000).hex()) for n in range(25)
    )
    with pytest.raises(InputError, match="too much for a link"):
        pack(
            Skirmish(
                "Brawl",
                ("Us", "Them"),
                tuple(Belligerent(who, n % 2) for n, who in enumerate(noisy)),
            )
        )
    with pytest.raises(InputError, match="The link: the list of weapons is too long: 101,"):
        pack(CharacterLink(PARTY[0], OWN[:101]))

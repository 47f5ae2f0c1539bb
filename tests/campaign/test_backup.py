"""Backups: what survives the journey, and what is said about a wrong one."""

import json
import textwrap
from dataclasses import MISSING, fields

import pytest

from frontier.campaign.exchange import backup
from frontier.campaign.exchange.backup import file_name, read_backup
from frontier.campaign.exchange.reading import check_size, to_text
from frontier.campaign.starfrontiers.state import character_in
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import InputError
from tests.campaign.saves import (
    AWKWARD,
    EVERY_FIELD,
    GONE,
    altered,
    backup_of,
    contents,
    reloaded,
    sample_campaign,
)
from tests.saves.kept import BACKUP

KESH = "records.character/sample-yazirian.character"
SAMPLE = sample_campaign(EVERY_FIELD, name=AWKWARD)
TEXT = backup_of(SAMPLE)


def refusal(text):
    with pytest.raises(InputError) as caught:
        read_backup(text)
    return str(caught.value)


def wrapped(text, width):
    options = {"break_long_words": False, "break_on_hyphens": False}
    return "\r\n".join(textwrap.fill(line, width, **options) for line in text.splitlines())


def test_the_character_for_round_trips_has_no_field_at_its_default():
    who = EVERY_FIELD
    parts = (
        who,
        who.abilities,
        who.death,
        *who.weapons,
        *who.items,
        *who.wounds,
        *who.conditions,
        *who.streaks,
    )
    at_default = [
        field.name
        for part in parts
        for field in fields(part)
        if getattr(part, field.name)
        == (field.default if field.default_factory is MISSING else field.default_factory())
    ]
    assert at_default == ["own_species"]  # It would make them Human, which is the default.


def test_every_field_survives_the_store_and_a_backup():
    for stored in (reloaded(SAMPLE), read_backup(TEXT)):
        assert character_in(stored.campaign, "every-field") == EVERY_FIELD
        assert (stored.head.name, contents(stored)) == (AWKWARD, contents(SAMPLE))


def test_a_backup_is_plain_json_with_nothing_that_a_code_page_or_html_would_change():
    assert TEXT.isascii()
    assert not {"<", ">"} & set(TEXT)
    assert json.loads(backup_of(StoredCampaign.new(AWKWARD)))["journal"] == []


RESAVED = {
    "Notepad's UTF-8": TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
    "Notepad's Unicode": TEXT.encode("utf-16"),
    "UTF-16 without a mark": TEXT.encode("utf-16-be"),
    "Windows code page": TEXT.encode("cp1252"),
    "old Mac line ends": TEXT.replace("\n", "\r").encode(),
    "reformatted": json.dumps(json.loads(TEXT), ensure_ascii=False, sort_keys=True).encode(),
    "numbers with a point": json.dumps(json.loads(TEXT, parse_int=float)).encode(),
    "mail": f"Hi,\nhere it is.\n\n{wrapped(TEXT, 30)}\n-- \nSent from my phone :-]".encode(),
    "quoted reply": textwrap.indent(wrapped(TEXT, 72), "> > ").encode(),
    "indented with no-break spaces": TEXT.replace("\n ", "\n\xa0").encode(),
    "curly quotes": TEXT.replace('"', "”").replace(" ”", " “").encode(),
    "code fence": f"```json\n{TEXT}```".encode(),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_backup_that_was_saved_again_holds_the_same(how):
    assert contents(read_backup(to_text(RESAVED[how]))) == contents(SAMPLE)


@pytest.mark.parametrize(
    ("path", "value", "problem"),
    [
        ("name", GONE, "is missing"),
        ("name", "", "can't be empty"),
        ("format", "1", "must be a whole number from 1 up"),
        ("records", [], "must be an object"),
        ("records", GONE, "is missing"),
        ("records.spell/1", {}, "is not a kind of record that this version knows"),
        ("records.rules/", {}, "has no id after the slash"),
        ("records.clock.turns", 10**400, "must be from -1,000,000,000,000,000 to"),
        (f"{KESH}.hurt", 4.7, "must be a whole number"),
        (f"{KESH}.hurt", True, "must be a whole number"),
        (f"{KESH}.battery", "false", "must be true or false"),
        (f"{KESH}.abilities.logic", 0, "must be from 1 to 999"),
        (f"{KESH}.species", "elf", "must be one of: "),
        (f"{KESH}.skills", ["beam"], "must be an object"),
        (f"{KESH}.wounds", "leg", "must be a list"),
        (f"{KESH}.notes", "x" * 20_001, "is too long: 20,001, and the limit is 20,000"),
        ("pending.kind", "dance", "“dance” is not a kind of roll"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_wrong_value_is_named_by_its_path(path, value, problem):
    assert refusal(altered(BACKUP, path, value)).startswith(f"{path}: {problem}")


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (f"{KESH}.wounds.0.turns", "soon", f"{KESH}.wounds[0].turns: must be a whole number"),
        (f"{KESH}.skills.melee", 7, f"{KESH}.skills['melee']: must be from 0 to 6"),
        (f"{KESH}.hurts", 3, f"{KESH}: has an unknown field “hurts”"),
        (f"{KESH}.suit", "cape", "sample-yazirian: There is no suit or screen “cape”."),
        (f"{KESH}.id", "kesh", "sample-yazirian: The character's id must be the one in"),
        ("journal.6.throws.0.title", None, "journal[6].throws[0].title: must be text"),
        ("records.character/sample-dralasite", GONE, "pending: That character is no longer"),
        ("app", "other", "This is not a Frontier backup"),
        ("format", 999, "saved by a newer version of Frontier (format 999,"),
    ],
)
def test_other_faults_say_where_they_are(path, value, message):
    assert message in refusal(altered(BACKUP, path, value))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it holds no JSON"),
        ('Hello\n{"app": "frontier",\n "format": 1,\n "na', "damaged or cut off at line 4"),
        (BACKUP + BACKUP, "more than one backup"),
        (BACKUP.replace("character/sample-guard", "character/sample-robot"), "is there twice"),
        ('{"app": "frontier", "rows": {"head": 1}}', "rows: must be an object of texts"),
    ],
    ids=["empty", "cut off", "two backups", "one key twice", "rows"],
)
def test_text_that_is_not_one_whole_backup_is_refused(text, message):
    assert message in refusal(text)


def test_bytes_that_are_not_unicode_are_refused_rather_than_guessed():
    with pytest.raises(InputError, match="Save it as UTF-8"):
        to_text('{"name": "Zoë"}'.encode("cp1252"))


def test_half_an_emoji_becomes_a_question_mark():
    assert read_backup(altered(BACKUP, "name", "Bat \ud83e")).head.name == "Bat ?"


def test_a_file_over_100_mb_is_refused_by_its_size_alone():
    with pytest.raises(InputError, match="The file is larger than the limit of 100 MB"):
        check_size(100_000_001)


def test_each_limit_is_met_before_any_of_the_content_is_read(monkeypatch):
    """The content is all wrong too, so a message about the limit shows that it came first."""
    crowd = dict.fromkeys((f"character/{number}" for number in range(5_001)), "?")
    rows = {f"record/{key}": text for key, text in crowd.items()}
    assert "limit of 32 levels" in refusal('{"app": ' + "[" * 100_000)
    assert "number that is far too long" in refusal('{"app": ' + "9" * 100_000 + "}")
    assert "the limit is 1,000,000" in refusal(altered(BACKUP, "journal", [0] * 1_000_001))
    assert "the limit is 5,000" in refusal(altered(BACKUP, "records", crowd))
    assert "the limit is 5,000" in refusal(json.dumps({"app": "frontier", "rows": rows}))
    monkeypatch.setattr(backup, "MAX_ENTRIES", 2)
    log = {f"journal/{number}": "?" for number in range(3)}
    assert "limit of 2" in refusal(json.dumps({"app": "frontier", "rows": log}))


def test_brackets_in_text_are_not_nesting():
    stored = read_backup(altered(BACKUP, f"{KESH}.notes", '\\"[{' * 100))
    assert character_in(stored.campaign, "sample-yazirian").notes == '\\"[{' * 100


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ('../Zoë\'s <"crew">: 🦇', "frontier-zoë-s-crew"),
        ("Ame\N{COMBINING ACUTE ACCENT}lie", "frontier-amélie"),
        ("🦇", "frontier"),
        ("❤\N{VARIATION SELECTOR-16} Crew", "frontier-crew"),
        ("हिन्दी अभियान", "frontier-हिन्दी-अभियान"),
        ("ผู้พิทักษ์", "frontier-ผู้พิทักษ์"),
        ("星" * 80, "frontier-" + "星" * 40),
    ],
)
def test_a_file_name_has_only_the_words_of_the_name_and_the_day(name, stem):
    stored = StoredCampaign.new(name, now=lambda: "2026-03-04T20:00:00+01:00")
    assert file_name(stored.head, ".json") == f"{stem}-2026-03-04.json"

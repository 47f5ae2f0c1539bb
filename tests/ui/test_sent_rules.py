"""The house rules go to another phone, by link or by file."""

import base64
import json
import re
from dataclasses import replace
from random import Random

import pytest

from frontier import WEAPONS, Dice, HouseRules, InputError, System, read_table
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.exchange.reading import MAX_BYTES
from frontier.campaign.starfrontiers.house_rules import adopt
from frontier.campaign.starfrontiers.samples import PARTY
from frontier.campaign.starfrontiers.state import Member, rules_of
from frontier.engine import Table
from frontier.engine.grade import Grade
from frontier.engine.tables import Row
from frontier.starfrontiers.gear.defences import DEFENCES
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.house_rules import Band, TableUse
from tests.campaign.saves import AWKWARD, GONE, altered, code_of, commit
from tests.ui.driver import AppDriver

BLASTER = replace(WEAPONS["gyrojet-pistol"], id="blaster", name="Blaster")
PLATE = replace(DEFENCES["skeinsuit"], id="plate", name="Plate")
GRIM = read_table("Grim\n01-90 Deep cut [+1d10]\n91-00 Through the heart [dead]")
LOOT = Table("loot", "Loot", (Row(1, 100, AWKWARD),))
TRAITORS = replace(read_table("Traitors (d10)\n1-10 The navigator"), secret=True)
RULES = HouseRules(
    System.VERREAULT,
    Band.DOUBLES,
    weapons=(BLASTER, replace(WEAPONS["gyrojet-pistol"], damage=Dice(4, 10))),
    defences=(PLATE,),
    tables=(replace(GRIM, id="ranged-critical"), LOOT),
    table_uses=(TableUse("loot", Grade.FUMBLE, weapon="blaster"),),
    counts_supplies=True,
)
STOCK = HouseRules(counts_supplies=True)
ACCEPT = "Play by these rules"


class Phone(AppDriver):
    def __init__(self, rules=STOCK):
        super().__init__(route="#/settings")
        commit(self.store, adopt(self.campaign, rules, "Prepared"))
        self.go("#/settings")

    @property
    def rules(self):
        return rules_of(self.campaign)

    def link(self):
        return self.tap("Send the house rules").tap("Copy link").platform.downloads[-1][1]

    def file(self):
        return self.tap("Send the house rules").tap("Share a file").platform.downloads[-1][1]

    def open_link(self, link):
        return self.go(link[link.index("#") :])

    def open_file(self, text, encoding="utf-8"):
        content = text.encode(encoding)
        self.tap("Open house rules")
        return self.do(
            "settings.backup.choose_file", len(content), base64.b64encode(content).decode()
        )

    def paste(self, text):
        return self.tap("Open house rules").enter("pasted", text).tap("Read pasted text")


@pytest.fixture(scope="module")
def link():
    return Phone(RULES).link()


@pytest.fixture(scope="module")
def file():
    return Phone(RULES).file()


@pytest.fixture(params=["link", "pasted link", "file", "pasted file"])
def receive(request, link, file):
    return {
        "link": lambda phone: phone.open_link(link),
        "pasted link": lambda phone: phone.paste(f"Our rules:\n{link[:90]}\n{link[90:]}\nEnjoy!"),
        "file": lambda phone: phone.open_file(file.replace("\n", "\r\n"), "utf-16"),
        "pasted file": lambda phone: phone.paste("> " + file.replace("\n", "\n> ")),
    }[request.param]


def test_one_tap_takes_them_in_and_one_undo_takes_them_out(receive):
    phone = receive(Phone())
    assert phone.rules == STOCK
    assert phone.tap(ACCEPT).rules == RULES
    assert rules_of(AppDriver(phone.platform).campaign) == RULES
    assert phone.tap("Undo").campaign.items() == [("rules", STOCK)]


def test_the_same_rules_twice_change_nothing_and_say_so(receive):
    phone = receive(receive(Phone()).tap(ACCEPT))
    assert "You play by these rules already. Nothing changes." in phone.text
    assert ACCEPT not in phone.text
    phone.do("settings.house_rules.accept_link").do("settings.house_rules.accept_file")
    assert phone.store.head.entries == 1


def test_the_preview_says_what_changes(link):
    assert (
        "What changes"
        " Critical system Verreault, not Both"
        " Which rolls are criticals and fumbles Doubles, not Tens"
        " Blaster New gun"
        " Gyrojet pistol Damage 4d10, not 2d10"
        " Plate New suit"
        " Ranged critical Called Grim; 2 rows changed, of 2 on d100"
        " Loot New table: 1 row on d100"
        " Blaster fumbles Rolled on: Loot"
    ) in Phone().open_link(link).text


def test_gear_and_tables_that_only_the_receiver_has_are_kept(link):
    heirloom = replace(WEAPONS["sword"], id="heirloom", name="Blaster")
    jokes, use = (
        replace(GRIM, id="jokes", title="Jokes"),
        TableUse("jokes", Grade.FUMBLE, "heirloom"),
    )
    phone = Phone(HouseRules(weapons=(heirloom,), tables=(jokes,), table_uses=(use,)))
    hero = replace(PARTY[0], weapons=(Carried("heirloom"),))
    commit(phone.store, adopt(phone.campaign, phone.rules, "Hero").put(Member(hero), hero.id))
    assert "You keep your own: Blaster (2), Jokes." in phone.open_link(link).text
    rules = rules_of(AppDriver(phone.tap(ACCEPT).platform).campaign)
    assert rules.weapon("heirloom") == replace(heirloom, name="Blaster (2)")
    assert rules.table_for(Grade.FUMBLE, heirloom) == jokes
    assert "Nothing changes" in phone.open_link(link).text


def test_whatever_of_the_receivers_own_would_go_is_named_first(link):
    mine = HouseRules(
        weapons=(replace(WEAPONS["sword"], to_hit=30), replace(BLASTER, rate=1)),
        tables=(
            replace(GRIM, id="hit-location", title="Where"),
            replace(GRIM, id="loot", title="Loot"),
        ),
        table_uses=(TableUse("loot", Grade.CRITICAL, weapon="sword"),),
    )
    phone = Phone(mine).open_link(link)
    assert (
        "These of your own would be replaced. Undo brings them back."
        " Sword Your version goes, and the book's comes back"
        " Blaster Attacks a turn 3, not 1"
        " Where Your version goes, and the book's comes back"
        " Loot 1 row changed, of 1 on d100"
        " Sword criticals Back to the usual table"
        " What else changes"
    ) in phone.text
    assert phone.tap(ACCEPT).tap("Undo").rules == mine


def test_a_secret_table_stays_behind_and_the_sender_is_told():
    sender = Phone(RULES.with_table(TRAITORS))
    link = sender.link()
    assert "Secret, and staying behind: Traitors." in sender.text
    assert "navigator" not in sender.tap("Share a file").platform.downloads[-1][1]
    assert Phone().open_link(link).tap(ACCEPT).rules == RULES
    assert "Nothing changes" in sender.open_link(link).text


@pytest.mark.parametrize(
    "rules",
    [
        HouseRules().with_table(TRAITORS, "ranged-fumble"),
        HouseRules().with_table(TRAITORS, "vehicle-control"),
        HouseRules(tables=(TRAITORS, read_table("Rumours\n1-100 Psst [roll on traitors]"))),
        HouseRules(tables=(TRAITORS,), table_uses=(TableUse("traitors", Grade.FUMBLE, "sword"),)),
    ],
)
def test_a_secret_table_that_the_rules_need_goes_too_and_the_sender_is_told(rules):
    sender = Phone(rules)
    assert Phone().open_link(sender.link()).tap(ACCEPT).rules == rules
    assert (
        "Secret, but going too, since a rule or another table rolls there: Traitors." in sender.text
    )


def test_the_players_view_names_no_secret_table(link):
    rules = HouseRules(tables=(TRAITORS,)).with_table(TRAITORS, "ranged-fumble")
    phone = Phone(rules).do("parts.fields.flip", "prefs.players_view")
    assert "Traitors" not in phone.tap("Send the house rules").text
    assert "Traitors" not in phone.open_link(link).text


def wordy(tables, letters):
    rng = Random(1)
    return HouseRules(
        tables=tuple(
            Table(
                f"t{t}",
                f"T{t}",
                tuple(Row(n, n, rng.randbytes(letters // 2).hex()) for n in range(1, 101)),
            )
            for t in range(tables)
        )
    )


def test_a_short_link_has_a_qr_code_a_longer_one_a_series_and_the_longest_says_why_not():
    assert "<svg" in Phone(RULES).tap("Send the house rules").front.partition("QR code of")[2]
    assert "Code 1 of" in Phone(wordy(1, 100)).tap("Send the house rules").text
    assert "too long for QR codes" in Phone(wordy(1, 500)).tap("Send the house rules").text


def test_rules_too_long_for_a_link_go_as_a_file():
    rules = wordy(2, 2_000)
    sender = Phone(rules)
    file = sender.file()
    assert "the limit is 250,000. Send a file instead." in sender.text
    assert "Copy link" not in sender.text
    assert Phone().open_file(file).tap(ACCEPT).rules == rules


def test_200_tables_and_one_of_1000_rows_arrive_whole():
    long = Table(
        "long", "Long", tuple(Row(n, n, f"Row {n}") for n in range(1, 1_001)), Dice(1, 1_000)
    )
    rules = HouseRules(
        tables=(long, *(replace(GRIM, id=f"t{n}", title=f"T{n}") for n in range(199)))
    )
    link = Phone(rules).link()
    assert Phone().open_link(link).tap(ACCEPT).rules == rules
    assert "at most 200 tables" in Phone(HouseRules(tables=(LOOT,))).open_link(link).text


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("format", 99, "newer version of Frontier"),
        ("format", "2", "format: must be a whole number"),
        ("holds", "spells", "holds: must be one of"),
        ("records", [], "records: must be an object"),
        ("records.clock", {"turns": 9}, "records.clock: does not belong among house rules"),
        ("records.rules.system", "mine", "records.rules.system: must be one of"),
        ("records.rules.tables.0.rows.1", GONE, "No row has 91–00"),
        ("records.rules.tables.1.rows.0.effects", ["roll on loot"], "would never end"),
        ("records.rules.tables", [{}] * 201, "is too long: 201, and the limit is 200"),
        ("records.rules.tables.1.rows", [{}] * 1_001, "is too long: 1,001, and the limit is 1,000"),
        ("records.rules.weapons.1.id", "blaster", "have “blaster” twice"),
        ("records.rules.defences.0.id", "sword", "“sword” would be both a weapon and a defence"),
        ("records.rules.table_uses.0.weapon", "ray", "There is no weapon “ray”"),
    ],
)
def test_bad_rules_are_refused_with_the_cause_and_change_nothing(file, path, value, cause):
    text = altered(file, path, value)
    phone = Phone().open_file(text)
    assert cause in re.sub("[\u2068\u2069]", "", phone.page.problem)
    phone.go(f"#/settings/link/{code_of(text)}")
    assert cause in re.sub("[\u2068\u2069]", "", phone.text)
    assert phone.do("settings.house_rules.accept_link").store.head.entries == 0


def test_a_cut_off_link_another_kind_of_link_and_a_huge_file_are_refused(link):
    assert "That link is cut off" in Phone().open_link(link[:-20]).text
    other = code_of(json.dumps({"format": 2, "character": {}}))
    assert "something other than" in Phone().go(f"#/settings/link/{other}").text
    phone = Phone().do("settings.backup.choose_file", MAX_BYTES + 1, "")
    assert phone.page.problem == "The file is larger than the limit of 100 MB."


def test_the_file_is_not_taken_for_a_backup(file):
    with pytest.raises(InputError, match="holds house rules, not a campaign"):
        read_backup(file)

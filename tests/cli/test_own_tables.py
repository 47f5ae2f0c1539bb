"""`read table`, `tables --text` and `--table`."""

import json

import pytest

from frontier.campaign.exchange.comparison import Comparison
from frontier.campaign.exchange.links import pack
from frontier.campaign.storage.codec import to_data
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.skirmish import Belligerent, Skirmish
from frontier.starfrontiers.tables.stock import TABLES
from frontier.starfrontiers.tables.text import read_table
from tests.cli.command import output, refusal, run
from tests.saves.kept import BACKUP
from tests.starfrontiers.scenes import ada, bob

GRIM = """\
Grim criticals
01-50 Deep cut [+1d10]
51-90 Rings the skull [x2, knockout]
91-00 Through the heart [dead]
"""
SHOT = "--rules verreault --chance 55 --level 2 --damage 4d10 --stamina 45"
GRIM_ODDS = {"dead": "43179/1250000", "unconscious": "88957/2500000", "mean_damage": "6743/500"}


@pytest.fixture(autouse=True)
def save(tmp_path, monkeypatch):
    """Writes a file where the command runs. `grim` and `fatal` are there already."""

    def save(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))

    monkeypatch.chdir(tmp_path)
    save("grim", GRIM)
    save("fatal", "Fatal\n1-6 Through the heart [dead]")
    return save


def data(line):
    status, out, _ = run(f"{line} --json")
    assert status == 0
    return json.loads(out)


def test_a_table_is_read_as_its_title_dice_and_rows():
    assert data("read table grim") == {
        "title": "Grim criticals",
        "dice": "1d100",
        "rows": [
            {"low": 1, "high": 50, "text": "Deep cut", "effects": ["+1d10"]},
            {"low": 51, "high": 90, "text": "Rings the skull", "effects": ["x2", "knockout"]},
            {"low": 91, "high": 100, "text": "Through the heart", "effects": ["dead"]},
        ],
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_spreadsheets_file_is_printed_in_the_text_form(save, encoding):
    save("sky.csv", "2d6;Sky\r\n2–6;Fög\r\n7–12;Sun\r\n", encoding)
    assert output("read table sky.csv") == "Sky (2d6)\n2-6 Fög\n7-12 Sun\n"
    assert data("read table sky.csv")["rows"][0] == {"low": 2, "high": 6, "text": "Fög"}


@pytest.mark.parametrize("form", ["", "--json"])
def test_either_output_is_read_again(save, form):
    save("again", output(f"read table grim {form}"))
    assert data("read table again") == data("read table grim")


def test_lines_that_are_left_out_are_listed_apart(save):
    save("sky", "Sky\n1-5 Fog\n6 Sun\n\nNot in winter.")
    assert run("read table sky") == (
        0,
        "Sky (1d6)\n1-5 Fog\n6 Sun\n",
        "frontier: Left out: “Not in winter.”\n",
    )


@pytest.mark.parametrize(
    "line", ["read table bad", f"odds attack {SHOT} --table ranged-critical=bad"]
)
def test_a_bad_file_is_refused_by_its_name_and_line(save, line):
    assert "bad: No such file" in refusal(line)
    save("bad", "1-3 Fog\n3-6 Sun")
    assert refusal(line).endswith("bad: Line 1 and line 2: two rows have 3.\n")
    save("bad", "é" * 500_001)
    assert "at most 1 MB" in refusal(line)


def test_the_grim_criticals_have_their_exact_odds():
    table = "--table ranged-critical=grim"
    assert data(f"odds attack {SHOT} {table}").items() >= GRIM_ODDS.items()
    systems = data(f"odds compare {SHOT} {table}")["systems"]
    assert systems["verreault"]["odds"].items() >= GRIM_ODDS.items()
    assert data(f"odds drop {SHOT} {table} --shots 1")["on_shot"] == ["35063/500000"]


@pytest.mark.parametrize("weapon", ["auto-pistol", "spear", "sword", "frag-grenade"])
def test_the_stock_tables_written_out_and_read_back_give_the_same_odds(save, weapon):
    for id in TABLES:
        save(id, output(f"tables --text {id}"))
    tables = " ".join(f"--table {id}={id}" for id in TABLES)
    line = f"odds attack --chance 55 --level 2 --stamina 20 --weapon {weapon}"
    for rules in ("verreault", "both"):
        assert data(f"{line} --rules {rules} {tables}") == data(f"{line} --rules {rules}")


def test_an_attack_and_a_check_roll_on_the_files_dice():
    shot = output(f"attack {SHOT} --table 'Ranged Critical=fatal' --dice 3,10,6")
    assert shot.startswith("Critical hit: through the heart\n")
    assert "Fatal (own table)" in shot
    check = output("check operate-computer --table computer-fumble=fatal --dice 98,2")
    assert check.startswith("Fumble: through the heart\n")


@pytest.mark.parametrize("step", [1, -1])
def test_tables_roll_on_one_another_in_any_order(save, step):
    save("first", "1-2 Onward [roll on Old Scars]")
    save("second", "1-2 Further [roll on worst]")
    tables = ["ranged-critical=first", "old-scars=second", "worst=fatal"][::step]
    assert data(f"odds attack {SHOT} --table {' --table '.join(tables)}")["dead"] == "3/25"


@pytest.mark.parametrize(
    "command",
    [f"{each} {SHOT}" for each in ("attack", "odds attack", "odds drop", "odds compare")]
    + ["check strength", "simulate"],
)
def test_a_mistyped_id_is_refused(command):
    assert refusal(f"{command} --table ranged-critcal=grim") == (
        "frontier: --table: There is no table “ranged-critcal” to replace. "
        "Did you mean ranged-critical?\n"
    )


@pytest.mark.parametrize(
    ("tables", "message"),
    [
        ("grim", "Write ID=FILE"),
        ("=grim", "Write ID=FILE"),
        ("bounce=", "Write ID=FILE"),
        ("bounce=grim --table Bounce=fatal", "bounce is given twice."),
        ("bounce=onward", "Onward rolls on “scars”, and there is no such table."),
        ("bounce=onward --table scar=grim", "Did you mean scars?"),
        ("scars=onward", "That would never end: Onward rolls on Onward."),
    ],
)
def test_tables_that_cannot_be_played_are_refused(save, tables, message):
    save("onward", "Onward\n1-6 Worse [roll on scars]")
    assert message in refusal(f"odds attack {SHOT} --table {tables}")


def test_the_text_of_an_unknown_table_is_refused():
    assert "Did you mean bounce?" in refusal("tables --text bounse")
    assert "not allowed with" in refusal("tables --text bounce --json")


def test_a_simulation_plays_the_given_tables_and_a_backups_own(save):
    doom = "Doom\n1-6 Both fall [dead, attacker dead]"
    backup = json.loads(BACKUP)
    save("doom", doom)
    save("stock.json", BACKUP)
    table = to_data(read_table(doom)) | {"id": "ranged-critical"}
    backup["records"]["own-table/ranged-critical"] = {"table": table}
    save("own.json", json.dumps(backup))
    save("plain", output("tables --text ranged-critical"))

    def deaths(options):
        line = f"simulate {options} --encounter sample-pirates --rules verreault --runs 6"
        return data(line)["results"]["verreault"]["deaths"]["value"]

    stock, doomed = deaths("stock.json"), deaths("stock.json --table ranged-critical=doom")
    assert doomed > stock
    assert deaths("own.json") == doomed
    assert deaths("own.json --table ranged-critical=plain") == stock


def test_a_simulation_plays_the_own_tables_in_a_link(save):
    doom = read_table("Doom\n1-6 Both fall [dead, attacker dead]")
    rules = HouseRules().with_table(doom, "martial-arts-critical")
    sides = (Belligerent(ada(stamina=999), 0), Belligerent(bob(stamina=999), 1))
    fight = Comparison.of_fight(Skirmish("Brawl", ("Us", "Them"), sides, rules), 10, 1)
    save("link", f"Look at this:\nhttps://example.org/#/odds/{pack(fight)}\n")
    save("plain", output("tables --text martial-arts-critical"))

    def deaths(options):
        results = data(f"simulate link {options} --rules verreault --runs 3")["results"]
        return results["verreault"]["deaths"]["value"]

    assert deaths("") > 0
    assert deaths("--table martial-arts-critical=plain") == 0
    assert "leave out --encounter" in refusal("simulate link --encounter fight")

"""`odds drop`, `odds compare` and `simulate`."""

import json
import shlex
from fractions import Fraction

import pytest

from tests.campaign.saves import backup_of
from tests.cli.command import output, refusal, run
from tests.ui.driver import AppDriver

SHOT = "--chance 55 --level 2 --stamina 45"


def simulated(options):
    """What is printed, and the progress."""
    status, out, err = run(f"simulate {options}")
    assert status == 0
    return out, err


def test_the_first_shot_to_drop_is_a_death_or_a_knockout():
    found = json.loads(output(f"odds drop {SHOT} --damage 4d10 --shots 3 --json"))
    assert Fraction(found["on_shot"][0]) == Fraction(415921, 50000000) + Fraction(189, 3125)
    assert sum(map(Fraction, [*found["on_shot"], found["beyond"]])) == 1


def test_flat_damage_needs_a_known_number_of_hits():
    text = output(f"odds drop {SHOT} --damage 10 --rules base --hits-only --deaths-only")
    assert text.endswith("Median: 5\n")


def test_compare_has_the_four_systems_and_adds_a_bursts_bonus():
    found = json.loads(output(f"odds compare {SHOT} --weapon auto-rifle --json"))
    criticals = {name: each["odds"]["critical"] for name, each in found["systems"].items()}
    assert criticals == {"base": "0", "liebeling": "1/20", "verreault": "3/25", "both": "3/25"}
    rows = found["choices"][0]["rows"]
    assert (rows["1 shot"][1], rows["Burst of 10"][1]) == ("11/20", "3/4")


def test_compare_prints_tables():
    assert "What Target Shooting buys (Both)" in output(f"odds compare {SHOT} --damage 1d10")


def test_simulate_prints_json_apart_from_its_progress_and_repeats_for_a_seed():
    first, progress = simulated("--runs 3 --json")
    assert progress.endswith("Played 12 of 12 fights\n")
    results = json.loads(first)["results"]
    assert list(results) == ["base", "liebeling", "verreault", "both"]
    assert results["base"]["characters"][0]["permanent_wound"]["value"] == 0
    assert simulated("--runs 3 --json")[0] == first
    assert simulated("--runs 3 --json --seed 2")[0] != first


def test_simulate_finds_a_saved_encounter_and_a_running_battle_in_a_backup(tmp_path):
    driver = (
        AppDriver()
        .do("fight.encounters.sample")
        .do("fight.encounters.naming")
        .enter("encounter.name", "Dock Nine")
        .do("fight.encounters.save")
    )
    backup = tmp_path / "backup.json"
    backup.write_text(backup_of(driver.do("zones.camp.sample", "raiders").store.stored))
    file = shlex.quote(str(backup))
    saved, _ = simulated(f"{file} --encounter 'dock nine' --runs 2 --rules base")
    assert saved.startswith("Dock Nine\nSimulated 2 times, seed 1")
    assert "Heroes win" in simulated(f"{file} --encounter battle --runs 2")[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --runs 0", "--runs"),
        ("simulate --encounter sample-ambsh", "sample-ambush"),
        ("simulate nowhere.json", "nowhere.json"),
        (f"odds drop {SHOT} --damage 1d10 --shots 101", "--shots"),
    ],
)
def test_bad_arguments_are_named(line, cause):
    assert cause in refusal(line)

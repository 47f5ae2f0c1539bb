"""`simulate`: which encounter it plays, and what it says of deaths."""

import json

import pytest

from frontier import Abilities, Belligerent, Character, Skirmish
from frontier.cli import simulate
from frontier.engine import Option
from frontier.engine.sampling import Ending
from tests.cli.command import refusal, run


def duel(title, foe, stamina=45):
    hero = Character(id="hero", name="Kesh")
    other = Character(id="foe", name=foe, abilities=Abilities(stamina=stamina))
    return lambda: Skirmish(title, ("Us", "Them"), (Belligerent(hero, 0), Belligerent(other, 1)))


@pytest.fixture
def namesakes(monkeypatch):
    """Old saves may hold several encounters of one name, which the app no longer makes."""
    saved = [("a1", "Docks", "Pirate"), ("b2", "Docks", "גד"), ("c3", "Café", "Cook")]
    saved += [("d4", "K’tik", "Elder"), ("e5", "k'tik", "Child")]
    found = {Option(id, name): duel(name, foe, stamina=1) for id, name, foe in saved}
    monkeypatch.setattr(simulate, "scenarios", lambda campaign: found)


def printed(options):
    status, out, _ = run(f"simulate {options}")
    assert status == 0
    return out


@pytest.mark.usefixtures("namesakes")
@pytest.mark.parametrize("option", ["--encounter docks", "--encounter Docks", ""])
def test_a_shared_name_is_refused_with_the_choices(option):
    assert refusal(f"simulate {option}") == (
        "frontier: 2 encounters are called “Docks”. Give --encounter the id of one: "
        "a1 (with Pirate); b2 (with \u2068גד\u2069).\n"
    )


@pytest.mark.usefixtures("namesakes")
@pytest.mark.parametrize(
    ("typed", "foe"), [("a1", "Pirate"), ("B2", "גד"), ("CAFE", "Cook"), ("K’tik", "Elder")]
)
def test_an_id_or_a_name_that_only_one_has_picks_it(typed, foe):
    results = json.loads(printed(f"--encounter {typed} --runs 1 --json"))["results"]
    assert results["base"]["characters"][1]["name"] == foe


@pytest.mark.usefixtures("namesakes")
def test_a_right_to_left_name_is_isolated_and_keeps_its_columns():
    rows = printed("--encounter b2 --runs 1 --rules base").splitlines()[3:]
    assert any(row.startswith("Dead: \u2068גד\u2069 ") for row in rows)
    assert len({len(row) - 2 * row.count("\u2068") for row in rows}) == 1


@pytest.mark.parametrize(("sample", "first_side"), [("sample-pirates", 4), ("sample-battle", 3)])
def test_mean_deaths_are_the_sum_of_each_ones_chance_of_death(sample, first_side):
    found = json.loads(printed(f"--encounter {sample} --runs 4 --rules both --json"))
    (result,) = found["results"].values()
    dead = [each["dead"]["value"] for each in result["characters"]]
    by_side = [each["value"] for each in result["deaths_by_side"]]
    assert by_side == [sum(dead[:first_side]), sum(dead[first_side:])]
    assert result["deaths"]["value"] == sum(dead) > 0


def test_a_few_runs_show_no_difference_between_the_systems():
    text = printed("--runs 2")
    assert "\nMean deaths  " in text
    assert text.endswith("Too few runs to tell the systems apart: it takes 30 or more.\n")


class Massacre(Skirmish):
    """A fight that we win under one system, with two dead, and lose unharmed under the other."""

    @property
    def trials(self):
        return {
            "base": lambda ask: iter([Ending(1, 3, ())]),
            "both": lambda ask: iter([Ending(0, 3, (), deaths=(0, 1))]),
        }


def test_the_deadliest_system_is_named_for_what_it_is(monkeypatch):
    fight = Massacre("A", ("Heroes", "Pirates"), duel("A", "Pirate")().fighters)
    monkeypatch.setattr(simulate, "scenarios", lambda campaign: {Option("a", "A"): lambda: fight})
    assert printed("--runs 30").splitlines()[-2:] == [
        "More die under both (2.00 a fight) than under base (0.00 a fight).",
        "Heroes win more often under both (100.0%) than under base (0.0%).",
    ]


class Lopsided(Skirmish):
    """A fight that we always win, and in which somebody dies under one system of three."""

    @property
    def trials(self):
        tolls = {"base": (), "liebeling": (), "both": (1,)}
        return {
            name: lambda ask, dead=dead: iter([Ending(0, 3, (), dead)])
            for name, dead in tolls.items()
        }


def test_differences_that_are_within_the_noise_are_said_to_be(monkeypatch):
    fight = Lopsided("A", ("Heroes", "Pirates"), duel("A", "Pirate")().fighters)
    monkeypatch.setattr(simulate, "scenarios", lambda campaign: {Option("a", "A"): lambda: fight})
    assert printed("--runs 30").splitlines()[-3:] == [
        "More die under both (1.00 a fight) than under base (0.00 a fight).",
        "Within the noise in deaths: base and liebeling.",
        "The differences in how often Heroes win are within the noise, "
        "which could hide up to 16.0%.",
    ]
    deaths = json.loads(printed("--runs 30 --json"))["differences"]["deaths"]
    assert [(gap["more"], gap["less"], gap["value"], gap["clear"]) for gap in deaths] == [
        ("both", "base", 1, True),
        ("both", "liebeling", 1, True),
        ("base", "liebeling", 0, False),
    ]

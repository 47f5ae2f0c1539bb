import json

import pytest

from tests.cli.command import output, refusal

REFERENCE = "odds zones --chance 70 --guts 50 --muscles 65 --resistance 20"


def test_json_gives_the_reference_figures_as_exact_fractions():
    assert json.loads(output(f"{REFERENCE} --json")) == {
        "hit": "7/10",
        "critical": "3/50",
        "out_of_action": "61/5000",
        "mean_levels_lost": "92721/100000",
    }


def test_without_json_the_figures_are_rounded_to_two_places():
    figures = [line.split()[-1] for line in output(REFERENCE).splitlines()]
    assert figures == ["70.00%", "6.00%", "1.22%", "0.93"]


@pytest.mark.parametrize(("chance", "hit"), [(-20, "1/100"), (0, "1/100"), (500, "99/100")])
def test_any_chance_is_held_and_any_guts_give_a_level(chance, hit):
    figures = json.loads(output(f"odds zones --chance {chance} --guts 0 --muscles 50 --json"))
    assert figures["hit"] == figures["out_of_action"] == figures["mean_levels_lost"] == hit


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--chance 70 --guts 50 --muscles 0", "--muscles"),
        ("--chance 70 --guts -1 --muscles 50", "--guts"),
        ("--chance high --guts 50 --muscles 50", "--chance"),
        ("--chance 70 --guts 50 --muscles 50 --resistance -5", "--resistance"),
        ("--chance 70 --guts 50", "--muscles"),
    ],
)
def test_a_bad_argument_gets_one_line_that_names_it(options, cause):
    assert cause in refusal(f"odds zones {options}")

"""`frontier gear`."""

import json
import re

from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES
from tests.cli.command import output, refusal

PROMISED = """powerclip beltpack backpack chronocom polyvox standard-equipment-pack medkit techkit
robcomkit envirokit biocort stimdose staydose"""


def test_the_list_has_over_90_items_with_the_promised_ids():
    ids = [ware["id"] for ware in json.loads(output("gear --json"))]
    assert len(ids) == len(set(ids)) >= 90
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", id) for id in ids)
    assert {*PROMISED.split(), *DEFENCES, *WEAPONS} - set(ids) == {"bare-hands", "natural-attack"}


def test_prices_and_masses_are_numbers():
    wares = {w["id"]: (w["credits"], w["kg"]) for w in json.loads(output("gear --json"))}
    assert wares["laser-pistol"] == (600, 1)
    assert wares["beltpack"] == (250, 4)
    assert wares["stimdose"] == (5, 0)
    assert wares["tornadium"] == (50, 0.05)


def test_the_printed_list_marks_what_is_unconfirmed():
    lines = [" ".join(line.split()) for line in output("gear").splitlines()]
    assert "Polyvox polyvox 1,500† 1†" in lines
    assert "Power backpack backpack 500 10" in lines


def test_a_misspelt_flag_is_named():
    assert "--json" in refusal("gear --jsno")

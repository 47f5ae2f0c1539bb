"""Tokens and cards tell fighters apart, by name, side and kind."""

import re
from random import Random

import pytest

from frontier.campaign.core.names import name_key
from frontier.ui.zones.token_names import LETTERS, token_names
from tests.ui.zones import Table, sample_battle


@pytest.mark.parametrize(
    "shown",
    [
        {"Sable Okoro": "Sable", "The Warlord": "Warlord", "Unit 734": "Unit 734"},
        {"Pirate King": "P. King", "Pirate Crew": "P. Crew", "Pirate": "Pirate"},
        {"Swarm 1": "Swarm 1", "Scout 1": "Scout 1", "Guard 1": "G1"},
        {"Pirate King 1": "PK1", "Pirate Crew 1": "PC1", "Pirate Crew 2": "PC2"},
        {"Dock Red Gang": "D. Red", "Dock Blue Gang": "D. Blue"},
        {"Stormtrooper": "Storm…oper", "Stormtroopers": "Storm…pers"},
        {"The Boss": "Boss", "boss": "boss 2"},
    ],
)
def test_a_name_is_shortened_no_further_than_tells_it_apart(shown):
    assert token_names(tuple(shown)) == tuple(shown.values())


@pytest.mark.parametrize("seed", range(20))
def test_any_200_names_get_200_short_tokens(seed):
    rng = Random(seed)
    words = ["The", "Pirate", "pirate", "P.", "P1", "King", "1", "2", "(2)", "734", "é" * 12, "דג"]
    names = tuple(" ".join(rng.choices(words, k=rng.randint(1, 4))) for _ in range(200))
    tokens = token_names(names)
    assert len(set(map(name_key, tokens))) == 200
    assert max(map(len, tokens)) <= LETTERS


def test_the_pirate_king_and_his_crew_have_their_own_tokens():
    table = Table().tap("New battle").add("foe", name="Pirate King")
    assert table.tokens == ["Pirate"]
    assert table.add("foe", name="Pirate Crew").tokens == ["P. King", "P. Crew"]


def test_heroes_foes_bosses_and_gangs_each_have_one_emblem_on_token_and_card():
    table = sample_battle().add("foe", name="Sniper")

    def emblem(place, name):
        pattern = rf'id="{place}-{table[name].id}".*?(<svg class="emblem.*?</svg>)'
        return re.search(pattern, table.front, re.DOTALL)[1]

    names = ["Sable", "Sniper", "Warlord", "Raiders"]
    assert len({emblem("token", name) for name in names}) == 4
    assert all(emblem("token", name) == emblem("card", name) for name in names)

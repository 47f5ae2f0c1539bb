"""Searching the rules reference."""

import pytest

from frontier import HouseRules
from frontier.engine.reference import Article
from frontier.starfrontiers.reference import entries, search

ENTRIES = entries(HouseRules())


def found(query):
    return [entry.id for entry in search(ENTRIES, query)]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("l1", "L1"),
        ("V 7", "V7"),
        ("lung", "L16"),
        ("  LÜNG!! ", "L16"),
        ("ranged fumble", "V8"),
        ("fumble, ranged", "V8"),
        ("grenades", "grenades"),
        ("initia", "initiative"),
        ("skeinsuit", "defences"),
        ("laser pistols", "beam-weapons"),
        ("processor burnt", "V20"),
        ("psychosocial skill", "psycho-social"),
        ("target shooting", "L26"),
    ],
)
def test_the_best_match_comes_first(query, best):
    assert found(query)[0] == best


def test_punctuation_makes_no_difference():
    assert "stun" in found("anti-shock")
    assert set(found("antishock")) == set(found("anti shock")) == set(found("anti-shock"))
    assert "L24" in found("8000")


def test_a_word_is_found_inside_a_longer_one_unless_it_is_very_short():
    entry = Article("blades", "Gear", "Blades", "Us", "A vibroknife does harm.")
    assert search([entry], "knife") == [entry]
    assert search([entry], "arm") == []


def test_every_word_must_match():
    assert found("lung skeinsuit") == found("xyzzy") == found("龍") == []


@pytest.mark.parametrize("query", ["", "  ", "?!"])
def test_no_words_match_everything_in_reading_order(query):
    assert search(ENTRIES, query) == list(ENTRIES)


def test_equal_matches_keep_their_order():
    twins = [Article(id, "Gear", "Twin", "Us", "Alike.") for id in "bca"]
    assert search(twins, "alike") == twins

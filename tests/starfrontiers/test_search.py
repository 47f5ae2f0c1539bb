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
        ("TD-19", "explosives"),
        ("td19", "explosives"),
        ("TD – 19", "explosives"),
        ("D-19", "explosives"),
        ("hit location table", "L9"),
        ("ranged fumble chart", "V8"),
        ("bounce direction", "bounce"),
        ("ability score", "creation"),
        ("control table", "vehicles"),
        ("Liebeling’s system", "S2"),
        ("prosthesis prices", "L24"),
        ("vibroknives", "melee-weapons"),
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


@pytest.mark.parametrize("query", ["table", "Tables", "charts"])
def test_every_table_and_grid_is_found_as_a_table(query):
    assert {entry.id for entry in ENTRIES if entry.table or entry.grid} <= set(found(query))


def test_a_section_is_found_by_its_title():
    assert {"wrestling", "falling", "crashes"} <= set(found("other harm"))
    assert {"vehicles", "unapplied"} <= set(found("left to the referee"))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("battery", "batteries"),
        ("knife", "knives"),
        ("half", "halves"),
        ("box", "boxes"),
        ("hero", "heroes"),
        ("prosthesis", "prostheses"),
        ("axe", "axes"),
        ("metres", "meter"),
        ("paralysed", "paralyzed"),
        ("K'tik", "K’TÍK"),
    ],
)
def test_either_form_of_a_word_finds_the_other(one, other):
    first, second = (Article("x", "Gear", "Thing", "Us", word) for word in (one, other))
    assert (search([first], other), search([second], one)) == ([first], [second])


@pytest.mark.parametrize("query", ["stunning", "stunned", "diving", "healed"])
def test_a_verb_is_found_whatever_its_ending(query):
    entry = Article("x", "Gear", "Thing", "Us", "Stun, dive or heal.")
    assert search([entry], query) == [entry]


def test_words_that_differ_in_a_vowel_sign_are_different_words():
    work, less = (Article("x", "Gear", "Thing", "Us", word) for word in ("काम", "कीमा"))
    assert search([work, less], "काम") == [work]


def test_every_word_must_match():
    assert found("lung skeinsuit") == found("xyzzy") == found("龍") == []


@pytest.mark.parametrize("query", ["", "  ", "?!"])
def test_no_words_match_everything_in_reading_order(query):
    assert search(ENTRIES, query) == list(ENTRIES)


def test_equal_matches_keep_their_order():
    twins = [Article(id, "Gear", "Twin", "Us", "Alike.") for id in "bca"]
    assert search(twins, "alike") == twins

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from frontier.engine import fold, isolated

FSI, LRI, RLI, PDI, RLO = "\u2068", "\u2066", "\u2067", "\u2069", "\u202e"
DANA = "דנה"


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("Laser RIFLE", "laser rifle"),
        ("Zoë ÅNGSTRÖM", "zoe angstrom"),
        ("Zoe\u0308", "zoe"),
        ("Søren Łukasz Straße İz", "soren lukasz strasse iz"),
        ("K’tik O\u02bcNeil d\u00b4Arc", "k'tik o'neil d'arc"),
        ("“Ace” «Ace»", '"ace" "ace"'),
        ("TD–19 TD—19 TD\u201119 TD−19", "td-19 td-19 td-19 td-19"),
        ("\uff34\uff24\uff0d\uff11\uff19\u00a0ﬁre", "td-19 fire"),
        ("ΟΔΥΣΣΕΎΣ", "οδυσσευσ"),
        ("דָּנָה", DANA),
        (f"{FSI}{DANA}{PDI} attacks", f"{DANA} attacks"),
    ],
)
def test_folding_ignores_case_accents_quotes_and_dashes(text, folded):
    assert fold(text) == folded


@pytest.mark.parametrize("word", ["किताब", "कुत्ता", "ผู้เล่น", "น้อง", "がっこう", "한글"])
def test_vowel_signs_and_voicing_marks_are_not_accents(word):
    assert fold(word) == word


@pytest.mark.parametrize("name", ["", "Kesh", "Zoë", "किताब", "二\n三"])
def test_left_to_right_text_is_left_alone(name):
    assert isolated(name) == name


@pytest.mark.parametrize(
    ("text", "fenced"),
    [
        (f"{DANA} attacks عمر: Rifle", f"{FSI}{DANA}{PDI} attacks {FSI}عمر{PDI}: Rifle"),
        (f"{DANA} → عمر", f"{FSI}{DANA}{PDI} → {FSI}عمر{PDI}"),
        (f"{DANA}: 12 damage", f"{FSI}{DANA}{PDI}: 12 damage"),
        ("Guard سالم 2", f"Guard {FSI}سالم 2{PDI}"),
        (f"{DANA} عمر\n{DANA}", f"{FSI}{DANA} عمر{PDI}\n{FSI}{DANA}{PDI}"),
        (f"{RLO}Kesh attacks Marit", "Kesh attacks Marit"),
        (f"a{PDI}{RLI}{LRI}b", "ab"),
    ],
)
def test_right_to_left_words_are_fenced_in_and_stray_controls_dropped(text, fenced):
    assert isolated(text) == fenced


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text(f"aÉ ד\n{FSI}{LRI}{RLI}{PDI}{RLO}", max_size=12))
def test_isolating_twice_is_isolating_once_and_no_search_notices(text):
    once = isolated(text)
    assert isolated(once) == once
    assert fold(once) == fold(text) == fold(fold(text))
    assert once.count(PDI) == sum(map(once.count, (FSI, LRI, RLI)))

"""A result gives its verdict, the die that decided it and why, and then what changed."""

import re

import pytest

from frontier.campaign.core.journal import BodyHit, Entry, for_players
from frontier.campaign.starfrontiers.fight.group import AttackTogether
from frontier.campaign.storage.codec import from_data, to_data
from frontier.engine.grade import Grade
from frontier.engine.questions import DecidingRoll
from frontier.starfrontiers.gear.weapons import Carried, Range
from frontier.starfrontiers.house_rules import Band, HouseRules
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.resolution.reasons import explain
from frontier.ui.framework.figures import struck
from tests.ui.driver import words
from tests.ui.fight import Referee

LEFT_LEG = ["03", 14, 35, 11, 9]


@pytest.mark.parametrize(
    ("face", "chance", "grade", "band", "told"),
    [
        (31, 45, Grade.SUCCESS, Band.TENS, "31 against 45"),
        (46, 45, Grade.FAILURE, Band.TENS, "46 against 45"),
        (3, 45, Grade.CRITICAL, Band.TENS, "03 against 45: 01–05 is a critical"),
        (7, 45, Grade.CRITICAL, Band.TENS, "07 against 45: 01–07 is a critical at level 2"),
        (40, 45, Grade.CRITICAL, Band.TENS, "40 against 45: A ten that succeeds is a critical"),
        (55, 45, Grade.FUMBLE, Band.DOUBLES, "55 against 45: A double that fails is a fumble"),
        (100, 45, Grade.FUMBLE, Band.TENS, "00 against 45: 96–00 is a fumble"),
        (4, -10, Grade.SUCCESS, Band.TENS, "04 against −10: 01–05 always succeeds"),
        (97, 120, Grade.FAILURE, Band.TENS, "97 against 120: 96–00 always fails"),
    ],
)
def test_a_roll_has_a_reason_where_its_numbers_do_not_explain_it(face, chance, grade, band, told):
    assert str(explain(DecidingRoll(face, chance), grade, HouseRules(band=band), level=2)) == told


def test_the_verdict_comes_first_then_its_die_then_what_changed(fight):
    fight.attack("Marit", "Guard 1", dice=LEFT_LEG)
    told = "Critical hit: left leg 03 against 60 01–05 is a critical Guard 1 Loses 14 Stamina"
    assert told in fight.result
    assert "left leg. 03 against 60: 01–05 is a critical. Guard 1" in fight.platform.spoken[-1]
    assert told in fight.go("#/log").text


def test_each_shot_has_its_own_die(fight):
    fight.attack("Marit", "Guard 1", "Marit →", "2", "Done", dice=[77, 44, 9])
    assert re.search("Miss 77 against 60 .* Hit 44 against 60", fight.result)


def test_the_players_see_where_a_hit_landed_and_no_die(fight):
    fight.attack("Marit", "Guard 1", dice=LEFT_LEG).taps("Players' view")
    assert 'data-part="left-leg"' in fight.platform.html
    assert "against" not in fight.result


@pytest.mark.parametrize(
    ("dice", "parts"),
    [(LEFT_LEG, ["left-leg"]), (["03", 5, 75, 11], ["neck"]), (["03", 5, "05", 11], [])],
)
def test_a_located_hit_is_kept_with_the_shape_of_the_body(fight, dice, parts):
    fight.attack("Marit", "Guard 1", dice=dice)
    (verdict,) = fight.history.latest.verdicts
    assert verdict.hits == tuple(BodyHit("Guard 1", "human", part) for part in parts)


@pytest.mark.parametrize("shape", [*Species, "unknown"])
@pytest.mark.parametrize("part", ["left-arm", "right-leg", "head", "eye"])
def test_a_figure_marks_just_the_part_that_was_hit(shape, part):
    body, eyes = struck(BodyHit("", shape, part))
    assert [stroke.state for stroke in (*body, *eyes)].count("struck") == 1


@pytest.fixture
def volley(fight):
    """Guard 1 misses, Guard 2 hits, and Guard 3 hits in the leg."""
    guards, party = ([fight[name].id for name in fight.side(side)] for side in (1, 0))
    command = AttackTogether(tuple(guards), tuple(party), Range.POINT_BLANK)
    fight.session.run(command, real_dice=True)
    return fight.rolls(77, 21, 7, "03", 8, 35, 11)


def rows(driver):
    table = re.search(r'<table class="attacks">.*?<tbody>(.*?)</tbody>', driver.front, re.DOTALL)
    return [words(row) for row in re.findall("<tr.*?</tr>", table[1], re.DOTALL)]


def test_a_group_attack_has_a_row_for_each_with_criticals_first_there_and_in_the_log(volley):
    table = rows(volley)
    assert table[0].startswith("Guard 3 at Oolo 03 Critical hit: left leg Loses 4 Stamina")
    assert table[1:] == ["Guard 2 at Kesh 21 Hit Loses 3 Stamina", "Guard 1 at Marit 77 Miss"]
    assert volley.result.count("Critical") == 1
    assert "Guard 2 at Kesh. Hit. Kesh Loses 3 Stamina" in volley.platform.spoken[-1]
    assert rows(volley.go("#/log")) == table
    assert "Guard 1 at Marit: Miss" in str(volley.history.latest)


def test_a_group_attack_is_saved_whole_and_the_players_get_none_of_its_dice(volley):
    entry = volley.history.latest
    assert from_data(to_data(entry), Entry) == entry
    assert [row.rolls for row in for_players(entry).verdicts[0].attacks] == [(), (), ()]
    assert rows(volley.taps("Players' view"))[2] == "Guard 1 at Marit Miss"


def test_a_sheet_shows_its_own_row_of_a_group_attack(volley):
    sheet = volley.go(f"#/party/{volley['Kesh'].id}")
    assert rows(sheet) == ["Guard 2 at Kesh 21 Hit Loses 3 Stamina"]


def test_the_question_after_a_bounce_says_how_far_and_which_way(fight):
    fight.taps("Marit", "Frag grenade", "Guard 1", "Marit →", "Medium", "Done", "Attack")
    title = fight.key_in(77, 9).session.question.title
    assert title == "It bounces 10 m to the left. Who is within 3 m of it?"


@pytest.mark.parametrize(("row", "label"), [(95, "Double damage"), (45, "Extra damage")])
def test_the_trail_promises_a_stun_no_damage(fight, row, label):
    fight.taps("Oolo", "Stun", "Guard 1", "Attack").key_in(10, row)
    assert f"{row} The critical adds nothing to a stun" in fight.text
    assert label not in fight.text


@pytest.mark.parametrize(
    ("species", "name"), [(Species.ROBOT, "Limb"), (Species.ANIMAL, "Bite or claw")]
)
def test_an_unarmed_attack_is_named_to_suit_the_body(fight, species, name):
    fight.give("Guard 1", species=species, weapons=(Carried("natural-attack"),))
    assert name in fight.row("Guard 1")
    fight.attack("Guard 1", "Kesh", dice=[77])
    assert f"Guard 1 attacks Kesh: {name}" in fight.result


def test_the_ammunition_of_nobody_in_particular_is_told_with_no_name():
    driver = Referee(route="#/roll").taps("Real dice").do("roll.screen.go").rolls(77)
    (line,) = driver.history.latest.verdicts[0].lines
    assert re.fullmatch(r"Ammunition used: \d SEU", str(line))

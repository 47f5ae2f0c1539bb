import pytest

from frontier.engine import Described, Given, play
from frontier.starfrontiers.tables.stock import TABLES
from tests.starfrontiers.scenes import FACES

PRINTED = {
    ("L9", "hit-location"): "1-10 nothing, 11-20 left-arm, 21-30 right-arm, 31-40 left-leg, "
    "41-50 right-leg, 51-60 eye, 61-70 head, 71-80 neck, 81-90 lung, 91-100 death",
    ("V7", "ranged-critical"): "1-30 disarm, 31-60 extra-die, 61-90 knockout, 91-100 double",
    ("V8", "ranged-fumble"): "1-30 user-error, 31-60 jam, 61-90 damaged, 91-95 broken, "
    "96-100 explodes",
    ("V11", "grenade-fumble"): "1-15 not-armed, 16-33 dud, 34-90 short, 91-100 at-own-feet",
    ("V12", "thrown-critical"): "1-30 pain, 31-60 extra-die, 61-90 knockout, 91-100 double",
    ("V13", "thrown-fumble"): "1-30 not-thrown, 31-60 blunted, 61-90 strain, 91-100 off-balance",
    ("V14", "martial-arts-critical"): "1-30 upper-hand, 31-60 double-punch, 61-90 knockout, "
    "91-100 triple-punch",
    ("V15", "martial-arts-fumble"): "1-30 fall, 31-60 self-injury, 61-90 exposed, "
    "91-100 off-balance",
    ("V17", "demolitions-fumble"): "1-45 time-lost, 46-90 shaky, 91-100 wrong-wire",
    ("V20", "computer-fumble"): "1-30 reboot, 31-60 corrupted, 61-90 deleted, 91-100 burnt-out",
    ("V24", "robotics-fumble"): "1-20 reboot, 21-40 program-lost, 41-60 short-circuit, "
    "61-80 haywire, 81-100 explodes",
    ("robot-malfunction", "robot-malfunction"): "1-25 none, 26-50 program-lost, "
    "51-75 short-circuit, 76-90 haywire, 91-100 explodes",
    ("creation", "ability-score"): "1-10 score-30, 11-20 score-35, 21-35 score-40, "
    "36-55 score-45, 56-70 score-50, 71-80 score-55, 81-90 score-60, 91-95 score-65, "
    "96-100 score-70",
}


@pytest.mark.parametrize(("clause", "name"), PRINTED)
def test_all_100_faces_give_the_printed_row(clause, name):
    expected = {}
    for row in PRINTED[clause, name].split(", "):
        span, result = row.split()
        low, high = map(int, span.split("-"))
        expected |= dict.fromkeys(range(low, high + 1), result)
    assert {face: TABLES[name][face].id for face in FACES} == expected
    assert TABLES[name].clause == clause


def test_no_table_goes_unchecked():
    assert set(TABLES) == {name for _, name in PRINTED} | {"bounce"}


def test_the_bounce_compass_reaches_all_eight_directions_on_a_d10():
    assert len({TABLES["bounce"][face] for face in range(1, 11)}) == 8


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_v6_every_table_can_be_picked_from_or_described(table):
    def rule(ask):
        return ask.table(table)

    for row in table.rows:
        assert play(rule, then=Given(row.result.id)).finished() is row.result
    described = play(rule, then=lambda question: question.described("The hat flies off"))
    assert described.finished() == Described("The hat flies off")

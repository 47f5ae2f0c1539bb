"""The chance, the odds and the meaning of a shot, as the form and the house rules change."""

import pytest

from tests.ui.rolling import expect_chance, with_real_dice
from tests.ui.user import by_role, text


@pytest.fixture
def user():
    return with_real_dice()


def expect_odds(user, chance, hit, critical, fumble):
    expect_chance(user, chance)
    assert user.read("odds") == f"Hit {hit}% Critical {critical}% Fumble {fumble}%"


def shoot(user, *rolls):
    user.tap("Roll attack")
    user.key_in(*rolls)


def test_chance_and_odds_follow_each_tap_and_a_typed_chance(user):
    expect_odds(user, 23, hit=23, critical=7, fumble=12)
    user.fill("Dexterity", 70)
    user.tap("More: Beam skill")
    user.tap("More: Beam skill")
    expect_odds(user, 55, hit=55, critical=12, fumble=9)
    user.tap("Medium", "Range")
    expect_odds(user, 35, hit=35, critical=10, fumble=11)
    user.tap("Hard cover")
    user.tap("Dodging")
    expect_odds(user, "−5", hit=5, critical=5, fumble=14)

    user.unfold("More modifiers")
    user.fill("Final chance", 80)
    expect_odds(user, 80, hit=80, critical=15, fumble=6)
    shoot(user, 79, 10)
    assert user.headlines == ["Hit"]
    shoot(user, 81)
    assert user.headlines == ["Miss"]


def test_a_distance_in_metres_sets_the_range_band(user):
    user.unfold("More modifiers")
    for metres, name in [(5, "Point blank"), (6, "Short"), (51, "Long")]:
        user.fill("Distance in metres", metres)
        (bands,) = by_role(user.page, "group", "Range")
        (pressed,) = bands.findall(".//button[@aria-pressed='true']")
        assert name in text(pressed)
    expect_odds(user, "−17", hit=5, critical=5, fumble=14)


def test_the_system_and_its_switches_change_what_a_roll_means(user):
    def adopt(setting, role="button"):
        user.go_to("Settings")
        user.tap(setting, role=role)
        user.go_to("Roll")

    adopt("Rulebook only")
    expect_odds(user, 23, hit=23, critical=0, fumble=0)
    shoot(user, "03", 10)
    assert user.headlines == ["Hit"]

    adopt("Verreault")
    shoot(user, "03", 10, 95)
    assert user.headlines == ["Critical hit: double damage"]
    assert "Loses 20 Stamina" in text(user.result)
    adopt("Doubles")
    shoot(user, 77, 45)
    assert user.headlines == ["Fumble: jam"]
    adopt("Automatic only")
    expect_odds(user, 23, hit=23, critical=5, fumble=5)

    adopt("Liebeling")
    user.unfold("More modifiers")
    user.tap("More: Target Shooting")
    shoot(user, 12, 10, "05", 40)
    assert "Knocked out for 40 turns" in text(user.result)
    adopt("Target Shooting can knock out", role="switch")
    shoot(user, 12, 10, "05", 30)
    assert user.headlines == ["Critical hit: nothing more"]
    assert "Knocked out" not in text(user.result)

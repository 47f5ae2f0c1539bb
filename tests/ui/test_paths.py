"""Reading and replacing one field of nested frozen records."""

from dataclasses import dataclass, field
from typing import Annotated

import pytest

from frontier.engine import Dice, InputError, Term
from frontier.engine.limits import Between, Length
from frontier.ui.framework.paths import replace_at, shape_at, value_at


class Craft(Term):
    PILOT = "pilot", "Pilot"
    GUNNER = "gunner", "Gunner"


@dataclass(frozen=True)
class Hand:
    name: Annotated[str, Length(5, least=1)] = "Zik"
    post: Craft = Craft.PILOT
    levels: dict[Craft, Annotated[int, Between(0, 6)]] = field(default_factory=dict)


@dataclass(frozen=True)
class Ship:
    crew: tuple[Hand, ...] = (Hand(), Hand("Gorb"))
    heading: Annotated[int, Between(-9, 9)] | None = None
    gun: Dice = Dice(1, 10)
    docked: bool = False


def read(path, text):
    return shape_at(Ship, path).read(text)


def test_a_deep_field_is_replaced_and_all_else_is_kept():
    changed = replace_at(Ship(), "crew.1.name", "Yan")
    assert changed == Ship(crew=(Hand("Zik"), Hand("Yan")))
    assert value_at(changed, "crew.1.name") == "Yan"


def test_a_missing_level_reads_as_zero_and_zero_is_not_kept():
    path = "crew.0.levels.gunner"
    assert value_at(Ship(), path) == 0
    trained = replace_at(Ship(), path, 2)
    assert [(craft.label, n) for craft, n in trained.crew[0].levels.items()] == [("Gunner", 2)]
    assert replace_at(trained, path, 0) == Ship()


def test_an_item_that_has_gone_is_refused():
    with pytest.raises(InputError, match="no longer there"):
        replace_at(Ship(), "crew.2.name", "Yan")


@pytest.mark.parametrize(
    ("path", "text", "value"),
    [
        ("heading", " −9 ", -9),
        ("heading", " ", None),
        ("gun", "2D10 + 3", Dice(2, 10, 3)),
        ("docked", "true", True),
        ("docked", "false", False),
        ("crew.0.post", "gunner", Craft.GUNNER),
        ("crew.0.levels.pilot", "6", 6),
        ("crew.0.name", "Gorba", "Gorba"),
    ],
)
def test_text_is_read_as_the_fields_type_says(path, text, value):
    assert read(path, text) == value


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        ("heading", "10", "must be from -9 to 9"),
        ("heading", "1.5", "is not a whole number"),
        ("gun", "1d0", "A die has from 2 to 1,000 sides"),
        ("crew.0.levels.pilot", "7", "must be from 0 to 6"),
        ("crew.0.levels.pilot", "", "Enter a number"),
        ("crew.0.name", "   ", "can't be empty"),
        ("crew.0.name", "Gorbat", "is too long: 6, and the limit is 5"),
    ],
)
def test_text_outside_the_fields_limits_is_refused(path, text, message):
    with pytest.raises(InputError, match=message):
        read(path, text)

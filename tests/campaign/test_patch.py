"""An editor saves what was changed in it, and nothing else."""

from dataclasses import dataclass, field

import pytest

from frontier.campaign.core.patch import Patch
from frontier.engine import Dice


@dataclass(frozen=True)
class Gun:
    id: str
    loaded: int = 20
    spare: int = 0


@dataclass(frozen=True)
class Sheet:
    name: str = "Marit"
    hurt: int = 0
    bite: Dice = Dice(2)
    guns: tuple[Gun, ...] = (Gun("rifle"),)
    skills: dict[str, int] = field(default_factory=lambda: {"beam": 1})
    tags: tuple[str, ...] = ()
    drawn: Gun | None = Gun("rifle")


RIFLE, PISTOL, KNIFE = Gun("rifle"), Gun("pistol"), Gun("knife")
FIRED = Gun("rifle", loaded=17)


@pytest.mark.parametrize(
    ("edited", "meanwhile", "result"),
    [
        ({"name": "Mara"}, {"hurt": 12}, {"name": "Mara", "hurt": 12}),
        ({"hurt": 3}, {"hurt": 12}, {"hurt": 3}),
        ({"guns": (RIFLE, PISTOL)}, {"guns": (FIRED,)}, {"guns": (FIRED, PISTOL)}),
        ({"guns": (Gun("rifle", spare=2),)}, {"guns": (FIRED,)}, {"guns": (Gun("rifle", 17, 2),)}),
        ({"guns": ()}, {"guns": (FIRED, KNIFE)}, {"guns": (KNIFE,)}),
        ({"guns": (Gun("rifle", spare=2),)}, {"guns": ()}, {"guns": ()}),
        ({"skills": {"beam": 2}}, {"skills": {"beam": 1, "x": 1}}, {"skills": {"beam": 2, "x": 1}}),
        ({"skills": {}}, {"skills": {"beam": 3, "x": 1}}, {"skills": {"x": 1}}),
        ({"bite": Dice(3)}, {"bite": Dice(2, 5)}, {"bite": Dice(3)}),
        ({"tags": ("a",)}, {"tags": ("b",)}, {"tags": ("a",)}),
        ({"drawn": FIRED}, {"drawn": None}, {"drawn": None}),
        ({"drawn": None}, {"drawn": FIRED}, {"drawn": None}),
    ],
)
def test_an_edit_is_made_to_the_record_as_it_is_by_now(edited, meanwhile, result):
    patch = Patch.between(Sheet(), Sheet(**edited))
    assert patch.onto(Sheet(**meanwhile)) == Sheet(**result)
    assert patch.onto(Sheet()) == Sheet(**edited)


def test_an_untouched_editor_changes_nothing():
    patch = Patch.between(Sheet(), Sheet())
    assert not patch
    assert patch.onto(Sheet(hurt=5)) == Sheet(hurt=5)


@pytest.mark.parametrize(
    ("was", "now"),
    [
        ((RIFLE, PISTOL), (PISTOL, RIFLE)),
        ((RIFLE, PISTOL), (KNIFE, PISTOL)),
        ((KNIFE, KNIFE), (KNIFE, KNIFE, PISTOL)),
        ((KNIFE,), (KNIFE, KNIFE)),
        ((KNIFE, KNIFE), (KNIFE,)),
        ((KNIFE, KNIFE), (KNIFE, Gun("knife", spare=1))),
    ],
)
def test_an_edit_keeps_its_order_and_two_items_with_one_id_stay_two(was, now):
    assert Patch.between(Sheet(guns=was), Sheet(guns=now)).onto(Sheet(guns=was)).guns == now


def test_an_item_that_came_meanwhile_is_not_merged_with_its_twin():
    patch = Patch.between(Sheet(), Sheet(guns=(RIFLE, PISTOL)))
    assert patch.onto(Sheet(guns=(FIRED, RIFLE))).guns == (FIRED, RIFLE, PISTOL)

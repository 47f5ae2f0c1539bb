"""What `import frontier` loads and offers, and what holds for all its modules."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import frontier

CHECKOUT = Path(__file__).parents[1]


def test_importing_the_package_imports_none_of_its_modules():
    script = "import sys, frontier; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=CHECKOUT, text=True)
    assert [name for name in loaded.split() if name.startswith("frontier.")] == []
    assert "reference" not in loaded


def test_every_public_name_can_be_had_and_no_other():
    assert [name for name in frontier.__all__ if getattr(frontier, name, None) is None] == []
    assert not hasattr(frontier, "sathar")


@pytest.mark.parametrize("other_game", ["starfrontiers", "zones"])
def test_no_class_name_means_two_things_in_one_game(other_game):
    """The engine, the campaign and the screens belong to both games."""
    sources = (CHECKOUT / "frontier").rglob("*.py")
    modules = [path for path in sources if other_game not in path.relative_to(CHECKOUT).parts]
    names = Counter(
        name
        for path in modules
        for name in re.findall(r"(?m)^class (\w+)", path.read_text(encoding="utf-8"))
    )
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []


def test_every_module_has_a_docstring():
    modules = (CHECKOUT / "frontier").rglob("*.py")
    assert [path for path in modules if not path.read_bytes().startswith(b'"""')] == []


def test_a_result_still_has_its_table_rows_under_their_released_name():
    attack = frontier.Attack(
        attacker=frontier.Character(id="shooter"),
        weapon=frontier.WEAPONS["laser-pistol"],
        targets=[frontier.Target(frontier.Character(id="guard"))],
        setting=frontier.Setting(seu=4),
        situation=frontier.Situation(final_chance=28),
    )
    dice = frontier.Given(3, 22, 45, 10, 7)
    (shot,) = frontier.play(lambda ask: frontier.resolve_attack(ask, attack), then=dice).finished()
    assert shot.twists == ("right-leg",)

"""Creatures as written, on the Fight and Roll screens."""

import pytest

from frontier.engine import Dice
from frontier.starfrontiers.gear.ailments import Ailment
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.people.creatures import CreatureAttack
from frontier.starfrontiers.people.species import Species

BITE = CreatureAttack(id="bite", name="Bite", chance=60, damage=Dice(1), ailment=Ailment())
CLAWS = CreatureAttack(id="claws", name="Claws", chance=45, damage=Dice(2), rate=2)
SPIT = CreatureAttack(
    id="spit", name="Spit", damage=Dice(1), damage_type=DamageType.ACID, ranges=(5, 10, 20, 0, 0)
)


@pytest.fixture
def lair(fight):
    """Guard 1 has become an animal with three attacks."""
    return fight.give(
        "Guard 1", species=Species.ANIMAL, weapons=(), suit=None, attacks=(BITE, CLAWS, SPIT)
    )


def test_a_creature_is_offered_its_named_attacks_and_not_the_unnamed_one(lair):
    labels = [label for label, _ in lair.taps("Guard 1").buttons()]
    assert {"Bite", "Claws", "Spit"} <= set(labels)
    assert "Bite, claw or limb" not in labels


def test_an_attack_is_made_its_number_of_times_and_remembered(lair):
    lair.attack("Guard 1", "Bite", "Claws", "Kesh", dice=(44, 7, 46))
    assert lair["Kesh"].hurt > 0
    assert "Claws · ×2" in lair.next_turn().taps("Guard 1").aim

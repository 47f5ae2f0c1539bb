"""Creatures as written, on the Fight and Roll screens."""

from dataclasses import replace
from random import Random

import pytest

from frontier.campaign.starfrontiers.fight.group import AttackTogether
from frontier.engine import Dice
from frontier.starfrontiers.gear.ailments import Ailment
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.creatures import CreatureAttack, NaturalDefences, Threat
from frontier.starfrontiers.people.species import Size, Species

BITE = CreatureAttack(id="bite", name="Bite", chance=60, damage=Dice(1), ailment=Ailment())
CLAWS = CreatureAttack(id="claws", name="Claws", chance=45, damage=Dice(2), rate=2)
HIDE = NaturalDefences(immune=(Threat.NEEDLE,), half=(Threat.LASER,))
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
    assert "Bite or claw" not in labels


def test_an_attack_is_made_its_number_of_times_and_remembered(lair):
    lair.attack("Guard 1", "Bite", "Claws", "Kesh", dice=(44, 7, 46))
    assert lair["Kesh"].hurt > 0
    assert "Claws · ×2" in lair.next_turn().taps("Guard 1").aim


def test_a_poisoned_bite_runs_on_the_row_until_antitox(lair):
    assert (
        "Poisoned (strength 5) for 10 turns"
        in lair.attack("Guard 1", "Claws", "Bite", "Kesh", dice=(44, 7)).result
    )
    hurt = lair["Kesh"].hurt
    assert "Poisoned (5), 9 turns" in lair.next_turn().text
    assert lair["Kesh"].hurt == hurt + 5
    lair.taps("More for Kesh", "Treat", "Just inject antitox").rolls(6)
    assert "No longer poisoned" in lair.result


def test_the_chance_to_drop_says_when_it_leaves_out_poison(lair):
    assert "to drop, before poison" in lair.taps("Guard 1", "Claws", "Bite", "Kesh").text
    assert "chance to drop" in lair.taps("Claws").text
    assert "before poison" in lair.give("Kesh", Condition(State.POISONED, 5, strength=5)).text


def test_a_diagnosis_is_rolled_from_the_treatment_dialog(lair):
    lair.give("Kesh", Condition(State.POISONED, 5, strength=5))
    assert "Diagnosis" in lair.taps("More for Kesh", "Treat", "Diagnosis").rolls(33).result


def test_notes_size_speed_and_attacks_are_one_tap_from_the_row(lair):
    lair.give("Guard 1", notes="Hides <b>under</b> sand.", size=Size.LARGE, speed=90)
    text = lair.tap("Notes on Guard 1").text
    assert "Large · up to 90 m a turn Hides <b>under</b> sand." in text
    assert "chance 60 1d10 damage · Poison S5/T10" in text
    assert "chance 50 1d10 damage · 5/10/20/–/– m" in text


def test_the_players_see_neither_notes_nor_defences(lair):
    lair.give("Guard 1", notes="Fears fire.", natural_defences=HIDE)
    assert "Immune to needlers · Half from lasers" in lair.text
    assert "needlers" not in lair.taps("Fight menu", "Players' view", "Close").text
    assert "Notes on Guard 1" not in [label for label, _ in lair.buttons()]
    assert "Fears fire" not in lair.do("fight.notes.notes", lair["Guard 1"].id).text


def test_a_fast_animal_is_offered_its_own_pace(lair):
    lair.give("Guard 1", speed=90).go("#/roll")
    lair.do("parts.fields.choose", "roll.attack.targets.0.who.id", lair["Guard 1"].id)
    assert any(label.startswith("Fast animal") for label, _ in lair.buttons())


def test_a_named_attack_is_rolled_from_the_roll_screen(lair):
    lair.go("#/roll").do("parts.fields.choose", "roll.attack.attacker.id", lair["Guard 1"].id)
    lair.do("parts.fields.choose", "roll.attack.targets.0.who.id", lair["Kesh"].id)
    assert "chance 45 · 2d10 damage" in lair.tap("Claws").text
    assert "chance 60 · 1d10 damage, poison" in lair.tap("Bite").text
    assert lair.tap("Roll attack").rolls(44, 7)["Kesh"].has(State.POISONED)


def test_the_odds_screen_counts_a_bites_poison(lair):
    lair.go("#/odds").do("parts.fields.choose", "odds.attack.attacker.id", lair["Guard 1"].id)
    lair.do("parts.fields.choose", "odds.attack.weapon", "bite").finish_jobs()
    assert "Poisoned" in lair.text
    lair.do("parts.fields.choose", "odds.topic", "drop").finish_jobs()
    assert "this attack's own poison or disease, which counts" in lair.text


def test_a_group_attack_poisons_and_meets_defences(lair):
    lair.give("Guard 1", attacks=(replace(BITE, chance=999),))
    lair.give("Marit", natural_defences=NaturalDefences(immune=(Threat.MELEE,)))
    for name in ("Marit", "Kesh"):
        lair.session.rng = Random(3)
        lair.session.run(AttackTogether((lair["Guard 1"].id,), (lair[name].id,)))
    assert (lair["Marit"].hurt, lair["Marit"].conditions) == (0, ())
    assert lair["Kesh"].has(State.POISONED)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [(" s5 / t10 ", "Poisoned (5), 10 turns"), ("−10/D10!", "Diseased (10), fatal in 5 days")],
)
def test_an_ailment_is_added_from_its_notation(driver, typed, shown):
    driver.sheet("Kesh").do("party.harm.condition", driver["Kesh"].id).tap("Poison or disease")
    assert shown in driver.enter("ailment.notation", typed).text
    driver.do("party.ailments.add", driver["Kesh"].id)
    assert [each.label for each in driver["Kesh"].conditions] == [shown]
    assert shown in driver.text


def test_a_notation_that_cannot_be_read_is_refused_and_kept(driver):
    driver.do("party.ailments.ailment", driver["Kesh"].id).enter("ailment.notation", "S5")
    assert "“S5” is not like S5/T10" in driver.tap("Add").text
    assert "Infected (6), 4 days" in driver.tap("S6/D8").text

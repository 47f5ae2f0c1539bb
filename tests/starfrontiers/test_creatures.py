"""A creature's poisons and diseases, and its own defences, against values worked out by hand."""

from dataclasses import replace
from random import Random

import pytest

from frontier.engine import Dice
from frontier.engine.odds import completed
from frontier.engine.sampling import Thrower
from frontier.starfrontiers.care.medicine import Procedure, inject, treat
from frontier.starfrontiers.care.time import Care, needs_hospital
from frontier.starfrontiers.checks.subskills import CheckFactor
from frontier.starfrontiers.clock import HOUR
from frontier.starfrontiers.combat.attack import Setting, Target
from frontier.starfrontiers.combat.chance import chance_to_hit
from frontier.starfrontiers.effects.ailments import catch
from frontier.starfrontiers.effects.effect import after
from frontier.starfrontiers.gear.ailments import Ailment, AilmentKind
from frontier.starfrontiers.gear.weapons import DamageType, Mode
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.creatures import Cover, CreatureAttack, NaturalDefences, Threat
from frontier.starfrontiers.people.penalties import ability_chance
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import Death, Keeping
from frontier.starfrontiers.skills import Skill
from frontier.starfrontiers.skirmish import Belligerent, Skirmish
from tests.starfrontiers.scenes import (
    BASE,
    BOTH,
    DAY,
    ada,
    attack,
    bob,
    check,
    happen,
    person,
    run,
    wait,
)

HIT, MISS = 33, 77


def bite(victim, notation="S5/T10", shots=1, **details):
    """A bite at 60 for 1d10."""
    details = {"chance": 60, "damage": Dice(1), "ailment": Ailment.parse(notation)} | details
    own = CreatureAttack(id="bite", name="Bite", rate=shots, **details)
    beast = ada(species=Species.ANIMAL, attacks=(own,))
    return replace(
        attack("bare-hands", victim, by=beast), weapon=own.weapon, setting=Setting(shots=shots)
    )


def ill(*notations, **traits):
    """Bob with these ailments. One that begins with “poison” is a poison whatever its period."""
    patient = bob(**traits)
    for text in notations:
        kind = AilmentKind.POISON if text.startswith("poison") else None
        patient = after(patient, catch(patient, Ailment.parse(text.removeprefix("poison"), kind)))
    return patient


def immune(*threats, **traits):
    return bob(natural_defences=NaturalDefences(immune=threats), **traits)


def half(*threats, **traits):
    return bob(natural_defences=NaturalDefences(half=threats), **traits)


def labels(character):
    return [each.label for each in character.conditions]


@pytest.mark.parametrize(
    ("notation", "label"),
    [
        ("S5/T10", "Poisoned (5), 10 turns"),
        ("S6/D8", "Infected (6), 4 days"),
        ("-10/D10", "Diseased (10), 5 days"),
        ("-10/D10!", "Diseased (10), fatal in 5 days"),
    ],
)
def test_a_hit_inflicts_its_ailment_and_a_miss_does_not(notation, label):
    bitten = run(bite(bob(), notation), BASE, HIT, 4)["bob"]
    assert (bitten.stamina, labels(bitten)) == (41, [label])
    assert run(bite(bob(), notation), BASE, MISS)["bob"] == bob()


def test_a_suit_that_stops_a_dart_stops_its_poison_but_not_a_bites():
    suited = bob(suit="skeinsuit")
    assert not run(bite(suited, damage_type=DamageType.NEEDLE), BASE, HIT, 4)["bob"].conditions
    assert run(bite(suited), BASE, HIT, 4)["bob"].has(State.POISONED)


@pytest.mark.parametrize(
    ("victim", "notation", "words"),
    [
        (bob(species=Species.ROBOT), "-10/D10!", "No effect on a robot: disease"),
        (immune(Threat.POISON), "S5/T10", "Immune to poison: no effect"),
    ],
)
def test_some_take_the_bite_and_not_the_ailment(victim, notation, words):
    scene = run(bite(victim, notation), BASE, HIT, 4)
    assert (scene.told, scene["bob"].conditions) == (["Loses 4 Stamina", words], ())


@pytest.mark.parametrize("notation", ["S6/D8", "poison S6/D8"])
@pytest.mark.parametrize("clock", [0, 1, 5_999])
def test_s6_d8_takes_48_in_all_whenever_it_begins(notation, clock):
    later = wait(ill(notation, stamina=60), 9 * DAY, clock=clock)["bob"]
    assert (later.stamina, later.sick, later.conditions) == (12, 48, ())


def test_a_quick_poison_runs_beside_a_slow_one():
    scene = wait(ill("poison S6/D8", "S2/T3"), 10 * HOUR)
    assert scene.told == ["Poisoned: loses 12 Stamina"]
    assert labels(scene["bob"]) == ["Poisoned (6 every 10 hours), 3 days 10 hours"]


def test_half_from_poison_halves_each_turns_loss():
    patient = ill("S5/T10", natural_defences=NaturalDefences(half=(Threat.POISON,)))
    assert wait(patient, 10).told[0] == "Poisoned: loses 20 Stamina (takes half)"


def test_the_worst_disease_is_the_penalty_until_it_passes():
    patient = ill("-10/D10!", "-25/D1")
    assert ability_chance(patient, Ability.LOGIC).total == 20
    assert ability_chance(wait(patient, 10 * HOUR)["bob"], Ability.LOGIC).total == 35


def test_a_fatal_disease_kills_at_its_end_and_a_plain_one_passes():
    assert not wait(ill("-10/D10!"), 100 * HOUR - 1, care=Care.REST)["bob"].death
    assert wait(ill("-10/D10!"), 100 * HOUR, care=Care.REST)["bob"].death
    assert wait(ill("-10/D10"), 100 * HOUR)["bob"] == bob()


def test_catching_a_fatal_disease_again_does_not_put_off_death():
    patient = wait(ill("-10/D10!"), 4 * DAY)["bob"]
    again = run(bite(patient, "-10/D10!"), BASE, HIT, 1)["bob"]
    assert labels(again) == ["Diseased (10), fatal in 1 day"]


def test_a_fatal_disease_waits_in_the_frozen():
    body = replace(ill("-10/D1!"), death=Death(keeping=Keeping.FREEZE_FIELD, kept_for=9 * DAY))
    assert wait(body, DAY)["bob"].conditions == body.conditions


def test_a_day_in_hospital_cures_a_fatal_disease():
    patient = ill("-10/D1!", credits=80)
    assert needs_hospital(patient)
    assert wait(patient, 3 * DAY, care=Care.HOSPITAL, discharge=True)["bob"] == bob(credits=30)


@pytest.mark.parametrize("roll", [1, 10, HIT])
def test_a_needler_does_nothing_to_the_immune_even_on_a_critical(roll):
    victim = immune(Threat.NEEDLE)
    scene = run(attack("needler-pistol", victim, chance=60), BOTH, roll)
    assert (scene["bob"], scene.told) == (victim, ["Immune to needlers: no effect", "Uses 1 round"])
    assert scene.headline.endswith(": no effect")


@pytest.mark.parametrize(
    ("weapon", "threat", "words"),
    [
        ("laser-pistol", Threat.LASER, "lasers"),
        ("laser-pistol", Threat.BEAM, "beam weapons"),
        ("auto-pistol", Threat.PROJECTILE, "projectile weapons"),
    ],
)
def test_half_from_a_kind_of_damage_or_of_weapon_rounds_down(weapon, threat, words):
    scene = run(attack(weapon, half(threat), chance=60), BASE, HIT, 9)
    assert scene.told[:2] == [f"Takes half from {words}: 9 becomes 4", "Loses 4 Stamina"]


def test_a_burst_still_hurts_the_one_who_is_not_immune():
    burst = attack("auto-rifle", immune(Threat.IMPACT), person("cy"), chance=60, mode=Mode.BURST)
    scene = run(burst, BASE, HIT, 30)
    assert (scene["bob"].hurt, scene["cy"].hurt) == (0, 15)


def test_immunity_to_fire_keeps_an_incendiary_from_burning():
    victim = immune(Threat.FIRE)
    assert run(attack("incendiary-grenade", victim, chance=60), BASE, HIT, 20)["bob"] == victim


def test_half_from_explosives_comes_on_top_of_diving_clear():
    grenade = attack("frag-grenade", half(Threat.BLAST), chance=60)
    assert run(grenade, BASE, HIT, 43, 10)["bob"].hurt == 10


@pytest.mark.parametrize(
    ("victim", "turns"), [(immune(Threat.IMPACT), 61), (half(Threat.STUN), 31)]
)
def test_doze_gas_is_no_bullet_and_half_from_it_halves_the_sleep(victim, turns):
    scene = run(attack("doze-grenade", victim, chance=60), BASE, HIT, 90, 61)
    assert scene.states("bob") == {State.KNOCKED_OUT: turns}


def test_built_in_cover_is_named_and_does_not_add_to_other_cover():
    def lines(behind):
        shark = Target(bob(natural_defences=NaturalDefences(cover=Cover.SOFT)), behind)
        chance = chance_to_hit(attack("laser-pistol", shark))
        return [(line.label, line.value) for line in chance.lines if "cover" in line.label]

    assert lines(Cover.NONE) == [("Soft cover, built in", -10)]
    assert lines(Cover.HARD) == [("Hard cover", -20)]


@pytest.mark.parametrize(
    ("where", "left"), [((), ["Diseased, fatal in 5 days"]), ((CheckFactor.HOSPITAL,), [])]
)
def test_a_medic_cures_a_fatal_disease_only_in_a_hospital(where, left):
    medic, patient = ada(skills={Skill.MEDICAL: 2}), ill("-10/D10!", "-20/D2")
    cure = check("cure-disease", medic, other=patient, circumstances=where)
    scene = happen(lambda ask: treat(ask, cure, Procedure.ANTIBODY, BASE), cure.cast, HIT)
    assert labels(scene["bob"]) == left
    assert ability_chance(scene["bob"], Ability.LOGIC).total == 45


@pytest.mark.parametrize(("roll", "poisoned"), [(30, False), (31, True)])
def test_a_drug_with_no_diagnosis_works_on_a_check_of_current_stamina(roll, poisoned):
    cast = [ada(), ill("S5/T10", hurt=15)]
    scene = happen(lambda ask: inject(ask, Procedure.ANTITOX, *cast), cast, roll)
    assert (scene["bob"].has(State.POISONED), scene.told[-1]) == (poisoned, "Uses 1 antitox")


def winners(*characters):
    fight = Skirmish("Lair", ("A", "B"), tuple(map(Belligerent, characters, (0, 1))), BASE)
    return {completed(fight.trial(BASE)(Thrower(Random(seed)))).winner for seed in range(10)}


def test_poison_alone_wins_a_simulated_fight_unless_its_victim_is_immune():
    sting = bite(bob(), damage=Dice(0), damage_type=DamageType.NEEDLE).attacker
    beast = replace(sting, natural_defences=NaturalDefences(immune=(Threat.MELEE,)))
    assert winners(beast, bob()) == {0}
    assert winners(beast, immune(Threat.NEEDLE)) == {None}

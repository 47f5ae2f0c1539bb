"""What the rows of a referee's own tables do in play. Ada attacks Bob; each has 45 Stamina."""

from dataclasses import replace
from fractions import Fraction

import pytest

from frontier.engine import InputError
from frontier.engine.grade import Grade
from frontier.engine.odds import completed
from frontier.starfrontiers.gear.weapons import Carried, Fault
from frontier.starfrontiers.house_rules import TableUse
from frontier.starfrontiers.odds.shot import attack_odds
from frontier.starfrontiers.odds.turn import chance_to_drop
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.skills import Skill
from frontier.starfrontiers.tables.text import read_table
from tests.starfrontiers.scenes import BASE, LIEBELING, VERREAULT, ada, attack, bob, check, run

CRITICAL, FUMBLE = 3, 98
ARMED = ada(weapons=(Carried("auto-pistol", loaded=10),))
MEDIC = ada(skills={Skill.MEDICAL: 1})


def table(effects, title="Own"):
    return read_table(f"{title}\n1-6 Ouch [{effects}]")


def shot(*targets, **details):
    return attack("auto-pistol", *targets, by=ARMED, **details)


def critical(effects, *rolls, target=None):
    """A critical for 6 points of damage, on a table whose one row has these effects."""
    rules = VERREAULT.with_table(table(effects), "ranged-critical")
    return run(shot(target or bob()), rules, CRITICAL, 6, 1, *rolls)


def fumble(effects, *rolls, **details):
    rules = VERREAULT.with_table(table(effects), "ranged-fumble")
    return run(shot(**details), rules, FUMBLE, 1, *rolls)


def given(rules, own, grade, **user):
    uses = (*rules.table_uses, TableUse(own.id, grade, **user))
    return replace(rules.with_table(own), table_uses=uses)


def botched_first_aid(effects, *rolls):
    rules = given(VERREAULT, table(effects), Grade.FUMBLE, skill=Skill.MEDICAL)
    return run(check("first-aid", MEDIC, other=bob()), rules, FUMBLE, 1, *rolls)


@pytest.mark.parametrize(
    ("effects", "rolls", "lost"),
    [
        ("+5", [], 11),
        ("+2d10", [13], 19),
        ("+2 punch", [], 12),
        ("x3", [], 18),
        ("x2, x3", [], 36),
        ("x2, +5", [], 17),
        ("+5, x2", [], 17),
        ("+1d10, x2", [7], 19),
        ("x0", [], 0),
        ("-20", [], 0),
        ("x2, loses 1d10", [4], 16),
    ],
)
def test_damage_is_multiplied_and_then_added_to(effects, rolls, lost):
    assert critical(effects, *rolls)["bob"].hurt == lost


def test_a_suit_halves_added_damage_but_not_a_loss():
    suited = bob(suit="skeinsuit")
    assert critical("+10", target=suited)["bob"].hurt == 8
    assert critical("loses 10", target=suited)["bob"].hurt == 13


@pytest.mark.parametrize(
    ("effects", "rolls", "states"),
    [
        ("knockout", [37], {State.KNOCKED_OUT: 37}),
        ("prone", [], {State.PRONE: None}),
        ("burning for 1d5 turns", [4], {State.BURNING: 4}),
        ("tangled for 2 minutes", [], {State.TANGLED: 20}),
        ("bleeding, coughing for 1 turn", [], {State.BLEEDING: None, State.COUGHING: 1}),
    ],
)
def test_a_condition_befalls_the_victim_for_its_time(effects, rolls, states):
    scene = critical(effects, *rolls)
    assert (scene.states("bob"), scene.states("ada")) == (states, {})


def test_a_poison_has_its_strength():
    [poison] = critical("poisoned 7 for 3 turns")["bob"].conditions
    assert (poison.state, poison.strength, poison.turns) == (State.POISONED, 7, 3)


def test_a_wound_takes_its_days_to_heal():
    scene = critical("wound left arm", 9)
    assert [wound.location for wound in scene["bob"].wounds] == [Location.LEFT_ARM]
    assert "Left arm useless, for 9 days" in scene.told


@pytest.mark.parametrize("effects", ["dead", "dead, dead", "x20, knockout, dead"])
def test_death_is_outright_and_is_told_once(effects):
    scene = critical(effects)
    assert scene["bob"].death.outright
    assert sum(words.startswith(("Killed", "Dead")) for words in scene.told) == 1
    assert scene.states("bob") == {}


def test_a_critical_can_befall_the_attacker():
    scene = critical("x2, attacker loses 4, attacker +1d10, attacker prone, target bleeding", 3)
    assert (scene["ada"].hurt, scene.states("ada")) == (7, {State.PRONE: None})
    assert (scene["bob"].hurt, scene.states("bob")) == (12, {State.BLEEDING: None})


def test_a_fumble_befalls_the_attacker_and_never_the_one_aimed_at():
    scene = fumble("+5, prone, target dead, target loses 9")
    assert (scene["ada"].hurt, scene.states("ada")) == (5, {State.PRONE: None})
    assert scene["bob"] == bob()


def test_a_checks_row_befalls_the_specialist_unless_it_names_the_patient():
    scene = botched_first_aid("loses 2, patient loses 1d10, patient bleeding", 8)
    assert (scene["ada"].hurt, scene.states("ada")) == (2, {})
    assert (scene["bob"].hurt, scene.states("bob")) == (8, {State.BLEEDING: None})


def test_a_dead_patient_gains_no_condition():
    scene = botched_first_aid("patient dead, patient prone")
    assert (scene["bob"].death.outright, scene.states("bob")) == (True, {})


@pytest.mark.parametrize(
    ("effects", "fault", "loaded"),
    [
        ("weapon jammed", Fault.JAMMED, 9),
        ("weapon explodes", Fault.BROKEN, 9),
        ("weapon jammed, weapon destroyed", Fault.DESTROYED, 9),
        ("weapon destroyed, weapon jammed", Fault.DESTROYED, 9),
        ("no ammunition spent", None, 10),
    ],
)
def test_a_weapon_is_left_with_its_worst_fault(effects, fault, loaded):
    [pistol] = fumble(effects)["ada"].weapons
    assert (pistol.fault, pistol.loaded) == (fault, loaded)


@pytest.mark.parametrize(
    ("effects", "why"),
    [
        ("disarmed", "the weapon was dropped"),
        ("weapon jammed", "the weapon is out of order"),
        ("prone", "the attacker is down"),
    ],
)
def test_no_second_shot_follows_a_row_that_prevents_it(effects, why):
    assert fumble(effects, shots=2).told[-1] == f"No further shot: {why}"


@pytest.mark.parametrize("id", ["ranged-critical", "ranged-fumble"])
def test_a_dropped_weapon_ends_a_turns_odds_as_a_jam_does(id):
    def odds(effects):
        rules = VERREAULT.with_table(table(effects), id)
        return completed(chance_to_drop(shot(bob(stamina=12), chance=50, shots=2), rules))

    assert odds("attacker disarmed") == odds("weapon jammed") < odds("+0")


@pytest.mark.parametrize(("rules", "rolls"), [(VERREAULT, []), (LIEBELING, [1])])
def test_a_weapons_own_critical_table_takes_the_usual_ones_place(rules, rolls):
    rules = given(rules, table("+20"), Grade.CRITICAL, weapon="auto-pistol")
    assert run(shot(), rules, CRITICAL, 6, 1, *rolls)["bob"].hurt == 26


def test_a_weapons_table_comes_before_its_skills_and_other_weapons_keep_theirs():
    rules = given(VERREAULT, table("loses 1", "Guns"), Grade.FUMBLE, skill=Skill.PROJECTILE)
    rules = given(rules, table("loses 2", "Pistols"), Grade.FUMBLE, weapon="auto-pistol")
    assert run(shot(), rules, FUMBLE, 1)["ada"].hurt == 2
    assert run(attack("auto-rifle"), rules, FUMBLE, 1)["ada"].hurt == 1
    assert run(attack("laser-pistol"), rules, FUMBLE, 31).headline == "Fumble: jam"
    assert run(shot(), rules, CRITICAL, 6, 100).headline == "Critical hit: double damage"


def test_the_rulebook_alone_rolls_on_no_table():
    rules = given(BASE, table("dead"), Grade.CRITICAL, weapon="auto-pistol")
    assert run(shot(), rules, CRITICAL, 6).headline == "Hit"


def test_a_skills_own_critical_table_takes_the_place_of_the_referees_pick():
    rules = given(VERREAULT, table("on a roll"), Grade.CRITICAL, skill=Skill.MEDICAL)
    scene = run(check("first-aid", MEDIC), rules, CRITICAL, 1)
    assert scene.told == ["Own (own table): Ouch", "+15 on the next 4 Medical checks"]


def test_a_row_rolls_on_another_table_and_both_apply():
    scars = read_table("Scars\n1-3 Graze\n4 Gash [x2, bleeding]")
    rules = VERREAULT.with_table(scars).with_table(table("+5, roll on Scars"), "ranged-critical")
    scene = run(shot(), rules, CRITICAL, 6, 1, 4)
    assert scene.headline == "Critical hit: ouch, gash"
    assert (scene["bob"].hurt, scene.states("bob")) == (17, {State.BLEEDING: None})


def test_a_loop_is_refused_by_its_tables_names():
    rules = VERREAULT.with_table(table("roll on ranged critical", "Scars"))
    with pytest.raises(InputError) as refusal:
        rules.with_table(table("roll on scars", "Grim"), "ranged-critical")
    assert str(refusal.value) == ("That would never end: Grim rolls on Scars, which rolls on Grim.")


def test_dice_in_a_rows_words_are_rolled_but_its_effects_dice_only_once():
    noise = read_table("Noise\n1-6 Draws 2d10 raiders and 1d6 dogs, for 1d5 more [+1d5]")
    scene = run(shot(), VERREAULT.with_table(noise, "ranged-critical"), CRITICAL, 6, 1, 2, 14, 3)
    assert "Noise (own table): Draws 14 raiders and 3 dogs, for 1d5 more" in scene.told
    assert scene["bob"].hurt == 8


def test_a_table_on_2d6_is_rolled_and_counted_on_2d6():
    rules = VERREAULT.with_table(read_table("2-10 Graze\n11-12 Heart [dead]"), "ranged-critical")
    assert run(shot(), rules, CRITICAL, 6, 10)["bob"].death is None
    assert run(shot(), rules, CRITICAL, 6, 11)["bob"].death.outright
    assert attack_odds(shot(chance=50), rules).dead == Fraction(10, 100) * Fraction(3, 36)
    with pytest.raises(InputError, match="2d6"):
        run(shot(), rules, CRITICAL, 6, 13)

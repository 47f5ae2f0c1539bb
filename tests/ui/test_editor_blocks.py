"""Typing an opponent, a creature or a robot as a module prints it, and reading its sheet."""

import re
from dataclasses import replace
from random import Random

import pytest

from frontier.campaign.starfrontiers.state import Role, roster_of
from frontier.engine import Dice
from frontier.starfrontiers.gear.ailments import Ailment, AilmentKind
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.creatures import Cover, NaturalDefences, Threat
from frontier.ui.party.block_form import BlockText
from frontier.ui.party.sheet_form import BlockKind, SheetForm
from frontier.ui.roll.form import RollForm
from tests.ui.monkey import pick_tap


def begin(driver, kind, name):
    driver.go("#/party").tap("Add character").tap(f"Type {kind}")
    return typing(driver, Name=name)


def typing(driver, **fields):
    """Type into the fields with these labels, in which _ stands for a space."""
    for label, text in fields.items():
        field(driver, label.replace("_", " "), text)
    return driver


def field(driver, label, text):
    """Type into the last field whose label is this, or else begins so."""
    ids = dict(
        map(reversed, re.findall(r'<label class="label" for="([^"]*)">([^<]*)', driver.front))
    )
    return driver.enter(ids.get(label) or next(ids[n] for n in ids if n.startswith(label)), text)


def threat(driver, list_name, id):
    taps = (tap for _, tap in driver.buttons())
    return driver.do(*next(tap for tap in taps if tap[-1] == id and tap[1].endswith(list_name)))


def pirate(driver):
    begin(driver, "an opponent", "Corsair")
    return typing(driver, RW=23, M=18, PS=3, IM=4, RS=35, STA=55)


def creature(driver):
    typing(begin(driver, "a creature", "Reed lurker"), IM=6, RS=55, STA=80)
    return typing(driver.tap("Add a named attack"), Name_of_attack="Bite ", Chance=60)


def had(who):
    return [ability.detail for ability in Ability if not who.lacks(ability)]


def test_an_opponent_is_six_numbers_and_a_weapon(driver):
    who = pirate(driver).tap("Add weapon").tap("Laser pistol").tap("Save")["Corsair"]
    assert who in roster_of(driver.campaign, Role.OPPONENT)
    assert (had(who), who.max_stamina, who.punch, who.initiative) == (["STA", "RS"], 55, 3, 4)
    assert "Ranged chance, as printed 23 Melee chance, as printed 18" in driver.text
    for lacked in ("DEX", "LDR", "XP", "credits", "Skills", "Military", "Ranged base", "handed"):
        assert lacked not in driver.text
    assert "Ranged chance, as printed" in driver.tap("Attack: Laser pistol").text


def test_a_half_filled_block_says_what_it_needs_and_invents_nothing(driver):
    assert "Give the opponent a name." in begin(driver, "an opponent", " ").tap("Save").text
    assert "Give the opponent's Stamina" in typing(driver, Name="Clerk").tap("Save").text
    assert had(typing(driver, STA=45).tap("Save")["Clerk"]) == ["STA"]
    assert "Initiative" not in driver.text
    assert "Punching" not in driver.text


@pytest.mark.parametrize(
    ("text", "stamina", "dice"),
    [(" 1,200 ", 1200, None), ("2D10 + 5", 16, Dice(2, bonus=5)), ("d10", 6, Dice(1))],
)
def test_stamina_is_a_number_or_dice(driver, text, stamina, dice):
    typing(creature(driver), STA="3d10")
    who = typing(driver, STA=text).tap("Save")["Reed lurker"]
    assert (who.max_stamina, who.printed.stamina) == (stamina, dice)


@pytest.mark.parametrize(
    ("label", "text", "message"),
    [
        ("STA", "lots", "Give a number, such as 55, or dice, such as 2d10+5."),
        ("STA", "", "Give a number, such as 55"),
        ("STA", "0", "STA must be from 1 to 99,999."),
        ("Poison", "S5T10", "“S5T10” is not like S5/T10, -10/D10! or S6/D8."),
        ("Poison", "S5/T10!", "Only a disease"),
        ("Poison", "poison", "needs its numbers"),
        ("Reach", "10/20", "Give a reach, such as 2, or five ranges"),
        ("Reach", "50/40/30/20/10", "Each range band must reach further"),
    ],
)
def test_a_mistyped_field_says_why_and_holds_up_the_save(driver, label, text, message):
    assert message in field(creature(driver), label, text).text
    assert "Mend the marked field first" in driver.tap("Save").text


def test_a_creature_is_saved_and_shown_as_typed(driver):
    typing(creature(driver), Size="large", Damage="3d10", Reach="2 m", Poison="poison s5 / t10")
    assert "Poison: 5 Stamina a turn for 10 turns." in driver.text
    typing(driver.tap("Add a named attack"), Name_of_attack="Spit", Damage="1d10", Kind="acid")
    typing(driver, Reach="5, 10, 20, -, -", Poison="−10/D10!", Number_a_turn=2, Notes="Hides.")
    threat(threat(driver, "immune", "needle"), "half", "laser").tap("Soft cover")
    who = driver.tap("Save")["Reed lurker"]
    bite, spit = who.attacks
    assert (bite.name, bite.chance, bite.reach, bite.ailment) == ("Bite", 60, 2, Ailment())
    assert (spit.ranges, spit.damage_type, spit.rate) == ((5, 10, 20, 0, 0), DamageType.ACID, 2)
    assert who.natural_defences == NaturalDefences(
        immune=(Threat.NEEDLE,), half=(Threat.LASER,), cover=Cover.SOFT
    )
    for shown in (
        "Bite Chance 60 · 3d10 · reach 2 m · Poison S5/T10",
        "Spit Chance 50 · 1d10 acid · 2 a turn · 5/10/20/-/- m · Disease -10/D10!",
        "Immune to Needlers Half damage from Lasers Built-in cover Soft cover",
        "Hides.",
    ):
        assert shown in driver.text
    assert driver.tap("Attack: Spit").draft(RollForm).attack.weapon == spit.id


def test_an_animal_is_asked_for_nothing_that_it_lacks(driver):
    for lacked in ("LDR", "PER", "LOG", "Credits", "XP", "Skill", "Hand ", "%"):
        assert lacked not in creature(driver).text
        driver.tap("Discard")


def test_a_slow_poison_stays_a_poison_when_its_numbers_are_mended(driver):
    assert "Infection: 6 Stamina every ten hours" in typing(creature(driver), Poison="S6/D8").text
    (bite,) = typing(driver.tap("Poison"), Poison="S7/D8").tap("Save")["Reed lurker"].attacks
    assert bite.ailment == Ailment(AilmentKind.POISON, 7, 8, slow=True)


def test_a_threat_is_in_one_list_at_most(driver):
    threat(threat(creature(driver), "immune", "laser"), "half", "laser").tap("Save")
    assert driver["Reed lurker"].natural_defences == NaturalDefences(half=(Threat.LASER,))


def test_removing_an_attack_twice_takes_only_it_and_its_mistake(driver):
    typing(creature(driver), Poison="S5").tap("Add a named attack")
    remove = driver.tap_of("Remove Bite")
    (left,) = driver.do(*remove).do(*remove).tap("Save")["Reed lurker"].attacks
    assert (left.name, left.ailment) == ("Attack", None)


def test_removing_an_attack_leaves_mistyped_text_in_the_fields_where_it_was_typed(driver):
    typing(creature(driver), STA="lots", Reach="near")
    typing(driver.tap("Add a named attack"), Name_of_attack="Spit", Damage="2dd", Poison="S5T")
    typing(driver.tap("Add a named attack"), Name_of_attack="Claw")
    driver.tap("Remove Bite")
    assert re.findall(r'value="(lots|near|2dd|S5T)"', driver.front) == ["lots", "2dd", "S5T"]
    assert driver.front.index('value="S5T"') < driver.front.index('aria-label="Claw"')
    (left,) = typing(driver.tap("Remove Spit"), STA=80).tap("Save")["Reed lurker"].attacks
    assert left.name == "Claw"


def test_a_robot_has_its_bodys_stamina_and_its_levels_chance(driver):
    typing(begin(driver, "a robot", "Loader"), Level=3, Body="heavy-duty").tap("Save")
    assert (driver["Loader"].max_stamina, had(driver["Loader"])) == (500, ["STA"])
    assert "Initiative modifier 6 Chance to hit 60" in driver.text


@pytest.mark.parametrize("slips", [["Robot"], ["Human"], ["Vrusk", "Stat block", "Robot"]])
def test_a_slip_on_a_creatures_kind_loses_nothing(driver, slips):
    before = typing(creature(driver), STA="2d10", Poison="S5/T10").tap("Save")["Reed lurker"]
    driver.tap("Edit").taps(*slips)
    assert driver.tap("Animal").tap("Save")["Reed lurker"] == before


def test_a_slip_on_the_stat_block_switch_loses_nothing(driver):
    before = pirate(driver).taps("Stat block", "Stat block", "Save")["Corsair"]
    assert had(before) == ["STA", "RS"]
    assert driver.taps("Edit", "Stat block", "Stat block", "Save")["Corsair"] == before
    guard = driver["Guard"]
    assert driver.sheet("Guard").taps("Edit", "Stat block", "Save")["Guard"] == guard


def test_a_score_typed_on_the_full_sheet_stays_in_the_block(driver):
    typing(pirate(driver).tap("Stat block"), LDR=70).taps("Stat block", "Save")
    assert had(driver["Corsair"]) == ["STA", "RS", "LDR"]


def test_a_new_animal_keeps_nothing_of_the_person_it_began_as(driver):
    typing(driver.taps("Add character", "Copy from paper", "Beam"), Name="Pet", Credits=9)
    pet = driver.taps("Animal", "Save")["Pet"]
    assert (pet.skills, pet.credits, had(pet)) == ({}, 0, ["STA"])


def test_an_edit_saves_only_what_it_changed(driver):
    creature(driver).taps("Save", "Edit")
    hurt = typing(driver, Chance=65).damage("Reed lurker", 7)["Reed lurker"]
    saved = driver.reloaded().sheet("Reed lurker").taps("Edit", "Save")["Reed lurker"]
    assert saved == replace(hurt, attacks=(replace(hurt.attacks[0], chance=65),))


def test_each_kind_keeps_its_own_unfinished_sheet_from_the_players(driver):
    creature(pirate(driver))
    waiting = "Unsaved new opponent: Corsair Unsaved new creature: Reed lurker"
    assert waiting in driver.reloaded().text
    assert "Corsair" not in driver.players_view().text
    assert "Corsair" not in driver.go("#/party/edit/~opponent").front
    assert "Type a" not in driver.go("#/party").tap("Add character").text


def test_save_then_next_begins_another_of_the_kind(driver):
    assert "New creature" in creature(driver).tap("Save, then next").text
    assert typing(driver, Name="Mite", STA=3).tap("Save")["Mite"].attacks == ()


def test_one_typed_for_a_fight_is_offered_there_at_once(driver):
    driver.go("#/fight").taps("Start a fight", "Type a creature")
    typing(driver, Name="Mite", STA=3).taps("Save", "Mite", "Done")
    assert "Mite 1" in driver.text


def test_roll_offers_no_check_on_what_somebody_lacks(driver):
    creature(driver).tap("Save").sheet("Kesh").taps(
        "Modifiers", "Leadership", "Who:", "Reed lurker"
    )
    assert driver.draft(RollForm).check.test == "reaction"
    offered = " ".join(name for name, _ in driver.buttons())
    assert "Stamina" in offered
    assert not any(word in offered for word in ("Leadership", "Strength", "Medical"))


def test_an_attack_that_was_set_up_can_be_removed_in_mid_fight(driver):
    creature(driver).taps("Save", "Attack: Bite").go("#/fight")
    driver.taps("Start a fight", "Bring in Reed lurker", "Roll initiative").rolls(1, 10)
    driver.sheet("Reed lurker").taps("Edit", "Remove Bite", "Save")
    assert "Reed lurker" in driver.go("#/fight").text
    assert driver.go("#/roll").draft(RollForm).attack.weapon == "natural-attack"


@pytest.mark.parametrize("kind", BlockKind)
def test_after_random_taps_a_saved_block_opens_as_it_was_typed(driver, kind):
    rng = Random(kind.id)
    driver.do("party.editor.new_block", kind, "false")
    for _ in range(150):
        tap = pick_tap(driver, rng)
        if tap[0].startswith(("parts.", "party.editor.add", "party.editor.drop")):
            driver.do(*tap)
    driver = driver.reloaded(f"#/party/edit/~{kind}")
    field(typing(driver, Name="Oddity"), "STA", "33")
    typed = driver.app.services.drafts.of(SheetForm, f"~{kind}").value.typed
    saved = driver.tap("Save")["Oddity"]
    assert BlockText.of(saved) == typed

"""What copies and saved encounters are called, and what they come with."""

from dataclasses import replace

import pytest

from frontier.campaign.starfrontiers.bestiary import Group, KeepAndFight
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import current, line_up
from frontier.campaign.starfrontiers.fight.copies import Namer
from frontier.campaign.starfrontiers.fight.encounters import Encounter
from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.wounds import Location, Wound
from tests.prepared import Ready


def save_as(fight, name):
    return fight.taps("Fight menu", "Save as an encounter").enter("encounter.name", name)


def again(fight):
    return fight.taps("Fight menu", "End the fight", "Start The last fight")


def newest(fight):
    return line_up(fight.campaign)[-1][0]


@pytest.mark.parametrize("name", ["Unit 734", "Warbot Mk 2", "Pirate C", "Warbot Mk IV", "Thug #b"])
def test_a_name_that_ends_in_a_number_or_a_letter_is_kept_whole(fight, name):
    fight.session.run(
        Ready(SheetChange(fight.campaign, "").update(replace(fight["Pirate"], name=name)))
    )
    fight.taps("Add combatants", "2", name)
    assert fight.side(1)[3:] == [name, f"{name} (2)"]
    assert again(fight).side(1) == ["Guard 1", "Guard 2", "Guard 3", name, f"{name} (2)"]
    fight.taps("Add combatants", "The last fight")
    assert fight.side(1)[5:] == ["Guard 4", "Guard 5", "Guard 6", f"{name} (3)", f"{name} (4)"]


@pytest.mark.parametrize(
    ("name", "count", "names"),
    [
        ("Doctor Venn", 1, ["Doctor Venn", "Doctor Venn 2"]),
        ("Raider", 2, ["Raider 1", "Raider 2", "Raider 3"]),
        ("Pirate C", 1, ["Pirate C", "Pirate C (2)"]),
        ("Guard", 1, ["Guard 4", "Guard 5"]),
    ],
)
def test_the_only_one_of_a_name_has_no_number_and_another_is_the_second(fight, name, count, names):
    group = Group(replace(fight["Pirate"], name=name), count=count)
    fight.session.run(KeepAndFight((group,), 1, "pasted"))
    fight.go("#/fight").taps(f"More for {names[0]}", "Add another")
    assert fight.side(1)[3:] == names
    assert again(fight).side(1)[3:] == names


def test_an_encounter_keeps_the_gaps_in_its_numbers(fight):
    assert again(fight.taps("More for Guard 2", "Leave")).side(1) == ["Guard 1", "Guard 3"]


@pytest.mark.parametrize("template", ["x" * 80, "7" * 80, "Guard ²", "(2)", "Guard (2)"])
def test_any_template_gives_different_names_that_fit(template):
    namer = Namer()
    names = {namer.copy_of(template) for _ in range(12)}
    assert len(names) == 12
    assert max(map(len, names)) <= 80


def test_an_encounters_name_is_not_given_twice_but_it_can_be_replaced(fight):
    save_as(fight, "Café gate").taps("Save", "Add combatants", "Pirate")
    assert save_as(fight, " CAFE  gate").tap("Save").page.problem == (
        "There is already an encounter called “CAFE  gate”."
    )
    (saved,) = fight.taps("Replace it").campaign.all(Encounter).values()
    assert len(saved.opponents) == 4
    assert "kept by itself" in save_as(fight, "the last fight").tap("Save").page.problem


def test_a_sides_name_is_not_given_twice(fight):
    fight.taps("Fight menu", "Add a side").enter("new-side.name", "opponents").tap("Add")
    assert fight.page.problem == "There is already a side called “Opponents”."


def test_the_namesakes_of_an_old_save_are_told_apart(fight):
    (saved,) = save_as(fight, "Dock").taps("Save").campaign.all(Encounter).values()
    running = current(fight.campaign)
    twins = replace(running, sides=(running.sides[1], running.sides[1]))
    fight.session.run(Ready(SheetChange(fight.campaign, "").put(saved, "twin").put(twins)))
    assert "Opponents (2)" in fight.go("#/fight").text
    fight.taps("Fight menu", "End the fight", "Delete Dock (2)")
    assert "Dock (2) 3 opponents" not in fight.text
    assert "Dock 3 opponents" in fight.text


def test_the_last_fight_starts_with_the_spares_and_grenades_and_without_the_wounds(fight):
    fight.give("Guard 1", weapons=(Carried("auto-pistol", 1, 2), Carried("frag-grenade", 2)))
    fight.attack("Guard 1", "Kesh", dice=[77]).taps("Guard 1", "Reload")
    fight.attack("Guard 1", "Frag grenade", dice=[11, 8, 5])
    assert [(item.loaded, item.spare) for item in fight["Guard 1"].weapons] == [(20, 1), (1, 0)]
    fight.give("Guard 1", hurt=9, wounds=(Wound(Location.EYE),))
    guard = again(fight.reloaded())["Guard 1"]
    assert guard.weapons == (Carried("auto-pistol", 20, 2), Carried("frag-grenade", 2))
    assert (guard.stamina, guard.wounds) == (40, ())


def test_the_last_fight_starts_with_the_clips_that_were_in_the_kit(fight):
    clip = Item(id="pistol-bulletclip", name="Pistol bulletclip", ware="pistol-bulletclip")
    fight.give("Guard 1", weapons=(Carried("auto-pistol", 1),), items=(clip,))
    fight.attack("Guard 1", "Kesh", dice=[77]).taps("Guard 1", "Reload")
    assert fight["Guard 1"].items == ()
    assert again(fight.reloaded())["Guard 1"].items == (clip,)


def test_copies_have_what_their_template_came_with_or_what_it_was_given_since(fight):
    fight.taps("Add combatants", "Bring in Pirate").attack("Pirate", "Kesh", dice=[77])
    fight.taps("More for Pirate", "Reload").attack("Pirate", dice=[77])
    assert fight["Pirate"].weapons[0] == Carried("laser-pistol", 17, 1)
    fight.taps("Fight menu", "End the fight", "Start a fight", "Pirate")
    assert newest(fight).weapons[0] == Carried("laser-pistol", 20, 2)
    fight.give("Pirate", weapons=(Carried("laser-pistol", 20, 0),))
    assert newest(fight.taps("Add combatants", "Pirate")).weapons[0].spare == 0


def test_an_opponent_comes_in_person_unless_hurt_and_is_never_healed_unasked(fight):
    again(fight.taps("Add combatants", "Bring in Pirate"))
    assert fight.row("Pirate")
    again(fight.attack("Marit", "Pirate", dice=[44, 13]))
    assert [who.stamina for who, _ in line_up(fight.campaign) if who.name == "Pirate"] == [50]
    assert "Pirate Comes as a fresh copy" in fight.result
    assert fight.taps("Fight menu", "End the fight")["Pirate"].stamina == 37

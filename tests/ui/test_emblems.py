"""Which emblem somebody gets, and which plate a side gets."""

import re
from pathlib import Path

from frontier.campaign.starfrontiers.combatants import MAX_SIDES
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import OwnSpecies, Species
from frontier.ui.framework.emblems import kind_of, side_plate, species_emblem

THEME = Path(__file__).parents[2] / "static/css/1-theme.css"


def outlines(svg):
    return re.findall(r' d="([^"]+)"', svg)


def test_every_species_has_an_emblem_of_its_own():
    assert len({species_emblem(species) for species in Species}) == len(Species)


def test_one_of_a_campaigns_own_species_is_not_drawn_as_a_human():
    who = Character(own_species=OwnSpecies(id="human", name="Human"))
    assert species_emblem(who.people) not in {species_emblem(species) for species in Species}


def test_every_side_has_a_shape_of_its_own():
    assert len({outlines(side_plate(side))[0] for side in range(MAX_SIDES)}) == MAX_SIDES


def test_every_side_has_colours_of_its_own():
    colours = re.findall(r"--side-\d: (.+);", THEME.read_text(encoding="utf-8"))
    assert len(set(colours)) == MAX_SIDES


def test_an_emblem_lies_on_the_plate_of_its_side():
    drawn = species_emblem(Species.VRUSK, 1)
    assert outlines(drawn) == outlines(side_plate(1)) + outlines(species_emblem(Species.VRUSK))
    assert 'class="emblem side-1"' in drawn


def test_animals_and_robots_have_cards_of_their_own_kind():
    peoples = (Species.SATHAR, OwnSpecies(id="robot", name="Robot"), Species.ANIMAL, Species.ROBOT)
    assert [kind_of(people) for people in peoples] == ["person", "person", "creature", "robot"]


def test_the_party_and_its_opponents_wear_different_plates(driver):
    driver.go("#/party")
    assert species_emblem(Species.VRUSK, 0) in driver.front
    assert species_emblem(Species.ROBOT, 1) in driver.front

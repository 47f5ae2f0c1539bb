"""The body figure: which of its strokes a wound marks."""

import pytest

from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import OwnSpecies, Species
from frontier.starfrontiers.people.wounds import ARMS, LEGS, Location, Wound
from frontier.ui.framework.figures import figure


def marked(who):
    body, eyes = figure(who)
    return [stroke.state for stroke in (*body, *eyes) if stroke.state != "sound"]


@pytest.mark.parametrize("species", Species)
@pytest.mark.parametrize("part", [*ARMS, *LEGS, Location.HEAD])
def test_a_wound_marks_one_part_of_any_body(species, part):
    assert marked(Character(species=species, wounds=(Wound(part, turns=10),))) == ["hurt"]
    assert marked(Character(species=species, wounds=(Wound(part),))) == ["lost"]


def test_an_own_species_borrows_a_vrusks_legs_but_not_its_feelers():
    vrusk, _ = figure(Character(species=Species.VRUSK))
    crawler, _ = figure(Character(own_species=OwnSpecies(id="crawler", name="Crawler", legs=6)))
    assert crawler == vrusk[1:]

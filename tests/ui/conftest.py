"""Desks that several files start from. A file may have a `desk` of its own."""

import pytest

from tests.ui.fight import Referee
from tests.ui.party import PartyDesk


@pytest.fixture
def desk():
    return PartyDesk()


@pytest.fixture
def setup():
    """The sample party against three guards, with real dice, before initiative."""
    desk = Referee(route="#/party").taps("Load the sample party", "Real dice").go("#/fight")
    return desk.taps("Start a fight", "3", "Guard")


@pytest.fixture
def fight(setup):
    """Turn 1, with the party to act."""
    return setup.taps("Roll initiative").rolls(9, 1)


@pytest.fixture
def ambush():
    return Referee(route="#/fight").taps("Try the sample ambush", "Real dice")

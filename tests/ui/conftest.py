"""Desks that several files start from. A file may have a `driver` of its own."""

import pytest

from tests.ui.fight import Referee
from tests.ui.party import PartyDriver


@pytest.fixture
def driver():
    return PartyDriver()


@pytest.fixture
def setup():
    """The sample party against three guards, with real dice, before initiative."""
    driver = Referee(route="#/party").taps("Load the sample party", "Real dice").go("#/fight")
    return driver.taps("Start a fight", "3", "Guard")


@pytest.fixture
def fight(setup):
    """Turn 1, with the party to act."""
    return setup.taps("Roll initiative").rolls(9, 1)


@pytest.fixture
def ambush():
    return Referee(route="#/fight").taps("Try the sample ambush", "Real dice")

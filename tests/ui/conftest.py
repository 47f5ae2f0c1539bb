"""Desks that several files start from. A file may have a `desk` of its own."""

import pytest

from tests.ui.party import PartyDesk


@pytest.fixture
def desk():
    return PartyDesk()

"""Every table in the game, in the order of the reference."""

from frontier.starfrontiers.people.creation import ABILITY_SCORES
from frontier.starfrontiers.tables import verreault
from frontier.starfrontiers.tables.liebeling import HIT_LOCATIONS
from frontier.starfrontiers.tables.rulebook import BOUNCE, MALFUNCTIONS

TABLES = {
    table.id: table
    for table in (
        HIT_LOCATIONS,
        verreault.RANGED_CRITICALS,
        verreault.RANGED_FUMBLES,
        verreault.GRENADE_FUMBLES,
        verreault.THROWN_CRITICALS,
        verreault.THROWN_FUMBLES,
        verreault.MELEE_CRITICALS,
        verreault.MELEE_FUMBLES,
        verreault.DEMOLITIONS_FUMBLES,
        verreault.COMPUTER_FUMBLES,
        verreault.ROBOTICS_FUMBLES,
        MALFUNCTIONS,
        BOUNCE,
        ABILITY_SCORES,
    )
}

CONTROL_TABLE, CONTROL_TITLE = "vehicle-control", "Vehicle Control Table"
"""A table that we have no source for, and that a referee may fill in."""

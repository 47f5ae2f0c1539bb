"""Every table in the game, in the order of the reference."""

from frontier.engine import Table, Term
from frontier.starfrontiers.checks.malfunctions import MALFUNCTIONS
from frontier.starfrontiers.liebeling.locations import HIT_LOCATIONS
from frontier.starfrontiers.people.creation import ABILITY_SCORES
from frontier.starfrontiers.resolution.grenades import BOUNCE
from frontier.starfrontiers.verreault import tables as verreault

_TABLES: tuple[Table[Term], ...] = (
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

TABLES = {table.id: table for table in _TABLES}

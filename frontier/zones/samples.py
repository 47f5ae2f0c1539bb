"""Two battles of our own."""

from dataclasses import replace

from frontier.zones.fighters import Fighter, Kind, Side
from frontier.zones.terrain import Link, Quality, Terrain, Zone

# fmt: off
DOCKS = Terrain(
    zones=(
        Zone("airlock", "Airlock"),
        Zone("crates", "Crates", qualities=(Quality.COVER,)),
        Zone("hangar", "Hangar floor", size=2),
        Zone("gantry", "Gantry", qualities=(Quality.HIGH_GROUND,)),
        Zone("leak", "Coolant leak", qualities=(Quality.HAZARD, Quality.DARK)),
        Zone("control", "Control deck", size=2),
    ),
    links=(
        Link(("airlock", "crates")),
        Link(("airlock", "hangar")),
        Link(("crates", "hangar")),
        Link(("crates", "gantry"), obstacle=True),
        Link(("hangar", "leak"), blocks_sight=True),
        Link(("hangar", "control")),
        Link(("gantry", "control")),
        Link(("leak", "control")),
    ),
)

HEROES = (
    Fighter(id="sample-scout", name="Sable", guts=40, muscles=40, skill=80, resistance=10,
            integrity=2, shield=4, weapons=("rifle", "phase-lance"), zone="crates"),
    Fighter(id="sample-bruiser", name="Brock", guts=50, muscles=55, skill=70, resistance=25,
            integrity=5, shield=1, weapons=("arc-maul", "flamer"), zone="airlock"),
    Fighter(id="sample-gunner", name="Imre", guts=40, muscles=45, skill=75, resistance=15,
            integrity=3, shield=3, weapons=("rifle", "flamer"), zone="airlock"),
)

_FOE = Fighter(side=Side.FOES, decides=True)
_GANG = replace(_FOE, kind=Kind.GANG, members=12, muscles=25, skill=50, weapons=("scrap-gun",))
_BOSS = replace(_FOE, id="boss", name="Warlord", kind=Kind.BOSS, guts=70, muscles=50, skill=75,
                resistance=15, integrity=2, shield=2, weapons=("acid-thrower", "rifle"),
                zone="control")

RAIDERS = (
    _BOSS,
    replace(_GANG, id="raiders", name="Raiders", zone="hangar"),
    replace(_GANG, id="bodyguards", name="Bodyguards", members=9, zone="control"),
)

HORDE = (
    _BOSS,
    *(
        replace(_GANG, id=f"swarm-{number}", name=f"Swarm {number}", members=20, muscles=4,
                skill=0, weapons=("fists",), zone=zone)
        for number, zone in enumerate(["hangar"] * 3 + ["gantry"] * 3 + ["control"] * 4, start=1)
    ),
)
# fmt: on

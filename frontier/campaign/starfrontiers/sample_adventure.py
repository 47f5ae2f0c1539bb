"""A short adventure of our own, laid out as a module is, to try the app with."""

from dataclasses import dataclass

TITLE = "Dead Air at Kettle Ridge"
PITCH = "One evening, for two to four new characters. Only the referee should read on."


@dataclass(frozen=True, slots=True)
class AdventureArea:
    """A part of the adventure. Its stat `blocks` and its `table` are text, as in a module."""

    title: str
    read_aloud: str
    for_referee: str
    blocks: str = ""
    table: str = ""


_BEETLE = """\
Rasp Beetle
TYPE: Small omnivore
NUMBER: 2
MOVE: Medium
IM/RS: 4/35
STAMINA: 15
ATTACK: 40
DAMAGE: 1d10 bite
SPECIAL ATTACK: Poison S2/T3
SPECIAL DEFENSE: Immune to needlers
NATIVE WORLD: Tallow - salt flats
"""

_ROBOT = """\
Mast Tender
Level: 1
Body Type: Standard
STA: 40
Attack: 35
IM: 3
Damage: 1d10 wrench
"""

_WRECKERS = """\
Wrecker (RW 30, M 30, PS 2, IM 4, RS 40, STA 25)
with a needler pistol.

Captain Sorrel
STR/STA 45/40 PS +3
DEX/RS 50/45 IM +5
INT/LOG 50/55
PER/LDR 60/55
Skills: Beam Weapons 1
Equipment: laser pistol, skeinsuit, 120 Cr
"""

_ENCOUNTERS = """\
Kettle Flats encounters
d10 Encounter
1-3 Wind, and salt in everything
4-5 The tracks of a heavy crawler, 1d5 days old
6-7 A dropped tool bag, with 2d10 Cr in it
8-9 The crust gives way over hot brine [loses 1d5]
10 A rasp beetle, following at 5d10 metres
"""

AREAS = (
    AdventureArea(
        "The job",
        "The beacon on Kettle Ridge guides every ore barge down to the moon Tallow. Three nights "
        "ago it fell silent, and its keeper doesn't answer. A barge is due at dawn. The port "
        "agent slides a map across the counter: 150 credits each, if the light is on by then.",
        "Let the party shop before it leaves. Someone should have a medkit, or at least a first "
        "aid pack. The ridge is three hours away on foot: roll once an hour.",
        table=_ENCOUNTERS,
    ),
    AdventureArea(
        "1. The dry wash",
        "The beacon's power cable crosses a gully here. Its sheath has been peeled like fruit, "
        "and something under the bank is still chewing.",
        "Two beetles come out at 10 metres, and go for whoever carries a powerpack. They have "
        "only spoiled the sheath. A Logic check shows that the cable is live, so the fault must "
        "lie higher up.",
        blocks=_BEETLE,
    ),
    AdventureArea(
        "2. The gate",
        "A three-legged service robot stands in the gap in the fence, a wrench in its hand. "
        "“Loose part detected,” it says, looking at you. “Please hold still.”",
        "The wreckers have set the tender to dismantle visitors. It never leaves the gate, so "
        "the party can fall back and rest. A roboticist who gets close can switch it off. Its log "
        "shows two strangers, who came by crawler and took the keeper indoors.",
        blocks=_ROBOT,
    ),
    AdventureArea(
        "3. The lamp room",
        "The great lamp is cold. Through the window you see a second one, ready on a crawler out "
        "among the rocks. A woman in a pilot's coat looks up from the barge's timetable.",
        "Captain Sorrel means to lure the barge onto the rocks and strip it. She has one wrecker "
        "with her, or two against four characters. She offers a share, fights if refused, and "
        "gives up at 10 Stamina or less. The keeper is locked in the store, unhurt.",
        blocks=_WRECKERS,
    ),
    AdventureArea(
        "Afterwards",
        "The keeper throws a switch, and white light sweeps the flats. Far overhead, a spark "
        "changes course.",
        "The party may keep what the wreckers carried. Treat the wounded and let a day pass. "
        "Each character earns 150 Cr and 5 XP.",
    ),
)

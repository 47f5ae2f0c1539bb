"""People, robots and animals."""

from frontier.engine import signed
from frontier.engine.reference import Grid
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.species import RobotBody, Size, Species
from frontier.starfrontiers.reference.section import Section

_entry = Section("Characters, robots and animals").entry

_ABILITIES = Grid.of(("Ability", "Short"), ((a.label, a.detail) for a in Ability))
_SPEEDS = Grid.of(
    ("Species", "Walk", "Run"),
    ((s.label, f"{s.walk} m", f"{s.run} m") for s in Species if s.walk),
)
_BODIES = Grid.of(
    ("Body", "Stamina", "Blow", "Battery type"),
    ((body.label, str(body.stamina), str(body.damage), str(body.battery)) for body in RobotBody),
)
_SIZES = Grid.of(("Size", "To be shot"), ((size.label, signed(size.modifier)) for size in Size))

ENTRIES = (
    _entry(
        "abilities",
        "Abilities and derived scores",
        """The eight abilities come in four pairs. The initiative modifier is a tenth of Reaction
        Speed, and the punching score a twentieth of Strength, both rounded up. A character can
        carry a kilogram for each point of Strength, and with over half of that is encumbered and
        moves at half speed.""",
        grid=_ABILITIES,
    ),
    _entry(
        "creation",
        "Rolling up a character",
        """Roll d100 for each pair of abilities. Both start at 30 on 01–10, 35 on 11–20, 40 on
        21–35, 45 on 36–55, 50 on 56–70, 55 on 71–80, 60 on 81–90, 65 on 91–95 and 70 on 96–00.
        Adjust for species, then shift up to 10 points within each pair if you like. Choose a
        Primary Skill Area and two skills at level 1, one or both from that area. You start with
        d100 + 250 Cr, and the toolkit of any skill that needs one.""",
    ),
    _entry(
        "species",
        "Species",
        """A Human adds 5 to any one ability. A Dralasite has STR/STA +5 and DEX/RS −5, and a
        Vrusk the reverse. A Yazirian has STR/STA −10, DEX/RS +5 and INT/LOG +5. A Sathar has
        DEX/RS −5, INT/LOG −5 and PER/LDR +10. Speeds are for one turn.""",
        grid=_SPEEDS,
    ),
    _entry(
        "gifts",
        "Species' gifts",
        """A Dralasite spots a lie 5% of the time. It can have a limb for every 10 Dexterity,
        rounded up, and needs 5 minutes to grow one or draw one in. A Vrusk has 15% comprehension,
        and no wrong hand. A Yazirian has a 5% chance of battle rage when a fight starts, worth
        +20 in melee. It glides a metre for each metre it drops, and bright light costs it 15
        Dexterity and Reaction Speed unless it wears goggles.""",
    ),
    _entry(
        "robots",
        "Robots",
        """A robot's chance to hit is 30, plus 10 for each level, with any weapon. Its initiative
        modifier is 3 more than its level. It strikes once for every two limbs.""",
        ruling="Its level also counts as its skill level, wherever that widens a critical range.",
        grid=_BODIES,
    ),
    _entry(
        "animals",
        "Animals",
        """An animal has a single attack score, which is its chance before modifiers. It is tiny
        below 5 kg, small to 20 kg, medium to 200 kg, large to 1,500 kg, and giant beyond. From
        very slow to very fast, animals cover about 10†, 30†, 60†, 90† and 120† m a turn.""",
        grid=_SIZES,
    ),
)

"""People, robots and animals."""

from frontier.engine import signed
from frontier.engine.reference import Grid
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.creation import (
    ABILITY_SCORES,
    GIFTS,
    PAIR_MODIFIERS,
    PAIRS,
    STARTING_CREDITS,
)
from frontier.starfrontiers.people.species import RobotBody, Size
from frontier.starfrontiers.reference.grids import NOTHING
from frontier.starfrontiers.reference.section import Section

_entry = Section("Characters, robots and animals").entry

_ABILITIES = Grid.of(("Ability", "Short"), ((a.label, a.detail) for a in Ability))
_SPECIES = Grid.of(
    ("Species", *(f"{first.detail}/{second.detail}" for first, second in PAIRS), "Walk / run"),
    (
        (s.label, *(signed(m) if m else NOTHING for m in modifiers), f"{s.walk} / {s.run} m")
        for s, modifiers in PAIR_MODIFIERS.items()
    ),
)
_GIFTS = Grid.of(
    ("Gift", "Species", "Starts at"),
    ((gift, species.label, f"{percent}%") for species, (gift, percent) in GIFTS.items()),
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
        Speed, and the punching score a twentieth of Strength, both rounded up.""",
        grid=_ABILITIES,
    ),
    _entry(
        "load",
        "Load and encumbrance",
        """A character can carry a kilogram for each point of Strength. With over half of that
        they are encumbered: they move at half speed, and in melee have −10 to hit and are +10 to
        be hit. An exoskeleton doubles its wearer's speed, gives +20 to hit and +10 damage in
        melee, and allows a jump of 5 m.""",
        ruling="""What is worn counts toward the load, an exoskeleton's own 10 kg† too. What is
        stowed doesn't. Going over the whole limit only warns. A robot has no limit, nor has
        anyone whose stat block gives no Strength. An exoskeleton draws no power.""",
    ),
    _entry(
        "creation",
        "Rolling up a character",
        f"""Roll d100 for each pair of abilities: both start at that score. Adjust for species,
        then shift up to 10 points within each pair if you like. Choose a Primary Skill Area and
        two skills at level 1, one or both from that area. You start with d100 +
        {STARTING_CREDITS} Cr, and the toolkit of any skill that needs one.""",
        ruling="""A Human's +5 is added after points are shifted, so it is no part of the 10. A
        Dralasite starts with two legs, and two arms if its Dexterity allows.""",
        table=ABILITY_SCORES,
    ),
    _entry(
        "species",
        "Species",
        """Each modifier goes on both abilities of its pair. A Human adds 5 to any one ability,
        and a Sathar's Leadership is 20 above its Personality. Speeds are for one turn.""",
        grid=_SPECIES,
    ),
    _entry(
        "gifts",
        "Species' gifts",
        """A Dralasite may spot a lie. It can have a limb for every 10 Dexterity, rounded up, and
        needs 5 minutes to grow one or draw one in. A Vrusk may see through social dealings, and
        has no wrong hand. A Yazirian may fly into battle rage when a fight starts, worth +20 in
        melee. It glides a metre for each metre it drops, and bright light costs it 15 Dexterity
        and Reaction Speed unless it wears goggles.""",
        ruling="The penalty for bright light is left to the referee.",
        grid=_GIFTS,
    ),
    _entry(
        "own-peoples",
        "Your own species and skills",
        """Settings can add species and skills to the book's. A species' modifiers apply when a
        character is rolled up. A skill costs what any other in its area does.""",
        ruling="""A hurt leg costs an own species that leg's share of its speed: a quarter, if it
        has four. Nerve combat does not work on it, and its gifts are left to the referee. Where
        skills have criticals, an own skill's is +15 on the next 4 checks or an insight, and its
        fumble backfires or ruins the item, unless it has been given a table.""",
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
        very slow to very fast, animals cover about 10†, 30†, 60†, 90 and 120† m a turn.""",
        grid=_SIZES,
    ),
)

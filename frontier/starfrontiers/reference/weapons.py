"""The armoury, grenades and explosives."""

from collections import defaultdict

from frontier.engine.reference import Article, Grid
from frontier.starfrontiers.combat.explosives import Charge
from frontier.starfrontiers.gear.weapons import Kind, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.reference import weapon_grids
from frontier.starfrontiers.reference.section import Section
from frontier.starfrontiers.resolution.blasts import BOUNCE_METRES
from frontier.starfrontiers.skills import GUN_SKILLS
from frontier.starfrontiers.tables.rulebook import BOUNCE

_entry = Section("Weapons").entry

_RANGES = "Ranges are in metres, to the end of point blank, short, medium, long and extreme."
_GUNS = f"Rate is shots a turn. {_RANGES}"

_BOUNCES = Grid.of(
    ("Range", "Bounce"), ((band.label, f"{metres} m") for band, metres in BOUNCE_METRES.items())
)
_CHARGES = Grid.of(
    ("Charge", "Damage", "Radius"),
    (
        (f"{charge.grams:,} g", str(charge.damage), f"{charge.radius} m")
        for charge in map(Charge, (50, 100, 200, 300, 500, 1_000))
    ),
)


def entries(rules: HouseRules) -> list[Article]:
    racks = defaultdict(list)
    for weapon in rules.all_weapons.values():
        racks[_rack(weapon)].append(weapon)
    others = _entry(
        "other-weapons",
        "Other guns",
        f"Guns of your own that take none of the three gun skills. {_GUNS}",
        source="Your table",
        grid=weapon_grids.guns(racks["other"]),
    )
    return [
        _entry(
            "beam-weapons",
            "Beam weapons",
            _GUNS,
            ruling="""Heavy beam weapons come with a backpack's power. Sources differ on the
            electrostunner's bands, and we give it a medium range.""",
            grid=weapon_grids.guns(racks["beam"]),
        ),
        _entry(
            "projectile-weapons",
            "Projectile weapons",
            _GUNS,
            grid=weapon_grids.guns(racks["projectile"]),
        ),
        _entry(
            "gyrojet-weapons", "Gyrojet weapons", _GUNS, grid=weapon_grids.guns(racks["gyrojet"])
        ),
        *([others] if racks["other"] else []),
        _entry(
            "thrown-weapons", "Thrown weapons", _RANGES, grid=weapon_grids.thrown(racks["thrown"])
        ),
        _entry(
            "melee-weapons",
            "Melee weapons",
            """Punch is the wielder's punching score. Bare hands take the Martial Arts skill.
            Shock gloves need a power pack, and an anti-shock implant cancels them.""",
            ruling="A powered weapon draws its SEU only when it hits.",
            grid=weapon_grids.melee(racks["melee"]),
        ),
        _entry(
            "grenades",
            "Grenades",
            f"""One can be thrown each turn, with the Thrown Weapons skill, and it catches all
            within 3 m. Each of them gets an avoidance roll. Current Stamina shrugs off a gas, and
            Reaction Speed halves a frag grenade or gets clear of a tangler. {_RANGES}""",
            ruling="""One damage roll serves the whole blast. The unconscious make no avoidance
            roll of any kind, not even against gas.""",
            grid=weapon_grids.thrown(racks["grenade"]),
        ),
        *_GRENADES_AND_EXPLOSIVES,
    ]


def _rack(weapon: Weapon) -> str:
    """Name the one grid in which a weapon is listed, whatever a table has made of it."""
    if weapon.kind.thrown:
        return "grenade" if weapon.kind is Kind.GRENADE else "thrown"
    if not weapon.kind.ranged:
        return "melee"
    return weapon.skill.id if weapon.skill in GUN_SKILLS else "other"


_GRENADES_AND_EXPLOSIVES = (
    _entry(
        "gas",
        "Doze, poison and smoke",
        """For those who fail the Stamina check, doze gas means d100 turns of sleep. Poison takes 5
        Stamina a turn for 10 turns, or until an antitox is given. A gas mask keeps out both.
        Smoke leaves 1d10 turns of coughing, with abilities at −10. Its cloud spreads for 5 turns
        until it is 30 m wide, and gives soft cover for 10 minutes.""",
        ruling="A gas mask works against smoke too.",
    ),
    _entry(
        "incendiaries",
        "Incendiary grenades",
        """After the blast, the target burns for 1d10† on each of the next 3† turns. A Reaction
        Speed check halves† the blast.""",
        ruling="Whoever passes the check doesn't catch fire either. No suit or screen stops fire.",
    ),
    _entry(
        "tanglers",
        "Tangler grenades",
        """The threads hold whoever they catch for 30 minutes. A creature with over 100 Stamina
        can tear out of them, and solvaway dissolves them in one† turn.""",
        ruling="""Verreault has 100 Strength where the book has Stamina. Either will do: 100
        Strength, or over 100 Stamina.""",
    ),
    _entry(
        "bounce",
        "Grenades that miss",
        """A thrown grenade that misses lands some way off, in a direction given by 1d10. The
        longer the throw, the further it strays. One from a grenade rifle carries straight on
        until it meets something.""",
        ruling="""We couldn't find the book's diagram, so this compass is ours, as is the 2 m at
        point blank. A mortar's grenade bounces like a thrown one. The referee says who is near
        the spot.""",
        table=BOUNCE,
        grid=_BOUNCES,
    ),
    _entry(
        "explosives",
        "Explosives: Tornadium D-19 (TD-19)",
        """A 50 g charge does 5d10, and every 50 g more adds 25. The blast reaches 1 m for each
        100 g, and does half damage past the first metre. A charge that is thrown, not placed,
        does half to a structure. 50 g costs 50 Cr, and a detonator 5 Cr.""",
        ruling="""Only whole steps of 50 g and 100 g count, and the smallest charge still reaches
        1 m.""",
        grid=_CHARGES,
    ),
)

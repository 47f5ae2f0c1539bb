from dataclasses import replace

import pytest

from frontier.engine import Dice, InputError
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES
from frontier.starfrontiers.gear.weapons import Mode, Range
from frontier.starfrontiers.house_rules import HouseRules
from tests.starfrontiers.scenes import attack

# Skill, damage, damage type, feed, use a shot, rate, ranges, credits, kg. A laser is at its lowest
# setting and a sonic at its nearest band. A dash is a number that the rules don't give.
RANGED = """
laser-pistol       beam       1d10  laser    20  1  2 5/20/50/100/200      600  1
laser-rifle        beam       1d10  laser    20  1  2 10/40/100/200/400    800  3
heavy-laser        beam       5d10  laser    -   5  1 0/100/500/1000/2000  6000 20
electrostunner     beam       4d10  electric 20  2  1 5/10/15/0/0          500  1
sonic-stunner      beam       0     sonic    20  2  1 3/10/20/30/50        500  1
sonic-disruptor    beam       6d10  sonic    20  4  1 2/10/20/40/0         700  4
sonic-devastator   beam       15d10 sonic    -   10 1 5/25/50/100/0        5000 15
auto-pistol        projectile 1d10  impact   20  1  3 5/15/30/60/150       200  2
auto-rifle         projectile 1d10  impact   20  1  3 10/40/100/150/300    300  4
needler-pistol     projectile 2d10  needle   10  1  3 5/10/20/40/100       200  1
needler-rifle      projectile 3d10  needle   10  1  3 10/20/40/75/150      400  3
machine-gun        projectile 10d10 impact   200 20 1 0/70/200/500/1000    2000 20
recoilless-rifle   projectile 12d10 impact   1   1  1 0/150/1000/2000/3000 4000 20
bow                projectile 1d10  impact   1   1  1 5/30/75/120/200      50   1
musket             projectile 1d10  impact   1   1  1 5/15/40/100/150      100  4
gyrojet-pistol     gyrojet    2d10  impact   10  1  3 0/5/50/100/150       200  1
gyrojet-rifle      gyrojet    3d10  impact   10  1  3 0/5/75/150/300       300  4
grenade-rifle      gyrojet    -     -        1   1  1 0/5/75/150/300       700  4
grenade-mortar     gyrojet    -     -        1   1  1 0/0/200/500/2000     2000 15
rocket-launcher    gyrojet    15d10 impact   1   1  1 0/70/200/500/1000    5000 15
doze-grenade       thrown     0     -        -   1  1 5/10/15/25/50        10   -
frag-grenade       thrown     8d10  impact   -   1  1 5/10/15/25/50        20   -
incendiary-grenade thrown     4d10  -        -   1  1 5/10/15/25/50        20   -
poison-grenade     thrown     0     -        -   1  1 5/10/15/25/50        30   -
smoke-grenade      thrown     0     -        -   1  1 5/10/15/25/50        10   -
tangler-grenade    thrown     0     -        -   1  1 5/10/15/25/50        25   -
thrown-axe         thrown     2d10  impact   -   1  1 5/10/15/20/25        15   -
thrown-knife       thrown     1d10  impact   -   1  1 5/10/15/20/25        10   -
thrown-spear       thrown     2d10  impact   -   1  1 5/10/20/30/40        20   -
"""
# Damage with a punching score of 3, to hit, damage type, SEU a hit, credits.
MELEE = """
axe            2d10+3 5   impact   0 15
brass-knuckles 1d10+3 0   impact   0 10
chain          1d10+3 -5  impact   0 0
club           1d10+3 -5  impact   0 0
knife          1d10+3 5   impact   0 10
nightstick     2d10+3 0   impact   0 20
polearm        4d10+3 -5  impact   0 40
spear          2d10+3 15  impact   0 20
sword          3d10+3 10  impact   0 30
whip           1d10+3 -10 impact   0 20
vibroknife     2d10+3 5   impact   1 25
electric-sword 4d10+3 10  electric 2 150
shock-gloves   2d10   0   electric 2 50
stunstick      3d10   5   electric 2 75
sonic-knife    3d10   10  sonic    1 50
sonic-sword    5d10   15  sonic    2 300
"""


def rows(table):
    return {name: cells for name, *cells in map(str.split, table.strip().splitlines())}


def those(test):
    return {weapon.id for weapon in WEAPONS.values() if test(weapon)}


@pytest.mark.parametrize("name", rows(RANGED))
def test_a_ranged_weapon_has_the_rulebooks_numbers(name):
    weapon, shot, printed = WEAPONS[name], attack(name), rows(RANGED)[name]
    ours = [weapon.skill, shot.damage, weapon.damage_type, weapon.capacity, shot.ammunition]
    ours += [weapon.rate, "/".join(map(str, weapon.ranges)), weapon.cost, weapon.mass]
    pairs = zip(ours, printed, strict=True)
    assert ["-" if cell == "-" else str(number) for number, cell in pairs] == printed


@pytest.mark.parametrize("name", rows(MELEE))
def test_a_melee_weapon_has_the_rulebooks_numbers(name):
    weapon, blow = WEAPONS[name], attack(name)
    ours = [blow.damage, weapon.to_hit, weapon.damage_type, blow.ammunition, weapon.cost]
    assert (weapon.skill, list(map(str, ours))) == ("melee", rows(MELEE)[name])


def test_no_weapon_goes_unchecked():
    assert set(WEAPONS) == {*rows(RANGED), *rows(MELEE), "bare-hands", "natural-attack"}


def test_only_these_weapons_are_heavy_blunt_or_stunning():
    assert those(lambda weapon: weapon.heavy) == {
        *("heavy-laser", "sonic-devastator", "recoilless-rifle"),
        *("grenade-mortar", "rocket-launcher", "machine-gun"),
    }
    assert those(lambda weapon: weapon.blunt) == {
        "bare-hands",
        "club",
        "nightstick",
        "brass-knuckles",
    }
    assert those(lambda weapon: Mode.STUN in weapon.modes) == {
        *("electrostunner", "sonic-stunner", "electric-sword", "stunstick")
    }


def test_only_the_three_lasers_have_a_dial():
    dials = {weapon.id: weapon.dial for weapon in WEAPONS.values() if weapon.dial}
    assert dials == {"laser-pistol": (1, 10), "laser-rifle": (1, 20), "heavy-laser": (5, 20)}


@pytest.mark.parametrize(
    ("name", "dice"), [("sonic-disruptor", [6, 4, 2, 1]), ("sonic-devastator", [15, 12, 8, 4])]
)
def test_sonic_damage_falls_off_by_band(name, dice):
    assert [attack(name, range=band).damage for band in list(Range)[:4]] == list(map(Dice, dice))


def test_anesthetic_needles_do_a_die_less():
    needlers = [attack(name, mode=Mode.ANESTHETIC) for name in ("needler-pistol", "needler-rifle")]
    assert [shot.damage for shot in needlers] == [Dice(1), Dice(2)]


def test_numbers_without_a_source_are_marked_and_sourced_ones_are_not():
    assert WEAPONS["laser-pistol"].unconfirmed == WEAPONS["auto-pistol"].unconfirmed == ()
    assert set(WEAPONS["auto-rifle"].unconfirmed) == {"ranges", "mass"}
    assert {"damage", "anesthetic_damage"} <= set(WEAPONS["needler-rifle"].unconfirmed)
    assert set(DEFENCES["skeinsuit"].unconfirmed) == {"capacity", "mass"}
    for item in (*WEAPONS.values(), *DEFENCES.values()):
        assert all(hasattr(item, field) for field in item.unconfirmed)


def test_defences_have_the_rulebooks_prices_weights_and_idle_drain():
    assert {d.id: (d.cost, d.mass, d.idle_drain) for d in DEFENCES.values()} == {
        "skeinsuit": (300, 1, 0),
        "albedo-suit": (500, 1, 0),
        "albedo-screen": (2_000, 2, 1),
        "inertia-screen": (2_000, 3, 0),
        "gauss-screen": (1_000, 2, 0),
        "sonic-screen": (2_000, 2, 1),
        "holo-screen": (1_000, 2, 1),
    }


@pytest.mark.parametrize(
    ("name", "metres", "band"),
    [
        ("laser-pistol", 0, Range.POINT_BLANK),
        ("laser-pistol", 5, Range.POINT_BLANK),
        ("laser-pistol", 6, Range.SHORT),
        ("laser-pistol", 200, Range.EXTREME),
        ("gyrojet-pistol", 1, Range.SHORT),
        ("grenade-mortar", 10, Range.MEDIUM),
    ],
)
def test_a_distance_falls_in_the_nearest_band_that_reaches_it(name, metres, band):
    assert WEAPONS[name].band(metres) is band


def test_a_distance_out_of_reach_is_refused():
    with pytest.raises(InputError, match="Electrostunner reaches 15 m, not 16 m"):
        WEAPONS["electrostunner"].band(16)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"ranges": (5, 5, 50, 100, 200)}, "must reach further"),
        ({"ranges": (0, 0, 0, 0, 0)}, "at least one range band"),
        ({"dial": (5, 4)}, "lowest setting"),
        ({"damage": Dice(11)}, "more than 100 dice"),
    ],
)
def test_an_edited_weapon_must_make_sense(changes, message):
    with pytest.raises(InputError, match=message):
        replace(WEAPONS["laser-pistol"], **changes)


def test_a_tables_own_gear_stands_in_for_the_stock_item():
    bow, suit = replace(WEAPONS["bow"], cost=1), replace(DEFENCES["skeinsuit"], capacity=80)
    rules = HouseRules(weapons=(bow,), defences=(suit,))
    assert (rules.weapon("bow"), rules.defence("skeinsuit")) == (bow, suit)
    with pytest.raises(InputError, match="no weapon “phaser”"):
        rules.weapon("phaser")
    with pytest.raises(InputError, match="no suit or screen “cloak”"):
        rules.defence("cloak")

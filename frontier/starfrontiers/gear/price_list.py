"""The stock prices of all but weapons and defences, which state their own."""

from functools import partial

from frontier.starfrontiers.gear.items import EXOSKELETON, GAS_MASK, Department, Ware

IMPLANT = "anti-shock-implant"

_GUESSED = ("cost", "grams")
_MASS_GUESSED = ("grams",)

_ammunition = partial(Ware, department=Department.AMMUNITION, unconfirmed=_GUESSED)
_battery = partial(Ware, department=Department.AMMUNITION)
_toolkit = partial(
    Ware, department=Department.TOOLKITS, cost=500, grams=10_000, unconfirmed=_GUESSED
)
_drug = partial(Ware, department=Department.MEDICINE, unconfirmed=_GUESSED)
_gear = partial(Ware, unconfirmed=_GUESSED)

_MEDKIT = (
    ("biocort", 20), ("anesthetic", 10), ("stimdose", 10), ("staydose", 10), ("telol", 4),
    ("omnimycin", 10), ("antibody-plus", 10), ("antitox", 10),
)  # fmt: skip
_STANDARD_PACK = (("chronocom", 1), ("doze-grenade", 1), ("stimdose", 1), ("staydose", 1))

# fmt: off
_WARES = (
    _ammunition(id="powerclip", name="Powerclip", cost=100, unconfirmed=()),
    _ammunition(id="beltpack", name="Power beltpack", cost=250, grams=4_000, unconfirmed=()),
    _ammunition(id="backpack", name="Power backpack", cost=500, grams=10_000, unconfirmed=()),
    _ammunition(id="pistol-bulletclip", name="Pistol bulletclip", cost=2),
    _ammunition(id="rifle-bulletclip", name="Rifle bulletclip", cost=5),
    _ammunition(id="pistol-needleclip", name="Pistol needleclip", cost=10),
    _ammunition(id="rifle-needleclip", name="Rifle needleclip", cost=20),
    _ammunition(id="pistol-jetclip", name="Pistol jetclip", cost=10),
    _ammunition(id="rifle-jetclip", name="Rifle jetclip", cost=20),
    _ammunition(id="machine-gun-belt", name="Machine gun belt", cost=50, grams=4_000),
    _ammunition(id="recoilless-shell", name="Recoilless shell", cost=10, grams=1_000),
    _ammunition(id="rocket", name="Rocket", cost=15, grams=4_000),
    _ammunition(id="grenade-bullet", name="Grenade bullet", cost=3),
    _ammunition(id="mortar-shell", name="Mortar shell", cost=8),
    _ammunition(id="arrow", name="Arrow", cost=2, lot=20),
    _ammunition(id="powder-and-shot", name="Powder and shot", cost=10, lot=20),
    _ammunition(id="tornadium", name="Tornadium D-19, 50 g", cost=50, grams=50, unconfirmed=()),
    _ammunition(id="detonator", name="Detonator", cost=5, unconfirmed=_MASS_GUESSED),
    _battery(id="parabattery-1", name="Parabattery, type 1", cost=600, grams=25_000),
    _battery(id="parabattery-2", name="Parabattery, type 2", cost=1_200, grams=50_000),
    _battery(id="parabattery-3", name="Parabattery, type 3", cost=2_300, grams=100_000),
    _battery(id="parabattery-4", name="Parabattery, type 4", cost=4_500, grams=200_000),

    _gear(id=IMPLANT, name="Anti-shock implant", department=Department.DEFENCES, cost=2_000),

    _toolkit(id="medkit", name="Medkit", contents=_MEDKIT),
    _toolkit(id="techkit", name="Techkit", grams=12_000),
    _toolkit(id="robcomkit", name="Robcomkit"),
    _toolkit(id="envirokit", name="Envirokit"),

    _drug(id="biocort", name="Biocort", cost=10),
    _drug(id="anesthetic", name="Anesthetic", cost=10),
    _drug(id="stimdose", name="Stimdose", cost=5, unconfirmed=_MASS_GUESSED),
    _drug(id="staydose", name="Staydose", cost=5, unconfirmed=_MASS_GUESSED),
    _drug(id="telol", name="Telol", cost=10),
    _drug(id="omnimycin", name="Omnimycin", cost=5),
    _drug(id="antibody-plus", name="Antibody plus", cost=5),
    _drug(id="antitox", name="Antitox", cost=5),
    _drug(id="freeze-field", name="Freeze field", cost=1_200, grams=4_000, unconfirmed=()),

    _gear(id="standard-equipment-pack", name="Standard equipment pack", cost=150, grams=1_000,
          contents=_STANDARD_PACK, unconfirmed=()),
    _gear(id="chronocom", name="Chronocom", cost=100, unconfirmed=_MASS_GUESSED),
    _gear(id="polyvox", name="Polyvox", cost=1_500, grams=1_000),
    _gear(id="radiophone", name="Radiophone", cost=500, grams=4_000),
    _gear(id="subspace-radio", name="Subspace radio", cost=20_000, grams=100_000),
    _gear(id="sungoggles", name="Sungoggles", cost=2),
    _gear(id="magnigoggles", name="Magnigoggles", cost=200),
    _gear(id="infrared-goggles", name="Infrared goggles", cost=300),
    _gear(id="infrared-jammer", name="Infrared jammer", cost=500, grams=1_000),
    _gear(id="toxyrad-gauge", name="Toxyrad gauge", cost=20),
    _gear(id="compass", name="Compass", cost=10),
    _gear(id="all-weather-blanket", name="All-weather blanket", cost=20, grams=1_000),
    _gear(id="everflame", name="Everflame", cost=5),
    _gear(id="flashlight", name="Flashlight", cost=5),
    _gear(id="holoflare", name="Holoflare", cost=5, grams=1_000),
    _gear(id="rope", name="Rope", cost=2, grams=1_000),
    _gear(id="machete", name="Machete", cost=30, grams=2_000),
    _gear(id="rations", name="Survival rations", cost=2),
    _gear(id="vitasalt", name="Vitasalt pills", cost=1),
    _gear(id="water-pack", name="Water pack", cost=4, grams=4_000),
    _gear(id=GAS_MASK, name="Gas mask", cost=30),
    _gear(id="life-jacket", name="Life jacket", cost=10),
    _gear(id="parawing", name="Parawing", cost=200, grams=1_000),
    _gear(id="solvaway", name="Solvaway", cost=10),
    _gear(id=EXOSKELETON, name="Exoskeleton", cost=2_000, grams=10_000),
)
# fmt: on

WARES = {ware.id: ware for ware in _WARES}

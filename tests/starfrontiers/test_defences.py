import pytest

from frontier.starfrontiers.combat.protection import take_hit
from frontier.starfrontiers.effects.effect import after
from frontier.starfrontiers.gear.defences import DEFENCES
from frontier.starfrontiers.gear.weapons import DamageType, Mode
from tests.starfrontiers.scenes import BASE, attack, bob, run

HIT = 11


def struck(target, damage, kind):
    """Stamina lost, suit wear, and power left."""
    lost, effects = take_hit(target, damage, kind, BASE)
    target = after(target, effects)
    assert target.hurt == lost
    return lost, target.suit_wear, target.power


@pytest.mark.parametrize(
    ("defence", "stops"),
    [
        ("skeinsuit", {"impact": 10, "needle": 0}),
        ("albedo-suit", {"laser": 0}),
        ("albedo-screen", {"laser": 0}),
        ("inertia-screen", {"impact": 10, "needle": 0, "blast": 10}),
        ("gauss-screen", {"electric": 0}),
        ("sonic-screen", {"sonic": 0}),
        ("holo-screen", {}),
    ],
)
def test_each_defence_works_on_its_own_damage_types_and_rounds_for_the_wearer(defence, stops):
    target = bob(power=50, **{DEFENCES[defence].slot.id: defence})
    taken = {kind.id: struck(target, 21, kind)[0] for kind in DamageType}
    assert {kind: lost for kind, lost in taken.items() if lost != 21} == stops


@pytest.mark.parametrize(("damage", "seu"), [(10, 2), (11, 3), (1, 1), (0, 0)])
def test_an_albedo_screen_spends_1_seu_for_each_5_points_begun(damage, seu):
    target = bob(screen="albedo-screen", power=50)
    assert struck(target, damage, DamageType.LASER) == (0, 0, 50 - seu)


@pytest.mark.parametrize("screen", ["inertia-screen", "gauss-screen", "sonic-screen"])
def test_other_screens_spend_2_seu_on_a_hit_that_they_meet(screen):
    target = bob(screen=screen, power=50)
    assert struck(target, 30, DEFENCES[screen].stops[0])[2] == 48
    assert struck(target, 30, DamageType.LASER)[2] == 50


def test_a_skeinsuit_and_an_inertia_screen_leave_a_quarter_and_the_screen_is_met_first():
    target = bob(suit="skeinsuit", screen="inertia-screen", power=50)
    assert struck(target, 23, DamageType.IMPACT) == (5, 6, 48)
    assert all(struck(target, n, DamageType.IMPACT)[0] == n // 4 for n in range(100))


def test_needles_wear_down_neither_suit_nor_screen():
    target = bob(suit="skeinsuit", screen="inertia-screen", power=50)
    assert struck(target, 20, DamageType.NEEDLE) == (0, 0, 50)


@pytest.mark.parametrize(
    ("traits", "kind", "outcome"),
    [
        ({"suit": "albedo-suit", "suit_wear": 90}, DamageType.LASER, (20, 100, 0)),
        ({"suit": "albedo-suit", "suit_wear": 100}, DamageType.LASER, (30, 100, 0)),
        ({"suit": "skeinsuit", "suit_wear": 46}, DamageType.IMPACT, (26, 50, 0)),
        ({"suit": "skeinsuit", "suit_wear": 50}, DamageType.NEEDLE, (30, 50, 0)),
        ({"screen": "albedo-screen", "power": 2}, DamageType.LASER, (20, 0, 0)),
        ({"screen": "gauss-screen", "power": 1}, DamageType.ELECTRIC, (15, 0, 0)),
        ({"screen": "inertia-screen", "power": 0}, DamageType.IMPACT, (30, 0, 0)),
        (
            {"screen": "albedo-screen", "power": 2, "suit": "albedo-suit", "suit_wear": 95},
            DamageType.LASER,
            (15, 100, 0),
        ),
    ],
)
def test_what_a_spent_defence_cannot_stop_of_30_points_goes_through(traits, kind, outcome):
    assert struck(bob(**traits), 30, kind) == outcome


def test_defences_that_run_out_say_so():
    target = bob(screen="albedo-screen", power=2, suit="albedo-suit", suit_wear=95)
    assert run(attack("laser-pistol", target, seu=3), BASE, HIT, 30).told == [
        "Albedo screen stops 10 for 2 SEU and runs out",
        "Albedo suit stops 5 and is ruined",
        "Loses 15 Stamina",
        "Uses 3 SEU",
    ]


@pytest.mark.parametrize(
    ("weapon", "traits", "power"),
    [
        ("electrostunner", {"screen": "gauss-screen"}, 48),
        ("stunstick", {"screen": "gauss-screen"}, 48),
        ("sonic-stunner", {"screen": "sonic-screen"}, 48),
        ("electrostunner", {"implant": True}, 50),
        ("electric-sword", {"implant": True}, 50),
        ("sonic-stunner", {"implant": True}, 50),
    ],
)
def test_the_right_screen_or_an_implant_stops_a_stun_with_no_check(weapon, traits, power):
    target = run(attack(weapon, bob(power=50, **traits), mode=Mode.STUN), BASE, HIT)["bob"]
    assert (target.down, target.power) == (False, power)


def test_the_wrong_screen_does_not_stop_a_stun():
    shot = attack("sonic-stunner", bob(screen="gauss-screen", power=50))
    assert run(shot, BASE, HIT, 46, 77)["bob"].down


@pytest.mark.parametrize(("weapon", "hurt"), [("shock-gloves", 0), ("electrostunner", 12)])
def test_an_implant_stops_shock_gloves_but_no_damage_setting(weapon, hurt):
    assert run(attack(weapon, bob(implant=True)), BASE, HIT, 12)["bob"].hurt == hurt


def test_a_skeinsuit_keeps_anesthetic_needles_out():
    target = bob(suit="skeinsuit")
    assert (
        run(attack("needler-pistol", target, mode=Mode.ANESTHETIC), BASE, HIT, 9)["bob"] == target
    )

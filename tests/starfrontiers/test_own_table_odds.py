"""Exact odds under a referee's own tables, against running the whole rule for every path."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from frontier.engine import Dice, InputError, Table, exact_odds
from frontier.engine.grade import Grade
from frontier.engine.odds import completed
from frontier.engine.tables import Row
from frontier.starfrontiers.combat.attack import Target
from frontier.starfrontiers.combat.situation import Cover
from frontier.starfrontiers.effects.gear import ScreenDrained, SuitWorn
from frontier.starfrontiers.effects.harm import Hurt, Wounded
from frontier.starfrontiers.effects.story import Happened, RowTold
from frontier.starfrontiers.gear.weapons import Carried, Mode
from frontier.starfrontiers.house_rules import HouseRules, System, TableUse
from frontier.starfrontiers.odds.dropping import shots_to_drop
from frontier.starfrontiers.odds.shot import attack_odds, shot_profile
from frontier.starfrontiers.odds.turn import chance_to_drop
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.resolution.attacks import why_ended
from frontier.starfrontiers.skills import Skill
from frontier.starfrontiers.tables.notation import read_effect
from frontier.starfrontiers.tables.text import read_table
from frontier.starfrontiers.tables.vocabulary import Incident
from tests.starfrontiers.scenes import VERREAULT, ada, attack, bob, fate, strike_of
from tests.starfrontiers.test_dropping import slow_chance

GRIM = """Grim criticals
01-50 Deep cut [+1d10]
51-90 Rings the skull [x2, knockout]
91-00 Through the heart [dead]"""

PERSONAL = (
    *("+1d3", "+2", "-3", "+punch", "loses 1d2", "loses 30", "knockout", "dead", "prone"),
    *("wound lung", "wound left arm", "wound right arm", "wound neck", "wound eye", "wound head"),
    *("coughing for 1d4 turns", "diseased 20", "knocked out for 2 turns", "off balance", "exposed"),
    *("upper hand", "defending", "in pain", "disarmed", "encumbered"),
)
EFFECTS = (
    *PERSONAL * 2,
    *(f"{who} {effect}" for who in ("attacker", "target") for effect in PERSONAL),
    *("x0", "x2", "x3", "weapon jammed", "roll on extra") * 3,
    *(incident for incident in Incident if incident is not Incident.FALLS_SHORT),
)
REPLACED = (
    *("hit-location", "ranged-critical", "thrown-critical", "martial-arts-critical"),
    *("ranged-fumble", "thrown-fumble", "martial-arts-fumble", "grenade-fumble", "bounce"),
)


def small(shot, dice=Dice(1, 3)):
    """The same attack with few sides to its dice, so that every path can be run."""
    return replace(shot, weapon=replace(shot.weapon, damage=dice), first_only=True)


GUNNER = ada(hurt=21, weapons=(Carried("auto-pistol", loaded=2),))
SHOTS = (
    small(attack("auto-pistol", bob(stamina=7), by=GUNNER, shots=3)),
    small(attack("auto-pistol", bob(stamina=6, suit="skeinsuit", suit_wear=47), shots=2)),
    small(attack("laser-pistol", bob(stamina=5, screen="albedo-screen", power=1), shots=2)),
    small(attack("auto-pistol", Target(bob(stamina=9, species=Species.DRALASITE), Cover.SOFT))),
    small(attack("auto-pistol", bob(stamina=8, species=Species.ROBOT), shots=2)),
    small(attack("electrostunner", bob(stamina=20), mode=Mode.STUN)),
    small(attack("needler-pistol", bob(stamina=20), mode=Mode.NORMAL)),
    attack("bare-hands", bob(stamina=10, species=Species.SATHAR), by=ada(hurt=20), shots=2),
    small(attack("frag-grenade", bob(stamina=9)), Dice(1, 4, 2)),
    small(attack("doze-grenade", bob(stamina=9)), Dice(0)),
)


def random_table(rng, id, effects=EFFECTS):
    dice = rng.choice([Dice(1, 6), Dice(1, 20), Dice(2, 6), Dice(1, 100)])
    highs = [*sorted(rng.sample(range(dice.lowest, dice.highest), rng.randint(0, 3))), dice.highest]
    lows = [dice.lowest, *(high + 1 for high in highs)]
    rows = (
        Row(low, high, "Row", tuple(map(read_effect, rng.sample(effects, rng.randint(0, 3)))))
        for low, high in zip(lows, highs, strict=False)
    )
    return Table(id, id, tuple(rows), dice)


def random_rules(seed, shot):
    rng = Random(seed)
    extra = random_table(rng, "extra", [effect for effect in EFFECTS if effect != "roll on extra"])
    tables = (extra, *(random_table(rng, id) for id in REPLACED if rng.random() < 0.85))
    uses = (TableUse("extra", Grade.CRITICAL, shot.weapon.id),) * (rng.random() < 0.25)
    return HouseRules(rng.choice(list(System)[1:]), tables=tables, table_uses=uses)


def cases(count):
    return pytest.mark.parametrize("seed", range(count))


@cases(60)
def test_one_shot_has_the_odds_of_playing_it_every_way(seed):
    rules = random_rules(seed, shot := SHOTS[seed % len(SHOTS)])
    rule, damage, dead, unconscious = strike_of(shot, rules), Counter(), 0, 0
    for end, odds in exact_odds(lambda ask: fate(rule(ask), "bob")).items():
        damage[end.damage] += odds
        dead, unconscious = dead + odds * end.dead, unconscious + odds * end.unconscious
    profile = completed(shot_profile(shot, rules))
    assert (profile.odds.dead, profile.odds.unconscious) == (dead, unconscious)
    assert {lost: odds for lost, odds in profile.damage.items() if odds} == damage


@cases(10)
def test_two_shots_to_drop_have_the_odds_of_playing_both(seed):
    def carried(ask, effects):
        kinds = (Hurt, SuitWorn, ScreenDrained)
        return (effect for effect in effects if effect.who == "bob" and isinstance(effect, kinds))

    rules = random_rules(seed, shot := SHOTS[seed % len(SHOTS)])
    counted = completed(shots_to_drop(shot, rules, 2))
    assert sum(counted.on_shot) == slow_chance(shot, rules, 2, carried, lambda *_: True)


@cases(15)
def test_a_whole_turn_has_the_odds_of_playing_each_shot(seed):
    def carried(ask, effects):
        for effect in effects:
            if isinstance(effect, Wounded) and effect.wound.location is Location.LUNG:
                yield effect.settle(ask, shot.attacker)
            elif not isinstance(effect, Happened | RowTold):
                yield effect

    volleys = [shot for shot in SHOTS if shot.setting.shots > 1]
    rules = random_rules(seed, shot := volleys[seed % len(volleys)])
    slow = slow_chance(shot, rules, shot.setting.shots, carried, lambda *at: not why_ended(*at))
    assert completed(chance_to_drop(shot, rules)) == slow


def test_the_reference_figure():
    shot = attack("auto-rifle", by=ada(skills={Skill.PROJECTILE: 2}), chance=55)
    odds = attack_odds(
        small(shot, Dice(4)), VERREAULT.with_table(read_table(GRIM), "ranged-critical")
    )
    assert (odds.dead, odds.unconscious, odds.mean_damage) == (
        Fraction(43179, 1250000),
        Fraction(88957, 2500000),
        Fraction(6743, 500),
    )


def test_a_row_that_kills_is_in_the_odds():
    rules = VERREAULT.with_table(read_table("01-00 Fatal [dead]"), "ranged-critical")
    assert attack_odds(attack("auto-pistol", chance=25), rules).dead == Fraction(7, 100)


def test_tables_that_multiply_past_counting_are_refused():
    wide = Table("wide", "Wide", tuple(Row(face, face, "Row") for face in range(1, 101)))
    thrice = read_table("01-00 Thrice [roll on wide, roll on wide, roll on wide]")
    rules = VERREAULT.with_table(wide).with_table(thrice, "ranged-critical")
    with pytest.raises(InputError, match="too many ways to count exactly: over 20,000"):
        attack_odds(attack("auto-pistol"), rules)

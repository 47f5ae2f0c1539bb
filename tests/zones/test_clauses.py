"""Each clause of The Frontier, with the designer's own examples."""

import pytest

from frontier.engine import Given, InputError, play
from frontier.zones.attack import attack, obstacle
from frontier.zones.defence import spends
from frontier.zones.fighters import Side
from frontier.zones.orders import Order, move, obey
from frontier.zones.rounds import end_battle, recovered, repaired
from frontier.zones.terrain import Link, Quality, Zone
from frontier.zones.weapons import EXAMPLE, WEAPONS, Tier, Weapon
from tests.zones.arena import (
    RULES,
    ada,
    arena,
    bob,
    boss,
    chance,
    corridor,
    gang,
    hit,
    next_round,
    shoot,
)


def damage_from(*rolls):
    """With Muscles 1, each point of damage costs a member."""
    return shoot(arena(ada(), gang(9999, muscles=1)), *rolls, at="gang")["gang"].lost


def told(field, order, who="gang", for_boss="bob"):
    return field.after(obey(field, who, order, for_boss))


def moved(field, goal, who="ada"):
    return field.after(move(field, who, goal))


@pytest.mark.parametrize(("guts", "levels"), [(1, 1), (9, 1), (19, 1), (20, 2), (59, 5), (100, 10)])
def test_f1_a_health_level_for_each_whole_ten_guts_and_at_least_one(guts, levels):
    assert ada(guts=guts).health(RULES) == levels


def test_f2_muscles_65_and_150_damage_lose_two_levels():
    assert shoot(arena(ada(), bob(muscles=65)), 40)["bob"].lost == 2


@pytest.mark.parametrize(("damage", "lost"), [(0, 0), (64, 0), (65, 1), (129, 1), (130, 2)])
def test_f2_exactly_muscles_costs_a_level(damage, lost):
    assert hit(arena(ada(), bob(muscles=65)), damage)["bob"].lost == lost


def test_f2_what_is_left_over_is_forgotten():
    assert hit(next_round(hit(arena(ada(), bob()), 49)), 49)["bob"].lost == 0


def test_f3_with_no_levels_a_fighter_neither_acts_nor_is_attacked():
    field = next_round(hit(arena(ada(), bob()), 9999))
    assert (field["bob"].lost, field.winner) == (9, Side.HEROES)
    with pytest.raises(InputError, match="Bob is out of action"):
        shoot(field, by="bob", at="ada")
    with pytest.raises(InputError, match="still in action"):
        shoot(field)


@pytest.mark.parametrize(
    ("winner", "left"), [(Side.HEROES, [1, 0]), (Side.FOES, [0, 1]), (None, [0, 0])]
)
def test_f3_only_the_winners_fallen_return_with_one_level(winner, left):
    outcome = end_battle(arena(ada(lost=5), bob(lost=9)), winner)
    assert [fighter.health(RULES) for fighter in outcome.changed] == left


def test_f4_armour_takes_its_resistance_off_every_attack():
    once = hit(arena(ada(), bob(resistance=20)), 119)
    assert [once["bob"].lost, hit(next_round(once), 120)["bob"].lost] == [1, 3]


def test_f5_an_integrity_level_stops_25_of_one_attack():
    once = hit(arena(ada(), bob(integrity=3)), 124, "shield-0-integrity-1")
    assert (once["bob"].lost, once["bob"].integrity_left) == (1, 2)
    assert hit(next_round(once), 124, "shield-0-integrity-0")["bob"].lost == 3
    assert repaired(once["bob"]).integrity_left == 3


def test_f5_scrap_gives_nothing_and_cannot_be_repaired():
    field = hit(arena(ada(), bob(resistance=30, integrity=1)), 100, "shield-0-integrity-1")
    assert (field["bob"].lost, field["bob"].scrap) == (0, True)
    assert hit(next_round(field), 100)["bob"].lost == 2
    assert repaired(field["bob"]).scrap


def test_f6_a_shield_stops_25_a_level_and_nothing_unspent():
    field = arena(ada(), bob(shield=4))
    lost = [hit(field, 100, f"shield-{n}-integrity-0")["bob"].lost for n in range(5)]
    assert lost == [2, 1, 1, 0, 0]


def test_f6_the_suggestion_is_the_cheapest_that_saves_the_most():
    best = spends(bob(shield=2, integrity=3), 110, RULES)[0]
    assert (best.shield, best.integrity, best.saves, best.left, best.scraps) == (2, 1, 2, 9, False)


def test_f6_the_suggestion_scraps_no_armour_when_the_shield_would_do():
    rules = arena(integrity_worth=50).rules
    assert spends(bob(shield=2, integrity=1), 99, rules)[0].label == "Spend 2 shield"


def test_f6_a_defender_is_asked_only_if_a_spend_saves_something_and_they_do_not_decide_alone():
    def asked(defender):
        field = arena(ada(), defender)
        played = play(lambda ask: attack(ask, field, "ada", "bob", "rifle"), then=Given(40))
        return len(played.steps) > 1, field.after(played.finished())["bob"].shield_spent

    assert asked(bob(shield=1)) == (True, 1)
    assert asked(bob(shield=1, decides=True)) == (False, 1)
    assert asked(bob(shield=1, muscles=100)) == (False, 0)


def test_f7_a_shield_regains_one_level_in_each_round_without_damage():
    field, left = hit(arena(ada(), bob(shield=3, shield_spent=2, resistance=50)), 10), []
    for _ in range(4):
        field = next_round(field)
        left.append(field["bob"].shield_left)
    assert left == [1, 2, 3, 3]


def test_f7_a_miss_is_no_damage_but_fire_is():
    missed = shoot(arena(ada(), bob(shield=1, shield_spent=1)), 100)
    assert next_round(missed)["bob"].shield_left == 1
    assert next_round(arena(bob(shield=1, shield_spent=1, burning=True)))["bob"].shield_left == 0


def test_f8_the_example_table_is_read_by_the_face():
    faces = (1, 19, 20, 39, 40, 59, 60, 79, 80, 98, 100)
    assert [damage_from(n) for n in faces] == [50, 50, 100, 100, 150, 150, 200, 200, 250, 250, 0]


def test_f8_a_roll_at_the_chance_hits_and_one_above_misses():
    field = arena(ada(skill=60), bob())
    assert [shoot(field, roll)["bob"].lost for roll in (60, 61)] == [4, 0]


def test_f8_the_chance_is_held_to_1_and_99():
    assert [chance(arena(ada(skill=skill), bob())) for skill in (0, 1, 99, 200)] == [1, 1, 99, 99]


@pytest.mark.parametrize("scores", [(0, 20, 20), (0, 40, 20), (10, 20), ()])
def test_f8_tiers_start_at_0_and_rise(scores):
    with pytest.raises(InputError, match="must start"):
        Weapon("odd", "Odd", 1, tuple(Tier(score, 50) for score in scores))


def test_f9_each_further_double_raises_a_critical_to_four_steps_at_most():
    runs = ((11, 12), (11, 100, 12), (11, 22, 99, 12), (11, 22, 33, 44))
    assert [damage_from(*rolls) for rolls in runs] == [100, 150, 200, 250]


def test_f9_a_double_that_misses_is_no_critical():
    assert shoot(arena(ada(skill=60), bob()), 66)["bob"].lost == 0


@pytest.mark.parametrize(
    ("acted", "rounds", "turns"),
    [
        (False, 1, [False, True, True, True]),
        (True, 1, [False, False, True, True]),
        (False, 2, [False, False, True, True]),
        (True, 2, [False, False, False, True]),
    ],
)
def test_f10_a_stun_costs_that_many_turns_whenever_it_lands(acted, rounds, turns):
    field, ready = hit(arena(ada(), bob(acted=acted)), 0, stuns=rounds), []
    with pytest.raises(InputError, match="stunned"):
        move(field, "bob", "b")
    for _ in turns:
        ready.append(bool(field.ready(Side.FOES)))
        field = next_round(field)
    assert ready == turns


def test_f11_fire_costs_a_level_a_round_until_an_action_puts_it_out():
    field = next_round(next_round(hit(arena(ada(), bob(resistance=99)), 0, burns=True)))
    out = told(field, Order.SMOTHER, "bob", None)
    assert (field["bob"].lost, out["bob"].acted, next_round(out)["bob"].lost) == (2, True, 2)


def test_f12_corrosion_takes_integrity_after_the_hit():
    field = arena(ada(), bob(resistance=30, integrity=2))
    assert hit(field, 70, corrodes=1)["bob"].integrity_left == 1
    after = hit(field, 70, corrodes=5)["bob"]
    assert (after.lost, after.integrity_lost, after.scrap) == (0, 2, True)


def test_f13_a_bypassing_hit_leaves_only_integrity_to_spend():
    after = hit(arena(ada(), bob(shield=4, integrity=1)), 100, bypasses=True)["bob"]
    assert (after.shield_spent, after.integrity_lost, after.lost) == (0, 1, 1)


@pytest.mark.parametrize(("muscles", "left"), [(50, 40), (15, 10), (10, 10), (4, 4)])
def test_f14_dissolved_bones_cost_10_muscles_but_not_below_10_until_treated(muscles, left):
    field = hit(arena(ada(), bob(muscles=muscles)), 0, dissolves=True)
    after = field.after(end_battle(field, None))["bob"]
    assert (after.soak, recovered(after).soak) == (left, muscles)


def test_f14_a_tier_may_carry_free_text():
    field = arena(ada(), bob())
    played = play(lambda ask: attack(ask, field, "ada", "bob", "arc-maul"), then=Given(70))
    assert ("bob", "Hurled to the ground") in played.finished().news


@pytest.mark.parametrize("size", [1, 2, 3])
def test_f15_size_is_the_moves_it_takes_to_leave(size):
    field, zones = arena(ada(), terrain=corridor(Zone("a", "A", size))), []
    for _ in range(size):
        field = next_round(moved(field, "d"))
        zones.append(field["ada"].zone)
    assert zones == ["a"] * (size - 1) + ["b"]


def test_f15_crossing_an_obstacle_takes_the_action():
    terrain = corridor(Link(("a", "b"), obstacle=True))
    after = moved(arena(ada(), terrain=terrain), "b")["ada"]
    assert (after.zone, after.acted) == ("b", True)
    with pytest.raises(InputError, match="obstacle takes an action"):
        moved(arena(ada(acted=True), terrain=terrain), "b")


@pytest.mark.parametrize(
    ("weapon", "reached"), [("fists", "a"), ("flamer", "ab"), ("rifle", "abc")]
)
def test_f15_range_is_in_links(weapon, reached):
    clear = [id for id in "abcd" if not obstacle(arena(), ada(), bob(zone=id), WEAPONS[weapon])]
    assert clear == list(reached)


def test_f15_a_link_may_block_sight_and_no_detour_gets_round_it():
    field = arena(terrain=corridor(Link(("a", "b"), blocks_sight=True), Link(("a", "c"))))
    assert obstacle(field, ada(), bob(zone="b"), EXAMPLE) == "Out of sight"
    assert obstacle(field, ada(), bob(zone="d"), EXAMPLE) == ""


def test_f15_one_clear_way_among_the_shortest_is_enough():
    field = arena(terrain=corridor(Link(("a", "b"), blocks_sight=True), Link(("a", "d"))))
    assert obstacle(field, ada(), bob(zone="c"), EXAMPLE) == ""


@pytest.mark.parametrize(
    ("quality", "into", "out_of", "within"),
    [(Quality.COVER, 40, 60, 60), (Quality.DARK, 40, 60, 40), (Quality.HIGH_GROUND, 60, 70, 60)],
)
def test_f15_qualities_change_the_chance(quality, into, out_of, within):
    terrain = corridor(Zone("b", "B", qualities=(quality,)))
    chances = [
        chance(arena(ada(skill=60, zone=here), bob(zone=there), terrain=terrain))
        for here, there in ("ab", "ba", "bb")
    ]
    assert chances == [into, out_of, within]


def test_f15_a_hazard_costs_a_level_at_each_rounds_end():
    terrain = corridor(Zone("a", "A", qualities=(Quality.HAZARD,)))
    field = next_round(next_round(arena(ada(), bob(zone="b"), terrain=terrain)))
    assert (field["ada"].lost, field["bob"].lost) == (2, 0)


def test_f16_a_turn_is_one_move_and_one_action_in_either_order():
    start = arena(ada(), bob())
    field = moved(shoot(start, 100), "b")
    assert field == shoot(moved(start, "b"), 100)
    with pytest.raises(InputError, match="has moved"):
        moved(field, "c")
    with pytest.raises(InputError, match="has acted"):
        shoot(field)


def test_f16_a_side_with_nobody_left_to_act_gives_way():
    assert arena(ada(), bob()).whose_turn(Side.HEROES) is Side.HEROES
    assert arena(ada(acted=True), bob()).whose_turn(Side.HEROES) is Side.FOES
    assert arena(ada(acted=True), bob(stunned=1)).whose_turn(Side.HEROES) is None


@pytest.mark.parametrize("members", [1, 20, 99_999])
def test_f17_a_gang_of_any_size_makes_one_roll(members):
    assert shoot(arena(ada(), gang(members)), 20, by="gang", at="ada")["ada"].lost == 2


def test_f18_a_big_hit_kills_several_and_the_gang_weakens():
    field = shoot(arena(ada(), gang(8, muscles=30)), 40, at="gang")
    assert (field["gang"].health(RULES), chance(field, "gang", "ada")) == (3, 40)


def test_f18_each_member_after_the_first_adds_5_up_to_40():
    assert [gang(n).gang_bonus(RULES) for n in (1, 2, 8, 9, 200)] == [0, 5, 35, 40, 40]


@pytest.mark.parametrize("zone", "ab")
def test_f19_support_adds_the_size_bonus_to_the_bosss_next_attack_alone(zone):
    field = told(arena(ada(), boss(skill=50), gang(5, zone=zone)), Order.SUPPORT)
    assert field["gang"].acted
    assert chance(field := next_round(field), "bob", "ada") == 70
    assert chance(shoot(field, 100, by="bob", at="ada"), "bob", "ada") == 50


def test_f19_each_gang_counts_once_toward_an_attack():
    field = arena(ada(), boss(skill=30), gang(5), gang(3, id="mob"))
    for _ in range(3):
        field = next_round(told(told(field, Order.SUPPORT), Order.SUPPORT, "mob"))
        assert chance(field, "bob", "ada") == 60
    field = told(shoot(field, 100, by="bob", at="ada"), Order.SUPPORT)
    assert chance(field, "bob", "ada") == 50


def test_f19_a_gang_that_supports_again_is_told_that_it_adds_nothing():
    field = next_round(told(arena(boss(), gang(5)), Order.SUPPORT))
    assert obey(field, "gang", Order.SUPPORT, "bob").news == (
        ("gang", "Already supports Bob, and a gang counts once"),
        ("bob", "Has +20 on the next attack"),
    )


def test_f19_support_that_the_referee_has_cleared_can_be_given_again():
    field = told(arena(boss(support=0, supporters=("gang",)), gang(5)), Order.SUPPORT)
    assert (field["bob"].support, field["bob"].supporters) == (20, ("gang",))


def test_f19_support_reaches_no_further_than_a_linked_zone():
    with pytest.raises(InputError, match="can't do that from there"):
        told(arena(boss(), gang(5, zone="c")), Order.SUPPORT)


def test_f20_hits_on_a_protected_boss_fall_on_the_gang():
    field = shoot(next_round(told(arena(ada(), boss(), gang(5)), Order.PROTECT)), 40)
    assert (field["bob"].lost, field["gang"].lost) == (0, 3)


def test_f20_protection_ends_with_the_gangs_next_turn():
    terrain = corridor(Zone("a", "A", size=3))
    field = told(arena(ada(), boss(), gang(5), terrain=terrain), Order.PROTECT)
    assert shoot(moved(field, "b", "gang"), 40)["bob"].lost == 0
    field = next_round(field)
    for later in (
        told(field, Order.WAIT, "gang", None),
        moved(field, "b", "gang"),
        next_round(field),
    ):
        assert shoot(later, 40)["bob"].lost == 3


def test_f20_protection_needs_the_same_zone():
    field = told(arena(ada(), boss(), gang(5)), Order.PROTECT)
    assert shoot(moved(field, "b", "bob"), 40)["bob"].lost == 3
    with pytest.raises(InputError, match="can't do that from there"):
        told(arena(boss(), gang(5, zone="b")), Order.PROTECT)


@pytest.mark.parametrize("effect", ["stuns", "burns", "corrodes", "bypasses", "dissolves", "text"])
def test_our_weapons_use_every_effect(effect):
    assert any(getattr(tier, effect) for weapon in WEAPONS.values() for tier in weapon.tiers)

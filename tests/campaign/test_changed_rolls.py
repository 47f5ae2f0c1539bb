"""Change a roll, and undo takes back that one thing."""

import pytest

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.actors import Actor
from frontier.campaign.starfrontiers.attacks import AttackOrder, Mark
from frontier.campaign.starfrontiers.state import character_in
from frontier.engine import InputError
from tests.campaign.saves import backup_of, entries, hit, hurt, reloaded, sample_campaign

TO_HIT, DAMAGE = 0, 1


def key_in(stored, *rolls):
    for roll in rolls:
        stored.session.answer(lambda question, roll=roll: question.rolled(roll))


def change(stored, throw, *rolls):
    stored.session.reopen(stored.session.history.latest.throws[throw].key)
    key_in(stored, *rolls)


def state(stored):
    """The beast's lost Stamina, and the charge in Marit's rifle."""
    return hurt(stored), character_in(stored.campaign, "sample-human").weapons[0].loaded


@pytest.fixture
def stored():
    """Marit has hit the beast for 12."""
    stored = sample_campaign()
    order = AttackOrder(Actor("sample-human"), "laser-rifle", (Mark(Actor("sample-beast")),))
    stored.session.run(order.fitted(stored.campaign), real_dice=True)
    key_in(stored, 22, 12)
    return stored


def test_undo_after_a_change_gives_the_first_result_and_then_no_attack(stored):
    change(stored, DAMAGE, 25)
    assert state(stored) == (25, 17)
    stored.session.undo()
    assert (state(stored), stored.session.history.latest.faces) == ((12, 17), ["22", "12"])
    stored.session.undo()
    assert state(stored) == (0, 20)


def test_a_hit_that_is_changed_to_a_miss_does_no_damage(stored):
    change(stored, TO_HIT, 88)
    assert state(stored) == (0, 17)


def test_changing_twice_counts_one_attack_and_each_undo_takes_back_one_change(stored):
    change(stored, TO_HIT, 88)
    stored = reloaded(stored)
    change(stored, TO_HIT, 23, 7)
    states = [state(stored)]
    for step in (stored.session.undo,) * 3 + (stored.session.redo,) * 3:
        step()
        states.append(state(stored))
    assert states == [(7, 17), (0, 17), (12, 17), (0, 20), (12, 17), (0, 17), (7, 17)]


def test_the_two_attacks_read_differently_in_the_log(stored):
    change(stored, DAMAGE, 25)
    stored.session.undo()
    assert [entry.title for entry in entries(stored)[1:]] == [
        "Marit attacks Dune stalker: Laser rifle",
        "Changed: Marit attacks Dune stalker: Laser rifle",
        "Undone: Changed: Marit attacks Dune stalker: Laser rifle",
    ]


def test_a_cancelled_change_leaves_no_trace(stored):
    before = dict(stored.rows.texts)
    change(stored, DAMAGE)
    assert (state(stored), stored.session.first_throw.shown) == ((12, 17), "12")
    stored.session.cancel()
    assert stored.rows.texts == before


@pytest.mark.parametrize("carry", [reloaded, lambda stored: read_backup(backup_of(stored))])
def test_a_roll_that_is_being_changed_survives_a_reload_and_a_backup(stored, carry):
    change(stored, DAMAGE)
    cancelled, finished = carry(stored), carry(stored)
    cancelled.session.cancel()
    key_in(finished, 25)
    assert (state(cancelled), state(finished)) == ((12, 17), (25, 17))


def test_only_the_latest_roll_can_be_changed(stored):
    key = stored.session.history.latest.throws[DAMAGE].key
    hit(stored, 1)
    with pytest.raises(InputError, match="Only the latest roll can be changed"):
        stored.session.reopen(key)

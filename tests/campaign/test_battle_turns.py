"""Turns in The Frontier's battles."""

from dataclasses import replace

import pytest

from frontier.campaign.core.change import Change
from frontier.campaign.storage.stored import StoredCampaign
from frontier.campaign.zones.battles import SampleFoes, StartSampleBattle
from frontier.campaign.zones.records import current
from frontier.campaign.zones.turns import AutoTurn, Strike
from frontier.engine import InputError
from tests.campaign.saves import commit


@pytest.mark.parametrize(
    "turn", [Strike("sample-gunner", "docks-1", "rifle"), AutoTurn("sample-gunner")]
)
def test_a_turn_before_the_battle_has_begun_is_refused_before_any_die_is_asked_for(turn):
    stored = StoredCampaign.new("Docks")
    stored.session.run(StartSampleBattle("docks", SampleFoes.RAIDERS))
    setting_up = replace(current(stored.campaign), round=0)
    commit(stored, Change(stored.campaign, "Setting up").put(setting_up))
    with pytest.raises(InputError, match="Begin the battle first"):
        stored.session.run(turn, real_dice=True)
    assert not stored.session.waiting

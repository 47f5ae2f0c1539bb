"""What the end of a fight says that it cost."""

import pytest

from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.fight.ending import EndFight
from frontier.campaign.starfrontiers.fight.roster import begin
from frontier.campaign.starfrontiers.members import enrol, happen
from frontier.campaign.starfrontiers.state import Role
from frontier.campaign.storage.stored import StoredCampaign
from frontier.starfrontiers.effects.harm import Healed, Hurt, Wounded
from frontier.starfrontiers.people.wounds import Location, Wound
from tests.campaign.saves import commit
from tests.starfrontiers.scenes import bob

LUNG = Wounded("bob", Wound(Location.LUNG, loss=7))


@pytest.mark.parametrize(
    ("effects", "told"),
    [
        ([Hurt("bob", 20)], "Lost 20 Stamina (25 of 45 left)"),
        ([Hurt("bob", 8), Healed("bob", 8)], "Lost no Stamina (45 of 45 left)"),
        ([Hurt("bob", 3), LUNG], "Maximum Stamina lowered from 45 to 38 (38 of 38 left)"),
        (
            [Hurt("bob", 20), LUNG],
            "Stamina fell from 45 to 25, and its maximum from 45 to 38 (25 of 38 left)",
        ),
    ],
)
def test_the_summary_keeps_stamina_lost_apart_from_a_lowered_maximum(effects, told):
    stored = StoredCampaign.new("Test")
    commit(stored, begin(enrol(SheetChange(stored.campaign, "Fight"), [bob()], Role.PARTY)))
    commit(stored, happen(stored.campaign, "Shot", effects))
    (verdict,) = EndFight().apply(stored.campaign).verdicts
    assert str(verdict.lines[1]) == f"bob: {told}"

"""A real backup of format 1, made in mid-fight and mid-battle. Every release must open it whole."""

from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.starfrontiers.combatants import current, line_up
from frontier.campaign.starfrontiers.fight.encounters import Encounter
from frontier.campaign.zones.records import field_of
from tests.saves.kept import FIGHTS


def test_the_fight_and_the_saved_encounter_open():
    campaign = read_backup(FIGHTS).campaign
    everyone = {who.name: (who, place) for who, place in line_up(campaign)}
    assert [side.initiative for side in current(campaign).sides] == [14, 9]
    assert (everyone["Guard 1"][0].stamina, everyone["Guard 1"][1].cover) == (28, "soft")
    assert (everyone["Marit"][1].acted, everyone["Marit"][1].plan.weapon) == (1, "laser-rifle")
    (saved,) = campaign.all(Encounter).values()
    assert (saved.name, len(saved.opponents)) == ("Dock Nine", 6)


def test_the_battle_opens_with_its_own_numbers_at_the_defenders_decision():
    stored = read_backup(FIGHTS)
    field = field_of(stored.campaign)
    assert (len(field.terrain.zones), len(field.fighters)) == (6, 6)
    assert (field.weapons["rifle"].tiers[1].damage, field.rules.shield_worth) == (110, 30)
    assert field["sample-scout"].acted
    assert stored.session.question.why.id == "spend"

"""What format 2 wrote must mean the same in every later release. Add tests here; change none."""

import json
from pathlib import Path

import pytest

from frontier.campaign.core.journal import for_players
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.exchange.comparison import Comparison
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.party_link import PartyLink
from frontier.campaign.starfrontiers.combatants import current, line_up
from frontier.campaign.starfrontiers.fight.encounters import Encounter
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.campaign.storage.recovery import open_rows
from frontier.campaign.zones.records import KeptMap, field_of
from tests.campaign.saves import entries

FOLDER = Path(__file__).parent / "format-2"
BACKUP, RAW, LINKS = (
    (FOLDER / name).read_text(encoding="ascii")
    for name in ("backup.json", "rows.json", "links.json")
)
CODES = {name: route.rpartition("/")[2] for name, route in json.loads(LINKS).items()}
OPENERS = {
    "backup": lambda: read_backup(BACKUP),
    "raw file": lambda: read_backup(RAW),
    "stored rows": lambda: open_rows(json.loads(RAW)["rows"]),
}


@pytest.fixture(params=OPENERS)
def stored(request):
    return OPENERS[request.param]()


def guard(stored):
    return character_in(stored.campaign, "guard-1").stamina


def assert_is_kesh(kesh, own_weapons):
    assert (kesh.name, kesh.stamina, kesh.max_stamina) == ("Kesh <Zoë> 🦇", 21, 45)
    assert [item.weapon for item in kesh.weapons] == ["auto-rifle", "sonic-knife", "sting"]
    assert [(each.id, each.name, each.to_hit) for each in own_weapons] == [("sting", "Sting", 5)]


def test_the_name_the_characters_and_the_table_s_own_gear_are_kept(stored):
    campaign = stored.campaign
    assert stored.head.name == "Dock Nine"
    assert_is_kesh(character_in(campaign, "sample-yazirian"), rules_of(campaign).weapons)


def test_the_fight_and_the_encounter_are_kept(stored):
    campaign = stored.campaign
    (marit, place), *_, (last, last_place) = line_up(campaign)
    assert [side.initiative for side in current(campaign).sides] == [13, 7]
    assert (marit.weapons[0].loaded, place.acted, place.plan.targets) == (17, 1, ("guard-1",))
    assert (last.name, last.stamina, last_place.side) == ("Guard 1", 28, 1)
    assert [each.character.stamina for each in campaign.all(Encounter)["patrol"].opponents] == [40]


def test_the_battle_and_its_map_are_kept(stored):
    field = field_of(stored.campaign)
    assert (len(field.terrain.zones), len(field.fighters)) == (6, 6)
    assert stored.campaign.all(KeptMap)["docks"].name == "The docks"


def test_the_journal_keeps_its_facts_and_its_secrets(stored):
    *earlier, attack = entries(stored)
    assert (len(earlier), attack.kind, attack.faces) == (12, "attack", ["22", "12"])
    assert (attack.throws[0].against, attack.hidden) == (60, ("guard-1",))
    assert str(attack.verdicts[0].lines[0]) == "Guard 1: Loses 12 Stamina (28 of 40 left)"
    assert str(for_players(attack).verdicts[0].lines[0]) == "Guard 1: Loses 12 Stamina"


def test_the_roll_that_was_being_changed_replaces_its_first_result(stored):
    assert (stored.session.question.title, guard(stored)) == ("Damage", 28)
    stored.session.answer(lambda question: question.rolled(5))
    assert guard(stored) == 35


def test_stored_undo_steps_still_work():
    """Until a migration drops them, as it may: then this test alone goes."""
    session = OPENERS["stored rows"]().session
    session.cancel()
    for _ in range(13):
        session.undo()
    assert session.campaign.items() == []


def test_the_party_link_opens():
    party = PartyLink.read(CODES["party"])
    kesh = party.by_id["sample-yazirian"]
    assert_is_kesh(kesh.character, party.rules.weapons)
    assert (len(party.characters), party.postmark.sender) == (4, "Dock Nine")


def test_each_link_opens():
    link = CharacterLink.read(CODES["character"])
    assert_is_kesh(link.character, link.weapons)
    drop, fight, battle = (Comparison.read(CODES[name]) for name in ("drop", "fight", "battle"))
    assert (drop.attack.weapon, drop.attack.targets[0].who.stand_in.stamina) == ("laser-rifle", 28)
    assert (len(fight.skirmish.fighters), fight.runs, fight.seed) == (5, 500, 7)
    assert (len(battle.clash.fighters), battle.runs, battle.seed) == (6, 100, 9)

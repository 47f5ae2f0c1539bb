"""What format 1 wrote must mean the same in every later release. Add tests here; change none."""

import pytest

from frontier.campaign.core.state import Clock
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.starfrontiers.state import Role, character_in, roster_of, rules_of
from frontier.campaign.storage.recovery import open_rows
from frontier.starfrontiers.house_rules import HouseRules
from tests.campaign.saves import entries
from tests.saves.kept import BACKUP, CODE, RESCUE, ROWS

OPENERS = {
    "backup": lambda: read_backup(BACKUP),
    "rescue export": lambda: read_backup(RESCUE),
    "stored rows": lambda: open_rows(ROWS),
}


@pytest.fixture(params=OPENERS)
def stored(request):
    return OPENERS[request.param]()


def assert_is_kesh(kesh, rules):
    assert (kesh.id, kesh.name, kesh.species) == ("sample-yazirian", "Kesh <Zoë> 🦇", "yazirian")
    assert (kesh.stamina, kesh.max_stamina, kesh.abilities.dexterity) == (21, 45, 65)
    assert kesh.skills == {"projectile": 2, "melee": 2, "martial-arts": 1}
    assert (kesh.credits, kesh.xp, kesh.gift, kesh.battery) == (3_400, 9, 20, True)
    assert kesh.notes == "Life-enemy: the Sathar.\nOwes Oolo 200 Cr."
    [leg] = kesh.wounds
    assert (leg.location, leg.permanent) == ("right-leg", True)
    assert (leg.prosthesis, leg.trained) == ("leg", False)
    assert [(rules.weapon(item.weapon).name, item.loaded, item.spare) for item in kesh.weapons] == [
        ("Auto rifle", 20, 4),
        ("Sonic knife", 20, 1),
        ('Zoë\'s "Sting"', 20, 0),
    ]
    sting = rules.weapon(kesh.weapons[2].weapon)
    assert (sting.to_hit, str(sting.damage), sting.dial) == (5, "1d10", (1, 10))
    assert sting.ranges == (5, 20, 50, 100, 200)
    assert rules.defence(kesh.suit).capacity == 60


def test_the_campaign_keeps_its_name_its_lists_its_rules_and_its_clock(stored):
    campaign = stored.campaign
    assert stored.head.name == "Crash on Volturnus"
    assert [(c.name, c.stamina) for c in roster_of(campaign, Role.PARTY)] == [
        ("Marit", 55),
        ("Kesh <Zoë> 🦇", 21),
        ("Oolo", 60),
        ("Tzik-Ka", 40),
    ]
    assert [(c.name, c.stamina) for c in roster_of(campaign, Role.OPPONENT)] == [
        ("Guard", -5),
        ("Security robot", 100),
        ("Dune stalker", 130),
    ]
    assert (rules_of(campaign).system, rules_of(campaign).band) == ("both", "tens")
    assert campaign.one(Clock).turns == 1


def test_a_character_keeps_a_prosthesis_and_the_tables_own_gear(stored):
    assert_is_kesh(character_in(stored.campaign, "sample-yazirian"), rules_of(stored.campaign))


def test_ammunition_wounds_conditions_streaks_and_deaths_are_kept(stored):
    marit, _, oolo, tzik, guard, *_ = roster_of(stored.campaign)
    assert (marit.weapons[0].weapon, marit.weapons[0].loaded) == ("laser-rifle", 17)
    assert [(w.location, w.turns) for w in oolo.wounds] == [("left-arm", 83_999)]
    assert [(c.state, c.turns, c.strength) for c in tzik.conditions] == [("poisoned", 5, 5)]
    assert [(s.skill, s.uses) for s in tzik.streaks] == [("technician", 4)]
    assert tzik.sick == 5
    assert (guard.death.outright, guard.death.final) == (False, False)


def test_the_journal_keeps_its_dice(stored):
    entry = entries(stored)[6]
    assert stored.head.entries == 15
    assert entry.at == "2026-12-25T13:54:31+00:00"
    assert entry.title == "Marit attacks Kesh <Zoë> 🦇: Laser rifle"
    assert entry.verdicts[0].headline == "Critical hit: right leg"
    assert [throw.shown for throw in entry.throws] == ["03", "24", "45", "10", "20"]
    assert entry.throws[0].against == 60


def test_the_roll_in_progress_goes_on_from_where_it_was(stored):
    session = stored.session
    assert [step.shown for step in session.waiting.steps] == ["04", "11"]
    assert (session.question.why.id, session.question.who) == ("hit-location", "Oolo")


def test_stored_undo_steps_still_work():
    stored = open_rows(ROWS)
    history = stored.session.history
    history.redo()
    assert history.news.title == "Redone: Dune stalker: 9 damage"
    assert character_in(stored.campaign, "sample-beast").stamina == 121
    for _ in range(14):
        history.undo()
    assert history.news.title == "Undone: Loaded the sample party"
    assert roster_of(stored.campaign) == []


def test_a_link_keeps_its_character_and_their_gear():
    link = CharacterLink.read(CODE)
    assert_is_kesh(link.character, link.receipt().rules_with(HouseRules()))

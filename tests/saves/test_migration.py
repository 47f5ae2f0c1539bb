"""What the step from format 1 has to reshape or fill in."""

import json

import pytest

from frontier.campaign.core.journal import for_players
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.exchange.comparison import Comparison
from frontier.campaign.starfrontiers.combatants import current
from frontier.campaign.starfrontiers.fight.encounters import Encounter
from frontier.campaign.starfrontiers.state import character_in, roster_of, rules_of
from frontier.campaign.storage.migrations import migrate
from frontier.campaign.storage.recovery import open_rows
from tests.campaign.saves import backup_of, contents, entries, reloaded
from tests.saves.kept import BACKUP, COMPARISONS, FIGHTS, ODD, REOPENED, ROLLS

WAITING = {
    "attack": (["03", "12"], "Hit location"),
    "blast": ([], "Damage"),
    "check": ([], "Reaction Speed"),
    "dice": (["11"], "Roll"),
    "table": ([], "Hit location"),
    "time": ([], "Bleeding: Marit"),
    "treatment": ([], "First aid"),
    "fitting": ([], "Eye surgery: a slip on 5 or less: Marit"),
    "tending": ([], "Repair: Marit"),
    "roll-up": (["50"], "Dexterity and Reaction Speed"),
    "next-turn": (["7"], "Initiative: Opponents"),
    "surprise": ([], "Intuition check: Guard"),
    "manoeuvre": ([], "Battle rage: Kesh"),
    "volley": (["12"], "Damage"),
    "strike": ([], "Attack: Sable"),
    "auto-turn": ([], "Attack: Warlord"),
    "auto-foes": ([], "Attack: Warlord"),
}


@pytest.mark.parametrize("kind", WAITING)
def test_each_kind_of_roll_waits_at_the_same_question_and_can_be_finished(kind):
    stored = reloaded(read_backup(ROLLS[kind]))
    session = stored.session
    assert ([step.shown for step in session.waiting.steps], session.question.title) == WAITING[kind]
    session.throw_the_rest()
    while session.waiting:
        session.answer(lambda question: question.picked(*question.suggested))
    assert session.history.latest.kind == kind


def test_defaults_that_were_left_out_are_filled_in_as_they_were_then():
    data = json.loads(ROLLS["attack"])
    assert data["pending"]["order"] == {}
    order = migrate(data)["pending"]["command"]
    (mark,) = order["targets"]
    assert (order["weapon"], order["setting"]["seu"]) == ("laser-pistol", 3)
    assert (mark["cover"], mark["movement"], mark["metres"]) == ("none", "walking", 1)
    assert order["attacker"] == mark["who"]
    assert (mark["who"]["stand_in"]["pack"], mark["who"]["stand_in"]["power"]) == ("beltpack", 50)
    check = migrate(json.loads(ROLLS["treatment"]))["pending"]["command"]["check"]
    assert (check["opposing"], check["battery"], check["who"]) == (1, 1, mark["who"])


def test_combatants_are_filled_in_whether_they_are_fighting_or_in_an_encounter():
    records = migrate(json.loads(ODD))["records"]
    place = {"acted": None, "cover": "none", "movement": "walking", "plan": None}
    assert records["combatant/twin"] == {"side": 0, "stamina_at_start": 55, **place}
    assert records["encounter/a"]["opponents"][0]["place"] == {
        "side": 1,
        "stamina_at_start": 40,
        **place,
    }


def test_duplicate_names_and_odd_values_open_as_they_are():
    campaign = read_backup(ODD).campaign
    marit, *_ = everyone = roster_of(campaign)
    assert [who.name for who in everyone] == ["Marit", "Marit", "Unit 734"]
    assert (marit.abilities.strength, marit.credits) == (455, -250)
    assert [(item.weapon, item.loaded) for item in marit.weapons] == [
        ("laser-rifle", 200),
        ("knife", 0),
        ("knife", 0),
    ]
    assert [weapon.name for weapon in rules_of(campaign).weapons] == ["Knife", "Knife"]
    assert [side.name for side in current(campaign).sides] == ["Party", "Opponents", "Party"]
    assert [saved.name for saved in campaign.all(Encounter).values()] == ["Dock", "Dock"]


def test_old_entries_keep_their_words_and_are_closed_to_the_players():
    journal = entries(read_backup(BACKUP))
    assert str(journal[6]).splitlines()[:3] == [
        "2026-12-25 13:54  Marit attacks Kesh <Zoë> 🦇: Laser rifle",
        "  Critical hit: right leg",
        "    Kesh <Zoë> 🦇: Loses 24 Stamina (21 of 45 left)",
    ]
    assert [for_players(entry) for entry in journal] == [None] * 15


def guard(stored):
    return character_in(stored.campaign, "sample-guard").stamina


@pytest.mark.parametrize("way", [lambda text: open_rows(json.loads(text)["rows"]), read_backup])
def test_cancelling_a_roll_that_was_being_changed_keeps_its_first_result(way):
    stored = way(REOPENED)
    assert stored.session.question.title == "Damage"
    stored.session.cancel()
    assert guard(stored) == 28


def test_finishing_a_roll_that_was_being_changed_replaces_its_first_result_until_an_undo():
    stored = open_rows(json.loads(REOPENED)["rows"])
    assert stored.session.first_throw.shown == "12"
    stored.session.answer(lambda question: question.rolled(5))
    assert guard(stored) == 35
    stored.session.undo()
    assert guard(stored) == 28
    stored.session.undo()
    assert guard(stored) == 40


@pytest.mark.parametrize("text", [BACKUP, FIGHTS, ODD, REOPENED], ids=len)
def test_a_migrated_campaign_reads_back_from_a_new_backup(text):
    stored = read_backup(text)
    assert contents(read_backup(backup_of(stored))) == contents(stored)


def test_a_link_to_each_question_about_an_attack_opens():
    shot, drop, choice = (Comparison.read(COMPARISONS[each]) for each in ("shot", "drop", "choice"))
    assert (shot.topic, shot.attack.weapon, shot.attack.setting.seu) == ("shot", "laser-pistol", 3)
    assert (drop.topic, drop.rules.system, drop.attack.weapon) == (
        "drop",
        "verreault",
        "laser-rifle",
    )
    assert drop.attack.targets[0].who.stand_in.stamina == 40
    assert (choice.topic, choice.attack.attacker.stand_in.name) == ("choice", "Marit")
    assert [weapon.id for weapon in choice.rules.weapons] == ["own-1", "own-2"]


def test_a_link_to_a_fight_in_each_game_opens():
    fight, battle = (Comparison.read(COMPARISONS[each]) for each in ("fight", "battle"))
    assert (fight.runs, fight.seed, battle.runs, battle.seed) == (500, 7, 100, 9)
    assert [(f.character.name, f.side) for f in fight.skirmish.fighters] == [
        ("Marit", 0),
        ("Guard", 1),
    ]
    assert [fighter.name for fighter in battle.clash.fighters] == ["Sable", "Warlord"]

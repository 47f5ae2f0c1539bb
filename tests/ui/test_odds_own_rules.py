"""A table's own rules beside the stock systems, and in a comparison's link."""

from dataclasses import replace
from random import Random

import pytest

from frontier import TABLES, HouseRules, System, read_table
from frontier.campaign.exchange.comparison import Comparison
from frontier.engine import Table
from frontier.engine.grade import Grade
from frontier.engine.tables import Row
from frontier.starfrontiers.house_rules import Band, TableUse
from frontier.starfrontiers.skills import Skill
from tests.ui.odds import OddsDriver

DEADLY = read_table("Deadly\n01-00 Through the heart [dead]")
VERREAULT = HouseRules(System.VERREAULT)
GRIM = VERREAULT.with_table(DEADLY, "ranged-critical")
FOUR, FIVE = (
    "Rulebook Liebeling Verreault (ours) Both Hit",
    "Rulebook Liebeling Verreault Both Ours",
)


def shot(rules):
    return OddsDriver().having(rules).finish_jobs()


def fight(rules):
    return OddsDriver().having(rules).simulating("Sample: four against", 10).finish_jobs()


def link_of(driver):
    _, link = driver.tap("Copy a link").platform.downloads[-1]
    return Comparison.read(link.partition("#/odds/")[2])


def test_an_own_table_changes_the_fifth_column_and_none_of_the_four():
    stock, ours = shot(VERREAULT).text, shot(GRIM).text
    assert "Dead 0% 0.5% 0.1% 0.6% Mean" in stock
    assert "Dead 0% 0.5% 0.1% 0.6% 11% Mean" in ours
    assert FIVE in ours
    assert "Our rules: 11% to put the target down. Verreault, unchanged: 4.8% to put" in ours


def test_the_charts_show_our_rules_until_a_stock_system_is_picked():
    driver = shot(GRIM)
    assert "Damage: Our rules" in driver.text
    assert "Damage: Verreault" in driver.tap("Verreault").text
    assert "Damage: Our rules" in driver.tap("Ours").text


def test_shots_to_drop_have_the_fifth_column_too():
    assert "Down in 1 2% 4.3% 4.8% 6.2% 11% " in shot(GRIM).tap("To drop").finish_jobs().text


@pytest.mark.parametrize(
    "rules",
    [
        VERREAULT,
        replace(VERREAULT, lowered_knockout=False),
        VERREAULT.with_table(DEADLY),
        VERREAULT.with_table(DEADLY, "martial-arts-critical"),
        VERREAULT.with_table(DEADLY, "hit-location"),
        VERREAULT.with_table(replace(TABLES["ranged-critical"], title="Only renamed")),
    ],
)
def test_rules_that_play_this_shot_as_a_stock_system_does_only_mark_that_system(rules):
    assert FOUR in shot(rules).text


@pytest.mark.parametrize(
    "use",
    [
        TableUse("deadly", Grade.CRITICAL, weapon="laser-pistol"),
        TableUse("deadly", Grade.FUMBLE, skill=Skill.BEAM),
        TableUse("martial-arts-critical", Grade.CRITICAL, weapon="laser-pistol"),
    ],
)
def test_a_table_given_to_the_weapon_or_its_skill_makes_a_fifth_column_and_travels(use):
    sender = shot(replace(VERREAULT.with_table(DEADLY), table_uses=(use,)))
    assert FIVE in sender.text
    assert sender.sent().finish_jobs().figures == sender.figures


@pytest.mark.parametrize(
    "rules", [HouseRules(band=Band.DOUBLES), HouseRules(lowered_knockout=False)]
)
def test_a_switch_makes_a_fifth_column(rules):
    assert FIVE in shot(rules).text


def test_a_link_calls_the_senders_rules_theirs():
    assert "Both Theirs Hit" in shot(GRIM).sent().text
    assert "Verreault (theirs) Both" in shot(VERREAULT).sent().text


def test_a_fight_is_played_under_our_rules_too_and_its_link_gives_the_same_figures():
    stock, ours = fight(VERREAULT), fight(GRIM)
    assert "40 of 40 fights" in stock.text
    assert "50 of 50 fights" in ours.text
    four, five = (
        each.text.partition("In all ")[2].partition(" The mean")[0] for each in (stock, ours)
    )
    assert five.startswith(four + " ")
    assert ours.sent(HouseRules(System.BASE)).finish_jobs().figures == ours.figures


def test_a_stopped_fight_under_five_sets_of_rules_stops_there_for_the_receiver():
    sender = OddsDriver().having(GRIM).simulating("Sample: four against", 10)
    sender.work_until(12).tap("Stop")
    assert sender.sent().finish_jobs().figures == sender.figures


LOOT = read_table("Loot (d10)\n1-10 A stun stick")
DOOM = replace(
    read_table("Doom (d10)\n1-5 The traitor fires 2d10 times\n6-10 Poison [dead]"), secret=True
)
TO_DOOM = read_table("Fateful\n01-00 Fate steps in [roll on doom]")


def test_a_link_has_the_tables_of_a_fight_and_those_they_roll_on_and_no_others():
    rules = VERREAULT.with_table(LOOT).with_table(replace(DOOM, secret=False))
    rules = rules.with_table(TO_DOOM, "ranged-critical").with_table(DEADLY, "computer-fumble")
    assert [table.id for table in link_of(shot(rules)).rules.tables] == ["doom", "ranged-critical"]
    carried = link_of(fight(rules)).skirmish.rules.tables
    assert [table.id for table in carried] == ["doom", "ranged-critical"]


def test_a_shared_attack_can_be_changed_to_a_weapon_with_another_of_the_senders_tables():
    sender = shot(VERREAULT.with_table(DEADLY, "martial-arts-critical"))
    receiver = sender.sent().tap("Change it").enter("odds.attack.weapon", "sword").finish_jobs()
    assert "Both Theirs" in receiver.text
    assert receiver.figures == sender.choose("odds.attack.weapon", "sword").finish_jobs().figures


def test_a_secret_table_that_the_figures_do_not_need_stays_behind():
    rules = VERREAULT.with_table(DOOM).with_table(TO_DOOM, "martial-arts-critical")
    assert link_of(shot(rules)).rules.tables == ()


@pytest.mark.parametrize("compare", [shot, fight])
def test_a_secret_table_that_the_figures_need_travels_without_its_words(compare):
    sender = compare(VERREAULT.with_table(DOOM).with_table(TO_DOOM, "ranged-critical"))
    carried = repr(link_of(sender)).lower()
    assert "a secret table" in carried
    assert "traitor" not in carried
    assert "poison" not in carried
    assert sender.sent().finish_jobs().figures == sender.figures


def test_a_secret_table_counts_in_the_figures_as_an_open_one_does():
    secret, known = (
        shot(VERREAULT.with_table(doom).with_table(TO_DOOM, "ranged-critical")).figures
        for doom in (DOOM, replace(DOOM, secret=False))
    )
    assert secret == known


def test_tables_too_large_for_a_link_are_refused_when_it_is_written():
    rng = Random(1)
    rows = tuple(Row(n, n, rng.randbytes(1_000).hex()) for n in range(1, 101))
    rules = VERREAULT
    for id in ("ranged-critical", "ranged-fumble"):
        rules = rules.with_table(Table(id, "Wordy", rows))
    driver = OddsDriver().having(rules).tap("Copy a link")
    assert "letters, and the limit is 250,000" in driver.page.problem
    assert driver.platform.downloads == []

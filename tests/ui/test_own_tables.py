"""A referee's own tables, from the Rules screen: edited, made, pasted, given out and rolled."""

import base64
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from frontier import TABLES, Dice, table_text
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine.tables import coverage_faults
from frontier.ui.rules import rows
from tests.ui.driver import AppDriver

GRIM = """Grim criticals
01-50 Deep cut [+1d10]
51-90 Rings the skull [x2, knockout]
91-00 Through the heart [dead]"""
LOOT = "Loot\n1-5 2d10 credits\n6-10 A trap [loses 1d10]"
CRITICALS = "ranged-critical"


def own(driver):
    return {table.title: table_text(table) for table in rules_of(driver.campaign).tables}


def paste(driver, text, over=""):
    return driver.go(f"#/rules/paste/{over}".rstrip("/")).enter("pasted-table.text", text)


def editing(driver, row=None):
    driver.go(f"#/rules/edit/{CRITICALS}")
    return driver.tap(row) if row else driver


def field(path):
    return f"table:{CRITICALS}.{path}"


def players_view(driver):
    return driver.do("parts.fields.flip", "prefs.players_view")


def test_a_stock_row_gets_new_words_and_an_effect_from_chips(driver):
    editing(driver, "01").enter(field("rows.0.text"), "Through the eye")
    driver.tap("Remove: ").tap("Add an effect").tap("Dead").tap("Add Killed").tap("Save")
    assert own(driver)["Ranged critical"].splitlines()[1].endswith("Through the eye [dead]")
    assert "Own table" in driver.text
    assert "Through the eye Killed outright" in driver.text


def test_a_gap_and_an_overlap_are_shown_as_they_are_made_and_stop_the_save(driver):
    first = TABLES[CRITICALS].rows[0]
    editing(driver, "01").enter(field("rows.0.high"), "2")
    assert f"No row has 03–{first.high}." in driver.text
    driver.enter(field("rows.0.high"), first.high + 1)
    assert f"Two rows have {first.high + 1}." in driver.text
    driver.tap("Save")
    assert ("Two rows have" in driver.page.problem, own(driver)) == (True, {})
    driver.tap("Make them fit").tap("Save")
    saved = rules_of(driver.campaign).table(CRITICALS)
    assert (saved.rows[0].high, saved.rows[1].low) == (first.high + 1, first.high + 2)


def test_00_typed_on_percentile_dice_is_100(driver):
    last = len(TABLES[CRITICALS].rows) - 1
    editing(driver).do("rules.editor.open_row", CRITICALS, last)
    driver.enter(field(f"rows.{last}.high"), "99").enter(field(f"rows.{last}.high"), "00")
    assert "No row has" not in driver.text
    assert "backwards" not in driver.text


def test_the_odds_beside_the_editor_are_the_reference_figures(driver):
    paste(driver, GRIM, CRITICALS).tap("Edit it first").finish_jobs()
    assert "Laser rifle at 4 SEU, chance 55, level 2, against 45 Stamina" in driver.text
    figures = driver.text.partition("Stock Yours")[2].split()
    assert [figures[at] for at in (2, 6, 10)] == ["3.5%", "3.6%", "13.5"]
    assert own(driver) == {}


@pytest.mark.parametrize("id", TABLES)
def test_every_stock_table_opens_with_odds_equal_to_stock_and_saves_as_no_change(driver, id):
    driver.go(f"#/rules/edit/{id}").finish_jobs()
    assert ("Stock Yours" in driver.text) == any(row.effects for row in TABLES[id].rows)
    assert 'class="shown"' not in driver.front
    driver.tap("Save")
    assert (own(driver), driver.page.problem) == ({}, "")
    assert driver.page.route.page == TABLES[id].clause


def test_a_fumble_table_is_tried_on_what_it_does_to_the_attacker(driver):
    paste(driver, "1-10 Boom [dead]", "ranged-fumble").tap("Edit it first").finish_jobs()
    assert "Weapon out of order" in driver.text
    assert driver.text.partition("Attacker out or dead")[2].split()[1] == "9%"


def test_other_dice_keep_each_rows_chance(driver):
    paste(driver, GRIM, CRITICALS).tap("Edit it first").tap("d20").tap("Save")
    assert [line.split()[0] for line in own(driver)["Ranged critical"].splitlines()[1:]] == [
        "1-10",
        "11-18",
        "19-20",
    ]


@pytest.mark.parametrize("dice", ["d6", "d10", "d20", "2d6", "d100"])
def test_the_chip_of_the_tables_dice_is_lit(driver, dice):
    assert re.findall('aria-pressed="true"[^>]*>([^<]*)', editing(driver).tap(dice).front) == [dice]


def test_dice_too_small_for_the_rows_are_said_to_be_so(driver):
    driver.go("#/rules/edit/hit-location").tap("d6").tap("Make them fit")
    assert "too few totals" in driver.page.problem


def test_a_moved_row_keeps_its_share(driver):
    paste(driver, GRIM, CRITICALS).tap("Edit it first").tap("91").tap("Move up").tap("Save")
    assert own(driver)["Ranged critical"].splitlines()[2:] == [
        "51-60 Through the heart [dead]",
        "61-00 Rings the skull [x2, knockout]",
    ]


def test_back_to_stock_is_one_step_that_undoes(driver):
    paste(driver, GRIM, CRITICALS).tap("Keep").tap("Back to stock")
    assert own(driver) == {}
    assert list(own(driver.tap("Undo"))) == ["Ranged critical"]


def test_a_new_table_shares_its_dice_evenly_and_survives_a_reload_half_made(driver):
    driver.go("#/rules/new").enter("table.title", "Weather").enter("table.rows.0.text", "Dust")
    driver.tap("Add a row").tap("Save")
    assert driver.page.problem == "The row for 6–10 has no words."
    again = AppDriver(driver.platform, "#/rules")
    assert "Unsaved: Weather" in again.text
    again.go("#/rules/new").enter("table.rows.1.text", "Hail").tap("Save")
    assert own(again) == {"Weather": "Weather (1d10)\n1-5 Dust\n6-10 Hail"}
    assert "Unsaved" not in again.go("#/rules").text


def test_an_open_editor_writes_back_only_what_it_changed(driver):
    paste(driver, LOOT).tap("Keep").go("#/rules/edit/table-loot")
    driver.enter("table:table-loot.title", "Spoils")
    paste(driver, "1-9 Dust\n10 Gold", "table-loot").tap("Keep")
    driver.go("#/rules/edit/table-loot").tap("Save")
    assert own(driver) == {"Spoils": "Spoils (1d10)\n1-9 Dust\n10 Gold"}


def test_an_ambiguous_paste_names_its_line_and_stays_to_be_mended(driver):
    paste(driver, "1-5 Dust\n5-10 Gold")
    assert "Line 1 and line 2: two rows have 5." in driver.text
    assert "Keep" not in dict(driver.buttons())
    assert "5-10 Gold" in AppDriver(driver.platform, "#/rules/paste").text


def test_a_file_as_windows_saves_it_is_previewed_before_it_is_kept(driver):
    data = LOOT.replace("\n", "\r\n").encode("utf-16")
    driver.go("#/rules/paste").do("rules.paste.choose_file", 99, base64.b64encode(data).decode())
    assert ("Loot 2 rows on 1d10" in driver.text, own(driver)) == (True, {})
    driver.do("rules.paste.choose_file", 1_000_001, "")
    assert "at most 1 MB" in driver.page.problem
    assert list(own(driver.tap("Keep"))) == ["Loot"]


def test_a_name_that_is_taken_is_refused_and_the_paste_is_not_lost(driver):
    paste(driver, LOOT).tap("Keep")
    paste(driver, LOOT.upper()).tap("Keep")
    assert "already a table called" in driver.page.problem
    driver.enter("pasted-table.title", "More loot").tap("Keep")
    assert list(own(driver)) == ["Loot", "More loot"]


def test_a_row_rolls_on_another_table_by_its_title_and_dice_in_words_are_rolled(driver):
    paste(driver, LOOT).tap("Keep")
    paste(driver, "Desert\n1-5 Sand\n6-10 1d6 raiders [roll on LOOT]").tap("Keep")
    assert "Roll on Loot" in driver.text
    driver.tap("Roll on this table").key_in(7, 2, 4, 13)
    entry = driver.history.latest
    assert entry.title == "Table: Desert (own table)"
    assert [(each.by, each.headline) for each in entry.verdicts] == [
        ("", "4 raiders"),
        ("Loot (own table)", "13 credits"),
    ]


def test_a_loop_is_refused_by_name_and_a_table_in_use_is_not_deleted(driver):
    paste(driver, LOOT).tap("Keep")
    paste(driver, "Desert\n1-10 Raiders [roll on loot]").tap("Keep")
    paste(driver, "1-10 A map [roll on desert]", "table-loot")
    assert "That would never end" in driver.text
    assert all(name in driver.text.partition("never end")[2] for name in ("Loot", "Desert"))
    driver.go("#/rules/table-loot").tap("Delete")
    assert driver.page.problem == "Desert still rolls on Loot."


def test_the_players_see_nothing_of_a_secret_table(driver):
    paste(driver, "Traitors\n1-10 The cook").tap("Secret").tap("Keep")
    driver.tap("Roll on this table").key_in(3)
    assert "Secret roll: Traitors" in driver.text
    players_view(driver)
    pages = ("rules", "rules/table-traitors", "rules/edit/table-traitors", "rules/screen", "log")
    for page in pages:
        text = driver.go(f"#/{page}").finish_jobs().text
        assert not {"Traitors", "cook"} & set(text.split()), page
    assert "Traitors" not in driver.do("rules.rolling.tables").text
    assert "Nothing matches" in driver.go("#/rules").enter("rules.query", "cook").text


def test_one_roll_on_an_open_table_can_be_secret(driver):
    paste(driver, LOOT).tap("Keep").tap("In secret").key_in(9)
    assert "Secret roll: Loot" in driver.text
    assert "Secret roll" not in players_view(driver).go("#/log").finish_jobs().text


def test_in_a_fight_a_rows_effects_befall_whoever_is_chosen(driver):
    paste(driver, LOOT).tap("Keep").go("#/fight").tap("Try the sample ambush")
    driver.tap("Fight menu").tap("Roll on a table")
    driver.enter("table-roll.who", driver["Kesh"].id).tap("Loot").key_in(8, 6)
    assert driver["Kesh"].hurt == 6
    assert "A trap" in driver.text


def test_on_its_page_a_rolled_row_befalls_those_ticked_with_dice_for_each(driver):
    paste(driver, LOOT).tap("Keep").tap("Roll on this table").key_in(2, 11)
    assert "whom it befalls" not in driver.text
    driver.tap("Roll on this table").key_in(8).tap("Choose whom it befalls").tap("Apply")
    assert driver.page.problem == "Tick whoever it befalls."
    driver.tap("Kesh").tap("Oolo").tap("Apply").key_in(6, 3)
    assert (driver["Kesh"].hurt, driver["Oolo"].hurt) == (6, 3)
    assert "Loses 6 Stamina" in driver.text
    assert driver.tap("Undo")["Kesh"].hurt == 0
    assert "Choose whom it befalls" in driver.text


def test_the_row_of_a_table_led_to_befalls_somebody_and_a_secret_roll_stays_secret(driver):
    paste(driver, LOOT).tap("Keep")
    paste(driver, "Rooms\n1-5 Empty\n6-10 A chest [roll on loot]").tap("Keep")
    driver.tap("In secret").key_in(7, 8).tap("Choose whom").tap("Kesh").tap("Apply").key_in(4)
    assert driver["Kesh"].hurt == 4
    assert driver.history.latest.referee_only


def test_a_weapon_given_a_table_rolls_its_criticals_there_until_it_is_taken_back(driver):
    paste(driver, GRIM).tap("Keep").tap("Give it to").tap("Use it")
    assert "Rolled for Laser rifle criticals" in driver.text
    assert (
        "Grim criticals (own table) For Laser rifle criticals" in driver.go("#/rules/screen").text
    )
    driver.do("party.sheet.attack", "sample-human", "laser-rifle").tap("Roll attack")
    driver.key_in(1)
    while not driver.session.question.title.startswith("Grim criticals (own table)"):
        driver.tap("Roll this one")
    driver.key_in(95)
    assert "through the heart" in driver.text
    driver.go("#/rules/table-grim-criticals").tap("Stop using it")
    assert rules_of(driver.campaign).table_uses == ()


def test_the_control_table_is_offered_empty_until_it_is_filled_in(driver):
    assert "Vehicle Control Table Empty" in driver.go("#/rules").text
    paste(driver, "1-5 Skids\n6-10 Rolls over [loses 2d10]", "vehicle-control").tap("Keep")
    assert rules_of(driver.campaign).table("vehicle-control").title == "Vehicle Control Table"
    assert "Empty: fill it in" not in driver.go("#/rules").text


def test_a_changed_table_is_marked_on_the_referees_screen_and_found_by_its_words(driver):
    paste(driver, GRIM, CRITICALS).tap("Keep")
    assert "Ranged critical (own table)" in driver.go("#/rules/screen").text
    assert "Own table" in driver.go("#/rules").enter("rules.query", "rings skull").text


DICE = st.sampled_from([Dice(1, 10), Dice(1, 20), Dice(2, 6), Dice(1, 100), Dice(3, 6, 2)])
TOTALS = st.integers(-5, 120)


@given(st.lists(st.builds(rows.DraftRow, TOTALS, TOTALS), min_size=1, max_size=10), DICE, DICE)
def test_any_rows_can_be_made_to_fit_any_dice_with_room_for_them(drafted, was, dice):
    drafted = tuple(replace(row, text=str(at)) for at, row in enumerate(drafted))
    fits = [rows.fitted(drafted, dice, at) for at in (None, *range(len(drafted)))]
    for fitted in (*fits, rows.on_dice(drafted, was, dice)):
        assert not list(coverage_faults(((row.low, row.high) for row in fitted), dice))
        assert [row.text for row in fitted] == [row.text for row in drafted]

"""The page on which stat blocks are pasted, previewed and corrected."""

import base64
import re

import pytest

from frontier.campaign.starfrontiers.bestiary import Creature
from frontier.campaign.starfrontiers.combatants import running
from frontier.campaign.starfrontiers.state import Role, roster_of
from frontier.engine import Dice
from frontier.starfrontiers.blocks.reading import MAX_TEXT
from frontier.starfrontiers.gear.ailments import Ailment
from frontier.ui.party.paste_form import PastedBlocksForm
from tests.pump_house import PAGE

RAIDER = "Raider (RW 45, M 30, PS 3, IM 5, RS 45, STA 50)"
LOOKOUT = "Lookout (RW 35, M 25, IM 4, RS 40, STA 30)"
BOTH = f"{RAIDER}\n{LOOKOUT}\n"
TEXT = "pasted-blocks.text"
STAMINA = "block-1.abilities.stamina"


@pytest.fixture
def pasted(driver):
    return driver.go("#/fight").tap("Paste stat blocks").enter(TEXT, BOTH)


def kept(driver):
    return {each.character.name: each for each in driver.campaign.all(Creature).values()}


def open_file(driver, content):
    return driver.do("party.paste.choose_file", len(content), base64.b64encode(content).decode())


def test_the_preview_shows_each_number_with_its_words_and_keeps_nothing(pasted):
    assert "2 blocks found" in pasted.text
    assert "Ranged RW 45" in pasted.text
    assert "Stamina STA 30" in pasted.text
    assert not kept(pasted)


def test_the_preview_says_when_a_block_gives_no_species(pasted):
    assert "Raider no species given, so Human" in pasted.text
    pasted.enter(TEXT, RAIDER.replace("Raider", "Raider (Vrusk)"))
    assert "Raider Vrusk Leave out" in pasted.text


def test_fighting_them_starts_a_fight_and_keeps_them_in_one_undo_step(pasted):
    before = pasted.records
    pasted.enter("pasted-blocks.source", " Dust  Run, p. 4").taps("More: Raider", "Fight them")
    assert pasted.side(1) == ["Raider 1", "Raider 2", "Lookout"]
    assert len(pasted.side(0)) == 4
    assert kept(pasted)["Raider"].source == "Dust Run, p. 4"
    assert pasted.draft(PastedBlocksForm).text == ""
    assert pasted.tap("Undo").records == before


def test_they_join_the_side_that_was_chosen_in_a_running_fight(driver):
    driver.start_fight().taps("Add combatants", "Party", "Paste stat blocks")
    driver.enter(TEXT, RAIDER).taps("Fight them")
    assert driver.side(0)[-1] == "Raider"


def test_keeping_starts_no_fight_and_stays_for_the_next_page(pasted):
    pasted.taps("Keep in bestiary")
    assert set(kept(pasted)) == {"Raider", "Lookout"}
    assert not running(pasted.campaign)
    assert "Or open a text file" in pasted.text


def test_a_block_that_is_kept_already_is_refused_and_the_text_stays(pasted):
    pasted.taps("Keep in bestiary").enter(TEXT, RAIDER).tap("Keep in bestiary")
    assert pasted.page.problem == "The bestiary has Raider already."
    assert pasted.draft(PastedBlocksForm).text == RAIDER


def test_the_party_gets_one_of_each_in_one_undo_step(driver):
    before = driver.records
    driver.go("#/party").taps("Add character", "Paste stat blocks").enter(TEXT, BOTH)
    driver.enter("block-1.name", "Kesh").enter(STAMINA, "2d10+100").taps(
        "More: Kesh", "Add to party"
    )
    namesake, lookout = roster_of(driver.campaign, Role.PARTY)[4:]
    assert (namesake.name, lookout.name) == ("Kesh (2)", "Lookout")
    assert 102 <= namesake.stamina <= 120
    assert namesake.printed.stamina is None
    assert driver.tap("Undo").records == before


def test_a_block_left_out_goes_nowhere_and_one_with_no_count_is_only_kept(pasted):
    pasted.enter(TEXT, f"{BOTH}Cook (M 20, RS 30, STA 25)").enter("block-2-count", "0")
    pasted.taps("Leave out Cook", "Leave out Raider", "Put back Raider")
    assert "3 blocks found, 1 left out" in pasted.text
    assert pasted.taps("Fight them").side(1) == ["Raider"]
    assert set(kept(pasted)) == {"Raider", "Lookout"}


@pytest.mark.parametrize("typed", ["", "many", "-1", "201"])
def test_a_count_must_be_a_number_within_its_limits(pasted, typed):
    assert "from 0 to 200" in pasted.enter("block-1-count", typed).page.problem


def test_corrections_and_additions_reach_the_fight(pasted):
    pasted.enter("block-1.name", " Red  Vey ").enter("block-1.printed.ranged", "65%")
    pasted.enter("block-1.weapons.99.weapon", "Laser pistol").enter("block-1.suit", "Skeinsuit")
    assert "RW 45 corrected" in pasted.text
    vey = pasted.taps("Fight them")["Red Vey"]
    assert (vey.printed.ranged, vey.suit) == (65, "skeinsuit")
    assert vey.carried("laser-pistol").loaded == 20


def test_what_a_creatures_text_leaves_out_can_be_added(pasted):
    pasted.enter(TEXT, "Adder (MV Slow; IM 6; RS 60; STA 30; ATT 60; DM 1d10 bite; SA see below)")
    pasted.enter("block-1.attacks.0.ailment", "s5/t3")
    pasted.enter("block-1.natural_defences.immune", "needlers, Acid").taps("Fight them")
    adder = pasted["Adder"]
    assert adder.attacks[0].ailment == Ailment.parse("S5/T3")
    assert adder.natural_defences.immune == ("needle", "acid")


def test_an_addition_lapses_with_the_attack_that_it_was_for(pasted):
    pasted.enter(TEXT, "Adder (MV Slow; IM 6; RS 60; STA 30; ATT 60; DM 1d10 bite)")
    pasted.enter("block-1.attacks.0.ailment", "S5/T3").enter("block-1.natural_defences.half", "?")
    pasted.enter(TEXT, "Adder (RW 45, RS 60, STA 30)").enter("block-1.species", "Vrusk")
    adder = pasted.taps("Fight them")["Adder"]
    assert (adder.attacks, adder.species) == ((), "vrusk")


def test_a_paste_past_the_limit_is_refused_and_what_was_there_is_not_taken_for_it(pasted):
    assert "1,000,000" in pasted.enter(TEXT, "x" * (MAX_TEXT + 1)).platform.spoken[-1]
    assert pasted.tap("Fight them").page.problem.startswith("Mend the marked field first.")


def test_a_doubt_is_shown_until_its_value_is_given(pasted):
    assert "Weapon is missing" in pasted.enter(TEXT, f"{RAIDER} He owes Vey money.").text
    assert "Kept as notes He owes Vey money." in pasted.text
    assert "Weapon is missing" not in pasted.enter("block-1.weapons.99.weapon", "Knife").text


def test_every_value_that_is_shown_can_be_typed_over_with_anything(pasted):
    pasted.enter(TEXT, PAGE)
    fields = re.findall(r'<(?:input|select) id="(block-[0-9]\.[^"]*)"', pasted.front)
    assert len(fields) > 60
    for field in fields:
        for typed in ("", "<b>", "7"):
            assert not pasted.enter(field, typed).page.problem
    assert "<b>" not in pasted.front.partition("</textarea>")[2]


def test_stamina_can_be_corrected_to_dice_and_back(pasted):
    pasted.enter(STAMINA, "3d10").enter(STAMINA, "50").enter("block-2.abilities.stamina", "2D10")
    pasted.taps("Keep in bestiary")
    assert kept(pasted)["Raider"].character.printed.stamina is None
    assert kept(pasted)["Lookout"].character.printed.stamina == Dice(2)


def test_a_bad_correction_stays_in_its_field_and_holds_up_every_action(pasted):
    pasted.enter("block-1.printed.melee", "1000")
    assert 'value="1000"' in pasted.front
    assert pasted.platform.spoken[-1].startswith("Melee")
    for action in ("Fight them", "Keep in bestiary", "Add to party"):
        assert pasted.tap(action).page.problem.startswith("Mend the marked field of Raider first.")
    assert pasted.enter("block-1.printed.melee", "100").taps("Fight them").side(1)


def test_the_text_and_every_choice_survive_a_reload(pasted):
    pasted.enter(STAMINA, "77").taps("More: Raider", "Leave out Lookout")
    again = pasted.reloaded("#/party/paste").taps("Fight them")
    assert [again[name].stamina for name in again.side(1)] == [77, 77]


def test_a_correction_outlasts_edits_to_the_text_but_not_to_its_own_words(pasted):
    pasted.enter(STAMINA, "77").enter("block-1.printed.ranged", "60")
    pasted.enter(TEXT, "nothing for now").enter(
        TEXT, f"{LOOKOUT}\n{RAIDER.replace('RW 45', 'RW 5')}"
    )
    raider = pasted.taps("Fight them")["Raider"]
    assert (raider.stamina, raider.printed.ranged) == (77, 5)


def test_blocks_of_one_name_are_corrected_apart(pasted):
    pasted.enter(TEXT, f"{RAIDER}\n{RAIDER}").enter(STAMINA, "77").taps("Fight them")
    assert [pasted[name].stamina for name in pasted.side(1)] == [77, 50]


def test_a_refusal_names_the_cause_and_leaves_the_text_to_be_mended(pasted):
    pasted.enter(TEXT, "The door is locked.")
    assert "No stat block" in pasted.text
    assert "The door is locked.</textarea>" in pasted.front
    assert not [label for label, _ in pasted.buttons() if label.startswith("Fight them")]


def test_a_long_paste_is_shown_a_page_at_a_time_but_kept_whole(pasted):
    pasted.enter(TEXT, "\n".join(f"Raider {n} (RW 45, RS 45, STA {n})" for n in range(1, 31)))
    assert "18 not shown" in pasted.text
    assert "6 not shown" in pasted.tap("Show more").text
    assert len(kept(pasted.taps("Keep in bestiary"))) == 30


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_as_windows_saves_it(pasted, encoding):
    open_file(pasted.tap("Clear the text"), BOTH.replace("\n", "\r\n").encode(encoding))
    assert pasted.taps("Fight them").side(1) == ["Raider", "Lookout"]


def test_a_file_that_is_empty_or_too_big_is_refused_and_the_draft_stays(pasted):
    assert pasted.do("party.paste.choose_file", MAX_TEXT + 1, "").page.problem.count("1 MB")
    assert open_file(pasted, b"\r\n").page.problem
    assert pasted.draft(PastedBlocksForm).text == BOTH


def test_the_players_have_no_way_to_it_and_never_see_the_draft(pasted):
    pasted.players_view()
    assert "Paste stat blocks" not in pasted.tap("Add character").tap("Close").go("#/fight").text
    assert "Paste stat blocks" not in pasted.go("#/party").tap("Add character").text
    assert "Raider" not in pasted.tap("Close").go("#/party/paste").text
    assert "Paste stat blocks" not in pasted.go("#/fight").tap("Start a fight").text

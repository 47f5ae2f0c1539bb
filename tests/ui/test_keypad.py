"""The dialog that asks for real dice and for decisions."""

import pytest

from tests.ui.driver import AppDriver, words


@pytest.fixture
def driver():
    """A laser pistol at 3 SEU, with a chance of 23, waiting for its roll to hit."""
    return AppDriver().tap("Real dice").tap("Roll attack")


def asked(driver):
    return driver.session.question.why.label


def type_in(driver, text):
    """As on a keyboard."""
    return driver.do("parts.numbers.press", text).tap("Enter")


def taps(driver, *names):
    for name in names:
        driver.tap(name)
    return driver


def totals(driver):
    return [step.answer.total for step in driver.session.waiting.steps]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2", "3d10 gives 3 to 30, not 2."),
        ("31", "3d10 gives 3 to 30, not 31."),
        ("5+5", "That is 2 dice, and this roll is 3d10."),
        ("5+11+1", "1d10 gives 1 to 10, not 11."),
    ],
)
def test_a_result_that_cannot_occur_is_refused_in_the_dialog(driver, text, message):
    type_in(driver.key_in(11), text)
    assert message in words(driver.front)
    assert asked(driver) == "Damage"


def test_a_refused_number_is_cleared_but_a_sum_is_kept_to_be_mended(driver):
    assert type_in(driver.key_in(11), "31").typed == ""
    assert type_in(driver, "5+5").typed == "5+5"
    assert "Loses 20 Stamina" in type_in(driver, "+0").text


def test_double_zero_is_a_hundred(driver):
    driver.tap("00")
    assert asked(driver) == "Ranged fumble"


def test_erase_takes_off_one_digit(driver):
    assert driver.do("parts.numbers.press", "19").tap("Erase").typed == "1"


def test_a_d100_enters_itself_at_two_digits_and_a_d10_at_one(driver):
    assert totals(taps(driver, "0")) == []
    assert totals(taps(driver, *"31935")) == [3, 19, 35]
    assert "for 10 days" not in taps(driver, *"20").text
    assert "for 10 days" in taps(driver, "1", "0").text


@pytest.mark.parametrize("total", range(4, 31))
def test_a_sum_takes_only_its_digits(driver, total):
    assert totals(taps(driver, *"03", *str(total))) == [3, total]


@pytest.mark.parametrize(("then", "total"), [("Enter", 3), ("0", 30)])
def test_the_lowest_sum_waits_since_it_may_become_the_highest(driver, then, total):
    assert taps(driver, *"033").typed == "3"
    assert totals(driver.tap(then)) == [3, total]


def test_each_die_is_one_tap_and_can_be_erased(driver):
    assert taps(driver, *"03", "Each die", "7", "4").typed == "7+4+"
    assert taps(driver, "Erase", "10").typed == "7+10+"
    assert totals(driver.tap("1")) == [3, 18]


def test_each_die_can_be_switched_off_again_or_chosen_after_the_first(driver):
    assert totals(taps(driver, *"03", "Each die", "Each die", "7")) == [3, 7]
    assert totals(taps(driver, "Step back", "2", "Each die", "5", "6")) == [3, 13]


def test_a_tapped_sum_that_cannot_occur_is_refused_at_once(driver):
    assert "3d10 gives 3 to 30, not 31." in words(taps(driver, *"0331").front)
    assert totals(taps(driver, *"21")) == [3, 21]


def test_enter_from_habit_and_a_digit_too_many_do_nothing(driver):
    assert totals(taps(driver, *"11", "Enter")) == [11]
    assert not driver.page.problem
    done = taps(driver, *"17").platform.html
    assert driver.do("shell.keypad.enter").do("shell.keypad.press", 4).platform.html == done


def test_stepping_back_goes_one_roll_at_a_time_and_then_cancels(driver):
    driver.key_in("03", 19)
    assert asked(driver.tap("Step back")) == "Damage"
    assert asked(driver.tap("Step back")) == "To hit"
    assert "<dialog" not in driver.tap("Step back").platform.html
    assert driver.history.latest is None


def test_roll_this_one_for_me_answers_one_roll_and_roll_the_rest_all(driver):
    driver.key_in("03").tap("Roll this one for me")
    assert asked(driver) == "Hit location"
    driver.tap("Roll the rest")
    assert driver.history.latest.verdicts[0].headline.startswith("Critical hit")
    assert asked(driver.tap("Roll attack")) == "To hit"


def test_a_reload_resumes_at_the_same_question(driver):
    again = AppDriver(driver.key_in("03", 19).platform)
    assert asked(again) == "Hit location"
    assert "Loses 19 Stamina" in again.key_in(95).text


def test_a_row_can_be_picked_in_place_of_its_roll(driver):
    assert "Fumble: jam" in driver.key_in(97, "Jam").text


def test_an_empty_description_is_refused(driver):
    driver.key_in(97).enter("own-words.text", "  ").tap("Use these words")
    assert "Say what happens" in words(driver.front)
    assert asked(driver) == "Ranged fumble"


def test_cancelling_a_change_puts_the_result_back(driver):
    driver.key_in(11, 17).tap("Change")
    assert asked(driver) == "To hit"
    assert "Loses 17 Stamina" in driver.tap("Cancel").text


def test_those_caught_by_a_stray_grenade_are_ticked_on_and_off(driver):
    driver.tap("Cancel").tap("All weapons").tap("Frag").tap("Roll attack").key_in(97, 95)
    driver.tap("Attacker").tap("Target").tap("1 character").key_in(40, 46)
    lines = driver.history.latest.verdicts[0].lines
    assert [line.name for line in lines if line.text == "Loses 40 Stamina"] == ["Target"]


def test_a_tables_rows_are_offered_with_their_rolls(driver):
    driver.key_in("03", 12)
    labels = [label for label, _ in driver.buttons()]
    assert any(label.startswith("Left leg") and label.endswith("31–40") for label in labels), labels


def test_a_decision_with_one_option_takes_no_tap_but_can_still_be_described():
    driver = AppDriver().tap("Real dice").tap("Check").tap("Medical").tap("Roll check").key_in(3)
    assert "Critical success: on a roll" in driver.text
    driver.do("shell.keypad.reopen", driver.history.latest.throws[-1].key)
    driver.enter("own-words.text", "No scar").tap("Use these words")
    assert "No scar" in driver.text
    assert not driver.session.waiting


def test_the_keypad_says_what_is_at_stake(driver):
    driver.key_in("03", 20, 85)
    assert "30 or less: failing" in driver.text

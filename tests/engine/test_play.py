from random import Random

import pytest

from frontier.engine import (
    D10,
    Answer,
    Described,
    Dice,
    Given,
    InputError,
    Option,
    RollPurpose,
    app_dice,
    play,
    unattended,
)
from tests.engine.weather import RAIN, SUN, WEATHER

BITE = RollPurpose("bite", "Bite", "", yes="A fish", no="Nothing")
WEIGHT = RollPurpose("weight", "Weight", "")
DINNER = RollPurpose("dinner", "Dinner", "")
FRY, STEW = Option("fry", "Fry it"), Option("stew", "Stew it")


def fishing(ask):
    """A bite, the weather, a weight that depends on the weather, and a decision."""
    if not ask.check(BITE, chance=60):
        return None
    weather = ask.table(WEATHER)
    weight = ask.total(WEIGHT, Dice(2 if weather is RAIN else 1, 10, 3))
    return weather, weight, ask.choose(DINNER, [FRY, STEW])


def supper(ask):
    """The suggestion follows from the roll."""
    return ask.choose(DINNER, [FRY, STEW] if ask.table(WEATHER) is SUN else [STEW, FRY])


def retyped(rule, played, step, total):
    return play(rule, [*played.answers, played.steps[step].question.rolled(total)])


def test_a_rule_stops_at_its_first_unanswered_question():
    played = play(fishing, then=Given(60))
    assert (played.question.title, played.result, len(played.steps)) == ("Weather", None, 1)
    with pytest.raises(InputError, match=r"Next is “Weather” \(d100\)"):
        played.finished()


def test_a_rule_may_finish_with_nothing():
    assert play(fishing, then=Given(61)).finished() is None


def test_each_step_records_its_dice_face_chance_and_meaning():
    played = play(fishing, then=Given(7, "00", 12, "stew"))
    assert played.finished() == (RAIN, 15, STEW)
    assert [str(step) for step in played.steps] == [
        "Bite (d100) 07 against 60 → A fish",
        "Weather (d100) 00 → Rain",
        "Weight (2d10) 12",
        "Dinner → Stew it",
    ]


def test_changing_an_early_answer_keeps_the_later_ones_that_fit():
    played = play(fishing, then=Given(7, 10, 4, "stew"))
    assert retyped(fishing, played, 1, 20).finished() == (SUN, 7, STEW)


def test_an_answer_for_other_dice_is_asked_again_and_the_rest_are_kept():
    played = play(fishing, then=Given(7, 10, 4, "stew"))
    rain = played.steps[1].question.rolled(90)
    assert play(fishing, [*played.answers, rain]).question.dice == Dice(2)
    again = play(fishing, [*played.answers, rain], then=Given(15))
    assert again.finished() == (RAIN, 18, STEW)


def test_answers_that_are_no_longer_asked_for_are_dropped():
    played = play(fishing, then=Given(7, 10, 4))
    assert len(retyped(fishing, played, 0, 99).answers) == 1


def test_a_decision_is_asked_again_when_a_changed_roll_changes_its_suggestion():
    played = play(supper, then=Given(10, "fry"))
    assert retyped(supper, played, 0, 20).finished() == FRY
    assert retyped(supper, played, 0, 90).question.suggested == ("stew",)


@pytest.mark.parametrize(
    "content", [{"total": 101}, {"total": 0}, {"picked": ("sun",)}, {"described": "Hm"}, {}]
)
def test_a_stored_answer_that_does_not_fit_is_asked_again(content):
    question = play(fishing).question
    assert play(fishing, [Answer(question.key, **content)]).question == question


def test_the_same_roll_asked_twice_takes_two_answers():
    def twice(ask):
        return ask.total(WEIGHT, D10), ask.total(WEIGHT, D10)

    assert play(twice, play(twice, then=Given(3, 8)).answers).finished() == (3, 8)


def test_each_part_keeps_its_own_answers_when_an_earlier_part_changes():
    def two_casts(ask):
        weights = []
        for number in "12":
            ask.part(number, f"Cast {number}")
            weights.append(ask.check(BITE, chance=60) and ask.total(WEIGHT, D10))
        return weights

    played = play(two_casts, then=Given(1, 3, 1, 8))
    assert [step.question.part for step in played.steps] == ["Cast 1", "Cast 1", "Cast 2", "Cast 2"]
    assert retyped(two_casts, played, 0, 99).finished() == [False, 8]


def test_a_key_does_not_depend_on_wording():
    def worded(label):
        return lambda ask: ask.total(
            RollPurpose("weight", label, ""), D10, who=Option("ada", label)
        )

    assert play(worded("New"), play(worded("Old"), then=Given(6)).answers).finished() == 6


def test_the_apps_dice_throw_every_roll_and_stop_at_a_decision():
    played = play(supper, then=app_dice(Random(1)))
    (answer,) = played.answers
    assert (played.question.title, answer.faces) == ("Dinner", (answer.total,))


def test_unattended_play_takes_the_suggestion():
    played = play(lambda ask: ask.choose(DINNER, [STEW, FRY]), then=unattended(Random(1)))
    assert played.finished() == STEW


def test_a_choice_of_one_and_a_flat_number_are_not_asked():
    played = play(lambda ask: (ask.choose(DINNER, [FRY]), ask.total(WEIGHT, Dice(0, bonus=4))))
    assert (played.finished(), played.steps) == ((FRY, 4), ())


@pytest.mark.parametrize(
    ("ids", "chosen", "meaning"),
    [((), (), "Nobody"), (("stew", "fry"), (FRY, STEW), "Fry it, Stew it")],
)
def test_any_number_may_be_chosen_of_many(ids, chosen, meaning):
    played = play(
        lambda ask: ask.choose_many(DINNER, [FRY, STEW], suggested=[FRY]),
        then=lambda question: question.picked(*ids),
    )
    assert (played.finished(), played.steps[0].meaning) == (chosen, meaning)


def test_a_table_can_be_picked_from_or_described():
    def weather(ask):
        return ask.table(WEATHER)

    question = play(weather).question
    assert play(weather, [question.picked("rain")]).finished() is RAIN
    assert play(weather, [question.described(" Frogs ")]).finished() == Described("Frogs")


@pytest.mark.parametrize(
    ("rolls", "answer", "message"),
    [
        ([], lambda question: question.rolled(101), "gives 1 to 100, not 101"),
        ([], lambda question: question.rolled(""), "Enter what the dice show"),
        ([], lambda question: question.picked("sun"), "a roll"),
        ([], lambda question: question.described("A boot"), "can't be described"),
        ([1], lambda question: question.picked("snow"), "one of: sun, rain"),
        ([1], lambda question: question.picked("sun", "rain"), "one of: sun, rain"),
        ([1], lambda question: question.described("  "), "Say what happens"),
        ([1], lambda question: question.described("a" * 301), "up to 300"),
    ],
)
def test_an_answer_that_does_not_fit_its_question_is_refused(rolls, answer, message):
    question = play(fishing, then=Given(*rolls)).question
    with pytest.raises(InputError, match=message):
        answer(question)


def test_a_decision_is_not_rolled():
    with pytest.raises(InputError, match="a choice, not a roll"):
        play(supper, then=app_dice(Random(1))).question.rolled(1)


def test_an_impossible_given_die_names_its_roll():
    with pytest.raises(InputError, match="Weight: 1d10 gives 1 to 10, not 11"):
        play(fishing, then=Given(1, 1, 11))

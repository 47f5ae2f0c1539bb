"""The Fight screen once combatants have fallen."""

from frontier.campaign.starfrontiers.combatants import line_up
from frontier.starfrontiers.people.wounds import Death


def fell_the_last_guard(fight):
    fight.give("Guard 2", death=Death()).give("Guard 3", death=Death()).give("Guard 1", hurt=39)
    assert "End the fight" not in fight.text
    return fight.attack("Kesh", "Guard 1", dice=[11, 9])


def test_with_one_side_standing_the_main_action_ends_the_fight(fight):
    assert fell_the_last_guard(fight).turn == "Turn 1 Won by Party"
    assert not any(name.startswith(("Group attack", "Attack")) for name, _ in fight.buttons())
    assert not line_up(fight.taps("End the fight").campaign)


def test_the_referee_can_play_on_after_a_win(fight):
    assert fell_the_last_guard(fight).taps("Next turn").rolls(9).turn == "Turn 2 Won by Party"
    assert fight.taps("Kesh", "Oolo").go_button.startswith("Attack")


def test_a_fight_that_still_lacks_opponents_is_not_won(driver):
    assert "End the fight" not in driver.go("#/fight").tap("Start a fight").go("#/fight").text


def test_the_turns_to_revive_a_copy_are_only_under_its_dots(fight):
    assert "Dead" in fell_the_last_guard(fight).result
    assert "staydose" not in fight.result + fight.row("Guard 1")
    assert "staydose within 10 turns" in fight.taps("More for Guard 1").text


def test_the_turns_to_revive_one_of_the_party_are_in_the_result_and_the_row(fight):
    fight.give("Kesh", hurt=44).attack("Guard 1", "Kesh", dice=[11, 9])
    assert "staydose within 10 turns" in fight.result
    assert "staydose within 10 turns" in fight.row("Kesh")


def test_the_dice_button_shows_both_initiative_rolls(fight):
    assert "Dice 9, 1" in fight.result


def test_those_who_surrender_count_as_out_until_one_fights_on(fight):
    for guard in ("Guard 1", "Guard 2", "Guard 3"):
        fight.taps(f"More for {guard}", "Surrenders")
    assert fight.turn == "Turn 1 Won by Party"
    assert fight.taps("More for Guard 2", "Fights on").turn == "Turn 1 Party to act"

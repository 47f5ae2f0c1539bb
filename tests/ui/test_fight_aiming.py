"""What the attack that is lined up keeps, what it lets go, and what it warns of."""

from frontier.starfrontiers.gear.weapons import Carried


def test_a_weapon_taken_off_the_sheet_is_gone_from_the_form_the_plan_and_the_row(fight):
    fight.attack("Marit", "Guard 1", dice=[77]).give("Marit", weapons=(Carried("knife"),))
    assert "Knife" in fight.row("Marit")
    assert "Marit attacks Guard 1: Knife" in fight.taps("Attack").rolls(77).result
    fight.attack("Kesh", "Guard 1", dice=[77]).next_turn().give("Kesh", weapons=())
    assert "Bare hands" in fight.taps("Kesh").aim


def test_the_selection_does_not_carry_into_the_next_fight(fight):
    fight.taps("Marit", "Guard 1", "Fight menu", "End the fight", "Start a fight", "Done")
    assert "Tap an attacker, then a target." in fight.reloaded().text


def test_one_off_choices_outlast_a_cancelled_roll_and_not_a_finished_one(fight):
    fight.taps("Marit", "Guard 1", "Marit →", "Careful aim", "More: Other", "Telescopic", "Attack")
    assert fight.taps("Cancel").go_button == "Attack chance 80"
    fight = fight.taps("Attack").reloaded().rolls(88)
    assert fight.go_button == "Attack chance 60"
    assert fight.reloaded().taps("Marit").aim.count("telescopic sight") == 1


def test_a_final_chance_serves_one_roll_of_the_apps_dice(fight):
    fight.taps("Real dice", "Marit", "Marit →", "Bare hands", "Guard 1")
    fight.enter("fight.order.situation.final_chance", "90").taps("Attack chance 90").rolls()
    assert fight.go_button == "Attack chance 30"


def test_more_targets_are_added_to_one_that_was_remembered(fight):
    fight.attack("Kesh", "Burst", "Guard 1", dice=[88]).next_turn().taps("Kesh")
    assert "tap more targets" in fight.aim
    assert fight.taps("Guard 2").aim.startswith("Kesh → Guard 1, Guard 2 ")
    assert fight.taps("Kesh →", "Guard 3", "Done").aim.startswith(
        "Kesh → Guard 1, Guard 2, Guard 3"
    )
    assert fight.taps("Kesh", "Kesh", "Marit").aim.startswith("Marit → tap a target")


def test_a_second_attack_in_a_turn_is_warned_of(fight):
    fight.attack("Marit", "Guard 1", dice=[77])
    assert "Marit has already acted this turn." in fight.aim
    assert "already acted" not in fight.next_turn().taps("Marit").text


def test_an_attack_by_the_surprised_is_warned_of_singly_and_in_a_group(setup):
    setup.taps("Surprise", "Surprised: Opponents", "Roll initiative").rolls(5)
    assert "Guard 1 is surprised, and may only move or take cover." in setup.taps("Guard 1").text
    assert "Guard 2 is surprised" in setup.taps("Group attack: Opponents", "Guard 2").text


def test_a_second_shot_that_the_form_drops_is_told(fight):
    fight.taps("Kesh", "Guard 1", "Kesh →", "2", "Burst")
    assert "Auto rifle: 1 shot in a burst, where 2 were set." in fight.text
    assert "were set" not in fight.taps("Short").text
    fight.taps("Done", "Marit", "Marit", "Kesh", "Marit", "Marit →", "2", "Knife")
    assert "Knife: 1 blow, where 2 were set." in fight.text


def test_a_second_shot_that_the_clip_cannot_pay_for_is_told_before_and_after(fight):
    fight.give("Marit", weapons=(Carried("laser-rifle", 5),))
    fight.taps("Marit", "Guard 1", "Marit →", "2")
    assert "Laser rifle: 5 left, enough for 1 of 2 shots." in fight.text
    assert "No further shot: not enough ammunition" in fight.taps("Attack").rolls(77).result

"""Rolling up a character: the dice, the choices, the toolkits, and on to the shop."""

import pytest

from frontier import Skill
from frontier.starfrontiers.people.abilities import Abilities, Ability
from frontier.starfrontiers.people.creation import Shifts
from frontier.starfrontiers.skills import Area
from tests.ui.party import PartyDriver


@pytest.fixture
def driver():
    return PartyDriver()


def rolled(driver, species="Vrusk", dice=(53, 71, "00", 10, 42)):
    driver.taps("Add character", "Roll one up").enter("roll-up.name", "Zik")
    return driver.taps(species, "Roll").key_in(*dice)


def scores(character):
    return [character.abilities[ability] for ability in Ability]


def test_real_dice_give_the_scores_and_the_credits(driver):
    rolled(driver, dice=(53, 71, "00", 10))
    assert "71 Dexterity and Reaction Speed 60" in driver.text
    driver.key_in(42).taps("Robotics", "Beam", "Finish")
    zik = driver["Zik"]
    assert scores(zik) == [40, 40, 60, 60, 70, 70, 30, 30]
    assert (zik.skills, zik.credits) == ({Skill.ROBOTICS: 1, Skill.BEAM: 1}, 292)
    assert (zik.psa, [item.ware for item in zik.items]) == (Area.TECHNOLOGICAL, ["robcomkit"])
    assert "Damage or heal" in driver.text


def test_a_human_reaches_the_shop_in_9_taps_with_10_points_shifted(driver):
    taps = ["Add character", "Roll one up", "Roll", "+5 Stamina", "+5 Stamina", "DEX"]
    taps += ["Medical", "Technician", "Finish and shop"]
    who = driver.tap("Real dice").taps(*taps)["New Human"]
    assert (len(taps), str(driver.page.route)) == (9, f"#/party/shop/{who.id}")
    assert who.abilities.stamina - who.abilities.strength == 20
    assert who.abilities.dexterity - who.abilities.reaction == 5
    assert (who.count_of("medkit"), who.count_of("techkit")) == (1, 1)


def test_no_more_than_10_points_move_within_a_pair(driver):
    rolled(driver).taps("+1 Strength", "+5 Strength", "+5 Strength", "+1 Reaction Speed")
    assert not {"+1 Strength", "+5 Strength"} & {name for name, _ in driver.buttons()}
    assert scores(driver.tap("Finish")["Zik"])[:4] == [50, 30, 59, 61]


def test_a_shift_leaves_a_score_its_last_point():
    low = Shifts(strength=10, dexterity=-10).applied_to(Abilities(stamina=4, dexterity=1))
    assert (low.strength, low.stamina, low.dexterity, low.reaction) == (48, 1, 1, 45)


def test_the_primary_area_is_that_of_one_of_the_two_skills(driver):
    rolled(driver).taps("Medical", "Beam", "Military", "Computer", "Finish")
    assert driver["Zik"].skills == {Skill.MEDICAL: 1, Skill.COMPUTER: 1}
    assert driver["Zik"].psa is Area.BIOSOCIAL


def test_two_skills_with_one_toolkit_bring_one(driver):
    zik = rolled(driver).taps("Computer", "Robotics", "Finish")["Zik"]
    assert [(item.ware, item.count) for item in zik.items] == [("robcomkit", 1)]


def test_what_is_left_to_choose_is_a_warning(driver):
    assert "Still to choose: a Human's +5 and two skills." in rolled(driver, "Human").text
    assert "Still to choose: a second skill." in driver.taps("LOG", "Beam").text
    assert driver.tap("Finish")["Zik"].abilities.logic == 75


def test_a_dralasites_limbs_follow_its_shifted_dexterity(driver):
    rolled(driver, "Dralasite", (53, 20, 53, 53, 1)).taps("+1 Dexterity", "Finish")
    assert (driver["Zik"].abilities.dexterity, driver["Zik"].arms) == (31, 2)


def test_half_rolled_and_half_chosen_both_survive_a_reload(driver):
    driver = rolled(driver, dice=(53, 71)).reloaded(str(driver.page.route))
    driver.key_in("00", 10, 42).taps("+5 Logic", "Medical")
    zik = driver.reloaded().sheet("Zik").taps("Beam", "Finish")["Zik"]
    assert (zik.abilities.logic, zik.skills) == (75, {Skill.MEDICAL: 1, Skill.BEAM: 1})


def test_a_second_finish_shifts_nothing_and_undo_returns_to_the_choices(driver):
    finish = rolled(driver).taps("+5 Logic", "Medical").tap_of("Finish")
    assert "Zik is finished already." in driver.do(*finish).do(*finish).text
    finished = driver["Zik"]
    assert (driver.tap("Undo")["Zik"].abilities.logic, driver["Zik"].items) == (70, ())
    assert driver.tap("Finish")["Zik"] == finished

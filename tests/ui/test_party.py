"""Characters: entering them, and rolls that start from one and land on another."""

import pytest

from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.health import AddWound
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.state import Role, roster_of
from frontier.engine import InputError
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import Location
from frontier.starfrontiers.skills import Area, Skill
from tests.campaign.database import finish
from tests.prepared import Ready
from tests.ui.driver import AppDriver


class CountingDriver(AppDriver):
    taps = fields = 0

    def tap(self, name):
        self.taps += 1
        return super().tap(name)

    def enter(self, path, text):
        assert f'id="{path}"' in self.front
        self.fields += 1
        return super().enter(path, text)


def scores(character):
    return [character.abilities[ability] for ability in Ability]


def test_a_character_is_copied_from_paper_in_9_taps_and_8_fields():
    driver = CountingDriver(route="#/party").tap("Add character").tap("Copy from paper")
    driver.enter("sheet.name", "Rhee").tap("Yazirian")
    paper = {"strength": 35, "dexterity": 60, "reaction": 55, "intuition": 50, "personality": 40}
    for ability, score in paper.items():
        driver.enter(f"sheet.character.abilities.{ability}", score)
    driver.tap("Biosocial").tap("Medical").tap("Beam").tap("Add weapon").tap("Laser pistol")
    driver.enter("sheet.character.suit", "skeinsuit").enter("sheet.character.credits", 310)
    driver.tap("Save")
    assert (driver.taps, driver.fields) == (9, 8)
    derived = "Initiative modifier 6 Punching score 2 Ranged base 30 Melee base 30 Battle rage 5%"
    assert derived in driver.text

    (rhee,) = roster_of(AppDriver(driver.platform).campaign)
    assert (rhee.name, rhee.species, rhee.psa) == ("Rhee", Species.YAZIRIAN, Area.BIOSOCIAL)
    assert scores(rhee) == [35, 35, 60, 55, 50, 50, 40, 40]
    assert rhee.skills == {Skill.MEDICAL: 1, Skill.BEAM: 1}
    assert rhee.weapons == (Carried("laser-pistol", 20),)
    assert (rhee.suit, rhee.credits) == ("skeinsuit", 310)


def test_a_sheet_with_no_name_or_a_bad_score_is_not_saved():
    driver = AppDriver(route="#/party").tap("Add character").tap("Copy from paper")
    assert "Give the character a name." in driver.tap("Save").text
    driver.enter("sheet.name", "Rhee").enter("sheet.character.abilities.logic", "5o").tap("Save")
    assert "“5o” is not a whole number." in driver.text
    assert roster_of(driver.campaign) == []


def test_damage_or_healing_by_hand_takes_at_most_4_taps(driver):
    assert driver.tap("Damage or heal Marit").tap("1").tap("2").tap("Damage")["Marit"].stamina == 43
    assert driver.tap("Damage or heal Marit").tap("5").tap("Heal")["Marit"].stamina == 48


def test_a_shot_uses_ammunition_screen_power_and_stamina_and_undo_gives_them_back(driver):
    before = roster_of(driver.campaign)
    driver.aim("Pirate", "Laser pistol", "Marit").attack(11, 11)
    assert driver["Pirate"].carried("laser-pistol").loaded == 17
    assert (driver["Marit"].power, driver["Marit"].stamina) == (47, 55)
    driver.aim("Guard", "Auto pistol", "Marit").attack(11, 9)
    assert driver["Guard"].carried("auto-pistol").loaded == 19
    assert (driver["Marit"].suit_wear, driver["Marit"].stamina) == (5, 51)
    assert "Skeinsuit 45 of 50 left" in driver.sheet("Marit").text
    assert roster_of(driver.tap("Undo").tap("Undo").campaign) == before


def test_a_reload_takes_a_spare_clip(driver):
    driver.aim("Pirate", "Laser pistol", "Marit").attack(91)
    assert "17/20, 2 spare" in driver.sheet("Pirate").text
    assert "20/20, 1 spare" in driver.tap("Reload: Laser pistol").text


def test_v8_a_jam_is_warned_of_until_it_is_cleared(driver):
    driver.aim("Guard", "Auto pistol", "Marit").attack(97, 45)
    assert "Auto pistol is jammed: 1 turn to clear." in driver.text
    driver.sheet("Guard").tap("Clear: Auto pistol")
    assert driver["Guard"].carried("auto-pistol") == Carried("auto-pistol", 19, 2)


def test_l11_a_leg_wound_from_an_attack_shows_its_time_and_slows_as_a_labelled_line(driver):
    driver.aim("Pirate", "Laser pistol", "Kesh").attack(4, 12, 35, 11, 9)
    assert "Left leg hurt: loses 1/2 of speed 9 days left" in driver.sheet("Kesh").text
    assert "Walking Hurt leg −5 5 m Running Hurt leg −15 15 m" in driver.text


def test_l10_l13_an_arm_an_eye_and_half_stamina_are_lines_of_later_attacks(driver):
    driver.wound("Marit", "Right arm").wound("Marit", "Eye").damage("Marit", 28)
    sums = driver.aim("Marit", "Laser rifle", "Guard").text.partition("How the chance adds up")[2]
    assert "Half Dexterity 30 Beam Weapons 3 +30" in sums
    assert sums.count("−10") == 3
    assert "Chance 30 " in sums
    assert "Marit can't use the right arm." in driver.text


def test_l14_a_head_wound_is_a_line_of_later_checks(driver):
    driver.wound("Marit", "Head", loss=7).taps("Modifiers", "Logic")
    assert "Logic 45 Head wound −7 Chance 38" in driver.text


def test_v27_a_criticals_15_is_used_up_by_the_next_4_checks(driver):
    driver.sheet("Oolo").tap("Check: Medical").tap("Diagnosis")
    driver.tap("Roll check").key_in(3)
    for left in (4, 3, 2, 1):
        assert f"Earlier critical ({left} left) +15 Chance 105" in driver.text
        driver.tap("Roll check").key_in(41)
    assert "Roll check chance 90" in driver.text
    assert driver["Oolo"].streaks == ()


def test_a_hit_taken_while_the_sheet_is_being_edited_is_kept(driver):
    driver.sheet("Kesh").tap("Edit").fill(credits=5)
    driver.damage("Kesh", 7).go("#/party/edit").tap("Save")
    assert (driver["Kesh"].credits, driver["Kesh"].stamina) == (5, 38)


def test_a_sheet_whose_save_lost_to_another_tab_is_still_there_to_save_again():
    stale = AppDriver(route="#/party").tap("Add character").tap("Copy from paper")
    stale.enter("sheet.name", "Ada")
    AppDriver(stale.platform).do("party.screen.samples")
    finish(stale.app.draw())
    assert "that tap was dropped" in stale.tap("Save").page.problem
    names = [who.name for who in roster_of(stale.tap("Save").campaign, Role.PARTY)]
    assert names == ["Marit", "Kesh", "Oolo", "Tzik-Ka", "Ada"]


@pytest.mark.parametrize("second", ["Left arm", "Eye"])
def test_a_late_tap_never_removes_the_next_wound(driver, second):
    tap = driver.wound("Marit", "Left arm").wound("Marit", second).tap_of("Remove wound")
    assert [wound.location.label for wound in driver.do(*tap).do(*tap)["Marit"].wounds] == [second]
    assert driver.page.problem == "Marit no longer has that wound."


def test_a_prosthesis_goes_to_its_wound_after_an_earlier_one_has_gone(driver):
    driver.wound("Marit", "Left arm", days=1).wound("Marit", "Left leg").wound("Marit", "Right leg")
    tap = driver.tap("Prosthesis").tap_of("Artificial leg")
    driver.time(1, "Days").tap("Let").do(*tap)
    assert [bool(wound.prosthesis) for wound in driver["Marit"].wounds] == [True, False]


def test_add_wound_offers_only_what_the_body_has(driver):
    offered = [label for label, _ in driver.sheet("Oolo").tap("Add wound").buttons()]
    assert ("Left leg" in offered, "Lung" in offered) == (True, False)
    with pytest.raises(InputError, match="Oolo has no lung to wound"):
        AddWound("sample-dralasite", Location.LUNG).apply(driver.campaign)
    driver.wound("Marit", "Eye").wound("Marit", "Eye").tap("Add wound")
    assert "Eye" not in [label for label, _ in driver.buttons()]


def test_add_wound_forgets_the_last_wounds_days(driver):
    driver.wound("Marit", "Left arm", days=3).wound("Kesh", "Left arm")
    assert driver["Kesh"].wounds[0].permanent


def test_a_wound_left_unadded_keeps_its_days_and_moves_to_a_part_that_the_next_body_has(driver):
    driver.sheet("Marit").tap("Add wound").enter("wound.days", 17).tap("Lung")
    (wound,) = driver.sheet("Oolo").tap("Add wound").tap("Add wound")["Oolo"].wounds
    assert wound.label == "Left arm, 17 days"


def test_the_dead_have_no_failing_lung_until_they_live_again(driver):
    driver.give("Kesh", Condition(State.DYING, 9)).damage("Kesh", 50)
    assert "Lung failing" not in driver.text + driver.go("#/party").text
    assert "Lung failing, 9 turns" in driver.sheet("Kesh").tap("Overrule the death").text


def test_a_sheet_shows_the_damage_that_a_weapon_rolls(driver):
    assert "Knife 1d10+3 Attack 35 Bare hands 3 damage" in driver.sheet("Marit").text


@pytest.mark.parametrize("query", ["zoe d'arc", "ZOË", "d\u2019a"])
def test_the_search_folds_accents_and_apostrophes(driver, query):
    crowd = [Character(id=f"c{n}", name=f"Crew {n}") for n in range(12)]
    crowd.append(Character(id="zoe", name="Zoë D\u2019Arc"))
    driver.session.run(Ready(enrol(SheetChange(driver.campaign, "Crew"), crowd, Role.PARTY)))
    found = driver.go("#/party").enter("party.query", query).text
    assert ("Zoë" in found, "Marit" in found) == (True, False)


def test_two_copies_from_one_link_can_be_told_apart(driver):
    _, link = driver.sheet("Kesh").taps("Send to a phone", "Copy link").platform.downloads[0]
    driver.tap("Close")
    for _ in range(2):
        driver.go(link[link.index("#") :]).taps("Add a copy")
    assert driver["Kesh (copy)"].id != driver["Kesh (copy) (2)"].id


def test_copy_from_paper_is_offered_for_a_player_and_not_for_a_monster(driver):
    driver.go("#/party").tap("Add character")
    players, _, monsters = driver.front.partition("An opponent, a creature or a robot")
    assert "Copy from paper" in players
    assert "Type a creature" in monsters
    assert "Copy from paper" not in monsters

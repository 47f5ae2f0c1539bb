"""Characters: entering them, and rolls that start from one and land on another."""

from frontier.campaign.state import Role
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.skills import Area, Skill
from frontier.starfrontiers.people.species import Species
from tests.ui.desk import Desk


class CountingDesk(Desk):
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
    desk = CountingDesk(route="#/party").tap("Add character").tap("Copy from paper")
    desk.enter("sheet.name", "Rhee").tap("Yazirian")
    paper = {"strength": 35, "dexterity": 60, "reaction": 55, "intuition": 50, "personality": 40}
    for ability, score in paper.items():
        desk.enter(f"sheet.character.abilities.{ability}", score)
    desk.tap("Biosocial").tap("Medical").tap("Beam").tap("Add weapon").tap("Laser pistol")
    desk.enter("sheet.character.suit", "skeinsuit").enter("sheet.character.credits", 310)
    desk.tap("Save")
    assert (desk.taps, desk.fields) == (9, 8)
    derived = "Initiative modifier 6 Punching score 2 Ranged base 30 Melee base 30 Battle rage 5%"
    assert derived in desk.text

    (rhee,) = Desk(desk.platform).app.campaign.roster()
    assert (rhee.name, rhee.species, rhee.psa) == ("Rhee", Species.YAZIRIAN, Area.BIOSOCIAL)
    assert scores(rhee) == [35, 35, 60, 55, 50, 50, 40, 40]
    assert rhee.skills == {Skill.MEDICAL: 1, Skill.BEAM: 1}
    assert rhee.weapons == (Carried("laser-pistol", 20),)
    assert (rhee.suit, rhee.credits) == ("skeinsuit", 310)


def test_a_sheet_with_no_name_or_a_bad_score_is_not_saved():
    desk = Desk(route="#/party").tap("Add character").tap("Copy from paper")
    assert "Give the character a name." in desk.tap("Save").text
    desk.enter("sheet.name", "Rhee").enter("sheet.character.abilities.logic", "5o").tap("Save")
    assert "“5o” is not a whole number." in desk.text
    assert desk.app.campaign.roster() == []


def test_a_character_is_rolled_up_with_real_dice(desk):
    desk.tap("Add character").tap("Roll one up").enter("roll-up.name", "Zik").tap("Vrusk")
    desk.tap("Roll").key_in(53, 71, "00", 10)
    assert "53 Strength and Stamina 40 71 Dexterity and Reaction Speed 60" in desk.text
    desk.key_in("Technological", "Robotics", "Beam Weapons", 42)
    assert "STR 40, STA 40, DEX 60, RS 60, INT 70, LOG 70, PER 30, LDR 30" in desk.text
    assert scores(desk["Zik"]) == [40, 40, 60, 60, 70, 70, 30, 30]
    assert (desk["Zik"].skills, desk["Zik"].credits) == ({Skill.ROBOTICS: 1, Skill.BEAM: 1}, 292)


def test_damage_or_healing_by_hand_takes_at_most_4_taps(desk):
    assert desk.tap("Damage or heal Marit").tap("1").tap("2").tap("Damage")["Marit"].stamina == 43
    assert desk.tap("Damage or heal Marit").tap("5").tap("Heal")["Marit"].stamina == 48


def test_a_shot_uses_ammunition_screen_power_and_stamina_and_undo_gives_them_back(desk):
    before = desk.app.campaign.roster()
    desk.aim("Pirate", "Laser pistol", "Marit").attack(11, 11)
    assert desk["Pirate"].carried("laser-pistol").loaded == 17
    assert (desk["Marit"].power, desk["Marit"].stamina) == (47, 55)
    desk.aim("Guard", "Auto pistol", "Marit").attack(11, 9)
    assert desk["Guard"].carried("auto-pistol").loaded == 19
    assert (desk["Marit"].suit_wear, desk["Marit"].stamina) == (5, 51)
    assert "Skeinsuit 45 of 50 left" in desk.sheet("Marit").text
    assert desk.tap("Undo").tap("Undo").app.campaign.roster() == before


def test_a_reload_takes_a_spare_clip(desk):
    desk.aim("Pirate", "Laser pistol", "Marit").attack(91)
    assert "17/20, 2 spare" in desk.sheet("Pirate").text
    assert "20/20, 1 spare" in desk.tap("Reload: Laser pistol").text


def test_v8_a_jam_is_warned_of_until_it_is_cleared(desk):
    desk.aim("Guard", "Auto pistol", "Marit").attack(97, 45)
    assert "Auto pistol is jammed: 1 turn to clear." in desk.text
    desk.sheet("Guard").tap("Clear: Auto pistol")
    assert desk["Guard"].carried("auto-pistol") == Carried("auto-pistol", 19, 2)


def test_l11_a_leg_wound_from_an_attack_shows_its_time_and_slows_as_a_labelled_line(desk):
    desk.aim("Pirate", "Laser pistol", "Kesh").attack(4, 12, 35, 11, 9)
    assert "Left leg hurt: loses 1/2 of speed 9 days left" in desk.sheet("Kesh").text
    assert "Walking Hurt leg −5 5 m Running Hurt leg −15 15 m" in desk.text


def test_l10_l13_an_arm_an_eye_and_half_stamina_are_lines_of_later_attacks(desk):
    desk.wound("Marit", "Right arm").wound("Marit", "Eye").damage("Marit", 28)
    sums = desk.aim("Marit", "Laser rifle", "Guard").text.partition("How the chance adds up")[2]
    assert "Half Dexterity 30 Beam Weapons 3 +30" in sums
    assert sums.count("−10") == 3
    assert "Chance 30 " in sums
    assert "Marit can't use the right arm." in desk.text


def test_l14_a_head_wound_is_a_line_of_later_checks(desk):
    desk.wound("Marit", "Head", loss=7).tap("LOG 38")
    assert "Logic 45 Head wound −7 Chance 38" in desk.text


def test_v27_a_criticals_15_is_used_up_by_the_next_4_checks(desk):
    desk.sheet("Oolo").tap("Check: Medical").tap("Diagnosis")
    desk.tap("Roll check").key_in(3)
    for left in (4, 3, 2, 1):
        assert f"Earlier critical ({left} left) +15 Chance 105" in desk.text
        desk.tap("Roll check").key_in(41)
    assert "Roll check chance 90" in desk.text
    assert desk["Oolo"].streaks == ()


def test_a_hit_taken_while_the_sheet_is_being_edited_is_kept(desk):
    desk.sheet("Kesh").tap("Edit").enter("sheet.character.credits", 5)
    desk.damage("Kesh", 7).go("#/party/edit").tap("Save")
    assert (desk["Kesh"].credits, desk["Kesh"].stamina) == (5, 38)


def test_a_sheet_whose_save_lost_to_another_tab_is_still_there_to_save_again():
    stale = Desk(route="#/party").tap("Add character").tap("Copy from paper")
    stale.enter("sheet.name", "Ada")
    Desk(stale.platform).do("party.samples")
    stale.app.draw()
    assert "that tap was dropped" in stale.tap("Save").app.problem
    names = [who.name for who in stale.tap("Save").app.campaign.roster(Role.PARTY)]
    assert names == ["Marit", "Kesh", "Oolo", "Tzik-Ka", "Ada"]

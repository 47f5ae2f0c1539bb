"""Stat blocks, as modules lay them out."""

import pytest

from frontier.engine import Dice, InputError
from frontier.starfrontiers.blocks.reading import MAX_TEXT, Found, corrected, read_blocks
from frontier.starfrontiers.gear.ailments import Ailment
from frontier.starfrontiers.gear.weapons import Carried, Kind, Weapon
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.creatures import Cover, NaturalDefences, Threat
from frontier.starfrontiers.people.printed import Printed
from frontier.starfrontiers.people.species import OwnSpecies, RobotBody, Size, Species
from frontier.starfrontiers.skills import Area, OwnSkill, OwnSubskill, Skill

RULES = HouseRules()
SCORES = "(RW 40, M 30, PS 3, IM 5, RS 45, STA 50)"


def one(text, rules=RULES):
    (block,) = read_blocks(text, rules)
    return block


def beast(stamina="40", attack="50", damage="2d10", special="None", defence="None"):
    return one(
        f"Thorn Cat\nTYPE: Large Carnivore\nNUMBER: 3\nMOVE: Fast\nIM/RS: +7/65\n"
        f"STAMINA: {stamina}\nATTACK: {attack}\nDAMAGE: {damage}\nSPECIAL ATTACK: {special}\n"
        f"SPECIAL DEFENSE: {defence}\nNATIVE WORLD: Kir"
    )


def summary(text):
    return [(b.character.name, b.character.max_stamina) for b in read_blocks(text, RULES)]


def test_a_one_line_block_has_its_printed_numbers_and_lacks_the_rest():
    block = one(f"Guard {SCORES}")
    lacks = tuple(a for a in Ability if a not in (Ability.STAMINA, Ability.REACTION))
    assert block.character.printed == Printed(
        ranged=40, melee=30, punch=3, initiative=5, lacks=lacks
    )
    assert Found("Stamina", "abilities.stamina", 50, "STA 50") in block.found
    assert (block.character.notes, block.number) == ("", None)


@pytest.mark.parametrize(
    ("before", "name", "number"),
    [
        ("3) Mud Worm\n", "Mud Worm", None),
        ("The door is shut. Inside are three\npirates ", "Pirates", 3),
        ("They are led by Lt. Vorga Keel ", "Lt. Vorga Keel", None),
        ("Keeper of the Old Red Gate ", "Keeper of the Old Red Gate", None),
        ("Raiders (6) ", "Raiders", 6),
        ("Four thugs armed with clubs ", "Thugs", 4),
        ("The two guards at the gate have these scores:\n", "Guards", 2),
        ("It is dark in here.\n", "Unnamed", None),
    ],
)
def test_the_name_and_the_number_come_from_the_words_before(before, name, number):
    block = one(before + SCORES)
    assert (block.character.name, block.number) == (name, number)


def test_a_page_keeps_its_prose_and_arms_only_those_who_carry():
    guard, chief = read_blocks(
        f"12. HALL. A guard {SCORES} is armed with an auto-\nmatic pistol and 2 spare clips and "
        "wears a skeinsuit. A locker holds a laser rifle.\n\nChief Orr (RW 55, RS 55, STA\n17\n60)."
        " She has no laser pistol. If reduced to STA 20, she flees.",
        RULES,
    )
    assert guard.character.weapons == (Carried("auto-pistol", 20, 2),)
    assert guard.character.suit == "skeinsuit"
    assert "A locker holds a laser rifle." in guard.character.notes
    assert (chief.character.max_stamina, chief.character.weapons) == (60, ())


def test_a_creature_has_its_size_speed_number_and_damage():
    block = beast()
    cat = block.character
    assert (cat.species, cat.size, cat.speed, block.number) == (Species.ANIMAL, Size.LARGE, 90, 3)
    assert (cat.attack_score, cat.natural_damage, cat.initiative) == (50, Dice(2), 7)
    assert "NATIVE WORLD: Kir" in cat.notes
    assert block.doubts == ()


def test_several_attacks_take_their_chances_by_name():
    bite, claws, dart = beast(
        attack="60 claws, 45 bite",
        damage="bite 2d10, claws 1d10 (x2)",
        special="Bite causes infection S6/D8; poison dart S10/T3 (RW 55,\n10/20/30/40/50)",
    ).character.attacks
    assert (bite.chance, bite.damage, bite.ailment) == (45, Dice(2), Ailment.parse("S6/D8"))
    assert (claws.name, claws.chance, claws.rate) == ("Claws", 60, 2)
    assert (dart.chance, dart.ranges, str(dart.ailment)) == (55, (10, 20, 30, 40, 50), "S10/T3")


@pytest.mark.parametrize(
    ("damage", "special"),
    [("2d10 bite, 1d10 tail", "Poison S5/T10"), ("1d10 bite", "Has quills; they inject S3/T4")],
)
def test_a_poison_that_may_be_another_attacks_is_given_to_none(damage, special):
    block = beast(damage=damage, special=special)
    assert not any(attack.ailment for attack in block.character.attacks)
    assert block.doubts[0].startswith("A special attack is unclear")


@pytest.mark.parametrize(
    ("words", "defences"),
    [
        ("Immune to nee-\ndlers and fire", NaturalDefences(immune=(Threat.NEEDLE, Threat.FIRE))),
        ("½ from lasers and bullets", NaturalDefences(half=(Threat.LASER, Threat.PROJECTILE))),
        ("Beam weapons do half damage.", NaturalDefences(half=(Threat.BEAM,))),
        ("Soft cover", NaturalDefences(cover=Cover.SOFT)),
    ],
)
def test_a_plain_defence_is_read(words, defences):
    assert beast(defence=words).character.natural_defences == defences


@pytest.mark.parametrize(
    "words",
    ["Hard cover when buried", "Not immune to fire", "Immune to all but lasers", "Immune to cold"],
)
def test_a_defence_with_a_condition_is_left_to_the_referee(words):
    block = beast(defence=words)
    assert block.character.natural_defences == NaturalDefences()
    assert words in block.character.notes
    assert words in block.doubts[0]


@pytest.mark.parametrize(
    ("words", "dice"),
    [("2d10+10", Dice(2, 10, 10)), ("60 + 2d10", Dice(2, 10, 60)), ("40-60", Dice(1, 21, 39))],
)
def test_stamina_may_be_dice_or_a_range(words, dice):
    assert beast(stamina=words).character.printed.stamina == dice


@pytest.mark.parametrize("words", ["5 0", "4O", "varies", "2d10 x 5", "0", "\n146\n80"])
def test_a_stamina_that_is_unclear_is_not_guessed(words):
    block = beast(stamina=words)
    assert not [each for each in block.found if each.label == "Stamina"]
    assert block.doubts[-1] == "Stamina is missing, so it is 45 for now."


def test_attacks_may_have_a_line_each():
    attacks = beast(damage="Bite: 3d10\nTail: 1d10").character.attacks
    assert [(each.name, each.damage) for each in attacks] == [("Bite", Dice(3)), ("Tail", Dice(1))]


@pytest.mark.parametrize(
    "text",
    [
        "Ox (RS-30, STA-150)",
        "Ox\nTYPE: Large Herbivore\n\nPage 9\nTHE DEEP MINE\nIM/RS: 3/30\n12\nSTAMINA: 150",
        "Ox\nMOVE:\n37\nSlow\nIM/RS:\n38\n3/30\nSTAMINA:\n150",
    ],
)
def test_dashes_page_numbers_and_running_heads_are_not_values(text):
    assert summary(text) == [("Ox", 150)]
    assert one(text).character.abilities.reaction == 30


def test_a_page_heading_under_a_label_is_not_its_number():
    assert "attack_score" not in [each.path for each in beast(attack="\nPage 37\nMINE\n50").found]


def test_a_trap_after_a_creature_adds_nothing_to_it():
    ape = one("Ape\nIM/RS 5/50\nStamina 55\nAttack 50\nDamage 1d10\nA pit.\nDamage: 3d10\nLevel: 2")
    assert (ape.character.species, ape.character.natural_damage) == (Species.ANIMAL, Dice(1))


def test_a_full_character_has_skills_that_add_to_a_base_chance():
    block = one(
        "Drek Tallow\nYazirian male\nSTR/STA 55/60 PS +3\nDEX/RS 50/50 IM +5\nINT/LOG 40/45 "
        "Ranged 25\nPER/LDR 35/50 Melee 48\nSkills: Beam Weapons 3,\nMelee 2, level 1 Medical\n"
        "Equipment:\n• Laser pistol\n• 3 doze grenades\n• Plasma rifle\n• Power knife\n"
        "• Albedo screen w/ power beltpack\n• Gas mask"
    )
    drek = block.character
    assert (drek.name, drek.species, drek.printed.lacks) == ("Drek Tallow", Species.YAZIRIAN, ())
    assert drek.skills == {Skill.BEAM: 3, Skill.MELEE: 2, Skill.MEDICAL: 1}
    assert (drek.printed.ranged, drek.printed.melee) == (None, 48)
    assert drek.weapons == (Carried("laser-pistol", 20), Carried("doze-grenade", 3))
    assert (drek.screen, drek.power, drek.gas_mask) == ("albedo-screen", 50, True)
    assert [doubt.split("”")[0] for doubt in block.doubts] == ["“Plasma rifle", "“Power knife"]


def test_the_tables_own_weapons_species_and_skills_are_matched():
    pilot = OwnSkill("s1", "Pilot", Area.TECHNOLOGICAL, (OwnSubskill("land", "Land"),))
    rules = HouseRules(
        weapons=(Weapon(id="w1", name="Hook blade", kind=Kind.MELEE),),
        species=(OwnSpecies(id="p1", name="Orrin", arms=4),),
        skills=(pilot,),
    )
    who = one(f"Orrin scout {SCORES}\nSkills: Pilot 2\nWeapons: hookblade", rules).character
    assert (who.people.id, who.arms, who.skill(pilot)) == ("p1", 4, 2)
    assert who.weapons == (Carried("w1"),)


def test_a_robots_attack_is_its_chance_with_any_weapon():
    robot = one("K-9\n\nLevel:\n\n4\n\nBody Type:\n\nHeavy duty\n\nSTA:\n\n400\n\nAttack:\n\n65")
    who = robot.character
    assert (who.is_robot, who.level, who.body) == (True, 4, RobotBody.HEAVY_DUTY)
    assert (who.max_stamina, who.printed.ranged, who.natural_damage) == (400, 65, Dice(6))


@pytest.mark.parametrize("label", ["DM", "Damage:"])
def test_damage_may_be_given_as_a_weapon(label):
    robot = one(f"Combat Robot (Level 4; IM 7; STA 100; ATT 70; {label} laser rifle; albedo suit)")
    who = robot.character
    assert ([each.weapon for each in who.weapons], who.suit) == (["laser-rifle"], "albedo-suit")
    assert (who.printed.ranged, robot.doubts) == (70, ())


@pytest.mark.parametrize(
    "text",
    [
        "\tOx\tWasp\nIM/RS:\t3/30\t8/75\nSTAMINA:\t150\t2\nDAMAGE:\t3d10 horns\t1 sting",
        "Ox Wasp\nTYPE: Large Herbivore Tiny Carnivore\nIM/RS: 3/30 8/75\nSTAMINA: 150 2",
        "Ox      Wasp\nIM/RS: 3/30    IM/RS: 8/75\nSTAMINA: 150    STAMINA: 2",
        "MOVE:\nIM/RS:\nSTAMINA:\nATTACK:\nOx\nSlow\n3/30\n150\n40\nWasp\nFast\n8/75\n2\n55",
        "| Name | IM | RS | STA |\n|---|---|---|---|\n| Ox | 3 | 30 | 150 |\n| Wasp | 8 | 75 | 2 |",
        "Name,IM,RS,STA\nOx,3,30,150\nWasp,8,75,2",
        "STR/ DEX/\nSTA RS IM\nOx 90/150 30/30 3\nWasp 5/2 75/75 8",
    ],
)
def test_columns_and_tables_give_a_block_each(text):
    assert summary(text) == [("Ox", 150), ("Wasp", 2)]


def test_words_that_run_together_across_columns_go_to_neither():
    text = "Ox Wasp\nIM/RS: 3/30 8/75\nSTAMINA: 150 2\nSPECIAL ATTACK: Charge Poison S2/T5"
    for block in read_blocks(text, RULES):
        assert block.character.attacks == ()
        assert "Charge Poison S2/T5" in block.character.notes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ogre\nArmor Class 11\nHit Points 59\nSTR 19 DEX 8 INT 5", "no Armor Class or Hit Points"),
        ("Thug\nStrength 3, Dexterity 2, Stamina 3, Charisma 2, Wits 2", "another game's"),
        ("Anyone with STR 50 or DEX 60 and STA 40 can climb it.", "No stat block"),
        ("", "No stat block"),
        ("MOVE:\nIM/RS:\nSTAMINA:\nATTACK:\nSlow\n150\n40", "don't line up"),
        ("RW M IM RS STA\nThug 30 35 4 40 45\nBoss 50 6 60 70", "a value for each column"),
        pytest.param("é" * (MAX_TEXT // 2 + 1), "at most 1 MB", id="too long"),
    ],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_blocks(text, RULES)


def test_a_correction_changes_one_value_and_settles_its_doubts():
    block = corrected(beast(stamina="varies"), "abilities.stamina", " 3D10 ", RULES)
    assert (block.character.printed.stamina, block.doubts) == (Dice(3), ())
    block = corrected(block, "printed.stamina", "70", RULES)
    assert (block.character.printed.stamina, block.character.max_stamina) == (None, 70)
    assert "STAMINA: varies" in block.character.notes


@pytest.mark.parametrize(
    ("path", "typed", "cause"),
    [
        ("abilities.stamina", "0", "Stamina must be from 1 to 99,999."),
        ("attack_score", "high", "Attack: “high” is not a whole number."),
        ("size", "huge", "Size: “huge” is not one of Tiny, Small, Medium, Large, Giant."),
        ("name", " ", "Name can't be empty."),
    ],
)
def test_a_bad_correction_is_refused_with_its_cause(path, typed, cause):
    with pytest.raises(InputError) as refusal:
        corrected(beast(), path, typed, RULES)
    assert str(refusal.value) == cause

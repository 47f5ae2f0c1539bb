"""A table's own species and skills: made in Settings, and used wherever the book's are."""

from dataclasses import replace

import pytest

from frontier import Character, Grade, HouseRules, InputError, read_table
from frontier.campaign.core.change import Change
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.links import pack
from frontier.campaign.exchange.shared_rules import SharedRules
from frontier.campaign.starfrontiers.bestiary import Creature
from frontier.campaign.starfrontiers.fight.encounters import Encounter, SaveEncounter
from frontier.campaign.starfrontiers.house_rules import adopt
from frontier.campaign.starfrontiers.members import AddCharacter
from frontier.campaign.starfrontiers.peoples import SaveSpecies
from frontier.campaign.starfrontiers.state import Role, roster_of, rules_of
from frontier.starfrontiers.people.other_species import OTHER_SPECIES
from frontier.starfrontiers.people.penalties import speed
from frontier.starfrontiers.people.species import OwnSpecies, Species
from frontier.starfrontiers.people.wounds import Location, Wound
from frontier.starfrontiers.resolution.wounds import possible_wounds
from tests.campaign.saves import backup_of, commit
from tests.ui.fight import Referee

PEOPLES = "#/settings/peoples"
KESH = "sample-yazirian"


@pytest.fixture
def table():
    """The sample party, with the Humma, and Pilot: Land at 40 + 5 a level, Dodge at 30 + 10."""
    driver = Referee(route="#/party").taps("Load the sample party", "Real dice").go(PEOPLES)
    driver.taps("Humma", "Save", "Add a skill", "Add a subskill")
    driver.enter("own-skill.name", " Pilot ").enter("own-skill.rows.0.name", "Land")
    driver.enter("own-skill.rows.0.base", "40").enter("own-skill.rows.0.per_level", "5")
    return driver.enter("own-skill.rows.1.name", "Dodge").tap("Save")


@pytest.fixture
def pilot(table):
    """Kesh has become a Humma with Pilot 2, and her sheet is open."""
    table.do("party.editor.edit", KESH).taps("Humma", "Pilot")
    table.do("parts.fields.choose", f"sheet:{KESH}.character.own_skills.0.level", 2)
    return table.tap("Save")


def test_a_rolled_up_humma_has_its_modifiers_and_may_start_with_an_own_skill(table):
    table.go("#/party").do("party.adding.rolling").taps("Humma †", "Roll")
    table.key_in(50, 50, 50, 50, 10).taps("Pilot", "Beam", "Finish")
    humma = table["New Humma"]
    scores = humma.abilities
    assert (scores.stamina, scores.dexterity, scores.logic, scores.leadership) == (55, 45, 45, 35)
    assert [(known.skill.name, known.level) for known in humma.own_skills] == [("Pilot", 1)]


def test_the_sheet_shows_the_species_with_its_speed_and_gifts_and_the_skill(pilot):
    assert speed(pilot["Kesh"], running=True).total == 35
    for words in ("Humma †", "Its tail serves", "Pilot 2"):
        assert words in pilot.text
    assert "Battle rage" not in pilot.text


@pytest.mark.parametrize("species", [Species.HUMAN, Species.VRUSK])
def test_picking_a_species_of_the_book_ends_the_own_one(pilot, species):
    assert pilot.taps("Edit", species.label, "Save")["Kesh"].people is species


def test_the_body_decides_what_can_be_wounded_and_what_a_leg_costs():
    crab = OwnSpecies(id="crab", name="Crab", run=60, arms=0, legs=6, lacks=(Location.LUNG,))
    who = Character(own_species=crab, wounds=(Wound(Location.LEFT_LEG),) * 2)
    assert possible_wounds(who) == ["left-leg", "right-leg", "eye", "head"]
    assert speed(who, running=True).total == 40


def test_a_level_costs_double_outside_ones_area(pilot):
    before = pilot["Kesh"].xp
    pilot.tap("Spend or award XP").do("party.experience.award", KESH, 30).tap("Pilot 3")
    assert (pilot["Kesh"].xp - before, pilot["Kesh"].own_skills[0].level) == (6, 3)


def test_a_critical_starts_a_bonus_that_survives_a_backup(pilot):
    assert "chance 50" in pilot.tap("Check: Pilot").text
    pilot.tap("Roll check").key_in(7, "On a roll")
    assert "chance 65" in pilot.text
    assert pilot["Kesh"] in roster_of(read_backup(backup_of(pilot.store.stored)).campaign)


def test_a_fumble_is_picked_unless_the_skill_has_a_table(pilot):
    assert "Backfire" in pilot.taps("Check: Pilot", "Roll check").key_in(99, "Backfire").text
    rules = rules_of(pilot.campaign).with_table(read_table("Crash\n1-10 A wing comes off"), "crash")
    commit(pilot.store, adopt(pilot.campaign, rules, "Prepared"))
    pilot.do("rules.uses.choose", "crash").taps("Fumbles", "Pilot", "Use it")
    assert rules_of(pilot.campaign).table_for(Grade.FUMBLE, rules.skills[0]).id == "crash"
    assert "A wing comes off" in pilot.go("#/roll").tap("Roll check").key_in(99, 4).text


def test_somebody_without_a_sheet_checks_at_a_typed_level(table):
    table.go("#/roll").taps("Check", "Pilot", "Dodge").enter("roll.check.own_level", "4")
    assert "chance 70" in table.text


def test_a_subskill_is_rolled_in_a_fight(pilot):
    pilot.go("#/fight").taps("Start a fight", "3", "Guard", "Roll initiative").rolls(9, 1)
    pilot.do("fight.combatant.begin_check", KESH).tap("Land 50").key_in(49)
    entry = pilot.history.latest
    assert (entry.title, entry.verdicts[0].grade) == ("Kesh: Land", Grade.SUCCESS)


def test_an_edit_reaches_the_sheet_and_keeps_the_level(pilot):
    pilot.go(PEOPLES).tap("Pilot").enter("own-skill.name", "Flying").tap("Save")
    pilot.tap("Humma").enter("own-species.species.run", "50").tap("Save")
    assert "Flying 2" in pilot.go(f"#/party/{KESH}").text
    assert speed(pilot["Kesh"], running=True).total == 50


def test_an_edit_reaches_the_bestiary_and_saved_encounters(table):
    raider = Character(id="raider", name="Raider", own_species=OTHER_SPECIES["own-humma"])
    table.session.run(AddCharacter(raider, Role.OPPONENT))
    commit(table.store, Change(table.campaign, "Prepared").put(Creature(raider), "raider"))
    table.go("#/fight").taps("Start a fight", "Raider")
    table.session.run(SaveEncounter("raid", "Raid"))
    table.go(PEOPLES).tap("Humma").enter("own-species.name", "Hopper").tap("Save")
    creature, saved = table.campaign.all(Creature)["raider"], table.campaign.all(Encounter)["raid"]
    assert creature.character.people.name == saved.opponents[0].character.people.name == "Hopper"


def test_removing_what_is_in_use_loses_nothing_and_it_can_be_brought_back(pilot):
    kesh, rules = pilot["Kesh"], rules_of(pilot.campaign)
    pilot.go(PEOPLES).taps("Humma", "Remove", "Pilot", "Remove the skill")
    assert (pilot["Kesh"], rules_of(pilot.campaign)) == (kesh, HouseRules(counts_supplies=True))
    assert "chance 50" in pilot.go(f"#/party/{KESH}").tap("Check: Pilot").text
    pilot.go(PEOPLES).taps("Humma", "Save", "Pilot", "Save")
    assert rules_of(pilot.campaign) == rules


def test_roll_lets_go_of_a_subskill_that_is_removed(pilot):
    pilot.tap("Check: Pilot").go(PEOPLES).taps("Pilot", "Remove subskill 1", "Save")
    assert "Land" not in pilot.go("#/roll").text
    assert "Roll check" in pilot.text


def receive(phone, sender):
    code = pack(CharacterLink.of(sender["Kesh"], rules_of(sender.campaign)))
    return phone.go(f"#/party/link/{code}")


def test_a_link_brings_the_species_and_the_skill(pilot):
    phone = receive(Referee(route="#/party"), pilot)
    assert "come too, for: Humma, Pilot" in phone.text
    assert phone.tap("Add to my party")["Kesh"] == pilot["Kesh"]
    assert rules_of(phone.campaign) == rules_of(pilot.campaign)


def test_the_receivers_version_outlasts_a_link_and_gives_way_to_house_rules(pilot):
    phone = Referee(route=PEOPLES).tap("Humma").enter("own-species.species.run", "99").tap("Save")
    assert receive(phone, pilot).tap("Add to my party")["Kesh"].own_species.run == 99
    code = SharedRules.of(rules_of(pilot.campaign)).envelope("Ours").link_code()
    assert "runs 35 m" in phone.go(f"#/settings/link/{code}").text
    assert phone.tap("Play by these rules")["Kesh"] == pilot["Kesh"]


def test_house_rules_keep_the_receivers_own_under_another_name(table):
    phone = Referee(route=PEOPLES).tap("Add a skill").enter("own-skill.name", "pilot").tap("Save")
    code = SharedRules.of(rules_of(table.campaign)).envelope("Ours").link_code()
    phone.go(f"#/settings/link/{code}").tap("Play by these rules")
    assert [skill.name for skill in rules_of(phone.campaign).skills] == ["pilot (2)", "Pilot"]


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "a name"), ("VRUSK", "already"), ("humma ", "already")]
)
def test_a_species_needs_a_name_of_its_own(table, name, cause):
    table.tap("Add a species").enter("own-species.name", name).tap("Save")
    assert cause in table.page.problem


def test_the_hundred_and_first_species_is_refused(table):
    humma = OTHER_SPECIES["own-humma"]
    many = tuple(replace(humma, id=f"own-{n}", name=f"People {n}") for n in range(100))
    commit(table.store, adopt(table.campaign, HouseRules(species=many), "Prepared"))
    with pytest.raises(InputError, match="at most 100"):
        SaveSpecies(humma).apply(table.campaign)

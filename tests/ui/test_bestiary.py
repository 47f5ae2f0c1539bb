"""The bestiary's pages."""

import html
import re
from dataclasses import replace

import pytest

from frontier.campaign.core.patch import Patch
from frontier.campaign.starfrontiers.bestiary import Creature, KeepCreatures
from frontier.campaign.starfrontiers.gear import MakeGear
from frontier.campaign.starfrontiers.state import Role, roster_of, rules_of
from frontier.campaign.starfrontiers.stock_creatures import STOCK_CREATURES
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.species import OwnSpecies
from tests.campaign.herds import herd
from tests.ui.driver import AppDriver

BESTIARY = "#/party/bestiary"


@pytest.fixture
def app():
    return AppDriver(route="#/party").tap("Load the sample party")


def follow(app, words):
    return app.go(re.search(rf'href="([^"]*)">(?:<svg.*?</svg>)?<span>{words}', app.front)[1])


def fighting(app):
    return [who.name for who in roster_of(app.campaign, Role.EXTRA)]


def kept(app):
    return sorted((c.character.name, c.source) for c in app.campaign.all(Creature).values())


def field(app, end):
    return re.search(rf'id="(sheet[^"]*\.{end})"', app.front)[1]


def test_a_creature_joins_a_running_fight_in_three_taps(app):
    app.go("#/fight").tap("Try the sample ambush")
    follow(app.tap("Add combatants"), "From the bestiary").tap("Fight Glassback")
    assert (fighting(app)[-1], str(app.page.route)) == ("Glassback", "#/fight")


def test_three_taps_from_party_start_a_fight_with_four(app):
    follow(app, "Bestiary").tap("4").tap("Fight Midden hound")
    assert fighting(app) == [f"Midden hound {n}" for n in (1, 2, 3, 4)]
    assert "Marit" in app.text


@pytest.mark.parametrize("id", STOCK_CREATURES)
def test_each_stock_creature_shows_its_attacks_and_uses_them(app, id):
    model = STOCK_CREATURES[id]
    assert all(attack.name in app.go(f"{BESTIARY}/{id}").text for attack in model.attacks)
    app.tap("Add 1 to the fight").do("fight.screen.next_turn")
    app.do("fight.screen.select", app[model.name].id)
    assert model.attacks[0].name in app.do("fight.screen.select", app["Oolo"].id).text


def test_results_come_a_page_at_a_time(app):
    app.session.run(KeepCreatures(herd(30), "herd"))
    assert app.go(BESTIARY).front.count("<li ") == 12
    assert "38 creatures, page 4 of 4" in app.tap("Next").tap("Next").tap("Next").text
    assert "5 creatures" in app.enter("bestiary.query", " LANTERN ").text
    assert "No creature has" in app.enter("bestiary.query", "zzz").text


def test_typing_editing_copying_and_removing(app):
    app.go(BESTIARY).tap("New creature").tap("Type a robot")
    app.enter(field(app, "name"), "Mop").enter(field(app, "source"), "p. 3").tap("Save")
    assert kept(app) == [("Mop", "p. 3")]
    assert "Mop" not in [who.name for who in roster_of(app.campaign)]
    app.tap("Make a copy").tap("Edit").enter(field(app, "name"), "Broom")
    app = AppDriver(app.platform, str(app.page.route)).tap("Save")
    assert kept(app) == [("Broom", "p. 3"), ("Mop", "p. 3")]
    assert kept(app.tap("Remove")) == [("Mop", "p. 3")]
    assert len(kept(app.tap("Undo"))) == 2


def test_a_stock_creature_is_edited_and_reset(app):
    app.go(f"{BESTIARY}/stock-glassback").tap("Edit").enter(field(app, "name"), "Shiny")
    assert "Shiny" in app.tap("Save").text
    assert "Glassback" in app.tap("Drop my edits").text
    assert not kept(app)


def test_an_opponent_is_kept_from_a_fight_and_another_added(app):
    app.go("#/fight").tap("Try the sample ambush")
    app.do("fight.combatant.actions", app["Guard 2"].id).tap("Keep in the bestiary")
    app.do("fight.combatant.actions", app["Guard 2"].id).tap("Add another")
    assert (kept(app), fighting(app)[-1]) == ([("Guard", "")], "Guard 5")


@pytest.fixture
def sender(app):
    knife = WEAPONS["knife"]
    app.session.run(MakeGear("shiv", "knife", Patch.between(knife, replace(knife, name="Shiv"))))
    thug = Creature(Character(name="Thug <b>", weapons=(Carried("shiv"),)), "p. 9")
    app.session.run(KeepCreatures((thug, *herd(2)), "a"))
    return app.go(BESTIARY).tap("Send")


def link_of(sender):
    return html.unescape(re.search(r'id="link" readonly value="([^"]*)"', sender.front)[1])


def pasted(text):
    app = AppDriver(route=BESTIARY).tap("New creature").tap("From a link")
    return app.do("settings.backup.paste", text).tap("Read pasted text")


@pytest.mark.parametrize("way", ["link", "pasted link", "file"])
def test_creatures_travel_with_their_own_gear(sender, way):
    if way == "link":
        receiver = AppDriver(route="#" + link_of(sender).partition("#")[2])
    elif way == "pasted link":
        receiver = pasted(f"Here: {link_of(sender)}\r\n")
    else:
        text = sender.tap("Share a file").platform.downloads[-1][1]
        receiver = pasted("\ufeff" + text.replace("\n", "\r\n"))
    assert "3 new creatures" in receiver.text
    assert kept(receiver.tap("Add to the bestiary")) == kept(sender)
    assert rules_of(receiver.campaign).weapon("shiv").name == "Shiv"
    assert not kept(receiver.tap("Undo"))


def test_a_creature_brings_its_own_species(app):
    mole = Character(name="Digger", own_species=OwnSpecies(id="mole", name="Molefolk"))
    app.session.run(KeepCreatures((*herd(1), Creature(mole)), "a"))
    receiver = pasted(link_of(app.go(BESTIARY).tap("Send"))).tap("Add to the bestiary")
    assert [each.name for each in rules_of(receiver.campaign).species] == ["Molefolk"]
    assert "Molefolk" in receiver.text


def test_a_link_that_is_known_or_cut_off_says_so(sender):
    route = "#" + link_of(sender).partition("#")[2]
    assert "has 3 creatures of these already" in sender.go(route).text
    assert "cut off" in sender.go(route[:-40]).text


def test_the_players_see_nothing_of_it(sender):
    sender.go("#/party").do("parts.fields.flip", "prefs.players_view")
    assert "Bestiary" not in sender.text
    for route in (BESTIARY, f"{BESTIARY}/a-1", f"{BESTIARY}/stock-glassback", "#/log"):
        assert not re.search("Thug|Glassback|3 creatures", sender.go(route).text)
    assert "hidden" in sender.do("party.send_creatures.send", "a-1").page.problem

"""What the fallen carried, handed out or sold."""

from dataclasses import replace

import pytest

from frontier.campaign.core.accounts import postings_of
from frontier.campaign.core.patch import Patch
from frontier.campaign.starfrontiers.combatants import Fallen
from frontier.campaign.starfrontiers.fight import fallen
from frontier.campaign.starfrontiers.fight.ending import EndFight
from frontier.campaign.starfrontiers.fight.roster import JoinSide, LeaveFight, StartFight
from frontier.campaign.starfrontiers.gear import DiscardGear, MakeGear
from frontier.engine import InputError
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.gear.weapons import Carried, Fault
from frontier.starfrontiers.people.conditions import Condition, State
from frontier.starfrontiers.people.wounds import Death
from tests.ui.fight import Referee

PARTY = ("Marit", "Kesh", "Oolo", "Tzik-Ka")
DEAD = {"hurt": 99, "death": Death()}
KNOCKED_OUT = Condition(State.KNOCKED_OUT, 50)


@pytest.fixture
def won(ambush):
    """One guard is dead and one knocked out. The others have fled."""
    ambush.give(
        "Guard 1",
        **DEAD,
        weapons=(Carried("laser-pistol", 7, fault=Fault.JAMMED),),
        items=(
            Item(id="key", name="Key card", note="Cell 4"),
            Item(id="powerclip", name="Powerclip", ware="powerclip", count=3),
            Item(id="diary", name="Diary", stowed=True),
        ),
        suit="skeinsuit",
        suit_wear=12,
        pack=Pack.BELTPACK,
        power=31,
        credits=42,
    )
    ambush.give("Guard 2", KNOCKED_OUT, weapons=(Carried("knife"),), items=())
    return ambush.taps("Fight menu", "End the fight").go("#/fight/loot")


def gains(driver):
    before = (7_400, 900, 1_200, 650)
    return [driver[name].credits - was for name, was in zip(PARTY, before, strict=True)]


def names(driver):
    return [spoils.owner.name for spoils in fallen.spoils_in(driver.campaign)]


def test_it_is_what_the_fallen_had_with_them_as_they_left_it_and_survives_a_reload(won):
    text = Referee(won.platform, "#/fight/loot").text
    for words in ("Jammed · 7/20", "38 left", "31/50 SEU", "Cell 4", "42 Cr"):
        assert words in text
    assert "Diary" not in text
    assert "Loot Guard 1, Guard 2" in won.go("#/fight").taps("Dismiss the summary").text


def test_things_go_to_whoever_is_chosen_with_what_is_left_in_them(won):
    clips = won["Oolo"].count_of("powerclip")
    won.taps("Kesh", "Take Laser pistol", "Oolo", "One of Powerclip ×3", "Tzik-Ka", "Take all")
    assert won["Kesh"].weapons[-1] == Carried("laser-pistol", 7, fault=Fault.JAMMED)
    assert won["Oolo"].count_of("powerclip") > clips
    tzik = won["Tzik-Ka"]
    assert (tzik.pack, tzik.power, tzik.suit) == (Pack.BELTPACK, 31, "albedo-suit")
    assert [item.used for item in tzik.items if item.ware == "skeinsuit"] == [12]
    assert (gains(won), names(won)) == ([11, 11, 10, 10], ["Guard 2"])
    assert "takes everything from Guard 1, and the 42 Cr is split" in won.history.latest.title


def test_take_all_gives_the_credits_to_the_taker_if_they_are_not_split(won):
    won.taps("Kesh", "Split credits", "Take all")
    assert (gains(won), names(won)) == ([0, 42, 0, 0], ["Guard 2"])
    assert won["Kesh"].weapons[-1].fault is Fault.JAMMED
    assert [each.change("Cr") for each in postings_of(won.campaign, won["Kesh"].id)] == [42]
    assert gains(won.taps("Undo")) == [0, 0, 0, 0]


def test_credits_stay_when_one_thing_is_taken_and_can_be_split_alone(won):
    assert gains(won.taps("Take Laser pistol")) == [0, 0, 0, 0]
    assert gains(won.taps("Split 42 Cr")) == [11, 11, 10, 10]


def test_a_sale_fetches_half_the_list_price_and_is_in_the_history(won):
    won.taps("Kesh", "Split credits", "Sell 300 Cr: Laser pistol")
    assert gains(won) == [0, 300, 0, 0]
    (posting,) = postings_of(won.campaign, won["Kesh"].id)
    assert posting.why == "Sold Laser pistol from Guard 1 for 300 Cr"


def test_selling_the_rest_pays_the_living_and_leaves_what_has_no_price(won):
    won.give("Oolo", **DEAD).taps("Sell the rest 772 Cr")  # (600 + 300 + 300 + 250 + 10) / 2 + 42
    assert gains(won) == [258, 257, 0, 257]
    assert [name for name, _ in won.buttons() if "Guard" in name and "Undo" not in name] == [
        "Take Key card from Guard 1"
    ]
    assert "Loot" not in won.taps("Leave it").text
    assert names(won.taps("Undo")) == ["Guard 1"]


def test_the_players_see_none_of_it_until_it_is_theirs(won):
    won.taps("Take Knife").do("parts.fields.flip", "prefs.players_view")
    assert "Loot" not in won.text
    for route in ("#/fight/loot", "#/party", "#/log"):
        assert "Key card" not in won.go(route).platform.html
    assert "Marit takes Knife from Guard 2" in won.text


def test_one_who_is_cleared_away_in_mid_fight_is_still_looted(ambush):
    ambush.give("Guard 3", **DEAD)
    for name in ("Guard 3", "Guard 4"):
        ambush.session.run(LeaveFight(ambush[name].id))
    assert names(ambush.taps("Fight menu", "End the fight")) == ["Guard 3"]


def test_a_saved_opponent_is_looted_from_their_sheet_and_only_while_down(driver):
    for command in (StartFight(), JoinSide("sample-pirate", 1)):
        driver.session.run(command)
    driver.give("Pirate", KNOCKED_OUT).session.run(EndFight())
    driver.go("#/fight/loot").taps("Take Vibroknife")
    assert driver["Marit"].has_weapon("vibroknife")
    assert [held.weapon for held in driver["Pirate"].weapons] == ["laser-pistol"]
    assert names(driver.give("Pirate")) == []


def test_it_outlasts_the_next_fight_until_there_is_too_much(won, monkeypatch):
    monkeypatch.setattr(fallen, "MAX_COMBATANTS", 2)
    won.go("#/fight").taps("Try the sample ambush").give("Guard 4", **DEAD)
    assert len(won.campaign.all(Fallen)) == 2
    assert "The oldest is left behind" in won.taps("Fight menu", "End the fight").text
    assert sorted(names(won)) == ["Guard 1", "Guard 4"]


def test_a_weapon_among_it_cannot_be_deleted(ambush):
    patch = Patch.between(WEAPONS["knife"], replace(WEAPONS["knife"], name="Shiv"))
    ambush.session.run(MakeGear("own-shiv", "knife", patch))
    ambush.give("Guard 1", **DEAD, weapons=(Carried("own-shiv"),))
    ambush.taps("Fight menu", "End the fight", "Delete")
    with pytest.raises(InputError, match="Guard 1 still has the Shiv, among the loot"):
        ambush.session.run(DiscardGear("own-shiv"))

"""One character gives another an item or credits."""

from frontier.campaign.core.accounts import postings_of
from frontier.starfrontiers.gear.defences import Pack
from frontier.starfrontiers.gear.items import MAX_ITEMS, Item
from frontier.starfrontiers.gear.weapons import Carried, Fault


def test_a_weapon_goes_in_three_taps_with_what_is_left_in_it(driver):
    rifle = Carried("laser-rifle", 7, fault=Fault.JAMMED)
    driver.give("Marit", weapons=(rifle,)).sheet("Marit")
    driver.taps("Give", "Laser rifle Jammed · 7/20", "Give to Kesh")
    assert (driver["Marit"].weapons, driver["Kesh"].weapons[-1]) == ((), rifle)
    assert driver.page.notice == "Marit gives Laser rifle to Kesh"


def test_credits_go_in_three_taps_and_both_histories_say_why(driver):
    driver.sheet("Marit").taps("Give", "100 Cr", "Give to Kesh")
    assert (driver["Marit"].credits, driver["Kesh"].credits) == (7_300, 1_000)
    for name, change in (("Marit", -100), ("Kesh", 100)):
        (posting,) = postings_of(driver.campaign, driver[name].id)
        assert (posting.why, posting.change("Cr")) == ("Marit gives 100 Cr to Kesh", change)


def test_a_defence_keeps_its_wear_and_is_put_on_if_its_place_is_free(driver):
    driver.give("Marit", suit_wear=9, power=31).give("Kesh", suit=None).sheet("Marit")
    driver.taps("Give", "Skeinsuit", "Give to Kesh", "Give", "Power beltpack", "Give to Kesh")
    marit, kesh = driver["Marit"], driver["Kesh"]
    assert (kesh.suit, kesh.suit_wear, kesh.pack, kesh.power) == ("skeinsuit", 9, Pack.BELTPACK, 31)
    assert (marit.suit, marit.suit_wear, marit.pack, marit.power) == (None, 0, Pack.NONE, 0)


def test_a_weapon_comes_off_the_givers_pack(driver):
    driver.give("Marit", weapons=(Carried("laser-rifle", 12, plugged=True),)).sheet("Marit")
    kesh = driver.taps("Give", "Laser rifle", "Give to Kesh")["Kesh"]
    assert kesh.ammunition(kesh.weapons[-1]) == 12


def test_part_of_a_pile_goes_and_no_more_than_there_is(driver):
    driver.give("Marit", weapons=(Carried("frag-grenade", 3),)).sheet("Marit")
    driver.taps("Give", "Frag").enter("gift.count", "4").tap("Give to Kesh")
    assert "Marit has 3 of" in driver.page.problem
    driver.enter("gift.count", "2").taps("Give to Kesh")
    assert [driver[name].carried("frag-grenade").loaded for name in ("Marit", "Kesh")] == [1, 2]


def test_only_the_last_choice_is_given_and_debt_is_warned_of(driver):
    driver.sheet("Kesh").tap("Give").tap("Give to Marit")
    assert driver.page.problem == "First choose an item, or some credits."
    driver.taps("50 Cr", "Skeinsuit").enter("gift.credits", "1,000")
    assert "Kesh will owe 100 Cr." in driver.text
    kesh = driver.taps("Give to Marit")["Kesh"]
    assert (kesh.credits, kesh.suit) == (-100, "skeinsuit")


def test_a_long_inventory_is_searched(driver):
    junk = tuple(Item(id=f"junk-{n}", name=f"Junk {n}") for n in range(MAX_ITEMS - 10))
    driver.give("Oolo", items=junk).sheet("Oolo").tap("Give")
    assert driver.front.count("Junk ") < 30
    driver.enter("gift.query", "junk 477").taps("Junk 477", "Give to Kesh")
    assert driver["Kesh"].items[-1].name == "Junk 477"


def test_the_players_are_not_told_of_an_opponent(driver):
    driver.sheet("Marit").taps("Give", "50 Cr", "Give to Pirate")
    driver.sheet("Pirate").taps("Give", "Vibroknife", "Give to Kesh")
    driver.taps("Give", "Skeinsuit", "Give to Guard").do("parts.fields.flip", "prefs.players_view")
    log = driver.go("#/log").text
    assert "Marit gives away 50 Cr" in log
    assert "Kesh is given Vibroknife" in log
    seen = log + driver.sheet("Marit").tap("Give").text + driver.sheet("Marit").tap("History").text
    assert not any(word in seen for word in ("Pirate", "Guard"))

"""The shop, from the page. Kesh has 900 Cr, and Marit 7,400."""

import pytest

from frontier.campaign.starfrontiers.received_rules import ReceiveHouseRules
from frontier.campaign.starfrontiers.state import rules_of
from frontier.starfrontiers.gear.items import Item, Ware
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.prices import price_list
from frontier.ui.settings.rule_changes import rule_changes
from tests.ui.driver import words

KESH, MARIT = "sample-yazirian", "sample-human"


@pytest.fixture
def shop(driver):
    return driver.go(f"#/party/shop/{KESH}")


def find(shop, text):
    return shop.enter(f"shop:{KESH}.query", text)


def on_sale(shop):
    return [label[4:] for label, _ in shop.buttons() if label.startswith("Add ")]


def history(driver, id):
    return words(driver.do("party.accounts.history", id).front)


def test_a_basket_is_paid_for_at_once_and_undone_at_once(shop):
    before = shop["Kesh"]
    shop.taps("Add Auto pistol", "Add Auto pistol", "Add Sword", "Put back Sword", "Ammunition")
    shop.taps("Add Arrow", "Basket (3)", "Pay 402 Cr")
    kesh = shop["Kesh"]
    assert (kesh.credits, kesh.count_of("arrow")) == (498, 20)
    assert [held.loaded for held in kesh.weapons if held.weapon == "auto-pistol"] == [20, 20]
    assert "Basket" not in shop.text
    assert "Pays 400 Cr for Auto pistol ×2" in history(shop, KESH)
    assert shop.do("shell.navigation.close").tap("Undo")["Kesh"] == before


def test_a_late_second_tap_on_pay_buys_nothing(shop):
    pay = shop.tap("Add Sword").tap_of("Pay")
    assert shop.do(*pay).do(*pay)["Kesh"].credits == 870


def test_a_basket_survives_a_reload_and_is_one_characters_own(shop):
    again = shop.tap("Add Sword").reloaded(f"#/party/shop/{KESH}")
    assert "Pay 30 Cr" in again.text
    assert "Pay 30 Cr" not in again.go(f"#/party/shop/{MARIT}").text


def test_too_few_credits_and_too_much_mass_warn_and_do_not_forbid(shop):
    shop.tap("Add Heavy laser")
    assert "Kesh would owe 5,100 Cr" in shop.text
    assert "Kesh would be encumbered" in shop.text
    assert shop.tap("Pay")["Kesh"].credits == -5_100


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("  POLYVOX ", ["Polyvox"]),
        ("power clips", ["Powerclip"]),
        ("infra-red goggles", ["Infrared goggles"]),
        ("pistol gyrojet", ["Gyrojet pistol", "Pistol jetclip"]),
        ("toolkits", ["Medkit", "Techkit", "Robcomkit", "Envirokit"]),
        ("unobtainium", []),
    ],
)
def test_a_search_looks_in_every_department(shop, text, found):
    assert on_sale(find(shop, text)) == found


def test_every_ware_is_on_some_shelf(shop):
    aisles = ("Weapons", "Ammunition", "Defences", "Toolkits", "Medicine", "Other gear")
    shown = [name for aisle in aisles for name in on_sale(shop.tap(aisle))]
    assert sorted(shown) == sorted(ware.offer for ware in price_list().values())


def test_selling_gives_half_the_price_or_what_is_agreed(shop):
    shop.taps("Sell", "Sell Skeinsuit", "Sell for 150 Cr")
    assert (shop["Kesh"].credits, shop["Kesh"].suit) == (1_050, None)
    shop.taps("Sell Rifle bulletclip", "More: How many").enter("sale.credits", "1,000")
    shop.tap("Sell for 1,000 Cr")
    assert (shop["Kesh"].credits, shop["Kesh"].count_of("rifle-bulletclip")) == (2_050, 2)
    assert "Kesh sells Rifle bulletclip ×2 for 1,000 Cr" in history(shop, KESH)


def test_selling_more_than_there_are_is_refused(shop):
    shop.taps("Sell", "Sell Rifle bulletclip").enter("sale.count", "5").tap("Sell for")
    assert "has 4 of “Rifle bulletclip”, not 5" in shop.text
    assert shop["Kesh"].credits == 900


@pytest.mark.parametrize("name", ["Sword", "Gas mask"])
def test_an_edited_price_is_charged_loses_its_dagger_and_can_be_reset(shop, name):
    assert f"{name} 30 Cr†" in find(shop, name).text
    shop.taps("Prices", f"Edit {name}").enter("ware.cost", "45").taps("Save", "Buy")
    assert f"{name} 45 Cr " in shop.text
    assert shop.taps(f"Add {name}", "Pay")["Kesh"].credits == 855
    shop.taps("Prices", f"Edit {name}", "Reset")
    assert price_list(rules_of(shop.campaign)) == price_list()


def test_saving_a_line_unchanged_changes_nothing(shop):
    before = shop.campaign
    find(shop, "tornadium").taps("Prices", "Edit Tornadium", "Save")
    assert shop.campaign == before


def test_an_item_is_added_bought_and_kept_by_its_owner_once_deleted(shop):
    find(shop, "Pressure tent").tap("Put it on the list").enter("ware.cost", "80")
    assert "is not a mass" in shop.enter("ware.kg", "heavy").tap("Save").text
    shop.enter("ware.kg", "2,5 kg").taps("Save", "Add Pressure tent", "Pay 80 Cr")
    shop.taps("Add Pressure tent", "Prices", "Edit Pressure tent", "Delete", "Buy")
    assert "Basket" not in shop.text
    assert [item.grams for item in shop["Kesh"].items if item.name == "Pressure tent"] == [2_500]


def test_a_new_item_needs_a_name_of_its_own(shop):
    assert "Give it a name" in shop.taps("Prices", "Add an item").tap("Save").text
    assert "already something called" in shop.enter("ware.name", " rope").tap("Save").text


def test_prices_travel_with_house_rules_and_the_receivers_own_items_stay(shop):
    find(shop, "rope").taps("Prices", "Edit Rope").enter("ware.cost", "9").tap("Save")
    theirs = rules_of(shop.taps("Restock", "Recharging is free").campaign)
    mine = HouseRules(counts_supplies=True, wares=(Ware(id="own-tent", name="Tent"),))
    merged = ReceiveHouseRules(theirs, "Volturnus").merged(mine)
    assert [(ware.name, ware.cost) for ware in merged.wares] == [("Tent", 0), ("Rope", 9)]
    told = [(each.subject, each.how) for each in rule_changes(mine, merged, players=False)]
    assert told == [("Recharging is free", "On, not off"), ("Rope", "9 Cr, not 2 Cr")]


@pytest.mark.parametrize(("free", "left"), [(False, 7_300), (True, 7_400)])
def test_recharging_costs_5_cr_a_seu_unless_it_is_free(driver, free, left):
    if free:
        driver.go(f"#/party/shop/{MARIT}").taps("Restock", "Recharging is free")
    driver.edit("Marit", power="30").tap("Recharge")
    assert (driver["Marit"].power, driver["Marit"].credits) == (50, left)


def test_restock_puts_back_the_clips_that_play_has_used(driver):
    driver.edit("Marit", weapons__0__loaded="0", power="44").tap("Reload")
    driver.go(f"#/party/shop/{MARIT}").tap("Restock")
    assert "Powerclip 100 Cr Beltpack, 6 SEU 30 Cr In all 130 Cr" in driver.text
    marit = driver.tap("Restock for 130 Cr")["Marit"]
    assert (marit.credits, marit.power) == (7_270, 50)
    assert marit.weapons[0].spare + marit.count_of("powerclip") == 3
    assert "Nothing to restock" in driver.text


def test_restock_is_one_tap_on_the_sheet_and_its_bill_can_take_it_back(driver):
    before = driver.edit("Kesh", weapons__1__loaded="12", credits="25")["Kesh"]
    bill = words(driver.tap("Restock, 40 Cr").front)
    assert "Sonic knife, 8 SEU 40 Cr In all 40 Cr Kesh owes 15 Cr." in bill
    assert "Pays 40 Cr for Sonic knife, 8 SEU" in driver.history.latest.verdicts[0].lines[0].text
    undo = driver.tap_of("Undo")
    assert driver.do(*undo).do(*undo)["Kesh"] == before
    assert not driver.page.dialog


def test_a_kit_too_full_to_restock_says_so_and_its_sheet_still_opens(driver):
    junk = (Item(id=f"junk-{n}", name=f"Junk {n}") for n in range(499))
    driver.give("Kesh", weapons=(), items=(Item(id="kit", name="Medkit", ware="medkit"), *junk))
    assert "Damage or heal" in driver.sheet("Kesh").text
    assert "no room for “Biocort”" in driver.go(f"#/party/shop/{KESH}").tap("Restock").text


def test_the_players_cannot_shop_for_an_opponent(driver):
    assert "Find an item" not in driver.players_view().go("#/party/shop/sample-guard").text

"""One character's kit, from the dice to Restock. Every number here was worked out by hand."""

from playwright.sync_api import expect

from tests.browser.lending import restart
from tests.browser.pages import fill, go_to, scope, tap, use_real_dice
from tests.browser.table import Table


def open_sheet(page):
    go_to(page, "Party")
    tap(page, "Vex", role="link")


def has(page, *items, purse, load):
    """Check the open sheet: some lines of its kit, its credits, and its load against Strength."""
    kit = page.locator(".kit")
    for item in items:
        expect(kit.get_by_role("button", name=f"Item: {item}", exact=True)).to_be_visible()
    expect(page.locator("main")).to_contain_text(f"{purse} credits")
    expect(kit).to_contain_text(f"Load {load} of 40 kg")


def test_a_new_medic_shops_fights_heals_loots_and_restocks(borrow_app):
    page = borrow_app(route="#/party")
    table = Table(page, restarting=False)
    tap(page, "Load the sample party")
    use_real_dice(page)

    # 53 gives 45 and 71 gives 55: a Vrusk has Strength and Stamina 40, and Dexterity 60.
    # Credits are 250 + 42, and Medical brings a full medkit of 10 kg.
    table.act("Add character", "Roll one up")
    fill(page, "Name", "Vex")
    table.act("Vrusk", "Roll", dice=[53, 71, "00", 10, 42])
    table.act("Medical", "Gyrojet", "Finish and shop")
    expect(page.locator("#purse")).to_have_text("292 Cr")

    # 200 + 2 × 10 + 2 × 4 + 2 = 230 Cr. With 10 + 1 + 2 × 4 + 1 = 20 kg, she carries just half.
    fill(page, "Find an item", "gyrojet pistol")
    table.act("Add Gyrojet pistol", "Add Pistol jetclip", "Add Pistol jetclip")
    table.act("Other gear", "Add Water pack", "Add Water pack", "Add Rope", "Add Polyvox")
    expect(page.locator("#dock")).to_contain_text("Vex would owe 1,438 Cr")
    table.act("Put back Polyvox", "Pay 230 Cr")
    tap(page, "Done", role="link")
    has(page, "Pistol jetclip ×2", "Biocort ×20", "Water pack ×2, 8 kg†", purse=62, load=20)
    expect(page.locator(".kit .caution")).to_have_count(0)

    # Half of Dexterity 60, and 10 for the skill, less 10 at short range.
    # The guard has 23 + 10, less 10 for the range and 10 for having lost half his Stamina.
    go_to(page, "Fight")
    table.act("Start a fight", "Guard", "Roll initiative", dice=[9, 1])
    table.act("Vex", "Guard", "Attack", chance=30, dice=[21, 20])
    table.act("Guard", "Vex", "Attack", chance=13, dice=[12, 8])
    table.shows("Vex", "32/40", "Gyrojet pistol 9/10")

    # She reloads, which loses the nine rounds, and a second 20 is the end of the guard's 40.
    table.act("Next turn", dice=[9, 1])
    table.act("More for Vex", "Reload")
    table.act("Next turn", dice=[9, 1])
    table.act("Vex", "Guard", "Attack", chance=30, dice=[21, 20])
    table.act("Fight menu", "End the fight")

    # His pistol weighs 2 kg. Half of two clips at 2 Cr and a nightstick at 20 is 12 Cr.
    tap(page, "Loot", role="link")
    tap(page, "Split credits", role="switch")
    table.act("Vex", "Take Auto pistol", "Sell the rest 12 Cr")

    # First aid restores the 8, and takes one biocort.
    open_sheet(page)
    table.act("Treat", "Vex", "First aid", dice=[55])
    restart(page)
    expect(page.locator(".health")).to_contain_text("40/40")
    used = ("Gyrojet pistol, 9/10 · 1 kg†", "Auto pistol, 19/20 · 2 kg", "Pistol jetclip")
    has(page, *used, "Biocort ×19", purse=74, load=22)
    expect(page.locator(".kit")).to_contain_text("Encumbered, above 20 kg")

    # A tenth of a 10 Cr clip, a twentieth of a 2 Cr one rounded up, a spare clip and a dose: 22 Cr.
    assert table.act("Restock, 22 Cr") == 1
    bill = [
        "Gyrojet pistol, 1 round",
        "Auto pistol, 1 round",
        "Pistol jetclip",
        "Biocort",
        "In all",
    ]
    expect(scope(page).locator("dt")).to_have_text(bill)
    expect(scope(page).locator("dd")).to_have_text(["1 Cr", "1 Cr", "10 Cr", "10 Cr", "22 Cr"])
    tap(page, "Done")

    # A water pack goes back for half of 4 Cr, and she is under half her Strength again.
    tap(page, "Shop", role="link")
    table.act("Sell", "Sell Water pack", "Sell for 2 Cr")
    tap(page, "Done", role="link")
    restart(page)
    full = ("Gyrojet pistol, 10/10 · 1 kg†", "Auto pistol, 20/20 · 2 kg", "Pistol jetclip ×2")
    has(page, *full, "Biocort ×20", purse=54, load=18)
    expect(page.locator(".kit .caution")).to_have_count(0)
    tap(page, "History")
    expect(scope(page).locator(".price")).to_have_text(["+2 Cr", "−22 Cr", "+12 Cr", "−230 Cr"])

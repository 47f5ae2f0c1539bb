"""A page of a module, from the paste to a fight. Every number here was worked out by hand."""

from playwright.sync_api import expect

from tests.browser.lending import restart
from tests.browser.pages import choose, fill, go_to, settle, tap, unfold, use_real_dice
from tests.browser.table import Table
from tests.pump_house import PAGE


def test_five_blocks_are_pasted_and_fought_as_written(borrow_app):
    page = borrow_app(route="#/party")
    tap(page, "Load the sample party")
    use_real_dice(page)
    go_to(page, "Fight")
    table = Table(page, restarting=False)

    tap(page, "Paste stat blocks")
    fill(page, "The module's text", PAGE)
    expect(page.locator("#blocks-found")).to_have_text("5 blocks found")
    taps = table.act("Fight them")
    table.shows("Raider", "40/40", "Needler pistol 10/10")
    table.shows("Glass Adder", "30/30", "Bite")
    table.shows("Slagback", "120/120", "Immune to needlers", "Half from lasers")
    table.shows("Pump Warden", "100/100", "Laser pistol 20/20", "Skeinsuit 50")
    table.shows("Overseer Morrow", "60/60", "Laser rifle 20/20", "Albedo suit 100")

    # Kesh's Reaction Speed of 60 gives the party +6. The best printed IM is the adder's 6.
    taps += table.act("Roll initiative", dice=[2, 8])
    table.turn(1, "Opponents", party=8, opponents=14)

    # A poisoned bite, at the printed 60. Of 7, the skeinsuit takes the larger half: 60 − 3 = 57.
    taps += table.act("Glass Adder", "Oolo", "Attack", chance=60, dice=[44, 7])
    table.shows("Oolo", "57/60", "Skeinsuit 46", "Poisoned (5), 3 turns")
    assert taps == 5  # Six, with the one that opened the page to paste on.

    # The robot's printed 50. The screen stops all 12, at 1 SEU for each 5 or part of 5.
    table.act("Pump Warden", "Marit", "Attack", chance=50, dice=[33, 12])
    table.shows("Marit", "55/55", "Albedo screen 47 SEU")

    # Half of Dexterity 60, which is better than Strength 50. Melee Weapons is no help to wrestle.
    table.act("More for Overseer Morrow", "Wrestle", "Take hold of Kesh chance 30", dice=[29])
    table.shows("Kesh", "Held by Overseer Morrow")
    table.shows("Overseer Morrow", "Holding Kesh")

    # The raider turns his coat. His RW 50 hits, and the needle does nothing: no damage is rolled.
    table.act("More for Raider", "Go over to Party")
    table.act("Raider", "Slagback", "Attack", chance=50, dice=[33])
    table.says("Immune to needlers: no effect")
    table.shows("Slagback", "120/120")
    table.shows("Raider", "Needler pistol 9/10")

    # Half of Dexterity 60, and 30 for Beam Weapons 3. Half of 17 is 8: 120 − 8 = 112.
    table.act("Marit", "Slagback", "Attack", chance=60, dice=[44, 17])
    table.says("17 becomes 8")
    table.shows("Slagback", "112/120")

    # Half of Dexterity 65 is 33, and 10 for Martial Arts 1. 44 fails by one.
    table.act("More for Kesh", "Wrestle", "Break free of Overseer Morrow chance 43", dice=[44])
    table.shows("Kesh", "Held by Overseer Morrow")

    # The poison takes its first 5, which no suit stops: 57 − 5 = 52.
    table.act("Next turn", dice=[9, 1])
    table.turn(2, "Party", party=15, opponents=7)
    table.shows("Oolo", "52/60", "Skeinsuit 46", "Poisoned (5), 2 turns")

    # 43 is just enough. A martial artist throws the holder down, for Kesh's punching score of 3.
    table.act("More for Kesh", "Wrestle", "Break free of Overseer Morrow chance 43", dice=[43])
    expect(page.locator("#combatants")).not_to_contain_text("Held by")
    expect(page.locator("#combatants")).not_to_contain_text("Holding")
    table.shows("Overseer Morrow", "57/60", "Prone")

    # A fall of 12 m is 1d5 + 12, and an albedo suit is no help: 57 − 16 = 41. From 15, he limps.
    for name in ("More for Overseer Morrow", "Other harm"):
        tap(page, name)
    fill(page, "Height in metres", 12)
    table.act("Roll damage", dice=[4])
    table.says("Fall of 12 m", "half speed")
    table.shows("Overseer Morrow", "41/60", "Albedo suit 100", "Limping")

    # S5/T3 is 15 in all, and then it is over: 57 − 15 = 42.
    for stamina in (47, 42, 42):
        table.act("Next turn", dice=[9, 1])
        table.shows("Oolo", f"{stamina}/60")
    expect(page.locator("#combatants")).not_to_contain_text("Poisoned")


def test_a_file_is_corrected_in_the_preview_which_survives_a_restart(borrow_app):
    page = borrow_app(route="#/party/paste")
    saved = f"{PAGE}Notes: fears dust & ash at < 5 °C".replace("\n", "\r\n").encode("utf-16")
    page.get_by_label("Or open a text file").set_input_files(
        {"name": "pump-house.txt", "mimeType": "text/plain", "buffer": saved}
    )
    expect(page.get_by_role("region", name="5. ")).to_contain_text("fears dust & ash at < 5 °C")
    settle(page)
    for name in ("Glass Adder", "Slagback", "Pump Warden", "Overseer Morrow"):
        tap(page, f"Leave out {name}")
    fill(page, "Name", "Red Vey")
    fill(page, "Stamina", "4O")
    unfold(page, "Not in the text")
    choose(page, "Suit", "Skeinsuit")
    tap(page, "More: Red Vey")

    restart(page)
    stamina = page.get_by_label("Stamina", exact=True)
    expect(stamina).to_have_value("4O")
    expect(stamina).to_have_attribute("aria-invalid", "true")
    stamina.fill("65")  # Still being typed in, as the button is tapped.
    tap(page, "Fight them")
    expect(page.locator("#side-1 li")).to_have_count(2)
    Table(page).shows("Red Vey 2", "65/65", "Skeinsuit 50")

"""The sample adventure, played on a tablet and two phones with the server stopped.

Every number here was worked out by hand.
"""

from playwright.sync_api import expect

from tests.browser.camera import FakeCamera, photograph
from tests.browser.pages import (
    TABLET,
    fill,
    go_to,
    reload,
    tap,
    unfold,
    use_real_dice,
    wait_for_status,
)
from tests.browser.table import Table

GRIM = "Grim criticals\n01-50 Deep cut [+5]\n51-00 Rings the skull [knockout]"
PARTY_FIRST = [9, 1]


class Device(Table):
    """A phone or a tablet that has the app cached, a camera and real dice."""

    def __init__(self, page):
        super().__init__(page, restarting=False)
        wait_for_status(page, "offline")
        self.camera = FakeCamera(page)
        use_real_dice(page)

    def codes(self, button):
        tap(self.page, button)
        pictures = photograph(self.page)
        tap(self.page, "Close")
        return pictures

    def take(self, pictures, button, *preview):
        """Read codes with the scanner, which is open, and take them in."""
        self.camera.scan(pictures)
        self.camera.show()
        self.reads(*preview)
        tap(self.page, button)

    def reads(self, *words):
        for each in words:
            expect(self.page.locator("main")).to_contain_text(each)

    def roll_up(self, name, species, dice, skills, weapon, clip):
        self.act("Add character", "Roll one up")
        fill(self.page, "Name", name)
        self.act(species, "Roll", dice=dice)
        self.act(*skills, "Finish and shop")
        fill(self.page, "Find an item", weapon)
        self.act(f"Add {weapon}", f"Add {clip}", "Pay")
        tap(self.page, "Done", role="link")
        self.act("This is my character")

    def open_adventure(self):
        go_to(self.page, "Fight")
        tap(self.page, "Read the sample adventure", role="link")

    def fight_at(self, area):
        self.open_adventure()
        unfold(self.page, area)
        self.act(f"Paste these stat blocks: {area}", "Fight them")
        self.act("Roll initiative", dice=PARTY_FIRST)

    def sheet_of(self, name):
        """Give the words of a sheet's health, and of its kit with its credits."""
        go_to(self.page, "Party")
        tap(self.page, name, role="link")
        return [self.page.locator(card).inner_text() for card in (".health", ".kit")]


def prepare(referee):
    page = referee.page
    referee.open_adventure()
    referee.act("Paste this table", "Keep")
    referee.act("Roll on this table", dice=[4, 3])
    referee.says("The tracks of a heavy crawler, 3 days old")
    go_to(page, "Rules")
    tap(page, "Ranged critical", role="link")
    tap(page, "Paste over it", role="link")
    page.locator("main textarea").fill(GRIM)
    expect(page.get_by_role("row", name="51–00")).to_be_visible()
    referee.act("Keep")


def play_the_three_fights(referee):
    # Both have half of Dexterity 60 and 10 for skill, less 10 at short range. A beetle is small.
    referee.fight_at("1. The dry wash")
    referee.act("Vex", "Rasp Beetle 1", "Attack", chance=25, dice=[21, 16])
    referee.act("Rasp Beetle 2", "Ash", "Attack", chance=40, dice=[33, 6])
    referee.act("Ash", "Rasp Beetle 2", "Attack", chance=25, dice=[10, 10, 20])
    referee.says("Critical hit: deep cut", "Loses 15 Stamina")
    referee.act("Fight menu", "End the fight")

    # The bite's poison runs its course, at 2 a turn for 3 turns: 45 − 6 − 6 = 33.
    go_to(referee.page, "Party")
    referee.act("Pass time", "Minutes", "Let 10 turns pass")
    referee.shows("Ash", "33/45")

    # The tender's 35 is 25 once it has lost half its Stamina.
    referee.fight_at("2. The gate")
    referee.act("Vex", "Mast Tender", "Attack", chance=30, dice=[21, 20])
    referee.act("Mast Tender", "Vex", "Attack", chance=25, dice=[21, 9])
    referee.act("Next turn", dice=PARTY_FIRST)
    referee.act("Vex", "Mast Tender", "Attack", chance=30, dice=[21, 20])
    referee.says("Destroyed")
    referee.act("Fight menu", "End the fight")

    referee.fight_at("3. The lamp room")
    referee.act("Vex", "Wrecker", "Attack", chance=30, dice=[21, 20])
    referee.act("Ash", "Wrecker", "Attack", chance=30, dice=[21, 6])
    referee.act("Captain Sorrel", "Vex", "Attack", chance=25, dice=[21, 12])
    referee.act("Next turn", dice=PARTY_FIRST)
    referee.act("Ash", "Captain Sorrel", "Attack", chance=30, dice=[10, 7, 80, 40])
    referee.says("Critical hit: rings the skull")
    referee.act("Fight menu", "End the fight")


def loot_heal_and_pay(referee):
    # The needler and the suit sell for 100 and 150, and the captain had 120: 185 Cr each.
    page = referee.page
    tap(page, "Loot", role="link")
    referee.act("Ash", "Take Laser pistol", "Sell the rest 370 Cr")
    go_to(page, "Fight")

    # First aid restores 10: 40 − 9 − 12 + 10 = 29.
    referee.act("Treat Vex", "First aid", dice=[55])
    referee.act("Award XP and pay")
    fill(page, "XP each", 5)
    fill(page, "Pay in credits", 150)
    referee.act("Award")


def test_an_evening_with_no_paper_and_no_network(open_app, server):
    referee = Device(open_app(TABLET, route="#/party", service_worker=True))
    vex, ash = (Device(open_app(route="#/party", service_worker=True)) for _ in range(2))
    server.stop()
    prepare(referee)

    # They start with 292 and 340 Cr, and spend 210 and 202.
    dice, skills = [53, 71, "00", 10, 42], ["Medical", "Gyrojet"]
    vex.roll_up("Vex", "Vrusk", dice, skills, "Gyrojet pistol", "Pistol jetclip")
    dice, skills = [71, 71, 53, 53, 90], ["Projectile", "Technician"]
    ash.roll_up("Ash", "Yazirian", dice, skills, "Auto pistol", "Pistol bulletclip")
    go_to(referee.page, "Party")
    referee.act("Scan")
    referee.take(vex.codes("Send"), "Add to my party", "82 credits")
    referee.take(ash.codes("Send"), "Add to my party", "138 credits")
    referee.act("Close")

    play_the_three_fights(referee)
    loot_heal_and_pay(referee)
    ash.act("Edit")
    fill(ash.page, "Notes", "The keeper owes us a favour")
    ash.act("Save")

    party = referee.codes("Send the party")
    for phone, stamina in ((vex, "Stamina 40 to 29"), (ash, "Stamina 45 to 33")):
        phone.act("Scan")
        phone.take(party, "Take it in", stamina, "Ranged critical")
    vex.reads("417 credits", "5 XP", "Biocort ×19", "Nothing to send")
    ash.reads("473 credits", "5 XP", "Laser pistol", "The keeper owes us a favour")
    go_to(referee.page, "Party")
    referee.act("Scan")
    referee.take(ash.codes("Send"), "Take it in", "The keeper owes us a favour")
    referee.act("Close")

    for device in (referee, vex, ash):
        reload(device.page)
    assert referee.sheet_of("Vex") == vex.sheet_of("Vex")
    assert referee.sheet_of("Ash") == ash.sheet_of("Ash")
    referee.reads("The keeper owes us a favour")

"""The referee's screen and a character sheet, printed."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from frontier import Skill
from frontier.campaign.starfrontiers.samples import PARTY
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.kit.inventory import item_of
from frontier.starfrontiers.people.wounds import Location, Wound
from tests.browser.pages import TABLET, go_to, tap
from tests.campaign.saves import backup_of, sample_campaign

GUNS = "laser-rifle laser-pistol auto-rifle auto-pistol gyrojet-rifle electrostunner frag-grenade"
VETERAN = replace(
    PARTY[0],
    id="veteran",
    name="Veteran",
    skills=dict.fromkeys(Skill, 3),
    weapons=tuple(Carried(id, 10) for id in (*GUNS.split(), "vibroknife")),
    items=tuple(item_of(ware, 2) for ware in list(WARES.values())[-60:]),
    wounds=tuple(Wound(location, loss=2) for location in list(Location)[1:7]),
    hurt=20,
    notes="Owes the Streel office on Port Loren for a skimmer, and means to pay one day. " * 4,
)


def pages(page):
    """How many it takes on A4 and on Letter."""
    return [len(re.findall(rb"/Type /Page\b", page.pdf(format=size))) for size in ("A4", "Letter")]


def test_a_wounded_sheet_takes_one_page_and_the_referees_screen_two(borrow_app):
    page = borrow_app(TABLET, route="#/party")
    tap(page, "Load the sample party")
    tap(page, "Kesh", role="link")
    tap(page, "Add wound")
    tap(page, "Add wound")
    assert pages(page) == [1, 1]
    page.emulate_media(media="print")
    expect(page.get_by_role("region", name="Health")).to_contain_text("Left arm useless")
    expect(page.locator(".tabs, .dock, .toast").filter(visible=True)).to_have_count(0)
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")

    page.emulate_media(media="null")
    go_to(page, "Rules")
    tap(page, "A referee's screen to print", role="link")
    assert pages(page) == [2, 2]


def test_a_veteran_with_every_skill_a_full_kit_and_six_wounds_takes_two_pages(borrow_app):
    page = borrow_app(route="#/party")
    tap(page, "Restore a backup")
    backup = backup_of(sample_campaign(VETERAN)).encode()
    page.get_by_label("A backup file").set_input_files(
        {"name": "backup.json", "mimeType": "text/plain", "buffer": backup}
    )
    page.get_by_role("button", name="Add as a new campaign").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    tap(page, "Veteran", role="link")
    assert pages(page) == [2, 2]
    page.emulate_media(media="print")
    expect(page.locator(".belongings > button").filter(visible=True)).to_have_count(60)
    expect(page.locator(".bands > button").first).to_be_visible()

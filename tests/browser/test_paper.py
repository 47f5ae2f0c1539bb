"""The referee's screen and a character sheet, printed."""

import re

from playwright.sync_api import expect

from tests.browser.pages import TABLET, go_to, tap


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

"""The Rules screen, and the ways to and from it."""

import re

from playwright.sync_api import expect

from tests.browser.lending import restart
from tests.browser.pages import (
    SMALL_PHONE,
    go_to,
    key_in,
    result,
    settle,
    tap,
    use_real_dice,
)


def expect_screen(page, name):
    expect(page.get_by_role("heading", level=1)).to_have_text(name)
    expect(page).to_have_url(re.compile(f"#/{name.lower()}$"))


def expect_rule(page, title):
    expect(page.get_by_role("heading", name=title, level=2, exact=True)).to_be_in_viewport()
    settle(page)


def test_a_table_is_rolled_on_and_its_row_is_marked(borrow_app, accessibility_violations):
    page = borrow_app(SMALL_PHONE, route="#/rules", color_scheme="light")
    tap(page, "Ranged fumble", role="link")
    expect_rule(page, "Ranged fumble")
    expect(page.get_by_role("rowheader")).to_have_text(
        ["01–30", "31–60", "61–90", "91–95", "96–00"]
    )
    marked = page.locator("tr[aria-current]")
    tap(page, "Roll on this table")
    expect(marked).to_contain_text(result(page).locator(".headline").text_content())

    use_real_dice(page)
    tap(page, "Roll on this table")
    key_in(page, 60)
    expect(result(page).locator(".headline")).to_have_text("Jam")
    expect(marked).to_contain_text("31–60")
    assert accessibility_violations(page) == []


def test_search_follows_the_typing_and_finds_rulings_and_unconfirmed_numbers(borrow_app):
    page = borrow_app(route="#/rules")
    search, found = page.get_by_label("Search the rules"), page.locator("main").get_by_role("link")
    search.press_sequentially("lung")
    expect(found.first).to_contain_text("Lung wound")
    expect(search).to_be_focused()
    found.first.click()
    expect_rule(page, "Lung wound")
    expect(page.get_by_role("heading", level=3)).to_have_text(["The rule", "Our ruling"])
    expect(page.locator("main")).to_contain_text("Helmut Liebeling")

    page.go_back()
    expect(search).to_have_value("lung")
    search.fill("zzzz")
    expect(page.locator("main")).to_contain_text("Nothing matches")
    search.fill("sonic devastator")
    tap(page, "Beam weapons", role="link")
    expect(page.get_by_role("row", name="Sonic devastator")).to_contain_text("†")
    expect(page.locator("main")).to_contain_text("† Unconfirmed")


def test_a_step_links_to_its_rule_and_the_back_button_retraces_every_screen(borrow_app):
    page = borrow_app(route="#/roll")
    use_real_dice(page)
    tap(page, "Roll attack")
    key_in(page, "03", 19, 35, 20, 9)
    step = result(page).locator("details.step", has_text="Stamina check")
    step.locator("summary").click()
    step.get_by_role("link", name="Read the rule").click()
    expect_rule(page, "Staying conscious")
    restart(page)
    expect_rule(page, "Staying conscious")

    tap(page, "All rules", role="link")
    expect_screen(page, "Rules")
    go_to(page, "Settings")
    page.go_back()
    expect_screen(page, "Rules")
    page.go_back()
    expect_rule(page, "Staying conscious")
    page.go_back()
    expect_screen(page, "Roll")
    expect(result(page)).to_contain_text("Critical hit: left leg")
    page.go_forward()
    expect_rule(page, "Staying conscious")

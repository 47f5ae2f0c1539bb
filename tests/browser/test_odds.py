from playwright.sync_api import expect

from tests.browser.pages import go_to, tap

PATIENCE = 60_000


def test_figures_arrive_and_taps_are_taken_while_a_simulation_runs(borrow_app):
    page = borrow_app(route="#/odds")
    hit = page.get_by_role("row", name="Hit 43% 43% 43% 43%")
    expect(hit).to_be_visible(timeout=PATIENCE)
    expect(page.get_by_role("img", name="Bar chart of stamina lost")).to_be_attached()
    tap(page, "Copy a link")
    link = page.evaluate("navigator.clipboard.readText()")

    tap(page, "A fight")
    expect(page.get_by_role("row", name="In all")).to_be_attached(timeout=PATIENCE)
    tap(page, "Stop")
    expect(page.locator("#played")).to_contain_text("of 800 fights, seed 1, stopped")
    tap(page, "Continue")
    go_to(page, "Rules")

    page.goto(link)
    expect(page.get_by_text("A shared comparison")).to_be_visible()
    expect(hit).to_be_visible(timeout=PATIENCE)

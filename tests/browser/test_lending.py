"""A borrowed page keeps nothing of its last use, and hides no error."""

from playwright.sync_api import expect

from tests.browser.lending import restart
from tests.browser.pages import TABLET, fill, go_to, tap, use_real_dice


def test_a_restart_keeps_what_is_stored_and_the_next_borrower_finds_none_of_it(borrow_app):
    page = borrow_app(route="#/party")
    empty = page.locator("#app").text_content()
    page = borrow_app(TABLET, route="#/party", color_scheme="light")
    for name in ("Load the sample party", "Add character", "Copy from paper"):
        tap(page, name)
    fill(page, "Name", "Half typed")
    use_real_dice(page)
    restart(page)
    expect(page.get_by_label("Name", exact=True)).to_have_value("Half typed")
    go_to(page, "Party")
    tap(page, "Damage or heal Marit")

    page = borrow_app(route="#/party")
    assert page.locator("#app").text_content() == empty
    expect(page.get_by_role("switch", name="Real dice")).not_to_be_checked()
    assert page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
    tap(page, "Add character")
    tap(page, "Copy from paper")
    expect(page.get_by_label("Name", exact=True)).to_have_value("")


def test_an_error_that_one_borrower_expects_counts_against_the_next(borrow_app, lender):
    borrow_app(expect_errors="Sathar").evaluate("console.error('Sathar')")
    assert lender.take_back(spoilt=False) == []
    borrow_app().evaluate("console.error('Sathar')")
    assert "console error: Sathar" in lender.problems.found.pop()

"""What a secret check lets the players see and hear."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import key_in, result, tap, unfold


@pytest.fixture
def page(page):
    tap(page, "Check")
    return page


def pick(page, skill, subskill):
    tap(page, skill, "Skill")
    tap(page, subskill, "What to check")


def check(page, *rolls):
    tap(page, "Roll check")
    key_in(page, *rolls)


def test_a_fumble_against_security_looks_like_any_failure_until_the_referee_taps(page):
    pick(page, "Computer", "Bypass security")
    check(page, 77)
    plain_failure = result(page).inner_text(), page.locator("#announcer").text_content()
    check(page, 97)
    assert (result(page).inner_text(), page.locator("#announcer").text_content()) == plain_failure
    expect(result(page).get_by_text("Failure", exact=True)).to_be_visible()

    unfold(page, "Referee only")
    expect(result(page)).to_contain_text("Fumble", use_inner_text=True)

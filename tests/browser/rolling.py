"""What the Roll screen must show, before a roll and after it."""

from playwright.sync_api import expect

from tests.browser.pages import result


def headline(page):
    return result(page).locator(".headline")


def expect_result(page, verdict, *consequences):
    """The roll is over, with this one headline, or with a list of them for several shots."""
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(headline(page)).to_have_text(verdict)
    for words in consequences:
        expect(result(page)).to_contain_text(words)

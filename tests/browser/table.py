"""Playing a fight in the browser, one action at a time."""

import re

from playwright.sync_api import expect

from tests.browser.lending import restart
from tests.browser.pages import key_in, result, tap

COUNT_TAPS = """() => {
    window.taps = 0;
    window.countTap ??= ({ target }) => (taps += !target.closest("dialog.asking"));
    addEventListener("click", countTap, true);
}"""


class Table:
    """Does one action, counts its taps apart from the keypad's, and may restart the app."""

    def __init__(self, page, *, restarting=True):
        self.page, self.restarting = page, restarting

    def act(self, *names, dice=(), chance=None):
        page = self.page
        page.evaluate(COUNT_TAPS)
        for name in names:
            if name == "Attack":
                expect(page.locator("#go")).to_have_text(f"Attack chance {chance}")
            tap(page, name)
        key_in(page, *dice)
        expect(page.locator("dialog.asking")).to_have_count(0)
        taps = page.evaluate("taps")
        if self.restarting:
            restart(page)
        return taps

    def shows(self, name, *words):
        row = self.page.locator(".roster > li").filter(has=self.page.locator("b", has_text=name))
        for each in words:
            expect(row).to_contain_text(each)
            if stamina := re.fullmatch(r"(\d+)/(\d+)", each):
                left, most = map(int, stamina.groups())
                expect(row.locator(".meter")).to_have_js_property("position", left / most)

    def turn(self, number, to_act, *, party, opponents):
        expect(self.page.locator(".turn-bar h2")).to_have_text(f"Turn {number} {to_act} to act")
        expect(self.page.locator("#side-0 h3")).to_contain_text(f"initiative {party} ")
        expect(self.page.locator("#side-1 h3")).to_contain_text(f"initiative {opponents} ")

    def says(self, *words):
        for each in words:
            expect(result(self.page)).to_contain_text(each)

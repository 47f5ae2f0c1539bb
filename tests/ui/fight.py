"""A driver for running a fight, and ways to read the Fight screen."""

import re
from dataclasses import replace

from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.state import character_in
from tests.prepared import Ready
from tests.ui.driver import AppDriver, words


class Referee(AppDriver):
    def taps(self, *names):
        for name in names:
            self.tap(name)
            assert not self.page.problem
        return self

    def rolls(self, *rolls):
        """The action must ask for exactly these."""
        self.key_in(*rolls)
        assert not self.session.waiting
        return self

    def attack(self, attacker, *then, dice):
        return self.taps(attacker, *then, "Attack").rolls(*dice)

    def next_turn(self, *rolls):
        """These rolls, and then initiative, which the party wins."""
        return self.taps("Next turn").rolls(*rolls, 9, 1)

    def give(self, name, *conditions, **fields):
        character = replace(self[name], conditions=conditions, **fields)
        self.session.run(Ready(SheetChange(self.campaign, "Prepared").update(character)))
        return self.do("shell.navigation.close")

    def reloaded(self):
        return Referee(self.platform, "#/fight")

    def part(self, pattern):
        found = re.search(pattern, self.platform.html, flags=re.DOTALL)
        return words(found[0]) if found else ""

    def row(self, name):
        return self.part(rf'<li id="row-{self[name].id}".*?</li>')

    def side(self, number):
        section = re.search(
            rf'<section id="side-{number}".*?</section>', self.platform.html, re.DOTALL
        )
        return [
            character_in(self.campaign, id).name for id in re.findall('id="row-(.*?)"', section[0])
        ]

    @property
    def turn(self):
        return self.part(r"<h2[^>]*>Turn.*?</h2>")

    @property
    def aim(self):
        return self.part(r'<button class="picker aim".*?</button>')

    @property
    def go_button(self):
        return self.part(r'<button[^>]* id="go".*?</button>')

    @property
    def result(self):
        return self.part(r'<section class="result.*?</section>')

    @property
    def records(self):
        return dict(self.campaign.without("account").items())

"""A driver for the Odds screen, and ways to read it."""

import re

from frontier.campaign.core.change import Change
from tests.campaign.database import finish
from tests.prepared import Ready
from tests.ui.driver import AppDriver, words


def as_received(text):
    """Word a sender's figures as whoever opens their link reads them."""
    return re.sub(r"\b(?:(O)|o)ur(?=s\b| rules)", lambda m: "Their" if m[1] else "their", text)


class OddsDriver(AppDriver):
    def __init__(self, platform=None, route="#/odds"):
        super().__init__(platform, route)

    def having(self, *records):
        """Put these in the campaign, each a record or a record with its id."""
        change = Change(self.campaign, "Prepared")
        for record in records:
            change.put(*(record if isinstance(record, tuple) else (record,)))
        self.session.run(Ready(change))
        return self.do("shell.navigation.close")

    def of_both_games(self):
        return self.do("settings.games.choose", "both")

    def choose(self, field, id):
        return self.do("parts.fields.choose", field, id)

    def simulating(self, scenario, runs):
        return self.tap("A fight").tap(scenario).choose("odds.runs", runs)

    def work_until(self, fights):
        """Let it play, a step at a time, until this many fights are on show."""
        while self.jobs.busy and self.played < fights:
            finish(self.app.work(0))
            finish(self.app.draw())
        return self

    def sent(self, *records):
        """Open the link on another device, whose campaign has these records."""
        _, link = self.tap("Copy a link").platform.downloads[-1]
        return OddsDriver().having(*records).go(link[link.index("#") :])

    @property
    def played(self):
        return int(re.search(r"(\d+) of \d+ fights", self.text)[1])

    @property
    def figures(self):
        """The figures, worded alike whoever's rules they are under."""
        found = re.search(r'<div class="stack" id="figures-.*</section>', self.front, re.DOTALL)
        return as_received(words(found[0]))

    @property
    def offered(self):
        return [name for name, tap in self.buttons() if "odds.scenario" in tap]

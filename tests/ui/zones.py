"""A driver for the Battle screen, and the battles that its tests start from."""

import re
from dataclasses import replace

from frontier.campaign.core.change import Change
from frontier.campaign.zones.records import current, fighters, put
from tests.campaign.database import finish
from tests.prepared import Ready
from tests.ui.driver import AppDriver, words


class Table(AppDriver):
    def __init__(self, platform=None, seed=1):
        super().__init__(platform, "#/zones", seed)

    def __getitem__(self, name):
        (fighter,) = (each for each in fighters(self.campaign).values() if each.name == name)
        return fighter

    @property
    def terrain(self):
        return current(self.campaign).terrain

    @property
    def lit(self):
        return [words(rung) for rung in re.findall(r'<li class="lit".*?</li>', self.front)]

    @property
    def tokens(self):
        return re.findall(r'<b aria-hidden="true">(.*?)</b>', self.front)

    def fill(self, **fields):
        for name, text in fields.items():
            self.enter("fighter.name" if name == "name" else f"fighter.fighter.{name}", text)
        return self

    def edit(self, name, /, **fields):
        return self.do("zones.fighters.edit", self[name].id).fill(**fields).tap("Save")

    def give(self, name, **fields):
        self.session.run(
            Ready(put(Change(self.campaign, "Prepared"), replace(self[name], **fields)))
        )
        return self.do("shell.navigation.close")

    def store_as_is(self, record, id=""):
        """Put a record in place unchecked, as an older version or another tap could have."""
        self.session.run(Ready(Change(self.campaign, "Prepared").put(record, id)))
        finish(self.app.draw())
        return self

    def add(self, side, **fields):
        return self.tap(f"Add {side}").fill(**fields).tap("Save")

    def end(self, how):
        return self.tap("Battle menu").tap(how)

    def offers(self, name):
        return any(label.startswith(name) for label, _ in self.buttons())

    def play_on(self):
        steps = ("Auto turn", "Next round")
        suggested = [tap for _, tap in self.buttons() if tap[0] == "shell.keypad.pick"]
        return self.do(*suggested[-1]) if suggested else self.tap(next(filter(self.offers, steps)))


def sample_battle():
    return Table().tap("Real dice").tap("Sample battle")


def ada_against_bob():
    """Ada has 5 levels of 50, 3 of integrity and 2 of shield. Bob is the post's Muscles 65."""
    table = Table().tap("Real dice").tap("New battle")
    table.add("hero", name="Ada", skill=70, integrity=3, shield=2)
    table.add("foe", name="Bob", muscles=65, resistance=20)
    return table.tap("Begin the battle")

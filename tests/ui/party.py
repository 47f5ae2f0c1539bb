"""A driver with the sample party and real dice, and ways to look at its members."""

import re
from dataclasses import replace

from frontier.ui.framework.prefs import Prefs
from tests.ui.fight import Referee


class PartyDriver(Referee):
    def __init__(self):
        super().__init__(route="#/party")
        self.tap("Load the sample party").tap("Real dice")

    def reloaded(self, route="#/party"):
        """The same app, opened again."""
        driver = PartyDriver.__new__(PartyDriver)
        Referee.__init__(driver, self.platform, route)
        return driver

    def tap_of(self, name):
        """What the first button whose name begins so would send, for a tap that comes late."""
        return next(tap for label, tap in self.buttons() if label.startswith(name))

    def start_fight(self):
        """Turn 1 against three guards, with the party to act."""
        self.go("#/fight").taps("Start a fight", "3", "Guard", "Roll initiative")
        return self.rolls(9, 1)

    def end_fight(self):
        return self.go("#/fight").taps("Fight menu", "End the fight")

    def players_view(self, *, on=True):
        prefs = self.app.services.drafts.of(Prefs)
        prefs.put(replace(prefs.value, players_view=on))
        return self.go("#/party")

    def sheet(self, name):
        return self.go(f"#/party/{self[name].id}")

    def edit(self, name, **fields):
        return self.sheet(name).tap("Edit").fill(**fields).tap("Save")

    def fill(self, **fields):
        """Type over fields of the open editor. `__` stands for a dot in a field's path."""
        for path, text in fields.items():
            self.enter(self._field(path), text)
        return self

    def shown(self, path):
        """The text in a field of the open editor."""
        return re.search(rf'id="{self._field(path)}"[^>]* value="([^"]*)"', self.front)[1]

    def _field(self, path):
        form = re.search(r'id="(sheet[^."]*)\.name"', self.front)[1]
        return f"{form}.character.{path.replace('__', '.')}"

    def damage(self, name, points):
        return (
            self.sheet(name).tap("Damage or heal").do("parts.numbers.press", points).tap("Damage")
        )

    def wound(self, name, where, **fields):
        self.sheet(name).tap("Add wound").tap(where)
        for path, text in fields.items():
            self.enter(f"wound.{path}", text)
        return self.tap("Add wound")

    def aim(self, attacker, weapon, target):
        return self.sheet(attacker).tap(f"Attack: {weapon}").tap("Target:").tap(target)

    def attack(self, *rolls):
        """The attack must ask for exactly these rolls."""
        self.tap("Roll attack").key_in(*rolls)
        assert not self.session.waiting
        return self

    def time(self, amount, unit):
        """Open the dialog, filled in."""
        return self.go("#/party").tap("Pass time").tap(unit).enter("time.amount", amount)

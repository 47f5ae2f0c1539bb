"""The app without a browser: a store in memory, and a way to tap what the HTML offers."""

import html
import json
import re
from random import Random
from typing import ClassVar

import jinja2

from frontier.campaign.starfrontiers.state import roster_of
from frontier.ui.framework.app import App
from frontier.ui.framework.platform import Delivery, Status
from frontier.ui.framework.templating import source_loader
from tests.campaign.database import MemoryDatabase, finish


class CompiledOnce(jinja2.BaseLoader):
    """Compiling the templates costs far more than any test, so all apps share the work."""

    source = source_loader()
    code: ClassVar = {}

    def load(self, environment, name, globals=None):  # noqa: A002
        if name not in self.code:
            text, path, _ = self.source.get_source(environment, name)
            self.code[name] = environment.compile(text, name, path)
        return environment.template_class.from_code(environment, self.code[name], globals)


class Memory(MemoryDatabase):
    """A `Platform`. Set `failing` to have every write refused.

    `taps` are those that the page has yet to send. Set `delivers` to False to have every file and
    copy fail, or to None for a share sheet that stays open: its tap is then left in `undecided`.
    """

    def __init__(self):
        super().__init__()
        self.drafts = {}
        self.downloads = []
        self.spoken = []
        self.html = ""
        self.delivers = True
        self.taps = []
        self.undecided = []

    def status(self):
        return Status(version="test", address="https://example.org/frontier/", can_share=True)

    def recall(self, key):
        return self.drafts.get(key)

    def remember(self, key, text):
        self.drafts[key] = text

    def forget(self, prefix):
        self.drafts = {key: text for key, text in self.drafts.items() if not key.startswith(prefix)}

    def draw(self, markup):
        self.html = markup

    def announce(self, text):
        self.spoken.append(text)

    def report(self, traceback):
        raise AssertionError(traceback)

    def save_file(self, name, text, then):
        self._deliver(name, text, then, Delivery.SAVED)

    def share_file(self, name, text, then):
        self._deliver(name, text, then, Delivery.SHARED)

    def copy(self, text, then):
        self._deliver("clipboard", text, then, Delivery.COPIED)

    def _deliver(self, name, text, then, delivery):
        if self.delivers is None:
            self.undecided.append(then)
        elif self.delivers:
            self.downloads.append((name, text))
            self.taps.append([*then, delivery])
        else:
            self.taps.append([*then, Delivery.FAILED])

    def go(self, route, *, replace):
        pass

    def ask_to_persist(self):
        pass

    def update(self):
        pass


class AppDriver:
    """An open app. Give it another's `platform` for a reload, or for a second tab."""

    def __init__(self, platform=None, route="", seed=1):
        self.platform = platform or Memory()
        self.app = App(self.platform, CompiledOnce(), Random(seed))
        finish(self.app.start(route))

    @property
    def store(self):
        return self.app.services.store

    @property
    def session(self):
        return self.store.session

    @property
    def history(self):
        return self.session.history

    @property
    def campaign(self):
        return self.session.campaign

    @property
    def page(self):
        return self.app.services.page

    @property
    def jobs(self):
        return self.app.services.jobs

    @property
    def typed(self):
        return re.search(r'<output id="typed"[^>]*>(.*?)</output>', self.front)[1]

    def draft(self, form):
        return self.app.services.drafts.of(form).value

    def __getitem__(self, name):
        (character,) = (each for each in roster_of(self.campaign) if each.name == name)
        return character

    def do(self, name, *arguments):
        finish(self.app.handle(name, [str(argument) for argument in arguments]))
        finish(self.app.draw())
        return self.do(*self.platform.taps.pop(0)) if self.platform.taps else self

    def go(self, route):
        return self.do("shell.navigation.arrive", route)

    def finish_jobs(self):
        while self.jobs.busy:
            finish(self.app.work(1))
        return self

    @property
    def front(self):
        """The HTML of the dialog if one is open, else of the page."""
        _, dialog, rest = self.platform.html.partition("<dialog")
        return dialog + rest if dialog else self.platform.html

    @property
    def text(self):
        return words(self.platform.html)

    def buttons(self):
        """The name and the tap of each button that can be pressed."""
        found = re.findall(r"<button([^>]*)>(.*?)</button>", self.front, flags=re.DOTALL)
        return [
            (_attribute(tag, "aria-label") or words(inside), json.loads(_attribute(tag, "data-do")))
            for tag, inside in found
            if not re.search(r"\s(disabled|data-print|data-local)\b", tag)
        ]

    def tap(self, name):
        """Tap the button with this name, or else the first whose name begins so."""
        buttons = self.buttons()
        taps = [tap for label, tap in buttons if label == name]
        taps += [tap for label, tap in buttons if label.startswith(name)]
        assert taps, f"No “{name}” among {[label for label, _ in buttons]}"
        return self.do(*taps[0])

    def enter(self, path, text):
        """Type into the field with this id, which must be on the page."""
        tag = re.search(rf'<[^>]*\sid="{re.escape(path)}"[^>]*>', self.front)
        assert tag, f"No field “{path}” on the page"
        return self.do(*json.loads(_attribute(tag[0], "data-do")), text)

    def key_in(self, *rolls):
        """Real dice, in turn, as a keyboard types them. A word is a choice to tap instead."""
        for roll in map(str, rolls):
            if roll[0].isdigit():
                self.do("parts.numbers.press", roll).do("shell.keypad.enter")
                assert not self.page.problem
            else:
                self.tap(roll)
        return self


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def _attribute(tag, name):
    found = re.search(rf'\s{name}="([^"]*)"', tag)
    return html.unescape(found[1]) if found else ""

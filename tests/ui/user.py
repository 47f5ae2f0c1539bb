"""Use the app under CPython by labels and roles, as `tests.browser.pages` does in a browser."""

import json
from html.parser import HTMLParser
from xml.etree.ElementTree import TreeBuilder

from tests.keys import keys_for
from tests.ui.driver import AppDriver

VOID = {"br", "col", "hr", "img", "input", "link", "meta", "wbr"}
IMPLIED_ROLES = {"a": "link", "button": "button", "dialog": "dialog", "section": "region"}


class User:
    """Sees only the page, and can do only what its controls offer."""

    def __init__(self, route=""):
        self.driver = AppDriver(route=route)
        self._unfolded = set()

    @property
    def page(self):
        return _Parser().parse(self.driver.platform.html)

    @property
    def dialog(self):
        return self.page.find(".//dialog")

    @property
    def result(self):
        """The Result region, or None."""
        return next(iter(by_role(self.page, "region", "Result")), None)

    @property
    def headlines(self):
        parts = self.result.iter()
        return [text(part) for part in parts if "headline" in part.get("class", "").split()]

    def read(self, id):
        return text(self.page.find(f".//*[@id='{id}']"))

    def tap(self, name, group=None, role="button"):
        """Tap the control whose name is these words, or else begins with them."""
        within = self._front()
        if group:
            (within,) = by_role(within, "group", group)
        controls = by_role(within, role)
        found = [each for each in controls if name_of(each) == name]
        found += [each for each in controls if name_of(each).startswith(name)]
        assert found, f"No “{name}” among {[name_of(each) for each in controls]}"
        self.use(found[0])

    def go_to(self, screen):
        self.tap(screen, role="link")
        assert text(self.page.find(".//h1")) == screen

    def fill(self, label, value):
        self.use(self._field(label), value)

    def choose(self, label, option):
        """Pick from a list by an option's words or its value."""
        field = self._field(label)
        options = field.iter("option")
        (picked,) = (each for each in options if option in (text(each), each.get("value")))
        self.use(field, picked.get("value"))

    def unfold(self, title):
        fold = next(
            each
            for each in self._front().iter("details")
            if text(each.find("summary")).startswith(title)
        )
        self._unfolded.add(fold.get("id"))

    def key_in(self, *rolls):
        """Enter real dice on the keypad. A word is a choice to tap instead."""
        for roll in map(str, rolls):
            if not roll[0].isdigit():
                self.tap(roll)
                continue
            for key in keys_for(roll, str(self.driver.session.question.dice)):
                self.use(self.dialog.find(f".//*[@data-key='{key}']"))
            if self.driver.session.waiting and self.page.findtext(".//*[@id='typed']"):
                self.tap("Enter")

    def use(self, control, *value):
        """Send what the page's script would."""
        assert "disabled" not in control.attrib, f"“{name_of(control)}” is disabled"
        if control.tag == "a":
            self.driver.go(control.get("href"))
        else:
            self.driver.do(*json.loads(control.get("data-do")), *value)

    def _front(self):
        """The dialog if one is open, else the page, without what is folded away."""
        page = self.page
        for fold in list(page.iter("details")):
            if "open" not in fold.attrib and fold.get("id") not in self._unfolded:
                fold[:] = fold.findall("summary")
        return next(page.iter("dialog"), page)

    def _field(self, label):
        front = self._front()
        labels = {each.get("for"): text(each) for each in front.iter("label")}
        found = [
            each
            for each in front.iter()
            if each.tag in ("input", "select", "textarea")
            and label in (each.get("aria-label"), labels.get(each.get("id")))
        ]
        assert len(found) == 1, f"{len(found)} fields “{label}” among {list(labels.values())}"
        return found[0]


def by_role(within, role, name=None):
    return [
        each
        for each in within.iter()
        if each.get("role", IMPLIED_ROLES.get(each.tag)) == role and name in (None, name_of(each))
    ]


def name_of(element):
    return element.get("aria-label") or text(element)


def text(element):
    """As the browser's `textContent`, with each run of spaces as one and no direction marks."""
    unmarked = "".join(element.itertext()).translate(dict.fromkeys(range(0x2066, 0x206A)))
    return " ".join(unmarked.split())


class _Parser(HTMLParser):
    def parse(self, markup):
        self.tree = TreeBuilder()
        self.feed(f"<body>{markup}</body>")
        return self.tree.close()

    def handle_starttag(self, tag, attrs):
        self.tree.start(tag, {name: value or "" for name, value in attrs})
        if tag in VOID:
            self.tree.end(tag)

    def handle_endtag(self, tag):
        if tag not in VOID:
            self.tree.end(tag)

    def handle_data(self, data):
        self.tree.data(data)

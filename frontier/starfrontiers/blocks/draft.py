"""What has been made of one block so far."""

from dataclasses import dataclass, field, replace

from frontier.engine import InputError
from frontier.engine.text import quoted
from frontier.starfrontiers.blocks.values import Found, found
from frontier.starfrontiers.house_rules import HouseRules


@dataclass
class Findings:
    """The values found, by path, and the doubts met on the way."""

    rules: HouseRules
    values: dict[str, Found] = field(default_factory=dict)
    doubts: dict[str, None] = field(default_factory=dict)

    def take(self, path: str, typed: object, words: str, owner: str = "") -> bool:
        """Keep a value if it is within its limits, and is the first for its place."""
        try:
            value = found(path, str(typed), words, self.rules)
        except InputError as error:
            self.doubt(f"{str(error).removesuffix('.')}, in {quoted(words)}.")
            return False
        if owner:
            value = replace(value, label=f"{owner}: {value.label.lower()}")
        first = self.values.setdefault(value.path, value)
        if first.value == value.value:
            return True
        self.doubt(f"{value.label} is given twice. The first is taken, not {quoted(words)}.")
        return False

    def doubt(self, sentence: str) -> None:
        self.doubts[sentence] = None

    def unclear(self, label: str, words: str) -> None:
        self.doubt(f"{label} is unclear, so {quoted(words, 80)} is only in the notes.")

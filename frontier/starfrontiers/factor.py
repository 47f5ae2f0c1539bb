"""A named circumstance with the modifier that it brings."""

from frontier.engine import Modifier, Term


class Factor(Term):
    """A named circumstance that brings a modifier.

    Members are written `NAME = "id", "Label", modifier`.
    """

    def __init__(self, id: str, label: str = "", modifier: int = 0) -> None:
        super().__init__(id, label)
        self.modifier = modifier
        self._lines: dict[str, Modifier] = {}

    def line(self, pattern: str = "{}", *, counts: bool = True) -> Modifier:
        """This factor as a line of a chance, worded by a pattern such as "{} range"."""
        if not (line := self._lines.get(pattern)):
            words = self.label if pattern.startswith("{}") else self.label.lower()
            line = self._lines[pattern] = Modifier(pattern.format(words), self.modifier)
        return line if counts else Modifier(line.label, line.value, counts=False)

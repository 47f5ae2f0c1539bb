"""A named circumstance with the modifier that it brings."""

from functools import cache

from frontier.engine import Modifier, Term


class Factor(Term):
    """A named circumstance that brings a modifier.

    Members are written `NAME = "id", "Label", modifier`.
    """

    def __init__(self, id: str, label: str = "", modifier: int = 0) -> None:
        super().__init__(id, label)
        self.modifier = modifier

    def line(self, pattern: str = "{}", *, counts: bool = True) -> Modifier:
        """This factor as a line of a chance, worded by a pattern such as "{} range"."""
        return _line(pattern, self.label, self.modifier, counts)


@cache
def _line(pattern: str, label: str, modifier: int, counts: bool) -> Modifier:
    words = label if pattern.startswith("{}") else label.lower()
    return Modifier(pattern.format(words), modifier, counts)

"""A named circumstance with the modifier that it brings."""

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
        words = self.label if pattern.startswith("{}") else self.label.lower()
        return Modifier(pattern.format(words), self.modifier, counts)

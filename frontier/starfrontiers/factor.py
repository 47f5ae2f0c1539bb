"""A named circumstance with the modifier that it brings."""

from frontier.engine import Modifier, Term


class Factor(Term):
    """Members are written `NAME = "id", "Label", modifier`."""

    def __init__(self, id: str, label: str = "", modifier: int = 0) -> None:
        super().__init__(id, label)
        self.modifier = modifier

    def line(self, pattern: str = "{}", *, counts: bool = True) -> Modifier:
        """This factor as a line of a chance, worded by a pattern such as "{} range"."""
        return Modifier(pattern.format(self.label).capitalize(), self.modifier, counts)

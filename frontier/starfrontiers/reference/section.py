"""A section of the reference, which writes its own entries."""

from dataclasses import dataclass

from frontier.engine import Table
from frontier.engine.reference import Article, Grid
from frontier.starfrontiers import sources


@dataclass(frozen=True, slots=True)
class Section:
    """A part of the reference, which gives its articles their heading and their credit."""

    title: str
    source: str = sources.ALPHA_DAWN

    def entry(
        self,
        id: str,
        title: str,
        text: str,
        *,
        ruling: str = "",
        source: str = "",
        table: Table | None = None,
        grid: Grid | None = None,
    ) -> Article:
        """Write one article of this section.

        The prose may be wrapped and indented at will: it becomes one paragraph.
        """
        text, ruling = " ".join(text.split()), " ".join(ruling.split())
        return Article(id, self.title, title, source or self.source, text, ruling, table, grid)

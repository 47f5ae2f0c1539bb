"""What the grids have in common."""

from collections.abc import Iterable, Mapping

from frontier.engine import Modifier, Term, signed
from frontier.engine.reference import Cell, Grid
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.weapons import Weapon

NOTHING = "\N{EN DASH}"


def modifiers(lines: Iterable[Modifier]) -> Grid:
    return Grid.of(("When", "Modifier"), ((line.label, signed(line.value)) for line in lines))


def meanings(heading: str, terms: Iterable[Term]) -> Grid:
    """Each term with what it says of itself."""
    rows = ((term.label, _sentence(term.detail) or NOTHING) for term in terms)
    return Grid.of((heading, "Effect"), rows)


def gear_name(item: Weapon | Defence, stock: Mapping[str, Weapon | Defence]) -> str:
    """An item's name, which says so if the figures are the table's and not the book's."""
    if item.id not in stock:
        return f"{item.name} (your own)"
    return item.name if item == stock[item.id] else f"{item.name} (edited)"


def figure(item: Weapon | Defence, text: str, *fields: str) -> Cell:
    """A cell that shows these fields of an item, and is unconfirmed if any of them is."""
    return Cell(text or NOTHING, any(field in item.unconfirmed for field in fields))


def cost(item: Weapon | Defence) -> Cell:
    return figure(item, f"{item.cost:,}", "cost")


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]

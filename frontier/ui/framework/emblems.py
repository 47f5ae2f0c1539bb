"""The pictures that tell people apart: an emblem for each species, and a plate for each side.

An emblem is one filled path on a 24-unit grid. A plate lies behind it, from -4 to 28.
"""

from functools import cache

from markupsafe import Markup

from frontier.starfrontiers.people.species import OwnSpecies, Species


def _dot(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius:g} {y}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def _eyes(apart: float, y: float, radius: float) -> str:
    return _dot(12 - apart, y, radius) + _dot(12 + apart, y, radius)


_EMBLEMS = {
    Species.HUMAN: (
        "M11 2 5.5 4 4.5 10 3 11v3l2 1c.8 4 3.5 7 7 7s6.2-3 7-7l2-1v-3l-1.5-1-.5-5 1-3z"
        "M6.7 10.5 8 8q4 1.5 8-.5l1.3 3v3c0 3.8-2.4 6.6-5.3 6.6s-5.3-2.8-5.3-6.6zM9.5 16"
        "q2.5 1 5 0-2.5 3.5-5 0z" + _eyes(2.5, 12.6, 1.2)
    ),
    Species.DRALASITE: (
        "M12 2C8 2 6.5 5 6.3 8.5 6 10 4 10 2.5 11.5s.5 4 3.3 2.5C6 17 4.5 19 5.5 21s4 1 4.7-1.5"
        "q1.8-1.5 3.6 0c.7 2.5 3.7 3.5 4.7 1.5s-.5-4 0-8c3 0 5-4.5 3.5-5.7S19.5 9 17.7 8.5"
        "C17.5 5 16 2 12 2z" + _eyes(2.3, 8, 1.5)
    ),
    Species.VRUSK: (
        "M9 6.5 7 3H3V1.5h5L11 6h2l3-4.5h5V3h-4l-2 3.5 5.5 2v4.5L16 17l.5 3-3.5 3 1-4.5h-4"
        "l1 4.5-3.5-3 .5-3-4.5-4V8.5zM5.5 9.5v2.5L9 15l1.5-3zM18.5 9.5l-5 2.5 1.5 3 3.5-3z"
    ),
    Species.YAZIRIAN: (
        "M12 1l2 2.5L19 2l-.5 3.5L23 6l-2 4.5 2 6-3.5-.5.5 5-4-1-4 3-4-3-4 1 .5-5-3.5.5 2-6L1 6"
        "l4.5-.5L5 2l5 1.5zM12 7.5C7 4 2.5 10 7.3 13.7 6 22 18 22 16.7 13.7 21.5 10 17 4 12 7.5z"
        "M10.3 13.5h3.4L12 15.5zM9 16.3h6l-.8 2-.8-1h-2.8l-.8 1z" + _eyes(3.1, 10.2, 2)
    ),
    Species.SATHAR: (
        "M14 1.5"
        "c-5 0-8 3-8 6.5 0 4 5 5.5 5 8.5 0 2.5-5 2.5-8.5.5"
        "c1 4 4.5 5.5 8 5.5 4.5 0 7-2.5 7-6 0-2-1-3-1-4 3-.5 5-2 5-5 0-3.5-3-6-7.5-6"
        "zM10 7q4.5-5 9 0-4.5 5-9 0z" + _dot(13.2, 7, 1) + _dot(15.8, 7, 1)
    ),
    Species.ANIMAL: (
        "M12 12c3 0 6.5 4 6.5 7 0 4-4.5 2-6.5 2s-6.5 2-6.5-2c0-3 3.5-7 6.5-7zM12 1"
        "c3.5 5 3.5 9.5 0 9.5S8.5 6 12 1zM2.5 4.5C7 7.5 9 12 6 13.2S1.5 10 2.5 4.5zM21.5 4.5"
        "c1 5.5-.5 9.9-3.5 8.7s-1-5.7 3.5-8.7z"
    ),
    Species.ROBOT: (
        "M10 1.5h4v3h-1.2V6H18l2 2v3h2.5v5H20v3l-2 2H6l-2-2v-3H1.5v-5H4V8l2-2h5.2V4.5H10zM6.5 9.5"
        "v4h11v-4zM13.5 10.5h3v2h-3zM8 16v3h1.6v-3zM11.2 16v3h1.6v-3zM14.4 16v3H16v-3z"
    ),
}
_OTHER_WORLD = (
    "M5.2 15.5A7.5 7.5 0 1 1 19.2 9.5Q13 14 5.2 15.5zM6.5 17.2q7-1.5 13-5.5"
    "a7.5 7.5 0 0 1-13 5.5zM4.3 12.5C-3 19 3 18.5 6 17.3L5 15.5q-3.5.5-.5-1.7zM18.5 7.3"
    "c8-2 5 1.7 1.2 4.3l-.3-2.2q3-2-.5-1z"
)

_PLATES = (
    "M12-4a16 16 0 1 0 .01 0z",  # A disc.
    "M-3-3h30v22L12 29-3 19z",  # A shield.
    "M-2.5-2.5h29v29h-29z",  # A square.
    "M3.5-3h17L29 12l-8.5 15h-17L-5 12z",  # A hexagon.
    "M12-5 27 5v22H-3V5z",  # A gable.
    "M-4-3h32l-4 15 4 15H-4l4-15z",  # A spool.
)


@cache
def _drawn(species: Species | None, side: int | None) -> Markup:
    glyph = _EMBLEMS[species] if species else _OTHER_WORLD
    if side is None:
        svg = '<svg class="emblem" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
        return Markup(svg).format(glyph)
    return plated_emblem(glyph, side)


@cache
def plated_emblem(glyph: str, side: int) -> Markup:
    """Draw a filled path on a side's plate."""
    return _plated("emblem", side, Markup('<path class="glyph" d="{}"/>').format(glyph))


def _plated(kind: str, side: int, contents: str = "") -> Markup:
    svg = '<svg class="{} side-{}" viewBox="-4 -4 32 32" aria-hidden="true"><path d="{}"/>{}</svg>'
    number = side % len(_PLATES)
    return Markup(svg).format(kind, number, _PLATES[number], contents)


def species_emblem(people: Species | OwnSpecies, side: int | None = None) -> Markup:
    """Draw a species' emblem, on its side's plate if it has a side.

    All of a campaign's own species share one: a ringed world.
    """
    return _drawn(people if isinstance(people, Species) else None, side)


def kind_of(people: Species | OwnSpecies) -> str:
    """Name the kind of card that a species is shown on: person, creature or robot."""
    if people is Species.ROBOT:
        return "robot"
    return "creature" if people is Species.ANIMAL else "person"


def side_plate(side: int) -> Markup:
    """Draw a side's shape in its colour. Sides count from 0, which is the party's."""
    return _plated("plate", side)

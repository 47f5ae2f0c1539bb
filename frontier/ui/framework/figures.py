"""A body figure for each species, as strokes on a 120 by 150 grid.

A figure faces the reader, so its left is on the reader's right.
"""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from frontier.campaign.core.journal import BodyHit
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import ARMS, LEGS
from frontier.starfrontiers.people.wounds import Location as Part

_Strokes = dict[Part, tuple[str, int]]

# fmt: off
_BIPED: _Strokes = {
    Part.LEFT_LEG: ("M67 86l4 28 1 28h5", 11), Part.RIGHT_LEG: ("M53 86l-4 28-1 28h-5", 11),
    Part.LEFT_ARM: ("M78 41l10 22 5 23", 9), Part.RIGHT_ARM: ("M42 41L32 63l-5 23", 9),
    Part.NECK: ("M60 26v8", 9), Part.NOTHING: ("M54 60h12l1 19H53z", 14),
    Part.LUNG: ("M49 42h22l-4 14H53z", 14), Part.HEAD: ("M60 14v3", 21),
}
_BODIES: dict[Species, _Strokes] = {
    Species.HUMAN: _BIPED,
    Species.YAZIRIAN: _BIPED | {
        Part.LEFT_LEG: ("M66 86l10 26-5 30h8", 9), Part.RIGHT_LEG: ("M54 86l-10 26 5 30h-8", 9),
        Part.LEFT_ARM: ("M78 41l20 17 12 36", 8), Part.RIGHT_ARM: ("M42 41L22 58 10 94", 8),
        Part.NOTHING: ("M55 60h10v20H55z", 12), Part.HEAD: ("M53 12h14l-7 10z", 16),
    },
    Species.DRALASITE: {
        Part.LEFT_LEG: ("M74 108q10 14 8 31", 18), Part.RIGHT_LEG: ("M46 108q-10 14-8 31", 18),
        Part.LEFT_ARM: ("M84 66q20 2 22 26", 14), Part.RIGHT_ARM: ("M36 66Q16 68 14 92", 14),
        Part.NOTHING: ("M60 76v14", 58), Part.NECK: ("M52 50h16", 20), Part.HEAD: ("M60 29v4", 38),
    },
    Species.VRUSK: {
        Part.LEFT_LEG: ("M70 92l30-10 14 44M72 99l22-3 9 38M72 106l15 4 4 30M70 114l7 8v22", 5),
        Part.RIGHT_LEG: ("M50 92L20 82 6 126M48 99l-22-3-9 38M48 106l-15 4-4 30M50 114l-7 8v22", 5),
        Part.LEFT_ARM: ("M73 46l14 20 12-16", 6), Part.RIGHT_ARM: ("M47 46L33 66 21 50", 6),
        Part.NOTHING: ("M60 88v18", 30), Part.NECK: ("M60 28v10", 7),
        Part.LUNG: ("M54 46h12l-6 22z", 14), Part.HEAD: ("M52 15h16l-8 11z", 13),
    },
    Species.SATHAR: {
        Part.LEFT_LEG: ("M70 92q18 4 18 22l8 5", 7), Part.RIGHT_LEG: ("M50 92q-18 4-18 22l-8 5", 7),
        Part.LEFT_ARM: ("M70 50q26-4 24 16t10 12", 6),
        Part.RIGHT_ARM: ("M50 50q-26-4-24 16T16 78", 6),
        Part.NOTHING: ("M60 72v44q0 22 26 22h14", 20), Part.LUNG: ("M60 48v16", 23),
        Part.NECK: ("M60 28v8", 20), Part.HEAD: ("M60 14v3", 24),
    },
    Species.ANIMAL: {
        Part.LEFT_LEG: ("M72 104l22-4-2 24 10 6", 9),
        Part.RIGHT_LEG: ("M48 104l-22-4 2 24-10 6", 9),
        Part.LEFT_ARM: ("M74 60l22 6 4-22 6-6", 9), Part.RIGHT_ARM: ("M46 60l-22 6-4-22-6-6", 9),
        Part.NOTHING: ("M60 82v20", 27), Part.LUNG: ("M60 60v10", 33), Part.NECK: ("M60 36v8", 17),
        Part.HEAD: ("M60 10l7 18H53z", 14),
    },
    Species.ROBOT: _BIPED | {
        Part.LEFT_ARM: ("M82 44h11v38", 9), Part.RIGHT_ARM: ("M38 44H27v38", 9),
        Part.LEFT_LEG: ("M70 90v52h8", 11), Part.RIGHT_LEG: ("M50 90v52h-8", 11),
        Part.NOTHING: ("M52 68h16v8H52z", 14), Part.LUNG: ("M48 42h24v12H48z", 14),
        Part.HEAD: ("M51 13h18v8H51z", 10),
    },
}
# fmt: on
_EYE_HEIGHT = {Species.DRALASITE: 30, Species.ANIMAL: 23}

# What no table can wound: a mane and wings, feelers, a tail, an aerial and claws.
_TRIMMINGS = {
    Species.YAZIRIAN: (
        "M50 5l-9-2 4 7-8 4 8 4-5 8 10-1M70 5l9-2-4 7 8 4-8 4 5 8-10-1"
        "M106 92Q92 70 70 82M98 62L86 78M14 92q14-22 36-10M22 62l12 16",
        3,
    ),
    Species.VRUSK: ("M55 10l-6-7H38M65 10l6-7h11M55 28l-2 7M65 28l2 7", 2),
    Species.ANIMAL: ("M60 112q-2 32 20 32M50 30l-9 8M70 30l9 8", 6),
    Species.ROBOT: ("M60 8V2M22 94v-6h10v6M88 94v-6h10v6", 3),
}


@dataclass(frozen=True, slots=True)
class Stroke:
    """One line of a figure. `state` is sound, hurt, lost, mended or just struck."""

    path: str
    width: int
    state: str


Figure = tuple[list[Stroke], list[Stroke]]
"""The body's strokes from back to front, and the two eyes."""


def figure(character: Character) -> Figure:
    """Draw a character with their wounds."""
    own = character.own_species
    missing = own.missing_parts if own else ()
    fitted = sum(w.location is Part.EYE and character.mended(w) for w in character.wounds)
    eyes = ["lost"] * character.eyes_lost + ["mended"] * fitted
    return _drawn(
        character.shape, missing, lambda part: _state(character, part), eyes, own=bool(own)
    )


def struck(hit: BodyHit) -> Figure:
    """Draw a body with the one part marked where a hit landed."""
    shape = next((each for each in _BODIES if each == hit.shape), Species.HUMAN)
    eyes = ["struck"] * (hit.part == Part.EYE)
    return _drawn(
        shape,
        hit.missing,
        lambda part: "struck" if part == hit.part else "sound",
        eyes,
        own=hit.own_species,
    )


def _drawn(
    shape: Species,
    missing: Container[str],
    state_of: Callable[[Part], str],
    marked: Sequence[str],
    *,
    own: bool,
) -> Figure:
    """Draw a body, plain if its species is a group's `own`. `marked` has each unsound eye."""
    body = [
        Stroke(path, width, state_of(part))
        for part, (path, width) in _BODIES[shape].items()
        if part not in missing or part not in (*ARMS, *LEGS)
    ]
    if not own and shape in _TRIMMINGS:
        body.insert(0, Stroke(*_TRIMMINGS[shape], "sound"))
    states = [*marked, "sound", "sound"][:2]
    height = _EYE_HEIGHT.get(shape, 15)
    eyes = [
        Stroke(f"M{x} {height}h.01", 4 if state == "sound" else 8, state)
        for x, state in zip((55, 65), states, strict=True)
    ]
    return body, [] if Part.EYE in missing else eyes


def _state(character: Character, part: Part) -> str:
    if wounds := character.open_wounds(part):
        return "lost" if any(wound.permanent for wound in wounds) else "hurt"
    if part is Part.NECK and character.has(State.BLEEDING):
        return "hurt"
    return "mended" if any(wound.location is part for wound in character.wounds) else "sound"

"""A body figure for each species, as strokes on a 120 by 150 grid.

A figure faces the reader, so its left is on the reader's right.
"""

from dataclasses import dataclass

from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.people.species import Species
from frontier.starfrontiers.people.wounds import ARMS, LEGS
from frontier.starfrontiers.people.wounds import Location as Part

_Strokes = dict[Part, tuple[str, int]]

# fmt: off
_BIPED: _Strokes = {
    Part.LEFT_LEG: ("M67 88l4 28 1 26h5", 11), Part.RIGHT_LEG: ("M53 88l-4 28-1 26h-5", 11),
    Part.LEFT_ARM: ("M79 43l9 22 3 22", 9), Part.RIGHT_ARM: ("M41 43l-9 22-3 22", 9),
    Part.NECK: ("M60 28v6", 8), Part.NOTHING: ("M60 62v13", 26), Part.LUNG: ("M55 48h10l-5 6z", 22),
    Part.HEAD: ("M60 14v3", 21),
}
_BODIES: dict[Species, _Strokes] = {
    Species.HUMAN: _BIPED,
    Species.YAZIRIAN: _BIPED | {
        Part.LEFT_ARM: ("M79 43l17 18 12 30M104 90Q88 72 76 84", 7),
        Part.RIGHT_ARM: ("M41 43L24 61 12 91M16 90q16-18 28-6", 7),
        Part.HEAD: ("M50 10l5 5h10l5-5-10 12z", 15),
    },
    Species.DRALASITE: {
        Part.LEFT_LEG: ("M74 108l8 30", 17), Part.RIGHT_LEG: ("M46 108l-8 30", 17),
        Part.LEFT_ARM: ("M84 66q18 4 20 26", 14), Part.RIGHT_ARM: ("M36 66Q18 70 16 92", 14),
        Part.NOTHING: ("M60 76v14", 56), Part.NECK: ("M54 52h12", 20), Part.HEAD: ("M60 30v4", 36),
    },
    Species.VRUSK: {
        Part.LEFT_LEG: ("M70 92l26-8 16 44M72 98l22 0 8 38M72 104l14 6 4 32M68 110l8 10v24", 4),
        Part.RIGHT_LEG: ("M50 92l-26-8-16 44M48 98h-22l-8 38M48 104l-14 6-4 32M52 110l-8 10v24", 4),
        Part.LEFT_ARM: ("M74 46l14 20 10-16", 6), Part.RIGHT_ARM: ("M46 46L32 66 22 50", 6),
        Part.NOTHING: ("M60 88v14", 30), Part.NECK: ("M60 28v10", 6), Part.LUNG: ("M60 48v16", 20),
        Part.HEAD: ("M52 15h16l-8 10z", 14),
    },
    Species.SATHAR: {
        Part.LEFT_LEG: ("M70 92q18 4 18 24l8 6", 7), Part.RIGHT_LEG: ("M50 92q-18 4-18 24l-8 6", 7),
        Part.LEFT_ARM: ("M70 54q22-2 24 18", 5), Part.RIGHT_ARM: ("M50 54q-22-2-24 18", 5),
        Part.NOTHING: ("M60 72v44q0 22 26 22h14", 20), Part.LUNG: ("M60 50v14", 23),
        Part.NECK: ("M60 28v8", 18), Part.HEAD: ("M60 14v3", 23),
    },
    Species.ANIMAL: {
        Part.LEFT_LEG: ("M84 86l14 20-4 32", 10), Part.RIGHT_LEG: ("M36 86l-14 20 4 32", 10),
        Part.LEFT_ARM: ("M72 96v46h4", 11), Part.RIGHT_ARM: ("M48 96v46h-4", 11),
        Part.NOTHING: ("M52 80h16", 38), Part.LUNG: ("M60 78v8", 28), Part.NECK: ("M60 52v8", 18),
        Part.HEAD: ("M46 22l7 12h14l7-12-4 18-10 10-10-10z", 10),
    },
    Species.ROBOT: _BIPED | {
        Part.LEFT_ARM: ("M82 44h10v40", 9), Part.RIGHT_ARM: ("M38 44H28v40", 9),
        Part.LEFT_LEG: ("M70 92v50h8", 11), Part.RIGHT_LEG: ("M50 92v50h-8", 11),
        Part.NOTHING: ("M50 68h20v8H50z", 14), Part.LUNG: ("M50 44h20v12H50z", 14),
        Part.HEAD: ("M52 11h16v9H52z", 10),
    },
}
# fmt: on
_EYE_HEIGHT = {Species.DRALASITE: 30, Species.ANIMAL: 36}


@dataclass(frozen=True, slots=True)
class Stroke:
    """One line of a figure. `state` is sound, hurt, lost or mended."""

    path: str
    width: int
    state: str


def figure(character: Character) -> tuple[list[Stroke], list[Stroke]]:
    """The body's strokes from back to front, and the two eyes."""
    own = character.own_species
    shape = Species.VRUSK if own and own.legs > 3 else character.species
    missing = own.missing_parts if own else ()
    body = [
        Stroke(path, width, _state(character, part))
        for part, (path, width) in _BODIES[shape].items()
        if part not in missing or part not in (*ARMS, *LEGS)
    ]
    fitted = sum(w.location is Part.EYE and character.mended(w) for w in character.wounds)
    states = (["lost"] * character.eyes_lost + ["mended"] * fitted + ["sound"] * 2)[:2]
    height = _EYE_HEIGHT.get(character.species, 15)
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

"""Peoples from beyond the rulebook, as starting points for a table's own. None is confirmed."""

from functools import partial

from frontier.starfrontiers.people.species import OwnSpecies

_people = partial(OwnSpecies, unconfirmed=True)

# fmt: off
_PEOPLES = (
    _people(
        id="own-humma", name="Humma", modifiers=(10, 0, 0, -10), walk=10, run=35, travel=6,
        gifts="No poison that it eats or drinks can hurt it.\n"
        "Its tail serves as a third hand, even for a weapon.\n"
        "It can bound 25 m a turn, or 50 m from a run. After 10 turns of that it needs half an "
        "hour's rest.\n"
        "From a standstill it can pounce on someone within 25 m, who gets no blow in return.",
    ),
    _people(
        id="own-ifshnit", name="Ifshnit", modifiers=(-5, 0, 5, 0), walk=5, run=15, travel=2,
        gifts="A second eyelid keeps it from being dazzled.\nIt can't smell anything.\n"
        "It starts out with a trader's skill, at no cost.",
    ),
    _people(
        id="own-osakar", name="Osakar", modifiers=(5, 5, 0, -10), walk=25, run=60, travel=10,
        arms=4, gifts="It has a very sharp nose.\nOther tongues come easily to it.",
    ),
    _people(
        id="own-eorna", name="Eorna", walk=15, run=35, travel=10,
        gifts="It can put others in a trance.\nIts coat keeps out the cold.",
    ),
    _people(
        id="own-ul-mor", name="Ul-Mor", walk=5, run=20, travel=3, arms=4,
        gifts="It can join its mind to another's.\nFour of its limbs can work tools.\n"
        "No source gives its ability modifiers.",
    ),
    _people(
        id="own-kurabanda", name="Kurabanda",
        gifts="It can hold on with its tail.\nIt is seldom caught off guard.\n"
        "No source gives its ability modifiers or its speeds, so it starts with a Human's speeds.",
    ),
)
# fmt: on

OTHER_SPECIES = {each.id: each for each in _PEOPLES}

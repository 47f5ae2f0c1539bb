"""Creatures as a module writes them: their attacks, their defences, and what their bites leave."""

from frontier.starfrontiers.reference.section import Section

_entry = Section("Creatures").entry

ENTRIES = (
    _entry(
        "creature-attacks",
        "A creature's attacks",
        """A creature attacks by the usual rules, with the chance and the damage in its stat block.
        An attack with ranges is a shot, and any other is a blow. Its size and its speed modify
        shots at it.""",
        ruling="""It uses one of its attacks in a turn†, as many times as that attack allows. The
        referee may roll another in the same turn. In a group attack, a blow with a reach of over
        5 m lands at short range too. An animal's speed is medium from 46† m a turn, fast from 76†
        and very fast from 106†, and counts only if the referee says that it is moving so.""",
    ),
    _entry(
        "natural-defences",
        "Immunity, half damage and built-in cover",
        """A creature may be immune to a kind of damage or of weapon, or take half from it, or
        always count as being behind cover.""",
        ruling="""A hit on the immune does nothing: no damage, knockout, critical or poison. Halving
        comes after a critical, a screen and a suit, rounds down, and happens only once to a hit.
        Half from fire or poison also halves each turn's loss, and half from stuns halves the time
        asleep. Built-in cover counts against shots only, and not on top of other cover: the better
        one stands.""",
    ),
    _entry(
        "ailments",
        "Poison, infection and disease",
        """Poison S5/T10 takes 5 Stamina a turn for 10 turns. Infection S6/D8 takes 6 every 10
        hours, 8 times, and a poison may be as slow. Disease -10/D10 is −10 on ability checks for
        100 hours. With “!” it then kills, unless a hospital has cured it.""",
        ruling="""Any hit inflicts it, with no check, unless a suit or a screen stops its needles.
        Robots catch nothing. Poison first works at the end of that turn. A second dose doesn't add
        to the first: the greater strength and the longer time stand, but a fatal disease keeps its
        earlier end. A slow poison runs beside a quick one. Death by disease is outright, as by a
        failed lung.""",
    ),
    _entry(
        "cures",
        "Diagnosis and cures",
        """A medic who has passed Diagnosis rolls Neutralize toxins, Control infection or Cure
        disease. Without it the drug can still be injected, and works if the patient passes a check
        of current Stamina. The dose is spent either way.""",
        ruling="""The referee keeps track of who has been diagnosed. A fatal disease is ended by a
        cure that succeeds in a hospital or sick bay, or by a hospital stay of a day or more, as it
        begins. Anywhere else, success only lifts the penalty.""",
    ),
)

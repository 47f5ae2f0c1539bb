"""Death, treatment and rest."""

from frontier.starfrontiers.reference.section import Section

_entry = Section("Wounds and healing").entry

ENTRIES = (
    _entry(
        "death",
        "Wounds, death and revival",
        """With half of Stamina gone, attacks are at −10. At 0 the character is dead, but can be
        brought back from as low as −30 if a medic acts in time. A staydose must come within 10
        turns, works once, and keeps the body for 20 hours (24, by another chapter). A freeze
        field takes 5 turns to start, must be running within 20, and keeps it for 200 hours. If
        it fails with 10 turns to spare, there is one more try. A hospital removes a field for
        200 Cr.""",
    ),
    _entry(
        "treatment",
        "First aid, surgery and drugs",
        """First aid restores 10 Stamina with a dose of biocort, once in 20 hours. Minor surgery
        restores up to 20 more, and major surgery all of it. Surgery takes a dose of anesthetic,
        and one of biocort for every 10 points or part of 10; a failure wastes one of each. It
        mends only wounds. Antitox stops a poison, omnimycin an infection and antibody plus a
        disease. After that, a stimdose gives back 10 of what they took, once in 20 hours.""",
    ),
    _entry(
        "recovery",
        "Rest and hospital",
        """A day of rest heals 1 Stamina. A day in hospital heals up to 20, and costs 50 Cr plus
        1 Cr for each point.""",
    ),
)

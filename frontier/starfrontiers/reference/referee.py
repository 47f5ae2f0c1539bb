"""Rules that the app doesn't play."""

from frontier.starfrontiers.reference.section import Section

_entry = Section("Left to the referee").entry

ENTRIES = (
    _entry(
        "vehicles",
        "Vehicles and the Control Table",
        """A driver checks Reaction Speed to keep control in a skid turn or a sudden stop. The
        Control Table is on page 31 of the rulebook.""",
        ruling="We found no copy of that table, so the app doesn't roll on it.",
    ),
    _entry(
        "unapplied",
        "Other penalties and hazards",
        """At half Stamina or less, speed may be halved† and fire cut to one† shot a turn. A rocket
        launcher's backblast does 5d10. Bright light dazzles a Yazirian who has no goggles.""",
        ruling="The app applies none of these: they are left to the referee.",
    ),
)

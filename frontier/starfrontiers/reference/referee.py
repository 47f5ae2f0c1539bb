"""Rules that the app doesn't play."""

from frontier.starfrontiers.reference.section import Section

_entry = Section("Left to the referee").entry

ENTRIES = (
    _entry(
        "wrestling",
        "Wrestling",
        """Wrestlers act before anyone else on their side attacks. We could not confirm the rest†:
        a melee hit takes hold, the holder may then do the punching score each turn, and the one
        held can only roll to break free.""",
        ruling="The app keeps no track of holds.",
    ),
    _entry(
        "falling",
        "Falling",
        """A fall does 1d5, plus 1 for each metre, less 1 for each level of Martial Arts. From 15
        damage, speed is halved. From 25 a limb breaks: on 1d10, a leg up to 8 and otherwise an
        arm. From 30, a d100 at or under the damage means 1d10 minutes unconscious.""",
        ruling="The app doesn't roll falls.",
    ),
    _entry(
        "burns",
        "Burns",
        """Someone who has lost over half of their Stamina to burns can do nothing until treated
        in a hospital. Laser wounds aren't burns.""",
        ruling="The app doesn't count burns apart from other damage.",
    ),
    _entry(
        "vehicles",
        "Vehicles and the Control Table",
        """A driver checks Reaction Speed to keep control in a skid turn or a sudden stop. The
        Control Table is on page 31 of the rulebook. A crash does 1d10 to each rider for every
        full 20 m a turn of speed: +2 a die on a cycle, and −2 a die in an Explorer. A skeinsuit
        or an inertia screen halves it.""",
        ruling="We found no copy of that table, so the app rolls neither it nor crashes.",
    ),
    _entry(
        "unapplied",
        "Other penalties and hazards",
        """At half Stamina or less, speed may be halved† and fire cut to one† shot a turn. A rocket
        launcher's backblast does 5d10. Bright light dazzles a Yazirian who has no goggles.""",
        ruling="The app applies none of these: they are left to the referee.",
    ),
)

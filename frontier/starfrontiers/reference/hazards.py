"""Harm that is no attack, and conditions of the referee's own."""

from frontier.starfrontiers.hazards import BREAKS_FROM, LIMPS_FROM, SAFE_JUMP, STUNS_FROM
from frontier.starfrontiers.reference.section import Section

_entry = Section("Other harm").entry

ENTRIES = (
    _entry(
        "wrestling",
        "Wrestling",
        """Wrestlers act before anyone else on their side attacks. A martial artist who breaks a
        hold floors the holder, for the punching score in damage. We could not confirm the rest†:
        a melee hit takes hold, the holder may then do the punching score each turn, and the one
        held can only roll to break free.""",
        ruling="""Taking a hold and breaking one are each rolled at the chance of a bare-handed
        blow†, or of a creature's first melee attack, with no critical, fumble or knockout. Every
        move but letting go takes the turn. A squeeze meets defences as a blow does. A wrestler
        holds one opponent at a time, but may be held by several. A hold ends when either is
        knocked out, dies or leaves the fight. Simulated fights ignore holds.""",
    ),
    _entry(
        "falling",
        "Falling",
        f"""A fall does 1d5, plus 1 for each metre, less 1 for each level of Martial Arts. A
        deliberate jump of up to {SAFE_JUMP} m is harmless, and a longer one is a fall of
        {SAFE_JUMP} m less†. From {LIMPS_FROM} damage, speed is halved. From {BREAKS_FROM} a limb
        breaks: on 1d10, a leg up to 8 and otherwise an arm. A broken leg bears no weight until it
        is splinted. From {STUNS_FROM}, a d100 at or under the damage means 1d10 minutes
        unconscious.""",
        ruling="""No source says whether defences soften a fall. It counts as a blow†, unless the
        referee sets them aside, and the thresholds are read from what gets through. The limp lasts
        until Stamina is full, and a broken leg takes its place. An odd roll breaks the left limb
        and an even one the right. It heals as a wounded limb does.""",
    ),
    _entry(
        "crashes",
        "Crashes",
        """A crash does 1d10 to each rider for every full 20 m a turn of speed: +2 a die on a
        cycle, and −2 a die in an Explorer, where no die counts for less than 0. An aircraft adds
        1d10 for every full 10 m of height, and anyone not belted in takes double. A skeinsuit or
        an inertia screen halves the damage.""",
        ruling="Each rider has a roll of their own. Doubling comes before defences.",
    ),
    _entry(
        "hazards",
        "Fire, acid and explosions",
        """An adventure gives its own dice for a fire, a pool of acid or a blast. We found no
        general rate for fire; a burning aircraft does 1d10 a turn, and we use that†. An asbestos
        suit stops fire.""",
        ruling="""The dice are rolled once for everyone. An explosion does it all out to its
        radius or, if the referee likes, half beyond 1 m, as Tornadium does. Next comes any
        Reaction Speed check for half, which nobody who is down can make, and then the screen, the
        suit and natural defences. Halves round down. Nobody who dives clear or takes no damage
        catches fire. We found no figures for an asbestos suit: make it as a suit of your own that
        stops fire.""",
    ),
    _entry(
        "burns",
        "Burns",
        """Fire, acid and great heat burn, and lasers don't. Someone who has lost over half of
        their full Stamina to burns can do nothing until treated in a hospital.""",
        ruling="""All fire and acid that gets past the defences is counted, whatever its cause.
        Healing mends burns last. A day in hospital ends the helplessness. Robots take no burns.""",
    ),
    _entry(
        "own-conditions",
        "A condition of the referee's own",
        """A referee may give anyone a condition with a name and a time, and with a modifier, a
        loss of Stamina each turn, or both.""",
        ruling="""The modifier is a line in the chance of attacks, of ability and skill checks, or
        of both. The loss comes at the end of each turn, past all defences. In a fight, a condition
        with a loss counts the present turn, and any other starts to count with the next. A second
        of the same name replaces the first, and those with different names add up.""",
        source="Our own addition",
    ),
)

"""Verreault's clauses."""

from frontier.engine.reference import Grid
from frontier.starfrontiers import sources
from frontier.starfrontiers.house_rules import Band
from frontier.starfrontiers.reference.grids import meanings
from frontier.starfrontiers.reference.section import Section
from frontier.starfrontiers.tables import verreault as tables
from frontier.starfrontiers.verreault.criticals import Tangle
from frontier.starfrontiers.verreault.picks import CRITICAL_PICKS, FUMBLE_PICKS

_attacks = Section("Verreault: criticals and fumbles", sources.VERREAULT).entry
_skills = Section("Verreault: skill criticals and fumbles", sources.VERREAULT).entry


def _picks(clause: str) -> Grid:
    """What the referee can pick under a clause."""
    offers = [*CRITICAL_PICKS.values(), *FUMBLE_PICKS.values()]
    return meanings("Pick", (pick for under, picks in offers if under == clause for pick in picks))


ENTRIES = (
    _attacks(
        "V1",
        "Automatic criticals and fumbles",
        "Whatever the chance, 01–05 is a critical success and 96–00 is a fumble.",
        ruling="""An ability check is graded in the same way, as if at level 0, but nothing more
        is rolled for it.""",
    ),
    _attacks(
        "V2",
        "More criticals with skill",
        """Each level of skill adds one to the critical range, so level 4 has 01–09. 10, 20, 30
        and so on are critical too. All of these extra rolls count only if they succeed.""",
        ruling="A robot's level serves as its skill level. An animal has none.",
    ),
    _attacks(
        "V3",
        "Fumbles on tens",
        "When 10, 20, 30 and so on fail, they fumble.",
    ),
    _attacks(
        "V4",
        "Other critical bands",
        """Some groups count nothing but 01–05 and 96–00. Others add the doubles: a critical when
        the roll makes the chance, and a fumble when it doesn't.""",
        ruling="Choose in Settings. Tens is the default, and the only band that skill widens.",
        grid=Grid.of(("Band", "Rolls"), ((band.label, band.detail) for band in Band)),
    ),
    _attacks(
        "V5",
        "Nerve combat",
        """A martial artist's critical knocks out a Human, Dralasite, Vrusk or Yazirian. Against
        them, each level also adds one to the rolls that always hit. At level 1 and a chance of
        45, the knockouts are 01–06 and the tens up to 40.""",
        ruling="""The rulebook gives less: 01–02, plus one a level. We follow the article whenever
        Verreault's system is in force. Its tables then take the place of the book's knockout for
        blunt blows on tens.""",
    ),
    _attacks(
        "V6",
        "Saying what happens",
        "The tables are only an aid. A player or the referee may simply name a critical's effect.",
        ruling="On any table you can choose a row, or put the result in your own words.",
    ),
    _attacks(
        "V7",
        "Ranged critical",
        "Roll d100 when a shot is critical.",
        ruling="""Extra or doubled damage is worked out before suits and screens, and a stun gets
        none. A knockout is for d100 turns. Each target of a burst gets a roll of its own.
        Disarmed does nothing to a natural weapon or to bare hands.""",
        table=tables.RANGED_CRITICALS,
    ),
    _attacks(
        "V8",
        "Ranged fumble",
        "Roll d100 when a shot is fumbled.",
        ruling="""A weapon can blow up if it runs on power or fires explosives. Its user then
        suffers one shot from it, at the weakest setting or one that the referee picks. Grenade
        launchers fumble on this table; if one blows up, its user can't avoid the grenade. Every
        row but the first uses up the shot. The chance to repair a damaged weapon is half of
        Dexterity plus 10 for each level of its skill, or a robot's chance to hit. That check has
        no critical or fumble, and after a failure the 2 turns start over.""",
        table=tables.RANGED_FUMBLES,
    ),
    _attacks(
        "V9",
        "Grenade critical",
        "Those in the blast of a critical throw lose their avoidance roll.",
    ),
    _attacks(
        "V10",
        "Tangler critical",
        """The threads also floor the target, or take in someone next to it. Two who are stuck
        together pool their Strength, and need 100 to tear loose.""",
        ruling="""Which it is, is the referee's choice. The article allows no roll to avoid a
        tangler, but the rulebook allows Reaction Speed. We keep that roll, and a critical takes
        it away.""",
        grid=meanings("Pick", Tangle),
    ),
    _attacks(
        "V11",
        "Grenade fumble",
        "Roll d100 when a grenade throw is fumbled.",
        ruling="""A short throw bounces by our own compass. The app then asks who is close enough
        to be caught, and suggests the thrower if it comes straight back.""",
        table=tables.GRENADE_FUMBLES,
    ),
    _attacks(
        "V12",
        "Thrown weapon critical",
        "Roll d100 for a critical with anything thrown but a grenade.",
        ruling="First aid ends the pain, and so does the end of the fight.",
        table=tables.THROWN_CRITICALS,
    ),
    _attacks(
        "V13",
        "Thrown weapon fumble",
        "Roll d100 for a fumble with anything thrown but a grenade.",
        ruling="A hurt throwing arm mends when the thrower is back at full Stamina.",
        table=tables.THROWN_FUMBLES,
    ),
    _attacks(
        "V14",
        "Martial arts and melee critical",
        "Roll d100 for a martial artist's critical, unless nerve combat has made it a knockout.",
        ruling="""The article has no table for other blows, so fists, weapons and claws all use
        this one; a double or triple punch adds one or two punching scores to their damage. The
        upper hand is worth −10, as the article says, though defending is −15 in the rulebook. The
        two don't add up.""",
        table=tables.MELEE_CRITICALS,
    ),
    _attacks(
        "V15",
        "Martial arts and melee fumble",
        "Roll d100 when a martial artist fumbles.",
        ruling="Every other fumbled blow uses this table too, armed or not.",
        table=tables.MELEE_FUMBLES,
    ),
    _skills(
        "V16",
        "Demolitions critical",
        "The player picks one.",
        ruling="The extra damage rounds down.",
        grid=_picks("V16"),
    ),
    _skills(
        "V17",
        "Demolitions fumble",
        "Roll d100 when work on a charge is fumbled.",
        table=tables.DEMOLITIONS_FUMBLES,
    ),
    _skills(
        "V18",
        "Computer critical",
        """The specialist gains a bonus with this one computer, or the referee gives away a clue.
        Two such bonuses are no better than one.""",
        ruling="""In every skill, another critical renews the bonus for 4 checks. Each check uses
        one up, pass or fail.""",
        grid=_picks("V18"),
    ),
    _skills(
        "V19",
        "Fumble against security",
        """Fumbling an attempt to defeat or bypass security alerts the computer's owners, who act
        quickly. The specialist sees only that it didn't work.""",
        ruling="The app reports an ordinary failure. The referee taps to see the rest.",
    ),
    _skills(
        "V20",
        "Computer fumble",
        "Roll d100 for any computer fumble that isn't against security.",
        table=tables.COMPUTER_FUMBLES,
    ),
    _skills(
        "V21",
        "Technician critical",
        "The referee picks what suits the job.",
        ruling="In every skill with such a choice, the app suggests the one nearest the subskill.",
        grid=_picks("V21"),
    ),
    _skills(
        "V22",
        "Technician fumble",
        "The referee picks what suits the job.",
        ruling="The app doesn't have the Control Table, so it sends you to the book.",
        grid=_picks("V22"),
    ),
    _skills(
        "V23",
        "Robotics critical",
        "The specialist gains a bonus with this one robot.",
        grid=_picks("V23"),
    ),
    _skills(
        "V24",
        "Robotics fumble",
        "Roll d100 when work on a robot is fumbled.",
        ruling="""A fumble rolls here and not on the rulebook's malfunction table. A bursting
        parabattery counts as an explosive against defences.""",
        table=tables.ROBOTICS_FUMBLES,
    ),
    _skills(
        "V25",
        "Environmental critical",
        "The specialist gains a bonus, unless the referee would rather reveal something.",
        grid=_picks("V25"),
    ),
    _skills(
        "V26",
        "Environmental fumble",
        """The referee picks. The first suits an analysis; the second suits tracking, hiding and
        sneaking.""",
        grid=_picks("V26"),
    ),
    _skills(
        "V27",
        "Medical critical",
        "The medic gains a bonus.",
        grid=_picks("V27"),
    ),
    _skills(
        "V28",
        "Medical fumble",
        """The referee picks. A harmed patient loses 1d5 Stamina to first aid, 2d5 to minor
        surgery or 3d5 to major surgery. A botched cure adds 1 to an infection or a toxin, or 5 to
        a disease's penalty.""",
        ruling="""Harm from any other treatment is 1d5. The wasted dose is a d10 on a list of
        ours, which has biocort three times, and the wasted item a d5. Only a fumbled freeze field
        can kill the patient for good.""",
        grid=_picks("V28"),
    ),
    _skills(
        "V29",
        "Psycho-social critical and fumble",
        """A critical brings one of the first two, and a fumble one of the last two. Hostility
        suits empathy, persuasion and communication; a backfire suits hypnosis and
        psycho-pathology.""",
        grid=_picks("V29"),
    ),
)

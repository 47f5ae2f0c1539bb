"""Dice, checks and time."""

from frontier.starfrontiers import sources
from frontier.starfrontiers.people.conditions import State
from frontier.starfrontiers.reference.grids import meanings
from frontier.starfrontiers.reference.section import Section

_entry = Section("Dice and time").entry

ENTRIES = (
    _entry(
        "dice",
        "Dice",
        """The game uses ten-sided dice, whose 0 counts as 10. For d100, one die gives the tens
        and another the ones, and 00 is 100. For 1d5, halve a d10 and round up.""",
    ),
    _entry(
        "checks",
        "Ability and skill checks",
        """Roll d100, and succeed at or under the chance. 01–05 can't fail, and 96–00 can't
        succeed. An ability's chance is its score, and Stamina is checked as it stands now. A
        subskill starts from its own base, gains 10 for each level of the skill, and loses 10 for
        each level of whatever opposes it.""",
        ruling="""The book exempts operating a computer from 96–00. Under Verreault's system that
        roll fumbles like any other.""",
    ),
    _entry(
        "time",
        "Time",
        "A turn is 6 seconds, so a minute is 10 turns. A day has 20 hours.",
    ),
    _entry(
        "conditions",
        "Conditions",
        "The passing states that the app keeps track of.",
        ruling="""Something that lasts “for 1 turn” covers the rest of this turn and all of the
        next. A condition never stacks with its like: the worse of the two durations stands.""",
        source=sources.OURS,
        grid=meanings("Condition", (state for state in State if state.detail)),
    ),
)

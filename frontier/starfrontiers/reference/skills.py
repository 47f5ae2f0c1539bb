"""Each skill's subskills, and what levels cost."""

from frontier.engine import signed
from frontier.engine.reference import Article, Cell, Grid
from frontier.starfrontiers.checks.subskills import SUBSKILLS, WITHOUT_A_ROLL, CheckFactor
from frontier.starfrontiers.experience import MAX_SCORE
from frontier.starfrontiers.reference.section import Section
from frontier.starfrontiers.skills import MAX_LEVEL, Area, Skill
from frontier.starfrontiers.tables.rulebook import MALFUNCTIONS

_entry = Section("Skills").entry


def _skill(skill: Skill, text: str, *, ruling: str = "") -> Article:
    rows = [
        (subskill.label, Cell(subskill.formula, subskill.unconfirmed))
        for subskill in SUBSKILLS.values()
        if subskill.skill is skill
    ]
    if skill in WITHOUT_A_ROLL:
        rows.append((WITHOUT_A_ROLL[skill], Cell("No roll")))
    grid = Grid.of(("Subskill", "Chance"), rows)
    return _entry(skill.id, f"{skill.label} skill", text, ruling=ruling, grid=grid)


def _applies_to(factor: CheckFactor) -> str:
    """Word which checks a circumstance bears on.

    A skill's name stands for all of its subskills.
    """
    names = (
        subskill.label if factor in subskill.extras else subskill.skill.label
        for subskill in SUBSKILLS.values()
        if factor in subskill.circumstances
    )
    return ", ".join(dict.fromkeys(names))


def _skills_of(area: Area) -> list[Skill]:
    return [skill for skill in Skill if skill.area is area]


_AREAS = Grid.of(
    ("Area", "Skills"),
    ((area.label, ", ".join(skill.label for skill in _skills_of(area))) for area in Area),
)
_XP = Grid.of(
    ("Level", *(area.label for area in Area)),
    (
        (str(level), *(str(_skills_of(area)[0].cost(level, psa=area)) for area in Area))
        for level in range(1, MAX_LEVEL + 1)
    ),
)
_FACTORS = Grid.of(
    ("When", "For", "Modifier"),
    ((f.label, _applies_to(f), signed(f.modifier)) for f in CheckFactor if f.modifier),
)

ENTRIES = (
    _entry(
        "skills",
        "Skills and their areas",
        """Every skill has six levels, and belongs to one of three areas. A character has one of
        these as Primary Skill Area (PSA), and learns its skills more cheaply.""",
        grid=_AREAS,
    ),
    _entry(
        "experience",
        "Experience: XP costs",
        f"""Pay for each level in turn. These are the costs in your own area; elsewhere they are
        doubled. 1 XP also buys 1 point of an ability or of a species' gift, up to
        {MAX_SCORE}.""",
        grid=_XP,
    ),
    _entry(
        "skill-modifiers",
        "Skill modifiers",
        """Add all that apply. A charge set with a critical, and a better driver, come from
        Verreault's system.""",
        grid=_FACTORS,
    ),
    _skill(
        Skill.DEMOLITIONS,
        """Setting a charge takes 7 turns, less one for each level. Defusing takes one turn, and
        always works on a charge of your own.""",
        ruling="Since no roll is made for your own charge, it can't be a critical or a fumble.",
    ),
    _skill(
        Skill.COMPUTER,
        "With each level, the specialist learns to write one more program.",
        ruling="""Security opposes with the level of its program. Some sources use the
        computer's.""",
    ),
    _skill(
        Skill.ROBOTICS,
        "A failure at the security lock, a function or the mission risks a malfunction.",
    ),
    _entry(
        "robot-malfunction",
        "Robot malfunction",
        """Roll d100 after failing to remove a robot's security lock, or to alter its function or
        its mission.""",
        table=MALFUNCTIONS,
    ),
    _skill(
        Skill.TECHNICIAN,
        "A small repair takes 1d10 minutes, a large one 1d10 hours, and a rebuild ten times that.",
    ),
    _skill(
        Skill.ENVIRONMENTAL,
        """An ecosystem takes 200 hours to study. Someone who is well concealed has an 80% chance
        of being overlooked.""",
    ),
    _skill(
        Skill.MEDICAL,
        "A hospital makes every check easier, and a patient of a strange species makes it harder.",
    ),
    _skill(Skill.PSYCHO_SOCIAL, "The skill of reading others, and of swaying them."),
)

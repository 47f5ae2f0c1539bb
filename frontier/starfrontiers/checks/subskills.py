"""Every subskill that takes a roll, and the circumstances that change it."""

from dataclasses import dataclass

from frontier.starfrontiers.factor import Factor
from frontier.starfrontiers.skills import AnySkill, OwnSkill, Skill


class CheckFactor(Factor):
    """A circumstance of a skill check."""

    ALIEN = "alien", "Alien design or world", -20
    HOSPITAL = "hospital", "In a hospital or sick bay", 20
    UNFAMILIAR = "unfamiliar", "Animal or unfamiliar alien", -20
    RADIO = "radio", "Radio trigger", -10
    CUNNING = "cunning", "Charge set with a critical", -15
    OWN_CHARGE = "own-charge", "Own charge: no roll needed", 0
    MARKED_ROUTE = "marked-route", "Mapped or marked route", 30
    OUTDRIVEN = "outdriven", "Forced by a better driver", -15


@dataclass(frozen=True, slots=True)
class Subskill:
    """One use of a skill, and how its chance is worked out.

    Base + `per_level` for each level, less 10 for each level of what it is `against`. A `flat` one
    ignores level. An `unconfirmed` base is one that no source bears out.
    """

    skill: AnySkill
    id: str
    label: str
    base: int
    against: str = ""
    flat: bool = False
    extras: tuple[CheckFactor, ...] = ()
    unconfirmed: bool = False
    per_level: int = 10

    @property
    def circumstances(self) -> tuple[CheckFactor, ...]:
        return (*_SHARED.get(self.skill, ()), *self.extras)

    @property
    def formula(self) -> str:
        if self.flat:
            return str(self.base)
        opposed = f" − 10 × {self.against}'s level" if self.against else ""
        return f"{self.base} + {self.per_level} × level{opposed}"


OWN_MARK = "/"
"""What joins an own skill's id to a subskill's, in the id of a check."""


def subskills_of(skill: AnySkill) -> list[Subskill]:
    """List what a skill is rolled for. A weapon skill has nothing."""
    if not isinstance(skill, OwnSkill):
        return [subskill for subskill in SUBSKILLS.values() if subskill.skill is skill]
    return [
        Subskill(skill, skill.id + OWN_MARK + own.id, own.name, own.base, per_level=own.per_level)
        for own in skill.subskills
    ]


_SHARED: dict[AnySkill, tuple[CheckFactor, ...]] = {
    Skill.COMPUTER: (CheckFactor.ALIEN,),
    Skill.ROBOTICS: (CheckFactor.ALIEN,),
    Skill.ENVIRONMENTAL: (CheckFactor.ALIEN,),
    Skill.MEDICAL: (CheckFactor.HOSPITAL, CheckFactor.UNFAMILIAR),
}

# fmt: off
_SUBSKILLS = (
    Subskill(Skill.DEMOLITIONS, "set-charge", "Set charge", 30, extras=(CheckFactor.RADIO,)),
    Subskill(Skill.DEMOLITIONS, "defuse-charge", "Defuse charge", 50, "setter",
             extras=(CheckFactor.CUNNING, CheckFactor.OWN_CHARGE)),

    Subskill(Skill.COMPUTER, "operate-computer", "Operate computer", 100, "computer"),
    Subskill(Skill.COMPUTER, "defeat-security", "Defeat security", 60, "program"),
    Subskill(Skill.COMPUTER, "bypass-security", "Bypass security", 30, "program"),
    Subskill(Skill.COMPUTER, "display-information", "Display information", 80, "computer"),
    Subskill(Skill.COMPUTER, "manipulate-programs", "Manipulate programs", 50, "program"),
    Subskill(Skill.COMPUTER, "interface-computers", "Interface computers", 30, "computer"),
    Subskill(Skill.COMPUTER, "repair-computer", "Repair computer", 40),

    Subskill(Skill.ROBOTICS, "identify-robot", "Identify robot", 100, "robot"),
    Subskill(Skill.ROBOTICS, "add-equipment", "Add equipment", 100, flat=True, unconfirmed=True),
    Subskill(Skill.ROBOTICS, "activate-robot", "Activate or deactivate", 100, flat=True,
             unconfirmed=True),
    Subskill(Skill.ROBOTICS, "repair-robot", "Repair robot", 40, "robot"),
    Subskill(Skill.ROBOTICS, "remove-security-lock", "Remove security lock", 70, "robot"),
    Subskill(Skill.ROBOTICS, "list-functions", "List functions", 90, "robot"),
    Subskill(Skill.ROBOTICS, "alter-function", "Alter function", 60, "robot"),
    Subskill(Skill.ROBOTICS, "alter-mission", "Alter mission", 50, "robot"),

    Subskill(Skill.TECHNICIAN, "operate-machinery", "Operate machinery", 50,
             extras=(CheckFactor.OUTDRIVEN,)),
    Subskill(Skill.TECHNICIAN, "repair-machinery", "Repair machinery", 40),
    Subskill(Skill.TECHNICIAN, "detect-alarm", "Detect alarm or defence", 60, "alarm"),
    Subskill(Skill.TECHNICIAN, "deactivate-alarm", "Deactivate alarm or defence", 40, "alarm"),
    Subskill(Skill.TECHNICIAN, "open-locks", "Open locks", 50, "lock"),

    Subskill(Skill.ENVIRONMENTAL, "analyze-samples", "Analyze samples", 50),
    Subskill(Skill.ENVIRONMENTAL, "analyze-ecosystem", "Analyze ecosystem", 30),
    Subskill(Skill.ENVIRONMENTAL, "find-directions", "Find directions", 50,
             extras=(CheckFactor.MARKED_ROUTE,)),
    Subskill(Skill.ENVIRONMENTAL, "survival", "Survival", 40),
    Subskill(Skill.ENVIRONMENTAL, "make-tools", "Make tools or weapons", 100, flat=True),
    Subskill(Skill.ENVIRONMENTAL, "tracking", "Tracking", 30),
    Subskill(Skill.ENVIRONMENTAL, "stealth", "Stealth", 20),
    Subskill(Skill.ENVIRONMENTAL, "concealment", "Concealment", 10),

    Subskill(Skill.MEDICAL, "first-aid", "First aid", 100, flat=True),
    Subskill(Skill.MEDICAL, "administer-drugs", "Administer drugs", 100, flat=True),
    Subskill(Skill.MEDICAL, "diagnosis", "Diagnosis", 60),
    Subskill(Skill.MEDICAL, "minor-surgery", "Minor surgery", 40),
    Subskill(Skill.MEDICAL, "major-surgery", "Major surgery", 20),
    Subskill(Skill.MEDICAL, "control-infection", "Control infection", 50),
    Subskill(Skill.MEDICAL, "cure-disease", "Cure disease", 40),
    Subskill(Skill.MEDICAL, "neutralize-toxins", "Neutralize toxins", 30),
    Subskill(Skill.MEDICAL, "freeze-field", "Activate freeze field", 30),

    Subskill(Skill.PSYCHO_SOCIAL, "empathy", "Empathy", 10),
    Subskill(Skill.PSYCHO_SOCIAL, "persuasion", "Persuasion", 10),
    Subskill(Skill.PSYCHO_SOCIAL, "communication", "Communication", 40),
    Subskill(Skill.PSYCHO_SOCIAL, "hypnosis", "Hypnosis", 15),
    Subskill(Skill.PSYCHO_SOCIAL, "psycho-pathology", "Psycho-pathology", 30),
)
# fmt: on

SUBSKILLS = {subskill.id: subskill for subskill in _SUBSKILLS}
RISKY_SUBSKILLS = ("remove-security-lock", "alter-function", "alter-mission")
"""Those whose failure rolls on the table of robot malfunctions."""
AGAINST_SECURITY = ("defeat-security", "bypass-security")
WITHOUT_A_ROLL = {Skill.COMPUTER: "Write programs", Skill.ENVIRONMENTAL: "Naming"}

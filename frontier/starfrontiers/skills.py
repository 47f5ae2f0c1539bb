"""The thirteen skills, their three areas, and the skills that a table adds."""

from dataclasses import dataclass
from typing import Annotated

from frontier.engine import Term
from frontier.engine.limits import Between, Length, Name

MAX_LEVEL = 6
Level = Annotated[int, Between(0, MAX_LEVEL)]
MAX_SUBSKILLS = 20
OwnId = Annotated[str, Length(36, least=1)]
"""Short enough for a skill's and a subskill's to make one id together."""


class Area(Term):
    """A Primary Skill Area, with what its skills cost in XP for each level."""

    MILITARY = "military", "Military", 3
    TECHNOLOGICAL = "technological", "Technological", 4
    BIOSOCIAL = "biosocial", "Biosocial", 5

    def __init__(self, id: str, label: str = "", cost: int = 0) -> None:
        super().__init__(id, label)
        self.cost = cost

    def price(self, level: int, *, psa: "Area") -> int:
        """The XP to reach a level from the one below: double outside one's own area."""
        return self.cost * level * (1 if self is psa else 2)


class Skill(Term):
    """One of the thirteen skills, with its area."""

    BEAM = "beam", "Beam Weapons"
    GYROJET = "gyrojet", "Gyrojet Weapons"
    PROJECTILE = "projectile", "Projectile Weapons"
    THROWN = "thrown", "Thrown Weapons"
    MELEE = "melee", "Melee Weapons"
    MARTIAL_ARTS = "martial-arts", "Martial Arts"
    DEMOLITIONS = "demolitions", "Demolitions"
    COMPUTER = "computer", "Computer", Area.TECHNOLOGICAL
    ROBOTICS = "robotics", "Robotics", Area.TECHNOLOGICAL
    TECHNICIAN = "technician", "Technician", Area.TECHNOLOGICAL
    ENVIRONMENTAL = "environmental", "Environmental", Area.BIOSOCIAL
    MEDICAL = "medical", "Medical", Area.BIOSOCIAL
    PSYCHO_SOCIAL = "psycho-social", "Psycho-Social", Area.BIOSOCIAL

    def __init__(self, id: str, label: str = "", area: Area = Area.MILITARY) -> None:
        super().__init__(id, label)
        self.area = area

    def cost(self, level: int, *, psa: Area) -> int:
        """The XP to reach a level from the one below: double outside one's own area."""
        return self.area.price(level, psa=psa)


GUN_SKILLS = (Skill.BEAM, Skill.GYROJET, Skill.PROJECTILE)


@dataclass(frozen=True, slots=True)
class OwnSubskill:
    """One use of an own skill. Its chance is `base`, and `per_level` more for each level."""

    id: OwnId
    name: Name
    base: Annotated[int, Between(0, 100)] = 30
    per_level: Annotated[int, Between(0, 100)] = 10


@dataclass(frozen=True, slots=True)
class OwnSkill:
    """A skill that a table has added. Its `area` decides what it costs."""

    id: OwnId
    name: Name
    area: Area
    subskills: Annotated[tuple[OwnSubskill, ...], Length(MAX_SUBSKILLS, least=1)]

    @property
    def label(self) -> str:
        return self.name

    @property
    def summary(self) -> str:
        uses = (f"{each.name} {each.base} + {each.per_level} a level" for each in self.subskills)
        return f"{self.area.label} · {', '.join(uses)}"


@dataclass(frozen=True, slots=True)
class KnownSkill:
    """An own skill on a sheet, with its level."""

    skill: OwnSkill
    level: Annotated[int, Between(1, MAX_LEVEL)] = 1

    @property
    def id(self) -> str:
        return self.skill.id


AnySkill = Skill | OwnSkill

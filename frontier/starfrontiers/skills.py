"""The thirteen skills and their three areas."""

from typing import Annotated

from frontier.engine import Term
from frontier.engine.limits import Between

MAX_LEVEL = 6
Level = Annotated[int, Between(0, MAX_LEVEL)]


class Area(Term):
    """A Primary Skill Area, with what its skills cost in XP for each level."""

    MILITARY = "military", "Military", 3
    TECHNOLOGICAL = "technological", "Technological", 4
    BIOSOCIAL = "biosocial", "Biosocial", 5

    def __init__(self, id: str, label: str = "", cost: int = 0) -> None:
        super().__init__(id, label)
        self.cost = cost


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
        return self.area.cost * level * (1 if self.area is psa else 2)


GUN_SKILLS = (Skill.BEAM, Skill.GYROJET, Skill.PROJECTILE)

"""Lasting wounds, the prostheses that make up for them, and death."""

from dataclasses import dataclass

from frontier.engine import Term
from frontier.engine.limits import Count
from frontier.starfrontiers.clock import duration


class Location(Term):
    """Where a located hit lands, with what it does there."""

    NOTHING = "nothing", "Nothing more", "no lasting wound"
    LEFT_ARM = "left-arm", "Left arm", "useless for 2d10 days, or for good after a heavy hit"
    RIGHT_ARM = "right-arm", "Right arm", "useless for 2d10 days, or for good after a heavy hit"
    LEFT_LEG = "left-leg", "Left leg", "slowed for 2d10 days, or for good after a heavy hit"
    RIGHT_LEG = "right-leg", "Right leg", "slowed for 2d10 days, or for good after a heavy hit"
    EYE = "eye", "Eye", "lost for good, −10 to hit"
    HEAD = "head", "Head", "knocked out, and 1d10 Intuition and Logic lost for good"
    NECK = "neck", "Neck", "bleeds 1d5 a turn if the hit took over a third of full Stamina"
    LUNG = "lung", "Lung", "1d10 Stamina lost for good; a hit of over 15 may be fatal"
    DEATH = "death", "Death", "killed at once; only a freeze field can help"


ARMS = (Location.LEFT_ARM, Location.RIGHT_ARM)
LEGS = (Location.LEFT_LEG, Location.RIGHT_LEG)


class Prosthesis(Term):
    """An artificial part, with its drawback, its price when fitted, and the wounds it fits."""

    ARM = "arm", "Artificial arm", "−10 on attacks and skill checks", 3_000, ARMS
    LEG = "leg", "Artificial leg", "−2 m a turn", 5_000, LEGS
    CORSET = "corset", "Steel corset", "−10 Reaction Speed", 6_000, (Location.LUNG,)
    PLATE = "plate", "Silver skull plate", "", 3_000, (Location.HEAD,)
    EYE = "eye", "Robotic eye", "", 6_000, (Location.EYE,)
    INFRARED_EYE = "infrared-eye", "Infrared robotic eye", "", 8_000, (Location.EYE,)

    def __init__(
        self,
        id: str,
        label: str = "",
        drawback: str = "",
        price: int = 0,
        fits: tuple[Location, ...] = (),
    ) -> None:
        super().__init__(id, label, drawback)
        self.price = price
        self.fits = fits

    @property
    def needs_battery(self) -> bool:
        return self not in (Prosthesis.CORSET, Prosthesis.PLATE)


@dataclass(frozen=True)
class Wound:
    """A lasting wound, which heals in `turns`, or never if there are none.

    `loss` is the Stamina (lung), or Intuition and Logic (head), that it took. A `surgical` wound is
    a surgeon's slip, which no plate makes good.
    """

    location: Location
    turns: Count | None = None
    loss: Count = 0
    surgical: bool = False
    prosthesis: Prosthesis | None = None
    trained: bool = False

    @property
    def permanent(self) -> bool:
        return self.turns is None

    @property
    def label(self) -> str:
        """A few words for a row: where it is, and how long it lasts or what it took."""
        if self.location is Location.LUNG:
            return f"{self.location.label}, −{self.loss} maximum Stamina"
        return (
            f"{self.location.label}, {'permanent' if self.turns is None else duration(self.turns)}"
        )

    @property
    def table_label(self) -> str:
        """The label for the players' view, with no number."""
        if self.location is Location.EYE:
            return "Eye lost"
        return f"{self.location.label} {'hurt' if self.location in ARMS + LEGS else 'wound'}"


class Keeping(Term):
    """What can keep a dead body fit for revival."""

    STAYDOSE = "staydose", "Staydose"
    FREEZE_FIELD = "freeze-field", "Freeze field"


@dataclass(frozen=True, slots=True)
class Death:
    """Death, which in this game can sometimes be undone.

    `outright` is death by a critical rather than by lost Stamina. `turns` is how long the body
    has lain with nothing keeping it, and `kept_for` how much longer the keeping lasts.
    """

    outright: bool = False
    turns: Count = 0
    keeping: Keeping | None = None
    kept_for: Count = 0
    staydosed: bool = False
    failed_fields: Count = 0
    final: bool = False

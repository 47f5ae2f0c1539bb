"""Suits, screens and the packs that power them."""

from dataclasses import dataclass
from typing import Annotated

from frontier.engine import Term
from frontier.engine.limits import Count, Id, Length, Name
from frontier.starfrontiers.gear.weapons import Amount, DamageType


class Slot(Term):
    """Where a defence is worn. A character has one of each."""

    SUIT = "suit", "Suit"
    SCREEN = "screen", "Screen"


class Pack(Term):
    """A power pack, with its capacity in SEU."""

    NONE = "none", "No pack", 0
    BELTPACK = "beltpack", "Beltpack", 50
    BACKPACK = "backpack", "Backpack", 100

    def __init__(self, id: str, label: str = "", capacity: int = 0) -> None:
        super().__init__(id, label)
        self.capacity = capacity


@dataclass(frozen=True, slots=True, kw_only=True)
class Defence:
    """A suit or a screen, which stops all or half of some kinds of damage.

    A suit is ruined once it has taken its `capacity`. A screen spends `drain` SEU on a hit, or 1
    SEU for each `points_per_seu` if that is set, and `idle_drain` SEU a minute.
    """

    id: Id
    name: Name
    slot: Slot = Slot.SUIT
    stops: Annotated[tuple[DamageType, ...], Length(len(DamageType))] = ()
    halves: bool = False
    capacity: Amount = 0
    drain: Amount = 0
    points_per_seu: Amount = 0
    idle_drain: Amount = 0
    cost: Count = 0
    mass: Amount = 0
    unconfirmed: Annotated[tuple[Id, ...], Length(40)] = ()

    @property
    def label(self) -> str:
        return self.name


DEFENCES = {
    defence.id: defence
    for defence in (
        Defence(
            id="skeinsuit",
            name="Skeinsuit",
            stops=(DamageType.IMPACT, DamageType.NEEDLE),
            halves=True,
            capacity=50,
            cost=300,
            mass=1,
            unconfirmed=("capacity", "mass"),
        ),
        Defence(
            id="albedo-suit",
            name="Albedo suit",
            stops=(DamageType.LASER,),
            capacity=100,
            cost=500,
            mass=1,
        ),
        Defence(
            id="albedo-screen",
            name="Albedo screen",
            slot=Slot.SCREEN,
            stops=(DamageType.LASER,),
            points_per_seu=5,
            idle_drain=1,
            cost=2_000,
            mass=2,
            unconfirmed=("cost", "mass"),
        ),
        Defence(
            id="inertia-screen",
            name="Inertia screen",
            slot=Slot.SCREEN,
            stops=(DamageType.IMPACT, DamageType.NEEDLE, DamageType.BLAST),
            halves=True,
            drain=2,
            cost=2_000,
            mass=3,
        ),
        Defence(
            id="gauss-screen",
            name="Gauss screen",
            slot=Slot.SCREEN,
            stops=(DamageType.ELECTRIC,),
            drain=2,
            cost=1_000,
            mass=2,
        ),
        Defence(
            id="sonic-screen",
            name="Sonic screen",
            slot=Slot.SCREEN,
            stops=(DamageType.SONIC,),
            drain=2,
            idle_drain=1,
            cost=2_000,
            mass=2,
            unconfirmed=("drain", "idle_drain", "cost", "mass"),
        ),
        Defence(
            id="holo-screen",
            name="Holo screen",
            slot=Slot.SCREEN,
            idle_drain=1,
            cost=1_000,
            mass=2,
            unconfirmed=("idle_drain", "cost", "mass"),
        ),
    )
}

"""What a roll does to a suit, a screen or a weapon."""

from dataclasses import dataclass

from frontier.engine import counted
from frontier.engine.frozen import replace
from frontier.starfrontiers.effects.effect import Effect
from frontier.starfrontiers.gear.weapons import Carried, Fault, Weapon
from frontier.starfrontiers.people.character import Character


@dataclass(frozen=True, slots=True)
class SuitWorn(Effect):
    """A suit takes damage meant for its wearer."""

    name: str
    points: int
    left: int

    def apply(self, character: Character) -> Character:
        return replace(character, suit_wear=character.suit_wear + self.points)

    def tell(self, character: Character) -> str:
        return f"{self.name} stops {self.points}" + ("" if self.left else " and is ruined")

    def tell_table(self, character: Character) -> str:
        return f"{self.name} takes the hit" + ("" if self.left else " and is ruined")

    def tally(self, after: Character) -> str:
        return f"{self.left} left" if self.left else ""


@dataclass(frozen=True, slots=True)
class ScreenDrained(Effect):
    """A screen spends power: on `stopped` damage, on a stun, or just by being on."""

    name: str
    seu: int
    stopped: int = 0

    def apply(self, character: Character) -> Character:
        return replace(character, power=max(0, character.power - self.seu))

    def tell(self, character: Character) -> str:
        work = f"stops {self.stopped} for" if self.stopped else "uses"
        out = " and runs out" if self.seu >= character.power else ""
        return f"{self.name} {work} {self.seu} SEU{out}"

    def tell_table(self, character: Character) -> str:
        return f"{self.name} takes the hit" if self.stopped else ""

    def tally(self, after: Character) -> str:
        return f"{after.power} SEU left" if after.power else ""


@dataclass(frozen=True, slots=True)
class AmmoSpent(Effect):
    """Rounds or SEU leave a weapon, or the pack that it is plugged into.

    `item` is the id of the one that is carried, if it is on the sheet.
    """

    weapon: Weapon
    amount: int
    item: str | None = None

    def apply(self, character: Character) -> Character:
        if not (item := character.item(self.item)):
            return character
        if item.plugged:
            return replace(character, power=max(0, character.power - self.amount))
        return character.carrying(replace(item, loaded=max(0, item.loaded - self.amount)))

    def tell(self, character: Character) -> str:
        return f"Uses {self.spent}"

    @property
    def spent(self) -> str:
        """What is used, such as "3 SEU" or "one doze grenade"."""
        if self.weapon.kind.thrown:
            return f"one {self.weapon.name.lower()}"
        return f"{self.amount} SEU" if self.weapon.powered else counted(self.amount, "round")

    def tally(self, after: Character) -> str:
        item = after.item(self.item)
        return f"{after.ammunition(item)} left" if item else ""


@dataclass(frozen=True, slots=True)
class WeaponFailed(Effect):
    """A fumble puts a weapon out of order: the carried `item`, if it is on the sheet."""

    weapon: Weapon
    fault: Fault
    item: str | None = None

    def apply(self, character: Character) -> Character:
        item = character.item(self.item)
        return character.carrying(replace(item, fault=self.fault, work=0)) if item else character

    def tell(self, character: Character) -> str:
        return f"{self.weapon.name} is {self.fault.label.lower()}: {self.fault.detail}"

    def tell_table(self, character: Character) -> str:
        return f"{self.weapon.name} is {self.fault.label.lower()}"


@dataclass(frozen=True, slots=True)
class WeaponTended(Effect):
    """A weapon is reloaded, cleared or worked on. `seen` is the wording with no numbers.

    `clip` is what the reload takes from their kit, if the weapon had no spare of its own.
    """

    item: Carried
    words: str
    seen: str = ""
    clip: str | None = None

    def apply(self, character: Character) -> Character:
        tended = character.carrying(self.item)
        return tended.using_clip(self.clip) if self.clip else tended

    def tell(self, character: Character) -> str:
        return self.words

    def tell_table(self, character: Character) -> str:
        return self.seen

"""What differs between two copies of a sheet, in the table's words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from frontier.campaign.core.merge import Changed, Divergence, Keep, Place
from frontier.campaign.starfrontiers.sheet_merge import entry_at, pile_size
from frontier.engine import Term
from frontier.engine.text import quoted
from frontier.starfrontiers.clock import duration
from frontier.starfrontiers.gear.items import Item
from frontier.starfrontiers.gear.weapons import Carried
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.people.abilities import Ability
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import UNTOLD, Condition, Streak
from frontier.starfrontiers.people.creatures import CreatureAttack, NaturalDefences
from frontier.starfrontiers.people.wounds import Death, Wound
from frontier.starfrontiers.skills import KnownSkill, Skill

_NAMES = {
    "hurt": "Stamina",
    "sick": "Stamina lost to poison or infection",
    "burns": "Stamina lost to fire or acid",
    "xp": "XP",
    "psa": "Primary skill area",
    "gift": "Species ability",
    "suit_wear": "Damage to the suit",
    "pack": "Power pack",
    "power": "SEU in the pack",
    "implant": "Anti-shock implant",
    "battery": "Power for prostheses",
    "printed": "Stat block",
    "death": "The body",
    "turns": "time left",
    "kept_for": "time preserved",
    "spare": "spare clips",
    "work": "turns of repair",
    "used": "used up",
    "uses": "checks left",
    "grams": "grams each",
    "hand": "Handedness",
    "body": "Robot body",
    "natural_damage": "Damage without a weapon",
    "keeping": "preserved by",
    "failed_fields": "failed freeze fields",
    "loss": "points lost",
    "modifies": "applies to",
    "ware": "sold as",
    "ranged": "ranged chance",
    "melee": "melee chance",
    "punch": "punching score",
    "initiative": "initiative modifier",
    "stamina": "Stamina dice",
    "lacks": "scores left out",
}
"""The fields whose own names are not the table's."""
_FLAGS = {
    "stowed": ("carried", "stowed"),
    "taken_off": ("worn", "taken off"),
    "plugged": ("on its clip", "plugged in"),
    "trained": ("untrained", "trained"),
    "waits": ("counting down", "counts down from next turn"),
    "outright": ("died of lost Stamina", "killed outright"),
    "staydosed": ("has had no staydose", "has had a staydose"),
    "final": ("may yet be revived", "beyond revival"),
}
_UNSAID = (*_FLAGS, "count", "fault")
"""The fields whose values need no name before them."""
_CAUSES: dict[Place, str] = {("sick",): "poison or infection", ("burns",): "fire or acid"}
_TIMES = ("turns", "kept_for")
_LONGEST_NOTE = 120


@dataclass(frozen=True, slots=True)
class SheetWords:
    """Words for the divergences between `mine` and `theirs`, which merge into `sheet`."""

    mine: Character
    theirs: Character
    sheet: Character
    rules: HouseRules

    def subject(self, each: Divergence) -> str:
        """Name what differs, such as "Stamina" or "Laser pistol, SEU left"."""
        first, *rest = each.place
        if first == "abilities":
            return f"{Ability(rest[0]).label} score"
        if first in ("skills", "target_shooting"):
            return f"{Skill(rest[0]).label}{' Target Shooting' * (first != 'skills')} level"
        if first == "worn_notes":
            return f"Note on the {self._gear_name(rest[0]).lower()}"
        if each.place == ("death",):
            return "Life and death"
        if each.place == ("death", "turns"):
            return "Time dead"
        entry = rest and (entry_at(self.mine, each.place) or entry_at(self.theirs, each.place))
        head = self._title(entry) if entry else _name_of(first)
        parts = [self._part(entry, name) for name in rest[bool(entry) :] if name not in _UNSAID]
        return ", ".join([head[0].upper() + head[1:], *filter(None, parts)])

    def option(self, each: Divergence, keep: Keep) -> str:
        """Word the value that one answer would leave."""
        sheet, value = {
            Keep.MINE: (self.mine, each.mine),
            Keep.THEIRS: (self.theirs, each.theirs),
            Keep.BOTH: (self.sheet, each.both),
        }[keep]
        if each.place == ("notes",):
            other = each.theirs if keep is Keep.MINE else each.mine
            return "Mine, and then their lines" if keep is Keep.BOTH else _own_lines(value, other)
        return self._value(each, value, sheet)

    def earlier(self, each: Divergence) -> str:
        """Word the value that both copies started from, if that is known and helps."""
        telling = each.known and each.was is not None and each.place != ("notes",)
        words = self._value(each, each.was, self.sheet) if telling else ""
        return "" if words == self.subject(each) else words

    def change(self, each: Divergence, *, spent: int = 0) -> str:
        """Say what their copy did, such as "Stamina 45 to 33". It `spent` so many credits."""
        was, now = each.was, each.theirs
        if not each.known:
            return f"{self.subject(each)}: {self._value(each, now, self.theirs)}"
        if each.place == ("notes",):
            return _notes_change(was, now)
        if cause := _CAUSES.get(each.place):
            if now > was:
                return f"{cause.capitalize()} took {now - was:,} Stamina"
            return f"Regained {was - now:,} Stamina that {cause} took"
        if (was is None or now is None) and (words := self._coming_or_going(was, now, spent)):
            return words
        if isinstance(now, bool) or each.place[-1] == "fault":
            return f"{self.subject(each)}: {self._value(each, now, self.theirs)}"
        before, after = self._value(each, was, self.mine), self._value(each, now, self.sheet)
        counting = type(now) is int and each.place[-1] not in _TIMES
        return f"{self.subject(each)}{'' if counting else ':'} {before} to {after}"

    def news(self, divergences: Sequence[Divergence]) -> list[str]:
        """List what only their copy changed, and then what the merge itself did."""
        taken = [each for each in divergences if each.changed is Changed.THEIRS]
        spent = sum(each.was - each.theirs for each in taken if each.place == ("credits",))
        lines = [self.change(each, spent=spent) for each in taken]
        if self.sheet.death and not any(each.place[0] == "death" for each in divergences):
            lines += [f"{self.sheet.fate}: no Stamina is left"] * (not self.mine.death)
        return lines

    def ruling(self, each: Divergence, keep: Keep | None) -> str:
        """Say for the log how a change on both sides was settled."""
        if each.changed is Changed.ALIKE:
            twice = keep is Keep.BOTH and each.both is not None
            return f"{self.change(each)}, on both copies: counted {'twice' if twice else 'once'}"
        if keep is None or (keep is Keep.BOTH and each.both is None):
            keep = Keep.MINE
        mine, theirs, kept = (
            _shortened(self.option(each, it)) for it in (Keep.MINE, Keep.THEIRS, keep)
        )
        return f"{self.subject(each)}: {mine} here and {theirs} there. Kept {kept}"

    def _part(self, entry: Any, field: str) -> str:
        """Name a field of an entry. A pile's size needs no name."""
        if field != "loaded":
            return _name_of(field)
        if pile_size(entry, self.rules) is not None:
            return ""
        weapon = self.rules.all_weapons.get(entry.weapon)
        return f"{weapon.unit if weapon else 'shots'} left"

    def _affords(self, spent: int, thing: Item | Carried) -> bool:
        """Whether so many credits would have bought all of something at its list price."""
        id = thing.ware if isinstance(thing, Item) else thing.weapon
        ware, count = price_list(self.rules).get(id or ""), pile_size(thing, self.rules) or 1
        return ware is not None and 0 < ware.cost * count <= spent * ware.lot

    def _coming_or_going(self, was: Any, now: Any, spent: int) -> str:
        match now or was:
            case Item() | Carried() as thing:
                verb = "Bought" if self._affords(spent, thing) else "Gained"
                return f"{verb if now else 'No longer has'} {self._counted(thing)}"
            case Condition(state=state, turns=turns) if state in UNTOLD:
                wait = f": no more for {duration(turns)}" if turns else ""
                drug = state.label.removeprefix("Had ")
                return f"{state.label}{wait}" if now else f"May have {drug} again"
            case Wound() as wound:
                return f"Wounded: {wound.label}" if now else f"Healed: {wound.location.label}"
            case Condition() | Streak() as passing:
                return f"Now: {self._entry(passing)}" if now else f"Ended: {self._title(passing)}"
            case KnownSkill() | CreatureAttack() as ability:
                return f"{'Gained' if now else 'Lost'} {self._entry(ability)}"
            case Death():
                return self.sheet.fate if now else "Alive again"
        return ""

    def _value(self, each: Divergence, value: Any, sheet: Character) -> str:
        name = each.place[-1]
        match name, value:
            case "hurt", int():
                return _number(sheet.max_stamina - value)
            case _, int() if name in _TIMES:
                return duration(value)
            case "turns", None:
                return "no limit"
            case "death", _:
                return sheet.fate.lower() if value else "alive"
            case "suit", (id, wear):
                worn = f", {wear} damage taken" if wear else ""
                return f"{self._gear_name(id)}{worn}" if id else "none"
            case "pack", (pack, power):
                return f"{pack.label}, {power} SEU" if pack.capacity else "none"
            case "species", (species, own):
                return str((own or species).label)
            case "screen" | "weapon", str():
                return self._gear_name(value)
            case "fault", _:
                return value.label.lower() if value else "working"
            case "ware", str():
                return self._entry(price_list(self.rules).get(value, value))
            case _, (Item() | Carried() as thing) | (Item() | Carried() as thing,):
                return self._state(thing, self.subject(each))
            case _, bool():
                return _FLAGS.get(name, ("no", "yes"))[value]
        return self._entry(value)

    def _entry(self, value: Any) -> str:
        """Word any value by its type alone."""
        match value:
            case None | "" | ():
                return "none"
            case tuple():
                return " and ".join(map(self._entry, value))
            case Term():
                return value.label
            case int():
                return _number(value)
            case str():
                return quoted(value, _LONGEST_NOTE)
            case Item() | Carried():
                return f"{self._title(value)} ({self._state(value, self._title(value))})"
            case KnownSkill():
                return f"{value.skill.name}, level {value.level}"
            case CreatureAttack():
                return f"{value.name}, {value.weapon.damage}"
            case Condition():
                effect = value.detail if value.name else ""
                return f"{value.label} ({effect})" if effect else value.label
            case NaturalDefences():
                immune, half = self._entry(value.immune), self._entry(value.half)
                return f"immune to {immune}; half from {half}; {value.cover.label}"
        return str(getattr(value, "label", value))

    def _state(self, thing: Item | Carried, heading: str) -> str:
        """Say how many there are of a belonging, and in what state, under a heading."""
        name, size = self._title(thing), pile_size(thing, self.rules)
        facts = [name * (name.casefold() != heading.casefold())]
        if size is not None:
            facts.append(_number(size))
        if isinstance(thing, Item):
            facts += [f"{thing.used} used" * bool(thing.used), "taken off" * thing.taken_off]
        else:
            facts += [
                f"{thing.loaded} loaded" * bool(thing.loaded and size is None),
                f"{thing.spare} spare" * bool(thing.spare),
                "plugged in" * thing.plugged,
                thing.fault.label.lower() if thing.fault else "",
            ]
        facts += ["stowed" * thing.stowed, thing.note and quoted(thing.note)]
        return ", ".join(filter(None, facts)) or "carried"

    def _counted(self, thing: Item | Carried) -> str:
        """Name a belonging inside a sentence: "a medkit", "powerclip ×3" or "Vey's map"."""
        name, count = self._title(thing), pile_size(thing, self.rules) or 1
        listed = isinstance(thing, Carried) or thing.ware
        plain = listed and name[1:].islower() and not thing.id.startswith("own-")
        name = name.lower() if plain else name
        if count > 1:
            return f"{name} ×{count}"
        if not plain or name.endswith("s"):
            return name
        return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"

    def _title(self, entry: Any) -> str:
        match entry:
            case Carried():
                return self._gear_name(entry.weapon)
            case Wound():
                return f"{entry.location.label} wound"
            case Condition():
                return entry.title
            case Streak():
                return f"Bonus on {entry.skill.label}"
            case KnownSkill():
                return entry.skill.name
        return str(getattr(entry, "name", "Entry"))

    def _gear_name(self, id: str) -> str:
        gear = self.rules.all_weapons.get(id) or self.rules.all_defences.get(id)
        return gear.name if gear else id


def _name_of(field: str) -> str:
    return _NAMES.get(field, field.replace("_", " "))


def _number(value: int) -> str:
    return f"{value:,}".replace("-", "−")


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_NOTE else f"{text[:_LONGEST_NOTE]}…"


def _only_in(notes: str, other: str) -> str:
    known = set(other.splitlines())
    return "\n".join(line for line in notes.splitlines() if line.strip() and line not in known)


def _own_lines(notes: str, other: str) -> str:
    """Show the lines by which one copy's notes differ from the other's."""
    return _only_in(notes, other) or ("No other lines" if notes.strip() else "No notes")


def _notes_change(was: str, now: str) -> str:
    added, removed = _only_in(now, was), _only_in(was, now)
    if added:
        replaced = f", in place of {quoted(removed, _LONGEST_NOTE)}" if removed else ""
        return f"Notes: {quoted(added, _LONGEST_NOTE)}{replaced}"
    return f"Notes: {quoted(removed, _LONGEST_NOTE)} is gone" if removed else "Notes rearranged"

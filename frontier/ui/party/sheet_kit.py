"""The Kit card of a sheet: the load, and all that somebody owns."""

from dataclasses import dataclass
from typing import Annotated, Self

from frontier.engine.limits import Length
from frontier.starfrontiers.gear.items import Department, Ware
from frontier.starfrontiers.gear.mass import kilograms
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.kit.inventory import Belonging, belongings
from frontier.starfrontiers.kit.packing import Place, place_of, state
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.kit.search import matcher
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.load import carry_limit, is_encumbered, load
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import handler
from frontier.ui.party.sheet_rows import weapon_names

_MOST_SHOWN = 60
_HEADINGS = (Place.WORN.label, *(each.label for each in Department), Place.STOWED.label)


@dataclass(frozen=True)
class FindItemForm(Form):
    """A search of a long kit, which is cut short unless it is to be shown `whole`."""

    NAME = "kit"

    query: Annotated[str, Length(200)] = ""
    whole: bool = False


@dataclass(frozen=True)
class KitRow:
    key: str
    name: str
    count: int
    facts: str


@dataclass(frozen=True)
class Load:
    """What they have with them, in `grams` and in words, against their `limit`."""

    grams: int
    limit: int | None
    words: str
    hint: str
    warning: str

    @classmethod
    def of(cls, who: Character, rules: HouseRules) -> Self:
        grams, limit = load(who, rules), carry_limit(who)
        if limit is None:
            return cls(grams, None, kilograms(grams), "", "")
        words, half = f"{kilograms(grams).split()[0]} of {kilograms(limit)}", kilograms(limit // 2)
        if not is_encumbered(who, rules):
            return cls(grams, limit, words, f"Encumbered above {half}", "")
        why = f"above {half}" if 2 * grams > limit else "as a condition"
        warning = f"Encumbered, {why}: half speed, and in melee −10 to hit and +10 to be hit."
        if grams > limit:
            warning = f"{kilograms(grams - limit)} more than Strength allows. {warning}"
        return cls(grams, limit, words, "", warning)


@dataclass(frozen=True)
class KitCard:
    """The rows under each heading, less those `left_out` of a long list. That has a `search`."""

    load: Load
    groups: dict[str, list[KitRow]]
    left_out: int
    foldable: bool
    search: Field[FindItemForm] | None

    @classmethod
    def of(cls, who: Character, rules: HouseRules, find: Draft[FindItemForm]) -> Self:
        lines = list(belongings(who, rules).values())
        is_long, form = len(lines) > _MOST_SHOWN, find.about(who.id).value
        if is_long and form.query:
            matches = matcher(form.query)
            lines = [line for line in lines if matches(f"{line.name} {line.thing.note}")]
        prices, groups = price_list(rules), dict[str, list[KitRow]]()
        headed = [(_heading(line, prices.get(line.ware or "")), line) for line in lines]
        headed.sort(key=lambda pair: _HEADINGS.index(pair[0]))
        shown = headed if form.whole else headed[:_MOST_SHOWN]
        keys = (f"weapon/{held.id}" for held in who.weapons)
        names = dict(zip(keys, weapon_names(who, rules), strict=True))
        for heading, line in shown:
            mass = mass_of(line.count, line.grams, prices.get(line.ware or ""))
            facts = " · ".join(filter(None, (state(line, rules), mass, line.thing.note)))
            row = KitRow(line.key, names.get(line.key, line.name), line.count, facts)
            groups.setdefault(heading, []).append(row)
        search = find.about(who.id).fields if is_long else None
        left_out, foldable = len(headed) - len(shown), len(shown) > _MOST_SHOWN
        return cls(Load.of(who, rules), groups, left_out, foldable, search)


def _heading(line: Belonging, ware: Ware | None) -> str:
    if (place := place_of(line)) is not Place.CARRIED:
        return place.label
    return (ware.department if ware else Department.GEAR).label


def mass_of(count: int, grams: int, ware: Ware | None) -> str:
    """Word what so many weigh, if anything, with a † where that is the price list's guess."""
    guessed = ware is not None and ware.grams == grams and "grams" in ware.unconfirmed
    return kilograms(count * grams) + "†" * guessed if grams else ""


@handler
def show_all(id: str, whole: bool, *, find: Draft[FindItemForm]) -> None:
    find.about(id).assign("whole", whole)

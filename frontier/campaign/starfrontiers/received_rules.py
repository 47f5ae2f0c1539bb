"""Taking in the house rules that were sent from another campaign."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command
from frontier.campaign.core.names import made_distinct
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.gear import STOCK, Gear
from frontier.campaign.starfrontiers.peoples import adopt_on_sheets, joined
from frontier.campaign.starfrontiers.state import rules_of
from frontier.engine import InputError, Table
from frontier.engine.limits import Name
from frontier.engine.text import quoted
from frontier.starfrontiers.gear.defences import Defence
from frontier.starfrontiers.gear.items import Ware
from frontier.starfrontiers.gear.price_list import WARES
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules, TableUse
from frontier.starfrontiers.kit.prices import price_list
from frontier.starfrontiers.people.species import OwnSpecies, Species
from frontier.starfrontiers.skills import OwnSkill, Skill
from frontier.starfrontiers.tables.stock import TABLES

Own = TypeVar("Own", Weapon, Defence, Table, OwnSpecies, OwnSkill, Ware)
Item = TypeVar("Item", Weapon, Defence)


@dataclass(frozen=True, slots=True)
class ReceiveHouseRules(Command):
    """Play by the `rules` of the campaign called `sender`.

    Their switches, gear and tables hold, and so does the book wherever they follow it. Gear and
    tables that only the receiver has are kept, with a number after any name that the sender uses.
    """

    KIND = "receive-house-rules"

    rules: HouseRules
    sender: Name

    def apply(self, campaign: Campaign) -> Change:
        rules = self.merged(rules_of(campaign))
        return adopt_on_sheets(campaign, rules, f"House rules from {self.sender}")

    def merged(self, mine: HouseRules) -> HouseRules:
        """Give the rules that the receiver will have."""
        theirs = self.rules
        _check_ids(theirs, mine)
        gear: list[Gear] = [*theirs.all_weapons.values(), *theirs.all_defences.values()]
        names = [item.name for item in gear]
        return replace(
            theirs,
            weapons=_joined(_named(mine.weapons, names, theirs), theirs.weapons, STOCK),
            defences=_joined(_named(mine.defences, names, theirs), theirs.defences, STOCK),
            tables=_joined(_titled(mine.tables, theirs), theirs.tables, TABLES),
            wares=_joined(_listed(mine.wares, theirs), theirs.wares, WARES),
            table_uses=_uses(mine, theirs),
            species=_joined(mine.species, joined(theirs.species, mine.species, Species), ()),
            skills=_joined(mine.skills, joined(theirs.skills, mine.skills, Skill), ()),
        )


def _check_ids(theirs: HouseRules, mine: HouseRules) -> None:
    """Refuse rules in which an id would mean two things, or a table is given to no weapon."""
    for own in (theirs.weapons, theirs.defences, theirs.tables, theirs.species, theirs.skills):
        for id, times in Counter(each.id for each in own).items():
            if times > 1:
                raise InputError(f"These rules have {quoted(id)} twice.")
    weapons = {*theirs.all_weapons, *mine.all_weapons}
    if both := weapons & {*theirs.all_defences, *mine.all_defences}:
        raise InputError(f"{quoted(min(both))} would be both a weapon and a defence.")
    for use in theirs.table_uses:
        if use.weapon:
            theirs.weapon(use.weapon)


def _joined(mine: Iterable[Own], theirs: Iterable[Own], stock: Container[str]) -> tuple[Own, ...]:
    """Put theirs in place of mine, and after them. My edits of the book are dropped."""
    sent = {each.id: each for each in theirs}
    kept = {each.id: each for each in mine if each.id in sent or each.id not in stock}
    return tuple((kept | sent).values())


def _named(mine: Iterable[Item], taken: list[str], theirs: HouseRules) -> list[Item]:
    known = {*theirs.all_weapons, *theirs.all_defences}
    return [
        item if item.id in known else replace(item, name=made_distinct(item.name, taken))
        for item in mine
    ]


def _listed(mine: Iterable[Ware], theirs: HouseRules) -> list[Ware]:
    known = price_list(theirs)
    taken = [ware.name for ware in known.values()]
    return [
        ware if ware.id in known else replace(ware, name=made_distinct(ware.name, taken))
        for ware in mine
    ]


def _titled(mine: Iterable[Table], theirs: HouseRules) -> list[Table]:
    known = theirs.all_tables
    taken = [table.title for table in known.values()]
    return [
        table if table.id in known else replace(table, title=made_distinct(table.title, taken))
        for table in mine
    ]


def _uses(mine: HouseRules, theirs: HouseRules) -> tuple[TableUse, ...]:
    """Give their uses of tables, and mine for the weapons and skills that only I have."""
    known = {None, *theirs.all_weapons}
    known |= {skill.id for skill in theirs.skills} | {use.own_skill for use in theirs.table_uses}
    kept = (use for use in mine.table_uses if (use.weapon or use.own_skill) not in known)
    uses = (*theirs.table_uses, *kept)
    return mine.table_uses if set(uses) == set(mine.table_uses) else uses

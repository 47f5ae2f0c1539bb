"""The commands that make, edit and discard the table's own weapons and defences."""

from dataclasses import dataclass, fields, replace

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command
from frontier.campaign.core.names import is_taken, same_name
from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.bestiary import Creature
from frontier.campaign.starfrontiers.combatants import Fallen
from frontier.campaign.starfrontiers.fight.encounters import Encounter
from frontier.campaign.starfrontiers.house_rules import adopt
from frontier.campaign.starfrontiers.state import check_gear, roster_of, rules_of
from frontier.engine import InputError
from frontier.engine.limits import Id
from frontier.starfrontiers.gear.armoury import WEAPONS
from frontier.starfrontiers.gear.defences import DEFENCES, Defence
from frontier.starfrontiers.gear.weapons import Weapon
from frontier.starfrontiers.house_rules import HouseRules

Gear = Weapon | Defence

STOCK: dict[str, Gear] = {**WEAPONS, **DEFENCES}


@dataclass(frozen=True, slots=True)
class EditGear(Command):
    """Change the numbers of a weapon or a defence, or the name of one of the table's own.

    A number that the table has set is no longer marked as unconfirmed. A stock item that ends up
    as the book has it is no longer marked as edited.
    """

    KIND = "edit-gear"

    id: Id
    patch: Patch[Gear]

    def apply(self, campaign: Campaign) -> Change:
        rules = rules_of(campaign)
        was = gear_in(rules, self.id)
        item, stock = self.patch.onto(was), STOCK.get(self.id)
        if not same_name(item.name, was.name):
            _require_free(item.name, rules)
        if stock and replace(item, unconfirmed=stock.unconfirmed) == stock:
            rules = _without(rules, self.id)
        elif item != was:
            rules = with_item(rules, _confirmed(item, was))
        return adopt(campaign, rules, f"Edited {item.name}")


@dataclass(frozen=True, slots=True)
class MakeGear(Command):
    """Make a new weapon or defence from the one most like it, which stays as it is."""

    KIND = "make-gear"

    id: Id
    model: Id
    patch: Patch[Gear]

    def apply(self, campaign: Campaign) -> Change:
        rules = rules_of(campaign)
        model = gear_in(rules, self.model)
        item = replace(self.patch.onto(model), id=self.id, unconfirmed=())
        if same_name(item.name, model.name):
            raise InputError("Give the new one a name of its own.")
        _require_free(item.name, rules)
        return adopt(campaign, with_item(rules, item), f"Made {item.name}")


@dataclass(frozen=True, slots=True)
class DiscardGear(Command):
    """Give a stock item the book's numbers back, or delete one of the table's that nobody has."""

    KIND = "discard-gear"

    id: Id

    def apply(self, campaign: Campaign) -> Change:
        name = gear_in(rules_of(campaign), self.id).name
        rules = _without(rules_of(campaign), self.id)
        prepared = [
            (each.character, f", in the encounter “{saved.name}”")
            for saved in campaign.all(Encounter).values()
            for each in saved.opponents
        ]
        if self.id not in STOCK:
            prepared += [
                (c.character, ", in the bestiary") for c in campaign.all(Creature).values()
            ]
            prepared += [
                (f.kit, ", among the loot") for f in campaign.all(Fallen).values() if f.kit
            ]
        for character, where in (*((each, "") for each in roster_of(campaign)), *prepared):
            try:
                check_gear(character, rules)
            except InputError:
                raise InputError(f"{character.name} still has the {name}{where}.") from None
        if self.id in STOCK:
            return adopt(campaign, rules, f"Reset {name}")
        uses = tuple(use for use in rules.table_uses if use.weapon != self.id)
        return adopt(campaign, replace(rules, table_uses=uses), f"Deleted {name}")


def gear_in(rules: HouseRules, id: str) -> Gear:
    if item := rules.all_weapons.get(id) or rules.all_defences.get(id):
        return item
    raise InputError("That weapon or defence is no longer in the campaign.")


def with_item(rules: HouseRules, item: Gear) -> HouseRules:
    """Add an item to the table's own, in place of any with its id."""
    rules = _without(rules, item.id)
    if isinstance(item, Weapon):
        return replace(rules, weapons=(*rules.weapons, item))
    return replace(rules, defences=(*rules.defences, item))


def _without(rules: HouseRules, id: str) -> HouseRules:
    return replace(
        rules,
        weapons=tuple(weapon for weapon in rules.weapons if weapon.id != id),
        defences=tuple(defence for defence in rules.defences if defence.id != id),
    )


def _require_free(name: str, rules: HouseRules) -> None:
    everything: list[Gear] = [*rules.all_weapons.values(), *rules.all_defences.values()]
    if is_taken(name, (item.name for item in everything)):
        raise InputError(f"There is already something called “{name}”. Choose another name.")


def _confirmed(item: Gear, was: Gear) -> Gear:
    changed = {f.name for f in fields(item) if getattr(item, f.name) != getattr(was, f.name)}
    return replace(item, unconfirmed=tuple(f for f in item.unconfirmed if f not in changed))

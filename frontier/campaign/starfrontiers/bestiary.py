"""The bestiary: opponents that were pasted or typed, kept to be copied into any fight."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command, Roll, numbered_ids
from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import MAX_PER_TYPE, Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import SideNumber, current, place_of
from frontier.campaign.starfrontiers.fight.copies import model_of
from frontier.campaign.starfrontiers.fight.roster import Copies, Stem, add_copies, begin
from frontier.campaign.starfrontiers.listing import Listing, stored_listings
from frontier.campaign.starfrontiers.state import check_gear, rules_of
from frontier.campaign.starfrontiers.stock_creatures import STOCK_CREATURES
from frontier.engine import Ask, InputError
from frontier.engine.limits import Between, Id, Length
from frontier.engine.text import fold
from frontier.starfrontiers.people.character import Character

Source = Annotated[str, Length(200)]
"""Where a creature comes from, such as a module's title and page."""

STOCK_SOURCE = "Comes with Frontier"


@dataclass(frozen=True, slots=True)
class Creature:
    """An entry of the bestiary, stored under its character's id. It may be a person or a robot."""

    character: Character
    source: Source = ""

    def under(self, id: str) -> "Creature":
        """Give the same creature with another id."""
        return replace(self, character=replace(self.character, id=id))


Creatures = Annotated[tuple[Creature, ...], Length(MAX_PER_TYPE, least=1)]


@dataclass(frozen=True, slots=True)
class Group:
    """A creature to keep, and how many of it are to fight. That may be none."""

    character: Character
    source: Source = ""
    count: Annotated[int, Between(0, 200)] = 1


def find_creature(campaign: Campaign, id: str) -> Creature | None:
    """Find one of the campaign's, or a stock one. Editing a stock one keeps it under its id."""
    if creature := campaign.all(Creature).get(id):
        return creature
    return Creature(STOCK_CREATURES[id], STOCK_SOURCE) if id in STOCK_CREATURES else None


def creature_in(campaign: Campaign, id: str) -> Creature:
    if creature := find_creature(campaign, id):
        return creature
    raise InputError("That creature is no longer in the bestiary.")


def search(campaign: Campaign, query: str = "") -> list[Listing]:
    """List those with every word of a query in their name, source, species or attacks' names.

    The campaign's own come before the stock ones, and each lot is in order of name.
    """
    kept, words = campaign.all(Creature), fold(query).split()
    lines = stored_listings(kept)
    for id in (*kept, *STOCK_CREATURES):
        if id not in lines:
            creature = creature_in(campaign, id)
            lines[id] = Listing.of(creature.character, creature.source)._replace(id=id)
    found = list(lines.values())
    for word in words:
        found = [line for line in found if word in line.words]
    return sorted(found, key=lambda line: (line.id in STOCK_CREATURES, line))


def unknown(campaign: Campaign, creatures: Sequence[Creature]) -> list[Creature]:
    """Leave out those that the bestiary has already, but for id and source, and any repeats."""
    names = {creature.character.name for creature in creatures}
    namesakes = (creature_in(campaign, line.id) for line in search(campaign) if line.name in names)
    known = set(map(_likeness, namesakes))
    new = []
    for creature in creatures:
        if (likeness := _likeness(creature)) not in known:
            known.add(likeness)
            new.append(creature)
    return new


def _likeness(creature: Creature) -> str:
    """Give what two entries for one creature share. Stamina that is rolled is no part of it."""
    who = creature.character
    abilities = replace(who.abilities, stamina=1) if who.printed.stamina else who.abilities
    return repr(replace(who, id="", abilities=abilities))


def keep(change: SheetChange, creatures: Iterable[Creature], stem: str) -> SheetChange:
    """Add creatures under new ids, so that none of the bestiary's is written over."""
    rules, taken = rules_of(change.outcome), change.campaign.all(Creature)
    free = (id for id in numbered_ids(stem) if id not in taken)
    for creature, id in zip(creatures, free, strict=False):
        check_gear(creature.character, rules)
        change.put(creature.under(id), id)
    return change


def counted(creatures: Sequence[Creature]) -> str:
    """Name one creature, or count several."""
    return creatures[0].character.name if len(creatures) == 1 else f"{len(creatures):,} creatures"


def _secretly(campaign: Campaign, title: str) -> SheetChange:
    return SheetChange(campaign, title, referee_only=True)


def _keep_new(campaign: Campaign, creatures: Sequence[Creature], stem: str) -> SheetChange:
    if not (new := unknown(campaign, creatures)):
        raise InputError(f"The bestiary has {counted(creatures)} already.")
    return keep(_secretly(campaign, f"Kept {counted(new)} in the bestiary"), new, stem)


def _fight(
    ask: Ask, campaign: Campaign, groups: Sequence[Group], side: int, stem: str
) -> SheetChange:
    """Bring in copies, and start a fight with the party if none is running."""
    named = [f"{group.character.name} ×{group.count}" for group in groups]
    more = f" and {len(named) - 3} more" if len(named) > 3 else ""
    change = begin(SheetChange(campaign, f"Added {', '.join(named[:3])}{more}"))
    current(change.outcome).side(side)
    new_id = numbered_ids(f"{stem}-copy").__next__
    for group in groups:
        check_gear(group.character, rules_of(campaign))
        add_copies(change, group.character, group.count, side, new_id, ask)
    return change


@dataclass(frozen=True, slots=True)
class KeepCreatures(Command):
    """Add creatures to the bestiary, but for any that it has. Their ids come from `stem`."""

    KIND = "keep-creatures"

    creatures: Creatures
    stem: Stem

    def apply(self, campaign: Campaign) -> SheetChange:
        return _keep_new(campaign, self.creatures, self.stem)


@dataclass(frozen=True, slots=True)
class KeepOpponent(Command):
    """Keep someone from a fight or from Party, rested and without a copy's number."""

    KIND = "keep-opponent"

    who: Id
    stem: Stem

    def apply(self, campaign: Campaign) -> SheetChange:
        return _keep_new(campaign, [Creature(model_of(self.who, campaign))], self.stem)


@dataclass(frozen=True, slots=True)
class EditCreature(Command):
    """Change what was edited of a creature, and its `source` if given. Copies stay as they are."""

    KIND = "edit-creature"

    id: Id
    patch: Patch[Character]
    source: Source | None = None

    def apply(self, campaign: Campaign) -> SheetChange:
        was = creature_in(campaign, self.id)
        character = replace(self.patch.onto(was.character), id=self.id)
        check_gear(character, rules_of(campaign))
        edited = Creature(character, was.source if self.source is None else self.source)
        change = _secretly(campaign, f"Edited {character.name} in the bestiary")
        return change if edited == was else change.put(edited, self.id)


@dataclass(frozen=True, slots=True)
class CopyCreature(Command):
    """Make a second entry like one that is there, to edit into a variant."""

    KIND = "copy-creature"

    id: Id
    copy_id: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        model = creature_in(campaign, self.id)
        if find_creature(campaign, self.copy_id):
            raise InputError("That copy is in the bestiary already.")
        name = model.character.name
        copy = replace(model.character, id=self.copy_id, name=f"{name[:70]} (copy)")
        source = "" if model.source == STOCK_SOURCE else model.source
        return _secretly(campaign, f"Copied {name}").put(Creature(copy, source), copy.id)


@dataclass(frozen=True, slots=True)
class RemoveCreature(Command):
    """Take a creature out of the bestiary. Its copies stay. A stock one only loses its edits."""

    KIND = "remove-creature"

    id: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        name = creature_in(campaign, self.id).character.name
        title = (
            f"Reset {name}" if self.id in STOCK_CREATURES else f"Removed {name} from the bestiary"
        )
        return _secretly(campaign, title).remove(Creature, self.id)


@dataclass(frozen=True, slots=True)
class FightCreature(Roll):
    """Put copies of a creature in the fight, which begins if need be."""

    KIND = "fight-creature"

    id: Id
    count: Copies
    side: SideNumber
    stem: Stem

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        group = Group(creature_in(campaign, self.id).character, count=self.count)
        return _fight(ask, campaign, [group], self.side, self.stem)


@dataclass(frozen=True, slots=True)
class AddAnother(Roll):
    """Bring in one more like someone in the fight, on their side."""

    KIND = "add-another"

    who: Id
    stem: Stem

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        side = place_of(campaign, self.who).side
        return _fight(ask, campaign, [Group(model_of(self.who, campaign))], side, self.stem)


@dataclass(frozen=True, slots=True)
class KeepAndFight(Roll):
    """Keep pasted creatures and put copies in the fight, which begins if need be, as one step."""

    KIND = "keep-and-fight"

    groups: Annotated[tuple[Group, ...], Length(MAX_PER_TYPE, least=1)]
    side: SideNumber
    stem: Stem

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        if not (fighting := [group for group in self.groups if group.count]):
            raise InputError("Choose at least one to fight.")
        new = unknown(campaign, [Creature(each.character, each.source) for each in self.groups])
        return keep(_fight(ask, campaign, fighting, self.side, self.stem), new, self.stem)

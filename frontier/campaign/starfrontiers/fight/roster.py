"""Starting a fight, and joining and leaving it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command, Roll, numbered_ids
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import (
    MAX_COMBATANTS,
    PLAYERS,
    Aftermath,
    Combatant,
    Fight,
    SideNumber,
    current,
    line_up,
    place_of,
    running,
)
from frontier.campaign.starfrontiers.fight.copies import Namer, as_new, is_unique, rolled, templates
from frontier.campaign.starfrontiers.fight.fallen import note_if_fallen
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.state import Member, Role, character_in, member_in, roster_of
from frontier.campaign.starfrontiers.supplies import UsedStocks
from frontier.engine import Ask, InputError
from frontier.engine.limits import Between, Id, Length
from frontier.starfrontiers.combat.manoeuvres import end_of_fight
from frontier.starfrontiers.people.character import Character

Copies = Annotated[int, Between(1, 200)]
Stem = Annotated[str, Length(60, least=1)]
"""What the ids of a command's new characters start with."""


def begin(change: SheetChange, fight: Fight | None = None) -> SheetChange:
    """Start a fight with the living party in it, just as they are, unless one is running."""
    if change.get(Fight):
        return change
    if change.get(Aftermath):
        change.remove(Aftermath)
    party = roster_of(change.put(fight or Fight()).outcome, Role.PARTY)
    return join(change, [character for character in party if not character.death], PLAYERS)


def join(change: SheetChange, characters: Sequence[Character], side: int) -> SheetChange:
    """Put members of the campaign in the fight."""
    check_room(change, len(characters))
    for character in characters:
        change.put(arriving(character, Combatant(side)), character.id)
    return change


def check_room(change: SheetChange, newcomers: int) -> None:
    if len(change.outcome.all(Combatant)) + newcomers > MAX_COMBATANTS:
        raise InputError(f"A fight holds at most {MAX_COMBATANTS} combatants.")


def arriving(character: Character, place: Combatant) -> Combatant:
    """Note on someone's place what state they come in."""
    return replace(
        place,
        stamina_at_start=character.stamina,
        maximum_at_start=character.max_stamina,
        lasting_at_start=sum(wound.permanent for wound in character.wounds),
    )


def add_copies(
    change: SheetChange,
    template: Character,
    count: int,
    side: int,
    new_id: Callable[[], str],
    ask: Ask | None = None,
) -> SheetChange:
    """Add copies for this fight only, numbered on from any that are there.

    The only one of a name has no number, unless it must be told from a template of that name.
    """
    check_room(begin(change), count)
    model = as_new(template, change.campaign)
    namer = Namer(character.name for character, _ in line_up(change.outcome))
    name = namer.kept if count == 1 and is_unique(model.name, change.outcome) else namer.copy_of
    copies = [replace(model, id=new_id(), name=name(model.name)) for _ in range(count)]
    copies = [rolled(copy, ask) for copy in copies]
    return join(enrol(change, copies, Role.EXTRA), copies, side)


def leave(change: SheetChange, id: str) -> SheetChange:
    """Take someone out. One who was made for this fight goes altogether; others keep wounds."""
    change.remove(Combatant, id)
    note_if_fallen(change, change.member(id))
    if change.member(id).role is not Role.EXTRA:
        change.apply(end_of_fight(change.character(id)))
        return change
    if change.get(UsedStocks, id):
        change.remove(UsedStocks, id)
    change.remove(Member, id).release_holds([id])
    return change


@dataclass(frozen=True, slots=True)
class StartFight(Command):
    """Start a fight that has only the party in it so far."""

    KIND = "start-fight"

    def apply(self, campaign: Campaign) -> SheetChange:
        if running(campaign):
            raise InputError("A fight is already running.")
        return begin(SheetChange(campaign, "A fight begins"))


@dataclass(frozen=True, slots=True)
class AddCopies(Roll):
    """Bring copies of an opponent into the running fight."""

    KIND = "add-copies"

    template: Id
    count: Copies
    side: SideNumber
    stem: Stem

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        current(campaign).side(self.side)
        if not (model := templates(campaign).get(self.template)):
            raise InputError("That opponent is no longer in the campaign.")
        change = SheetChange(campaign, f"Added {model.name} ×{self.count}")
        new_id = numbered_ids(self.stem).__next__
        return add_copies(change, model, self.count, self.side, new_id, ask)


@dataclass(frozen=True, slots=True)
class JoinSide(Command):
    """Put someone on a side, whether they come from another or from outside the fight."""

    KIND = "join-side"

    who: Id
    side: SideNumber

    def apply(self, campaign: Campaign) -> SheetChange:
        side, character = current(campaign).side(self.side), character_in(campaign, self.who)
        change = SheetChange(campaign, f"{character.name} joins {side.name}")
        if place := change.get(Combatant, self.who):
            return change.put(replace(place, side=self.side), self.who)
        return join(change, [character], self.side)


@dataclass(frozen=True, slots=True)
class LeaveFight(Command):
    """Take someone out of the fight. One who goes before it has begun has sat it out."""

    KIND = "leave-fight"

    who: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        fight, place = current(campaign), place_of(campaign, self.who)
        member = member_in(campaign, self.who)
        fought = bool(fight.turn) or place.acted is not None
        words = "leaves the fight" if fought else "stays out"
        change = leave(SheetChange(campaign, f"{member.character.name} {words}"), self.who)
        if fought and member.role is Role.PARTY and self.who not in fight.departed:
            change.put(replace(fight, departed=(*fight.departed, self.who)))
        return change

"""Encounters: opponents made ready beforehand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command, Roll, numbered_ids
from frontier.campaign.core.journal import Line
from frontier.campaign.core.names import same_name
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import (
    MAX_COMBATANTS,
    Combatant,
    Fight,
    FightSide,
    Sides,
    current,
    line_up,
    running,
)
from frontier.campaign.starfrontiers.fight.copies import Namer, as_new, rolled, templates
from frontier.campaign.starfrontiers.fight.roster import (
    Stem,
    add_copies,
    arriving,
    begin,
    check_room,
)
from frontier.campaign.starfrontiers.members import enrol
from frontier.campaign.starfrontiers.samples import OPPONENTS, PARTY
from frontier.campaign.starfrontiers.state import (
    Member,
    Role,
    check_gear,
    has_character,
    member_in,
    roster_of,
    rules_of,
)
from frontier.engine import Ask, InputError
from frontier.engine.limits import Id, Length, Name
from frontier.engine.text import fold, quoted
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State

LAST_FIGHT = "last-fight"
LAST_FIGHT_NAME = "The last fight"


@dataclass(frozen=True, slots=True)
class Placed:
    """One opponent of an encounter, and where they stand."""

    character: Character
    place: Combatant


@dataclass(frozen=True, slots=True)
class Encounter:
    """A fight to start another day. It has everyone but the party, who come as they are then."""

    name: Name
    sides: Sides
    opponents: Annotated[tuple[Placed, ...], Length(MAX_COMBATANTS)]

    def verify(self, id: str, campaign: Campaign) -> None:
        for each in self.opponents:
            check_gear(each.character, rules_of(campaign))
            if each.place.side >= len(self.sides):
                raise InputError("An opponent is on a side that the encounter lacks.")


def saved_encounters(campaign: Campaign) -> dict[str, Encounter]:
    """List the encounters by name. Any name that an old save has twice is told apart."""
    found = sorted(campaign.all(Encounter).items(), key=lambda item: (fold(item[1].name), item[0]))
    namer = Namer()
    return {id: replace(saved, name=namer.kept(saved.name)) for id, saved in found}


def encounter_named(campaign: Campaign, name: str) -> str | None:
    """Find the id of the encounter that is listed under a name."""
    listed = saved_encounters(campaign).items()
    return next((id for id, saved in listed if same_name(saved.name, name)), None)


def as_encounter(campaign: Campaign, name: str) -> Encounter:
    """Make an encounter of the running fight's opponents, as they were when they came."""
    opponents = tuple(
        Placed(
            _as_they_came(character, place, campaign),
            replace(place, acted=None, plan=place.plan and replace(place.plan, targets=())),
        )
        for character, place in line_up(campaign)
        if member_in(campaign, character.id).role is not Role.PARTY
    )
    sides = tuple(FightSide(side.name, side.surprised) for side in current(campaign).sides)
    return Encounter(name, sides, opponents)


def _as_they_came(character: Character, place: Combatant, campaign: Campaign) -> Character:
    surprise = tuple(each for each in character.conditions if each.state is State.SURPRISED)
    character = as_new(character, campaign)
    return replace(
        character, wounds=character.wounds[: place.lasting_at_start], conditions=surprise
    )


def stage(
    campaign: Campaign, encounter: Encounter, new_id: Callable[[], str], ask: Ask | None = None
) -> SheetChange:
    """Start an encounter, or bring it in as reinforcements.

    An opponent with a sheet of their own comes in person, unless play has left its mark on it.
    Then a copy comes, and the sheet stays as it is.
    """
    fight = running(campaign)
    word = "Reinforcements" if fight else "Encounter"
    change = SheetChange(campaign, f"{word}: {encounter.name}", table_title=word)
    sides = fight.sides if fight else encounter.sides
    begin(change, Fight(sides, order=tuple(range(len(sides)))))
    check_room(change, len(encounter.opponents))
    namer = Namer(character.name for character, _ in line_up(change.outcome))
    known = {template.name for template in templates(campaign).values()}
    copies, lines = [], []
    for each in encounter.opponents:
        member = campaign.all(Member).get(each.character.id)
        offstage = member and not change.get(Combatant, member.character.id)
        if member and offstage and _comes_in_person(member, each.character, campaign):
            character = replace(member.character, conditions=each.character.conditions)
            change.update(character)
        else:
            name = namer.again(each.character.name, known)
            character = rolled(replace(each.character, id=new_id(), name=name), ask)
            copies.append(character)
            if offstage:
                lines.append(Line(character.id, name, "Comes as a fresh copy: the sheet is kept"))
        place = replace(each.place, side=min(each.place.side, len(sides) - 1))
        change.put(arriving(character, place), character.id)
    enrol(change, copies, Role.EXTRA)
    return change.say("", lines) if lines else change


def _comes_in_person(member: Member, saved: Character, campaign: Campaign) -> bool:
    now = member.character
    unmarked = now == as_new(now, campaign) and now.wounds == saved.wounds
    return member.role is Role.OPPONENT and unmarked


def sample_ambush(campaign: Campaign, new_id: Callable[[], str]) -> SheetChange:
    """Stage four guards, a robot and a beast; and the sample party, if there is no party."""
    change = SheetChange(campaign, "Started the sample ambush")
    if not roster_of(campaign, Role.PARTY):
        enrol(change, [c for c in PARTY if not has_character(campaign, c.id)], Role.PARTY)
    guard, *_, robot, beast = OPPONENTS
    for template, count in ((guard, 4), (robot, 1), (beast, 1)):
        add_copies(change, template, count, 1, new_id)
    return change


def _saved(campaign: Campaign, id: str) -> Encounter:
    if encounter := saved_encounters(campaign).get(id):
        return encounter
    raise InputError("That encounter is no longer there.")


@dataclass(frozen=True, slots=True)
class SaveEncounter(Command):
    """Keep the running fight's opponents under a name. With another's `id`, it replaces that."""

    KIND = "save-encounter"

    id: Id
    name: Name

    def apply(self, campaign: Campaign) -> SheetChange:
        if same_name(self.name, LAST_FIGHT_NAME):
            raise InputError(f"“{LAST_FIGHT_NAME}” is kept by itself. Choose another name.")
        if encounter_named(campaign, self.name) not in (None, self.id):
            raise InputError(f"There is already an encounter called {quoted(self.name)}.")
        if not (encounter := as_encounter(campaign, self.name)).opponents:
            raise InputError("Add some opponents first.")
        verb = "Replaced" if self.id in campaign.all(Encounter) else "Saved"
        change = SheetChange(campaign, f"{verb} the encounter {self.name}", referee_only=True)
        return change.put(encounter, self.id)


@dataclass(frozen=True, slots=True)
class DeleteEncounter(Command):
    """Delete a saved encounter."""

    KIND = "delete-encounter"

    id: Id

    def apply(self, campaign: Campaign) -> SheetChange:
        title = f"Deleted the encounter {_saved(campaign, self.id).name}"
        return SheetChange(campaign, title, referee_only=True).remove(Encounter, self.id)


@dataclass(frozen=True, slots=True)
class StartEncounter(Roll):
    """Start a saved encounter, or bring it into the running fight."""

    KIND = "start-encounter"

    id: Id
    stem: Stem

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        return stage(campaign, _saved(campaign, self.id), numbered_ids(self.stem).__next__, ask)


@dataclass(frozen=True, slots=True)
class StartSampleAmbush(Command):
    """Start a fight to try the app with."""

    KIND = "start-sample-ambush"

    stem: Stem

    def apply(self, campaign: Campaign) -> SheetChange:
        if running(campaign):
            raise InputError("A fight is already running.")
        return sample_ambush(campaign, numbered_ids(self.stem).__next__)

"""The end of a fight: what it cost, and the experience that it earns."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from frontier.campaign.core.commands import Command
from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import (
    Aftermath,
    Combatant,
    Fight,
    current,
    line_up,
)
from frontier.campaign.starfrontiers.fight.encounters import (
    LAST_FIGHT,
    LAST_FIGHT_NAME,
    as_encounter,
)
from frontier.campaign.starfrontiers.fight.fallen import leave_oldest_behind
from frontier.campaign.starfrontiers.fight.roster import leave
from frontier.campaign.starfrontiers.fight.sides import side_names
from frontier.campaign.starfrontiers.members import within_limits
from frontier.campaign.starfrontiers.state import Role, member_in, roster_of
from frontier.engine import InputError, counted
from frontier.engine.limits import Between
from frontier.starfrontiers.effects.harm import stamina_text, wound_text
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.revival import prospects, table_prospects


def aftermath_of(campaign: Campaign) -> Aftermath | None:
    return campaign.all(Aftermath).get("")


def veterans(campaign: Campaign) -> list[Character]:
    """List those of the party who were in the fight that has just ended, and are alive."""
    aftermath = aftermath_of(campaign)
    fought = aftermath.fought if aftermath else ()
    return [who for who in roster_of(campaign, Role.PARTY) if who.id in fought and not who.death]


@dataclass(frozen=True, slots=True)
class EndFight(Command):
    """End the fight. It is kept as an encounter until the next one ends."""

    KIND = "end-fight"

    def apply(self, campaign: Campaign) -> SheetChange:
        fight, everyone = current(campaign), line_up(campaign)
        change, lines = SheetChange(campaign, "The fight ends").remove(Fight), list[Line]()
        for number, name in enumerate(side_names(fight)):
            if team := [character for character, place in everyone if place.side == number]:
                lines.append(Line(f"side/{number}", name, _toll(team)))
        for character, place in everyone:
            leave(change, character.id)
            if member_in(campaign, character.id).role is not Role.EXTRA:
                lines += _cost_to(change.character(character.id), place)
        lines += leave_oldest_behind(change)
        change.say(f"Over after {counted(fight.turn, 'turn')}", lines)

        present = {*campaign.all(Combatant), *fight.departed}
        fought = tuple(who.id for who in roster_of(campaign, Role.PARTY) if who.id in present)
        change.put(Aftermath(replace(change.entry(self.KIND), subjects=()), fought))
        encounter = as_encounter(campaign, LAST_FIGHT_NAME)
        return change.put(encounter, LAST_FIGHT) if encounter.opponents else change


def _toll(team: Sequence[Character]) -> str:
    dead = sum(character.death is not None for character in team)
    down = sum(character.down for character in team)
    out = sum(character.out_of_fight for character in team)
    counts = (
        (len(team) - out, "standing"),
        (out - down, "surrendered"),
        (down - dead, "knocked out"),
        (dead, "dead"),
    )
    return ", ".join(f"{number} {state}" for number, state in counts if number)


def _cost_to(character: Character, place: Combatant) -> Iterator[Line]:
    """Tell what the fight cost someone, and what still needs seeing to."""
    id, name = character.id, character.name
    yield Line(id, name, _stamina_change(character, place), f"{stamina_text(character)} left")
    if character.death:
        yield Line(id, name, prospects(character), table=table_prospects(character))
    for condition in character.shown_conditions:
        yield Line(id, name, condition.label, table=condition.table_label)
    for wound in character.wounds:
        if not character.mended(wound):
            yield Line(id, name, wound_text(character, wound), table=wound.table_label)


def _stamina_change(character: Character, place: Combatant) -> str:
    """Word what became of Stamina. A lowered maximum takes some with it, which is no loss."""
    was, now, most = place.stamina_at_start, character.stamina, character.max_stamina
    most_before = place.maximum_at_start or was
    if most >= most_before:
        return f"Lost {was - now if was > now else 'no'} Stamina"
    if now >= min(was, most):
        return f"Maximum Stamina lowered from {most_before} to {most}"
    fell = f"Stamina fell from {was} to {now}".replace("-", "−")
    return f"{fell}, and its maximum from {most_before} to {most}"


@dataclass(frozen=True, slots=True)
class AwardFightExperience(Command):
    """Give experience to each of the party who lived through the fight that has just ended."""

    KIND = "award-fight-experience"

    points: Annotated[int, Between(1, 999)]

    def apply(self, campaign: Campaign) -> SheetChange:
        aftermath, fought = aftermath_of(campaign), veterans(campaign)
        if not (aftermath and fought):
            raise InputError("Nobody has a fight to be awarded for.")
        change = SheetChange(campaign, f"Each who fought gains {self.points} XP")
        for character in fought:
            change.update(replace(character, xp=character.xp + self.points))
        change.put(replace(aftermath, awarded=aftermath.awarded + self.points))
        return within_limits(change)


@dataclass(frozen=True, slots=True)
class DismissAftermath(Command):
    """Put away the summary of the last fight, which the log still has."""

    KIND = "dismiss-aftermath"

    def apply(self, campaign: Campaign) -> SheetChange:
        return SheetChange(campaign, "Put away the fight's summary").remove(Aftermath)

"""The turns of a fight, and the actions in them that are no attack."""

from dataclasses import dataclass, replace
from itertools import pairwise

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.journal import Line
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.care import PassTime
from frontier.campaign.starfrontiers.change import SheetChange, note_action
from frontier.campaign.starfrontiers.combatants import (
    Combatant,
    Fight,
    SideNumber,
    current,
    line_up,
)
from frontier.campaign.starfrontiers.fight.sides import with_side
from frontier.campaign.starfrontiers.members import happen
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import Ask
from frontier.engine.limits import Id
from frontier.starfrontiers.combat.initiative import Team, is_surprised, roll_initiative
from frontier.starfrontiers.combat.manoeuvres import (
    Manoeuvre,
    end_of_turn,
    halts,
    held_back,
    perform,
)
from frontier.starfrontiers.people.character import Character


def _teams(change: SheetChange, fight: Fight) -> list[Team]:
    """List the sides as they roll for initiative. Surprise holds for the first turn only."""
    everyone = line_up(change.campaign)
    return [
        Team(
            str(number),
            side.name,
            [change.character(who.id) for who, place in everyone if place.side == number],
            side.surprised and fight.turn == 0,
        )
        for number, side in enumerate(fight.sides)
    ]


def yet_to_act(character: Character, place: Combatant, fight: Fight) -> bool:
    if place.acted == fight.turn or fight.sides[place.side].surprised:
        return False
    return not (character.out_of_fight or held_back(character) or halts(character, fight.turn))


def whose_move(everyone: list[tuple[Character, Combatant]], fight: Fight) -> int | None:
    """Find the first side in the order with someone yet to act."""
    for side in fight.order:
        if any(place.side == side and yet_to_act(who, place, fight) for who, place in everyone):
            return side
    return None


def sides_standing(everyone: list[tuple[Character, Combatant]]) -> set[int]:
    """Find the sides that have anyone left to fight."""
    return {place.side for who, place in everyone if not who.out_of_fight}


@dataclass(frozen=True, slots=True)
class StartNextTurn(Roll):
    """End the present turn, if there is one, and roll initiative for the next."""

    KIND = "next-turn"

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        fight = current(campaign)
        change, lines = SheetChange(campaign, f"Turn {fight.turn + 1} begins"), list[Line]()
        if fight.turn:
            lines += PassTime(1).run(ask, change)
            for character, place in line_up(campaign):
                now = change.character(character.id)
                lines += change.apply(end_of_turn(now, fight.turn, rules_of(campaign)))
                if (movement := place.movement_of(character)) is not place.movement:
                    change.put(replace(place, movement=movement), character.id)
        ranking = roll_initiative(ask, _teams(change, fight))
        for team, total in ranking:
            side = replace(fight.sides[int(team.id)], surprised=team.surprised, initiative=total)
            fight = with_side(fight, int(team.id), side)
        order = tuple(int(team.id) for team, _ in ranking)
        change.put(replace(fight, turn=fight.turn + 1, order=order))
        if any(first and first == second for (_, first), (_, second) in pairwise(ranking)):
            lines.append(Line("", "", "The tie goes to the best Reaction Speed"))
        return change.say(f"Initiative: {ranking[0][0].label}", lines)


@dataclass(frozen=True, slots=True)
class CheckSurprise(Roll):
    """Roll a side's best Intuition, to see whether it is surprised."""

    KIND = "surprise"

    side: SideNumber

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        fight = current(campaign)
        side = fight.side(self.side)
        change = SheetChange(campaign, f"Surprise check: {side.name}")
        surprised = is_surprised(ask, _teams(change, fight)[self.side])
        change.put(with_side(fight, self.side, replace(side, surprised=surprised)))
        return change.say("Surprised" if surprised else "Not surprised")


@dataclass(frozen=True, slots=True)
class MakeManoeuvre(Roll):
    """Do something in a fight that is no attack."""

    KIND = "manoeuvre"

    who: Id
    manoeuvre: Manoeuvre

    def play(self, ask: Ask, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        title = f"{character.name}: {self.manoeuvre.label.lower()}"
        change = happen(campaign, title, perform(ask, character, self.manoeuvre))
        return note_action(change, self.who) if self.manoeuvre.takes_the_turn else change

"""Beginning and ending a condition of the referee's own."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.commands import Command
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import Combatant, current
from frontier.campaign.starfrontiers.members import happen
from frontier.campaign.starfrontiers.state import character_in
from frontier.engine import Dice, InputError
from frontier.engine.limits import Between, Id, Name
from frontier.engine.text import quoted
from frontier.starfrontiers.clock import DAY
from frontier.starfrontiers.combat.situation import Adjustment
from frontier.starfrontiers.effects.care import Lapsed
from frontier.starfrontiers.effects.own_conditions import Imposed, own_condition
from frontier.starfrontiers.people.conditions import Condition, Rolls, State


@dataclass(frozen=True, slots=True)
class AddOwnCondition(Command):
    """Begin a condition of the referee's own, which with no `turns` lasts until it is ended.

    In the middle of a fight's turn, its time starts when the turn ends. One with a `loss` counts
    the present turn, as a poison does.
    """

    KIND = "add-own-condition"

    who: Id
    name: Name
    turns: Annotated[int, Between(1, 9_999 * DAY)] | None = None
    modifier: Adjustment = 0
    modifies: Rolls = Rolls.ALL
    loss: Dice | None = None

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        if not (name := " ".join(self.name.split())):
            raise InputError("Give the condition a name.")
        loss = None if self.loss == Dice(0) else self.loss
        mid_turn = self.who in campaign.all(Combatant) and current(campaign).turn > 0
        condition = Condition(
            State.OWN,
            self.turns,
            waits=mid_turn and self.turns is not None and not loss,
            name=name,
            modifier=self.modifier,
            modifies=self.modifies,
            loss=loss,
        )
        return happen(campaign, f"{character.name}: {name}", [Imposed(self.who, condition)])


@dataclass(frozen=True, slots=True)
class EndOwnCondition(Command):
    """End a condition of the referee's own before its time."""

    KIND = "end-own-condition"

    who: Id
    name: Name

    def apply(self, campaign: Campaign) -> SheetChange:
        character = character_in(campaign, self.who)
        if not (condition := own_condition(character, self.name)):
            raise InputError(f"{character.name}: {quoted(self.name)} has already ended.")
        ended = Lapsed(self.who, condition, condition.ending)
        return happen(campaign, f"{character.name}: {condition.ending}", [ended])

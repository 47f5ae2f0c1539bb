"""The dialog in which a whole side attacks."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.combatants import (
    MAX_COMBATANTS,
    Combatant,
    current,
    line_up,
    out_of_turn,
)
from frontier.campaign.starfrontiers.fight.group import AttackTogether, needs_a_range
from frontier.campaign.starfrontiers.fight.turns import yet_to_act
from frontier.engine import InputError, Option
from frontier.engine.limits import Id, Length
from frontier.engine.terms import Labelled
from frontier.starfrontiers.combat.warnings import hindrances
from frontier.starfrontiers.gear.weapons import Range
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import State
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View

_AS_BEFORE = Option("", "As before")
_MOST_WARNINGS = 4


@dataclass(frozen=True)
class GroupForm(Form):
    NAME = "group"

    attackers: Annotated[tuple[Id, ...], Length(MAX_COMBATANTS)] = ()
    targets: Annotated[tuple[Id, ...], Length(MAX_COMBATANTS)] = ()
    range: Range | None = None

    def fitted(self, campaign: Campaign) -> Self:
        fighting = campaign.all(Combatant)
        return replace(
            self,
            attackers=tuple(id for id in self.attackers if id in fighting),
            targets=tuple(id for id in self.targets if id in fighting),
        )


@dataclass(frozen=True)
class GroupAttackView(View):
    TEMPLATE = "fight/group.html"

    form: Field[GroupForm]
    ticked: int
    ours: list[Character]
    theirs: list[Character]
    ranges: list[Labelled]
    warnings: list[str]


@handler
def begin(side: int, *, campaign: Campaign, draft: Draft[GroupForm], page: Page) -> None:
    """Tick all on a side who have yet to act and are free to, against everyone else who is up."""
    fight, everyone = current(campaign), line_up(campaign)
    ready = tuple(
        who.id
        for who, place in everyone
        if place.side == side
        and yet_to_act(who, place, fight)
        and not (who.has(State.HAYWIRE) or who.holds)
    )
    targets = tuple(
        who.id for who, place in everyone if place.side != side and not who.out_of_fight
    )
    draft.begin(GroupForm(ready, targets))
    page.open(choices, side)


@dialog
def choices(side: int, *, campaign: Campaign, draft: Draft[GroupForm]) -> GroupAttackView:
    current(campaign)
    form = draft.value
    up = [(who, place.side == side) for who, place in line_up(campaign) if not who.out_of_fight]
    warnings = [
        warning
        for who, _ in up
        if who.id in form.attackers
        for warning in (*out_of_turn(campaign, who.id), *hindrances(who))
    ]
    if (more := len(warnings) - _MOST_WARNINGS) > 1:
        warnings[_MOST_WARNINGS:] = [f"And {more} more warnings."]
    return GroupAttackView(
        form=draft.fields,
        ticked=len(form.attackers),
        ours=[who for who, ours in up if ours],
        theirs=[who for who, ours in up if not ours],
        ranges=[*Range] if needs_a_range(campaign, form.attackers) else [_AS_BEFORE, *Range],
        warnings=warnings,
    )


@handler
def attack(*, campaign: Campaign, draft: Draft[GroupForm], commands: Commands) -> None:
    """Roll the group's attacks, always with the app's dice: that is what makes it quick."""
    form = draft.value
    if not (form.attackers and form.targets):
        raise InputError("Tick at least one attacker and one target.")
    if not form.range and needs_a_range(campaign, form.attackers):
        raise InputError("Choose the range first.")
    commands.roll(AttackTogether(form.attackers, form.targets, form.range), app_dice=True)

"""The attack that is being lined up on the Fight screen, and what a tap on a row does to it."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.attacks import AttackOrder, Mark
from frontier.campaign.starfrontiers.combatants import Combatant, place_of
from frontier.campaign.starfrontiers.fight.movement import movement_in
from frontier.campaign.starfrontiers.fight.plans import latest_range, mark, plan_of, usual_attack
from frontier.campaign.starfrontiers.state import character_in
from frontier.engine import InputError, Term
from frontier.engine.limits import Id, Length
from frontier.starfrontiers.combat.attack import BLAST_TARGETS, most_targets
from frontier.starfrontiers.combat.situation import TargetMove
from frontier.ui.parts.attack import on_the_sheet, revised_order
from frontier.ui.parts.rolling import RollingForm


class NextTap(Term):
    """What the next tap on a row picks. Once a target was tapped, it may be an ally."""

    ATTACKER = "attacker"
    TARGET = "target"
    MORE_TARGETS = "more-targets"


@dataclass(frozen=True)
class Moving:
    """How somebody in the attack was marked as moving."""

    who: Id
    movement: TargetMove


@dataclass(frozen=True)
class FightForm(RollingForm):
    """The attack that is lined up.

    `seen` counts the log's entries at the last tap on a row. On a phone, their results then make
    room for the attacker's weapons. `moving` is what the attack has taken from the fight so far.
    """

    NAME = "fight"
    SEES_ALL = True

    order: AttackOrder = field(default_factory=AttackOrder)
    step: NextTap = NextTap.ATTACKER
    seen: int = 0
    moving: Annotated[tuple[Moving, ...], Length(BLAST_TARGETS + 1)] = ()

    @property
    def attacker(self) -> str | None:
        return self.order.attacker.id

    @property
    def targets(self) -> list[str]:
        return [mark.who.id for mark in self.order.targets if mark.who.id]

    def revised(self, before: Self, campaign: Campaign) -> Self:
        order = revised_order(self.order, before.order, campaign)
        return replace(self, order=order, shots_wanted=0)

    def fitted(self, campaign: Campaign) -> Self:
        fighting, attacker, order = campaign.all(Combatant), self.attacker, self.order
        if not attacker or attacker not in fighting:
            return type(self)()
        if not on_the_sheet(order, campaign):
            order = replace(order, weapon=usual_attack(campaign, attacker, ()).weapon)
        marks = tuple(mark for mark in order.targets if mark.who.id in fighting) or (Mark(),)
        fitted = replace(order, targets=marks).fitted(campaign)
        return replace(self, order=fitted).noting_shots(order, fitted)._following_movement(campaign)

    def _following_movement(self, campaign: Campaign) -> Self:
        """Take up each mark that is new or undone, and keep what was set for this attack alone."""
        ids = [id for id in (self.attacker, *self.targets) if id]
        moving = tuple(Moving(id, movement_in(campaign, id)) for id in ids)
        changed = {each.who: each.movement for each in moving if each not in self.moving}
        marks = tuple(
            replace(each, movement=changed.get(each.who.id or "", each.movement))
            for each in self.order.targets
        )
        order = replace(self.order, targets=marks)
        if own := changed.get(self.attacker or ""):
            order = _made_while(order, own)
        return replace(self, order=order, moving=moving)

    def without_one_offs(self) -> Self:
        own = self.moving[0].movement if self.moving else TargetMove.WALKING
        return replace(self, order=_made_while(self.order.without_one_offs(), own), shots_wanted=0)


def _made_while(order: AttackOrder, movement: TargetMove) -> AttackOrder:
    return replace(order, situation=replace(order.situation, movement=movement.as_attacker))


def tapped(form: FightForm, id: str, campaign: Campaign) -> FightForm:
    """Follow a tap on a row. An ally's changes the attacker, unless a blast is catching others."""
    side = place_of(campaign, id).side
    if form.step is NextTap.ATTACKER or not form.attacker:
        return _taken_up(id, campaign)
    if id == form.attacker:
        return FightForm()
    catching = form.step is NextTap.MORE_TARGETS and _most_targets(form, campaign) > 1
    if side == place_of(campaign, form.attacker).side and not (catching or id in form.targets):
        return _taken_up(id, campaign)
    return aimed_at(form, id, campaign)


def aimed_at(form: FightForm, id: str, campaign: Campaign) -> FightForm:
    """Make someone the target. An attack that takes several gains them, or loses them again."""
    most = _most_targets(form, campaign)
    marks = tuple(each for each in form.order.targets if most > 1 and each.who.id not in (id, None))
    if most == 1 or id not in form.targets:
        marks = (*marks, mark(campaign, id))
    if len(marks) > most:
        raise InputError(f"This attack takes at most {most} targets.")
    order = replace(form.order, targets=marks or (Mark(),))
    return replace(form, order=order, step=NextTap.MORE_TARGETS)


def _most_targets(form: FightForm, campaign: Campaign) -> int:
    weapon = form.order.weapon_in(campaign)
    return most_targets(weapon, form.order.setting.mode or weapon.modes[0])


def _taken_up(id: str, campaign: Campaign) -> FightForm:
    """Bring back someone's last attack, at those of its targets who are still up.

    A first attack starts at a range that has lately been rolled at in this fight.
    """
    if not (plan := plan_of(campaign, id)):
        return FightForm(usual_attack(campaign, id, (), latest_range(campaign)), NextTap.TARGET)
    fighting = (target for target in plan.targets if target in campaign.all(Combatant))
    targets = [each for each in fighting if not character_in(campaign, each).out_of_fight]
    order = usual_attack(campaign, id, targets)
    return FightForm(order, NextTap.TARGET, shots_wanted=plan.setting.shots)

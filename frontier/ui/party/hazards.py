"""The dialog for damage that has a cause: a fall, a crash, fire, acid or an explosion."""

from dataclasses import dataclass, field, replace
from typing import Self

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.combatants import Combatant, line_up
from frontier.campaign.starfrontiers.hazards import (
    Caught,
    Everyone,
    SufferCrash,
    SufferDamage,
    SufferFall,
)
from frontier.campaign.starfrontiers.state import character_in, has_character, roster_of
from frontier.engine import Dice, InputError, Term
from frontier.starfrontiers.gear.weapons import DamageType
from frontier.starfrontiers.hazards import Crash, Damage, Fall, Hazard
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


class Cause(Term):
    FALL = "fall", "Fall"
    CRASH = "crash", "Crash"
    FIRE = "fire", "Fire"
    ACID = "acid", "Acid"
    EXPLOSION = "explosion", "Explosion"
    OTHER = "other", "Other"


_USUAL = {
    Cause.FIRE: Damage(kind=DamageType.FIRE),
    Cause.ACID: Damage(kind=DamageType.ACID),
    Cause.EXPLOSION: Damage(dice=Dice(5), kind=DamageType.BLAST, radius=3),
    Cause.OTHER: Damage(),
}


@dataclass(frozen=True)
class HazardForm(Form):
    """A hazard and its victims. It is kept, since the next to fall is often at the same cliff."""

    NAME = "hazard"

    cause: Cause = Cause.FALL
    fall: Fall = field(default_factory=Fall)
    crash: Crash = field(default_factory=Crash)
    damage: Damage = field(default_factory=Damage)
    caught: Everyone = ()

    def fitted(self, campaign: Campaign) -> Self:
        here = tuple(each for each in self.caught if has_character(campaign, each.who))
        return replace(self, caught=here)

    def revised(self, before: Self, campaign: Campaign) -> Self:
        if self.cause is not before.cause:
            return replace(self, damage=_USUAL.get(self.cause, self.damage))
        if self.cause is Cause.EXPLOSION and not self.damage.radius:
            raise InputError("An explosion needs a radius.")
        return self

    @property
    def hazard(self) -> Hazard:
        own: dict[Cause, Hazard] = {Cause.FALL: self.fall, Cause.CRASH: self.crash}
        return own.get(self.cause, self.damage)

    @property
    def order(self) -> Roll:
        if self.cause is Cause.FALL:
            return SufferFall(self.fall, self.caught)
        if self.cause is Cause.CRASH:
            return SufferCrash(self.crash, self.caught)
        return SufferDamage(self.damage, self.caught)


@dataclass(frozen=True)
class HazardView(View):
    """The form, with everyone who could be hurt, and the names of those `caught` by their ids."""

    TEMPLATE = "party/hazard.html"

    form: Field[HazardForm]
    now: HazardForm
    everyone: list[Character]
    caught: dict[str, str]


@handler
def begin(id: str, *, draft: Draft[HazardForm], page: Page) -> None:
    draft.begin(replace(draft.value, caught=(Caught(id),)))
    page.open(hazard, id)


@dialog
def hazard(id: str, *, draft: Draft[HazardForm], campaign: Campaign) -> HazardView:
    form, fighting = draft.value, id in campaign.all(Combatant)
    everyone = [who for who, _ in line_up(campaign)] if fighting else roster_of(campaign)
    caught = {each.who: character_in(campaign, each.who).name for each in form.caught}
    return HazardView(draft.fields, form, everyone, caught)


@handler
def toggle(id: str, *, draft: Draft[HazardForm]) -> None:
    """Add somebody to the victims, or take them out."""
    form = draft.value
    others = tuple(each for each in form.caught if each.who != id)
    draft.put(replace(form, caught=(*others, Caught(id)) if others == form.caught else others))


@handler
def roll(*, draft: Draft[HazardForm], commands: Commands) -> None:
    commands.roll(draft.valid().order)

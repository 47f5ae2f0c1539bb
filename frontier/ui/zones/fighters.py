"""Making and changing The Frontier's fighters, and caring for heroes who are in no battle."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from frontier.campaign.core.patch import Patch
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.zones import roster
from frontier.campaign.zones.records import armoury, fighter_in, fighters, running
from frontier.engine.limits import Between, Id, Length
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Platform
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.zones.map import zones_to_choose
from frontier.zones.fighters import Fighter, Kind, Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.terrain import Zone
from frontier.zones.weapons import Weapon

_SUPPORT = Between(-9_999, 9_999)


@dataclass(frozen=True)
class FighterForm(Form):
    """A fighter in their editor. `was` is the fighter when it opened, and None for a new one.

    The name and the weapons stand apart so that they may be empty for a while, and the support so
    that it has limits.
    """

    NAME = "fighter"

    fighter: Fighter = field(default_factory=Fighter)
    was: Fighter | None = None
    name: Annotated[str, Length(80)] = ""
    weapons: tuple[Id, ...] = ()
    support: Annotated[int, _SUPPORT] = 0
    copies: roster.Copies = 1

    @classmethod
    def editing(cls, fighter: Fighter) -> Self:
        shown = replace(fighter, support=_SUPPORT.clamp(fighter.support))
        return cls(shown, shown, shown.name, shown.weapons, shown.support)

    def revised(self, before: Self, campaign: Campaign) -> Self:
        """Stop protecting a boss, on changing sides or ceasing to be a gang."""
        now, old = self.fighter, before.fighter
        if (now.side, now.kind) == (old.side, old.kind):
            return self
        return replace(self, fighter=replace(now, protecting=None))

    @property
    def result(self) -> Fighter:
        """The fighter whom the editor shows. One with no name is called by their kind."""
        who = self.fighter
        plain = "Hero" if who.side is Side.HEROES else "Foe"
        name = self.name.strip() or (plain if who.kind is Kind.FIGHTER else who.kind.label)
        return replace(who, name=name, weapons=self.weapons, support=self.support)


@dataclass(frozen=True)
class FighterEditorView(View):
    """A fighter's editor. `bosses` are those whom a gang could be protecting."""

    TEMPLATE = "zones/fighter_editor.html"

    form: Field[FighterForm]
    who: Fighter
    was: Fighter | None
    levels: int
    weapons: list[Weapon]
    zones: list[Zone]
    bosses: list[Fighter]


@handler
def add(side: Side, *, draft: Draft[FighterForm], campaign: Campaign, page: Page) -> None:
    battle = running(campaign)
    zone = battle.terrain.zones[0 if side is Side.HEROES else -1].id if battle else None
    fighter = Fighter(id=new_id(), side=side, zone=zone, decides=side is Side.FOES)
    draft.begin(FighterForm(fighter, weapons=fighter.weapons))
    page.open(editor)


@handler
def edit(id: str, *, draft: Draft[FighterForm], campaign: Campaign, page: Page) -> None:
    draft.begin(FighterForm.editing(fighter_in(campaign, id)))
    page.open(editor)


@dialog
def editor(*, draft: Draft[FighterForm], campaign: Campaign) -> FighterEditorView:
    who, battle = draft.value.fighter, running(campaign)
    allies = (f for f in fighters(campaign).values() if f.zone and f.side is who.side)
    return FighterEditorView(
        form=draft.fields,
        who=who,
        was=draft.value.was,
        levels=who.levels(campaign.one(FillIns)),
        weapons=list(armoury(campaign).values()),
        zones=zones_to_choose(battle.terrain) if battle else [],
        bosses=[ally for ally in allies if ally.kind is Kind.BOSS and ally.id != who.id],
    )


@handler
def save(*, draft: Draft[FighterForm], commands: Commands, platform: Platform) -> None:
    form = draft.valid()
    if form.was:
        commands.run(roster.EditFighter(form.was.id, Patch.between(form.was, form.result)))
    else:
        commands.run(roster.AddFighters(form.fighter.id, form.result, form.copies))
    platform.ask_to_persist()


@handler
def remove(id: str, *, commands: Commands) -> None:
    commands.run(roster.RemoveFighter(id))


@handler
def bring_in(id: str, *, commands: Commands) -> None:
    commands.run(roster.BringInHero(id))


@handler
def recover(id: str, *, commands: Commands) -> None:
    commands.run(roster.RecoverHero(id))


@handler
def repair(id: str, *, commands: Commands) -> None:
    commands.run(roster.MendArmour(id))

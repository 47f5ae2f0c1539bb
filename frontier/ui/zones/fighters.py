"""Making and changing The Frontier's fighters, and caring for heroes between battles."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from frontier.campaign.core.change import Change
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.zones import setup
from frontier.campaign.zones.records import armoury, fighter_in, put, running
from frontier.engine import InputError
from frontier.engine.limits import Between, Length
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler
from frontier.zones.fighters import Fighter, Kind, Side
from frontier.zones.fill_ins import FillIns
from frontier.zones.rounds import recovered, repaired, stood_down


@dataclass(frozen=True)
class FighterForm(Form):
    NAME = "fighter"

    name: Annotated[str, Length(80)] = ""
    fighter: Fighter = field(default_factory=Fighter)
    new: bool = True
    copies: Annotated[int, Between(1, 50)] = 1

    def revised(self, before: Self, campaign: Campaign) -> Self:
        """Foes decide by themselves, unless that is switched off afterwards."""
        if self.fighter.side is before.fighter.side:
            return self
        return replace(self, fighter=replace(self.fighter, decides=self.fighter.side is Side.FOES))


@handler
def add(app: App, side_id: str) -> None:
    battle, side = running(app.campaign), Side(side_id)
    zone = battle.terrain.zones[0 if side is Side.HEROES else -1].id if battle else None
    app.forms.begin(FighterForm(fighter=Fighter(side=side, zone=zone, decides=side is Side.FOES)))
    app.open("zones_fighters.sheet")


@handler
def edit(app: App, id: str) -> None:
    fighter = fighter_in(app.campaign, id)
    app.forms.begin(FighterForm(fighter.name, fighter, new=False))
    app.open("zones_fighters.sheet")


@handler
def sheet(app: App) -> dict[str, Any]:
    form, battle = app.forms[FighterForm], running(app.campaign)
    return {
        "form": form,
        "who": form.fighter,
        "gang": form.fighter.kind is Kind.GANG,
        "levels": form.fighter.levels(app.campaign.one(FillIns)),
        "weapons": armoury(app.campaign).values(),
        "zones": battle.terrain.zones if battle else (),
    }


@handler
def save(app: App) -> None:
    form = app.forms.require_valid(FighterForm)
    kind, hero = form.fighter.kind, form.fighter.side is Side.HEROES
    unnamed = kind.label if kind is not Kind.FIGHTER else "Hero" if hero else "Foe"
    fighter = replace(form.fighter, name=form.name.strip() or unnamed)
    if fighter.side is Side.FOES and not fighter.zone:
        raise InputError("A foe has to be in a zone of a battle.")
    fighter = replace(
        fighter,
        lost=min(fighter.lost, fighter.levels(app.campaign.one(FillIns))),
        integrity_lost=min(fighter.integrity_lost, fighter.integrity),
        shield_spent=min(fighter.shield_spent, fighter.shield),
    )
    if form.new:
        app.commit(setup.add_fighters(app.campaign, fighter, form.copies, new_id))
    else:
        if fighter.zone != fighter_in(app.campaign, fighter.id).zone:
            fighter = replace(fighter, trek=0)
        edit = Change(app.campaign, f"Edited {fighter.name}")
        app.commit(put(edit, fighter if fighter.zone else stood_down(fighter)))
    app.platform.ask_to_persist()


@handler
def remove(app: App, id: str) -> None:
    app.commit(setup.dismiss(app.campaign, fighter_in(app.campaign, id)))


@handler
def recover(app: App, id: str) -> None:
    hero = fighter_in(app.campaign, id)
    app.commit(put(Change(app.campaign, f"{hero.name} recovers"), recovered(hero)))


@handler
def repair(app: App, id: str) -> None:
    hero = fighter_in(app.campaign, id)
    if hero.scrap:
        edit = Change(app.campaign, f"{hero.name} has new armour")
        app.commit(put(edit, replace(hero, integrity_lost=0)))
    else:
        app.commit(put(Change(app.campaign, f"{hero.name}'s armour is repaired"), repaired(hero)))

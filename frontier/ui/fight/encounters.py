"""Setting a fight up: its start and its end, its sides, who joins it, and saved encounters."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

from frontier.campaign.core.journal import Entry
from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.change import SheetChange
from frontier.campaign.starfrontiers.combatants import (
    PLAYERS,
    Combatant,
    Fight,
    SideNumber,
    current,
    running,
)
from frontier.campaign.starfrontiers.fight import roster
from frontier.campaign.starfrontiers.fight.encounters import (
    Encounter,
    end_and_keep,
    sample_ambush,
    save_encounter,
    stage,
)
from frontier.campaign.starfrontiers.fight.turns import SurpriseCheck
from frontier.campaign.starfrontiers.samples import OPPONENTS
from frontier.campaign.starfrontiers.state import Role, character_in, member_in, roster_of
from frontier.engine import InputError, Option
from frontier.engine.limits import Between, Length
from frontier.starfrontiers.care.medicine import treatable
from frontier.starfrontiers.people.character import Character
from frontier.ui.fight.rows import secrets
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler

COUNTS = (1, 2, 3, 4, 6, 12)
_STEPS_AFTER_A_FIGHT = 12


@dataclass(frozen=True)
class JoinForm(Form):
    NAME = "join"

    count: Annotated[int, Between(1, 200)] = 1
    side: SideNumber = 1
    name: Annotated[str, Length(80)] = ""

    def fitted(self, campaign: Campaign) -> Self:
        return replace(self, side=min(self.side, len(campaign.one(Fight).sides) - 1))


@handler
def view(app: App) -> dict[str, Any]:
    party = roster_of(app.campaign, Role.PARTY)
    return {
        "template": "no_fight.html",
        "encounters": _saved(app),
        "party": party,
        "patients": [who for who in party if treatable(who)],
        "private": secrets(app),
        "aftermath": _aftermath(app),
    }


def _aftermath(app: App) -> Entry | None:
    """The last report since a fight ended: its summary, or the treatment that followed.

    It stays while experience is handed out. Any other roll clears it.
    """
    reports = []
    rows = app.store.stored.rows
    for entry in map(rows.entry_of, range(rows.done - 1, rows.done - 1 - _STEPS_AFTER_A_FIGHT, -1)):
        if entry is None:
            break
        if entry.verdicts:
            reports.append(entry)
        if "fight" in entry.subjects:
            return next(iter(reports), None)
        if entry.kind not in ("edit", "treatment"):
            break
    return None


def _saved(app: App) -> list[tuple[str, Encounter]]:
    return sorted(app.campaign.all(Encounter).items(), key=lambda item: (item[1].name, item[0]))


def _templates(app: App) -> dict[str, Character]:
    """The campaign's opponents, and the stock ones that it lacks."""
    own = {character.id: character for character in roster_of(app.campaign, Role.OPPONENT)}
    return own | {stock.id: stock for stock in OPPONENTS if stock.id not in own}


@handler
def start(app: App) -> None:
    app.commit(roster.begin(SheetChange(app.campaign, "A fight begins")), quietly=True)
    add_to(app, "1")


@handler
def add_to(app: App, side: str) -> None:
    app.forms.begin(JoinForm(side=int(side)))
    app.open("encounters.adding")


@handler
def sample(app: App) -> None:
    app.commit(sample_ambush(app.campaign, new_id))


@handler
def adding(app: App) -> dict[str, Any]:
    campaign = app.campaign
    return {
        "counts": [Option(str(count), str(count)) for count in COUNTS],
        "setting_up": not current(campaign).turn,
        "count": app.forms[JoinForm].count,
        "sides": [Option(str(at), side.name) for at, side in enumerate(current(campaign).sides)],
        "templates": _templates(app).values(),
        "party": [(c, c.id in campaign.all(Combatant)) for c in roster_of(campaign, Role.PARTY)],
        "absent": [c for c in roster_of(campaign) if c.id not in campaign.all(Combatant)],
        "encounters": _saved(app),
    }


@handler
def add_copies(app: App, template: str) -> None:
    """While setting up, the dialog stays for the next kind of opponent."""
    form, model = app.forms.require_valid(JoinForm), _templates(app).get(template)
    if model is None:
        raise InputError("That opponent is no longer in the campaign.")
    edit = SheetChange(app.campaign, f"Added {model.name} ×{form.count}")
    roster.add_copies(edit, model, form.count, form.side, new_id)
    app.commit(edit, stay=not current(app.campaign).turn)
    app.forms.assign("join.count", 1)


@handler
def join(app: App, id: str) -> None:
    """One of the party joins the party's side, whichever is chosen."""
    side = PLAYERS if member_in(app.campaign, id).role is Role.PARTY else app.forms[JoinForm].side
    app.commit(roster.change_side(app.campaign, id, side))


@handler
def flip_present(app: App, id: str) -> None:
    if id in app.campaign.all(Combatant):
        edit = roster.leave(
            SheetChange(app.campaign, f"{character_in(app.campaign, id).name} stays out"), id
        )
    else:
        edit = roster.change_side(app.campaign, id, PLAYERS)
    app.commit(edit, stay=True, quietly=True)


@handler
def load(app: App, id: str) -> None:
    app.commit(stage(app.campaign, _encounter(app, id), new_id))


@handler
def forget(app: App, id: str) -> None:
    edit = SheetChange(app.campaign, f"Deleted the encounter {_encounter(app, id).name}")
    app.commit(edit.remove(Encounter, id))


def _encounter(app: App, id: str) -> Encounter:
    if encounter := app.campaign.all(Encounter).get(id):
        return encounter
    raise InputError("That encounter is no longer there.")


@handler
def menu(app: App) -> dict[str, Any]:
    return {"fight": current(app.campaign)}


@handler
def naming(app: App, purpose: str) -> dict[str, Any]:
    return {"purpose": purpose}


@handler
def save(app: App) -> None:
    app.commit(save_encounter(app.campaign, _name(app), new_id()))
    app.forms.assign("join.name", "")


@handler
def add_side(app: App) -> None:
    app.commit(roster.add_side(app.campaign, _name(app)))
    app.forms.assign("join.name", "")


def _name(app: App) -> str:
    if name := app.forms.require_valid(JoinForm).name.strip():
        return name
    raise InputError("Give it a name.")


@handler
def surprise(app: App) -> dict[str, Any]:
    return {"fight": current(app.campaign)}


@handler
def flip_surprise(app: App, number: str) -> None:
    fight = current(app.campaign)
    side = replace(old := fight.sides[int(number)], surprised=not old.surprised)
    edit = SheetChange(
        app.campaign, f"{side.name}: {'surprised' if side.surprised else 'not surprised'}"
    )
    app.commit(edit.put(roster.with_side(fight, int(number), side)))


@handler
def check_surprise(app: App, number: str) -> None:
    app.roll(SurpriseCheck(int(number)))


@handler
def end(app: App) -> None:
    if running(app.campaign):
        app.commit(end_and_keep(app.campaign), quietly=True)

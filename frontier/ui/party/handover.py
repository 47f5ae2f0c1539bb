"""Sending a character to another phone, and taking one in."""

from typing import Any

from frontier.campaign.core.state import new_id
from frontier.campaign.exchange.handover import CharacterLink
from frontier.campaign.exchange.links import pack
from frontier.campaign.starfrontiers.state import character_in, has_character, roster_of, rules_of
from frontier.engine import InputError
from frontier.ui.framework.app import App
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.routes import LINK, Route, Screen
from frontier.ui.parts.sharing import qr_code
from frontier.ui.roll.form import RollForm


def _link(app: App, id: str) -> str:
    code = pack(CharacterLink.of(character_in(app.campaign, id), rules_of(app.campaign)))
    return f"{app.platform.status().address}{Route(Screen.PARTY, LINK + code)}"


@handler
def send(app: App, id: str) -> dict[str, Any]:
    link = _link(app, id)
    return {"who": character_in(app.campaign, id), "link": link, "qr": qr_code(link)}


@handler
def view(app: App) -> dict[str, Any]:
    variables: dict[str, Any] = {"template": "received.html", "error": ""}
    try:
        parcel = _received(app)
        rules = parcel.rules_with(rules_of(app.campaign))
    except InputError as error:
        return variables | {"error": str(error)}
    campaign, id, status = app.campaign, parcel.character.id, app.platform.status()
    return variables | {
        "who": parcel.character,
        "rules": rules,
        "in_safari": status.ios and not status.installed,
        "link": f"{status.address}{app.route}",
        "gear": parcel.new_gear(rules_of(campaign)),
        "ours": character_in(campaign, id) if has_character(campaign, id) else None,
    }


@handler
def accept(app: App, how: str) -> None:
    parcel, copy_as = _received(app), new_id() if how == "copy" else None
    app.commit(parcel.deliver(app.campaign, copy_as=copy_as))
    app.platform.ask_to_persist()
    if len(party := roster_of(app.campaign)) == 1:
        # A player's own phone: their rolls are this character's.
        for path in ("attack.attacker.id", "check.who.id"):
            app.forms.assign(f"{RollForm.NAME}.{path}", party[0].id)
    app.go(Screen.PARTY, copy_as or parcel.character.id, replace=True)


def _received(app: App) -> CharacterLink:
    return CharacterLink.read(app.route.page.removeprefix(LINK))

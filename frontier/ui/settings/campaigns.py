"""Several campaigns on one device."""

from dataclasses import dataclass
from typing import Annotated, Any

from frontier.engine import InputError
from frontier.engine.limits import Length
from frontier.ui.framework.app import App
from frontier.ui.framework.forms import Form
from frontier.ui.framework.handlers import handler
from frontier.ui.framework.routes import Screen


@dataclass(frozen=True)
class NameForm(Form):
    NAME = "campaign-name"

    name: Annotated[str, Length(80)] = ""


@handler
async def browse(app: App) -> None:
    app.scratch = {"heads": await app.store.heads()}
    app.open("campaigns.shelf")


@handler
def shelf(app: App) -> dict[str, Any]:
    return {"heads": app.scratch["heads"]}


@handler
async def switch(app: App, id: str) -> None:
    await app.store.switch(id)
    app.go(Screen.PARTY)


@handler
def ask_name(app: App, purpose: str) -> None:
    app.forms.begin(NameForm(app.store.head.name if purpose == "rename" else ""))
    app.open("campaigns.naming", purpose)


@handler
def naming(app: App, purpose: str) -> dict[str, Any]:
    return {"purpose": purpose}


@handler
async def create(app: App) -> None:
    await app.store.create(_name(app))
    app.platform.ask_to_persist()
    app.go(Screen.PARTY)


@handler
async def rename(app: App) -> None:
    await app.store.rename(_name(app))
    app.close()


def _name(app: App) -> str:
    if name := app.forms.require_valid(NameForm).name.strip():
        return name
    raise InputError("Give the campaign a name.")


@handler
def deleting(app: App, id: str, name: str) -> dict[str, Any]:
    """This alone can't be undone, so this alone asks first."""
    return {"id": id, "name": name}


@handler
async def delete(app: App, id: str) -> None:
    await app.store.remove(id)
    await browse(app)

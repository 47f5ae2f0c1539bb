"""Several campaigns on one device."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.games import Games
from frontier.campaign.storage.layout import Head
from frontier.campaign.storage.store import CampaignStore
from frontier.engine.limits import Length
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.platform import Platform
from frontier.ui.framework.prefs import Prefs
from frontier.ui.framework.routes import home_of
from frontier.ui.framework.views import View
from frontier.ui.parts.home import go_home


@dataclass(frozen=True)
class CampaignsView(View):
    """The campaigns on this device. A campaign that can't be read has no head."""

    TEMPLATE = "settings/campaigns.html"

    heads: dict[str, Head | None]
    open_id: str


@handler
async def browse(*, store: CampaignStore, page: Page) -> None:
    page.open(_listing, await store.heads())


def _listing(heads: dict[str, Head | None], *, store: CampaignStore) -> CampaignsView:
    return CampaignsView(heads, store.id)


@handler
async def switch(id: str, *, store: CampaignStore, page: Page, prefs: Prefs) -> None:
    await store.switch(id)
    go_home(page, store, prefs)


@dataclass(frozen=True)
class CampaignNameForm(Form):
    NAME = "campaign-name"

    name: Annotated[str, Length(80)] = ""
    games: Games = Games.STAR_FRONTIERS


@dataclass(frozen=True)
class CampaignNameView(View):
    TEMPLATE = "settings/campaign_name.html"

    form: Field[CampaignNameForm]
    new: bool


@handler
def ask_name(
    new: bool, *, draft: Draft[CampaignNameForm], store: CampaignStore, page: Page
) -> None:
    draft.begin(CampaignNameForm("" if new else store.head.name))
    page.open(_naming, new)


def _naming(new: bool, *, draft: Draft[CampaignNameForm]) -> CampaignNameView:
    return CampaignNameView(draft.fields, new)


@handler
async def create(
    *, draft: Draft[CampaignNameForm], store: CampaignStore, platform: Platform, page: Page
) -> None:
    form = draft.valid()
    await store.create(form.name, form.games)
    platform.ask_to_persist()
    page.go(home_of(form.games))


@handler
async def rename(*, draft: Draft[CampaignNameForm], store: CampaignStore, page: Page) -> None:
    await store.rename(draft.valid().name)
    page.close()


@dataclass(frozen=True)
class CampaignDeletionView(View):
    TEMPLATE = "settings/campaign_deletion.html"

    id: str
    name: str


@dialog
def deletion(id: str, name: str) -> CampaignDeletionView:
    """Ask first, since this can't be undone."""
    return CampaignDeletionView(id, name)


@handler
async def delete(id: str, *, store: CampaignStore, platform: Platform, page: Page) -> None:
    await store.remove(id)
    platform.forget(f"{id}/")
    await browse(store=store, page=page)

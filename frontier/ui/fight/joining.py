"""The dialog that adds combatants to a fight."""

from dataclasses import dataclass, replace
from typing import Self

from frontier.campaign.core.state import Campaign, new_id
from frontier.campaign.starfrontiers.combatants import (
    PLAYERS,
    Combatant,
    Fight,
    SideNumber,
    current,
)
from frontier.campaign.starfrontiers.fight.copies import templates
from frontier.campaign.starfrontiers.fight.encounters import Encounter, saved_encounters
from frontier.campaign.starfrontiers.fight.roster import AddCopies, Copies, JoinSide, LeaveFight
from frontier.campaign.starfrontiers.fight.sides import side_names
from frontier.campaign.starfrontiers.state import Role, has_character, member_in, roster_of
from frontier.engine import Option
from frontier.starfrontiers.people.character import Character
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.page import Page
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View

COUNTS = tuple(Option(str(count), str(count)) for count in (1, 2, 3, 4, 6, 12))


@dataclass(frozen=True)
class JoinForm(Form):
    NAME = "join"

    count: Copies = 1
    side: SideNumber = 1

    def fitted(self, campaign: Campaign) -> Self:
        return replace(self, side=min(self.side, len(campaign.one(Fight).sides) - 1))


@dataclass(frozen=True)
class JoiningView(View):
    """Who could join. Each of the `templates` has a note, and each of the `party` may be here."""

    TEMPLATE = "fight/joining.html"

    form: Field[JoinForm]
    count: int
    setting_up: bool
    sides: list[Option]
    templates: list[tuple[Character, str]]
    party: list[tuple[Character, bool]]
    absent: list[Character]
    encounters: dict[str, Encounter]
    referee: bool
    counts: tuple[Option, ...] = COUNTS


@handler
def add_to(side: int, *, draft: Draft[JoinForm], page: Page) -> None:
    draft.begin(JoinForm(side=side))
    page.open(adding)


@dialog
def adding(*, campaign: Campaign, reader: Reader, draft: Draft[JoinForm]) -> JoiningView:
    fight, fighting = current(campaign), campaign.all(Combatant)
    return JoiningView(
        form=draft.fields,
        count=draft.value.count,
        setting_up=not fight.turn,
        sides=[Option(str(number), name) for number, name in enumerate(side_names(fight))],
        templates=[(who, _note(who, reader)) for who in templates(campaign).values()],
        party=[(who, who.id in fighting) for who in roster_of(campaign, Role.PARTY)],
        absent=[who for who in roster_of(campaign) if who.id not in fighting],
        encounters=saved_encounters(campaign),
        referee=not reader.players,
    )


def _note(template: Character, reader: Reader) -> str:
    sample = "" if has_character(reader.whole, template.id) else "Sample: "
    stamina = "" if reader.players else f", {template.max_stamina} Stamina"
    return f"{sample}{template.people.label}{stamina}"


@handler
def add_copies(
    template: str, *, campaign: Campaign, draft: Draft[JoinForm], commands: Commands
) -> None:
    """Add copies. While setting up, the dialog stays for the next kind of opponent."""
    form, setting_up = draft.valid(), not current(campaign).turn
    commands.run(AddCopies(template, form.count, form.side, new_id()), stay=setting_up)
    draft.put(replace(form, count=1))


@handler
def join(id: str, *, campaign: Campaign, draft: Draft[JoinForm], commands: Commands) -> None:
    """Bring someone in. One of the party joins the party's side, whichever is chosen."""
    of_party = member_in(campaign, id).role is Role.PARTY
    commands.run(JoinSide(id, PLAYERS if of_party else draft.value.side))


@handler
def flip_present(id: str, *, campaign: Campaign, commands: Commands) -> None:
    command = LeaveFight(id) if id in campaign.all(Combatant) else JoinSide(id, PLAYERS)
    commands.run(command, stay=True, quietly=True)

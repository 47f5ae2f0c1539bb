"""The dialog that gives somebody a poison, an infection or a disease from its notation."""

from dataclasses import dataclass
from typing import Annotated

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.ailments import AddAilment
from frontier.campaign.starfrontiers.state import character_in
from frontier.engine import InputError
from frontier.engine.limits import Length
from frontier.starfrontiers.effects.ailments import condition_of
from frontier.starfrontiers.gear.ailments import Ailment, AilmentKind
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.conditions import Condition
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View


@dataclass(frozen=True)
class AilmentForm(Form):
    """An ailment as it is typed. One like S6/D8 is an infection, unless it is a `poison`."""

    NAME = "ailment"

    notation: Annotated[str, Length(40)] = "S5/T10"
    poison: bool = False

    def read(self) -> Ailment:
        return Ailment.parse(self.notation, AilmentKind.POISON if self.poison else None)


@dataclass(frozen=True)
class AilmentView(View):
    """The form, with the `condition` that it comes to once it can be read."""

    TEMPLATE = "party/ailment.html"

    form: Field[AilmentForm]
    who: Character
    condition: Condition | None = None
    may_be_poison: bool = False
    examples: tuple[str, ...] = ("S5/T10", "S6/D8", "-10/D10", "-10/D10!")


@dialog
def ailment(id: str, *, draft: Draft[AilmentForm], campaign: Campaign) -> AilmentView:
    who = character_in(campaign, id)
    try:
        read = draft.value.read()
    except InputError:
        return AilmentView(draft.fields, who)
    return AilmentView(draft.fields, who, condition_of(read), read.slow and read.drains)


@handler
def add(id: str, *, draft: Draft[AilmentForm], commands: Commands) -> None:
    """Add it. The form stays as it is, since the next victim often has the same."""
    commands.run(AddAilment(id, draft.valid().read()))

"""What the forms of Roll and Fight share: choices that hold for one roll only."""

from dataclasses import dataclass, replace
from typing import Self, TypeVar

from frontier.campaign.core.commands import Roll
from frontier.campaign.core.session import Session
from frontier.campaign.starfrontiers.attacks import AttackOrder
from frontier.engine.limits import Count
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Form
from frontier.ui.framework.services import Commands


@dataclass(frozen=True, kw_only=True)
class RollingForm(Form):
    """A form that stays on its screen from one roll to the next.

    While its roll is open, `sent_after` has the number of the change before. `shots_wanted` is
    how many shots were set, if the last change to the attack took some away.
    """

    NAME = "rolling"

    sent_after: int | None = None
    shots_wanted: Count = 0

    def without_one_offs(self) -> Self:
        """Drop what was set for one roll only."""
        return replace(self, shots_wanted=0)

    def noting_shots(self, asked: AttackOrder, fitted: AttackOrder) -> Self:
        """Remember that fitting an attack has taken shots away, if it has."""
        wanted = asked.setting.shots
        return replace(self, shots_wanted=wanted) if fitted.setting.shots < wanted else self


F = TypeVar("F", bound=RollingForm)


def send(roll: Roll, draft: Draft[F], commands: Commands, session: Session) -> None:
    """Start a form's roll. Its one-off choices go when the roll is finished: see `settled`."""
    form, before = draft.value, _last_change(session)
    commands.roll(roll)
    if form.without_one_offs() != form:
        draft.put(replace(form, sent_after=before))


def settled(draft: Draft[F], session: Session) -> F:
    """Give a form, less the one-off choices of a finished roll. A cancelled one keeps them."""
    form = draft.value
    if form.sent_after is not None and not session.waiting:
        rolled = _last_change(session) != form.sent_after
        draft.put(replace(form.without_one_offs() if rolled else form, sent_after=None))
    return draft.value


def _last_change(session: Session) -> int:
    latest = session.history.latest
    return latest.number if latest else -1

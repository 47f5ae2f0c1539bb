"""The dialog in which somebody takes a hold, keeps it or breaks it."""

from dataclasses import dataclass

from frontier.campaign.starfrontiers.combatants import Combatant, line_up, out_of_turn
from frontier.campaign.starfrontiers.hazards import Wrestle
from frontier.campaign.starfrontiers.state import character_in, roster_of, rules_of
from frontier.starfrontiers.combat.situation import Adjustment
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.wrestling import Move, moves, wrestling_chance
from frontier.ui.framework.drafts import Draft
from frontier.ui.framework.forms import Field, Form
from frontier.ui.framework.handlers import dialog, handler
from frontier.ui.framework.reader import Reader
from frontier.ui.framework.services import Commands
from frontier.ui.framework.views import View
from frontier.ui.framework.wording import number


@dataclass(frozen=True)
class WrestlingForm(Form):
    NAME = "wrestling"

    modifier: Adjustment = 0


@dataclass(frozen=True)
class WrestlingView(View):
    """Each move that somebody can make: on whom, and a note of its chance or its damage."""

    TEMPLATE = "party/wrestling.html"

    form: Field[WrestlingForm]
    who: Character
    options: list[tuple[Move, Character, str]]
    warnings: list[str]


@dialog
def options(id: str, *, draft: Draft[WrestlingForm], reader: Reader) -> WrestlingView:
    who, rules = character_in(reader.campaign, id), rules_of(reader.campaign)
    notes = {
        Move.SQUEEZE: f"keeps the hold, for {who.punch} damage",
        Move.KEEP: "does no damage",
        Move.RELEASE: "takes no time",
    }

    def note(move: Move, other: Character) -> str:
        if not move.is_rolled:
            return notes[move]
        return f"chance {number(wrestling_chance(who, other, rules, draft.value.modifier).total)}"

    found = [(m, other, note(m, other)) for other in _near(who, reader) for m in moves(who, other)]
    return WrestlingView(draft.fields, who, found, out_of_turn(reader.whole, id))


def _near(who: Character, reader: Reader) -> list[Character]:
    """List whom they might wrestle: any in a hold with them, then foes, then friends."""
    partners = {hold.against for hold in who.holds}
    place = reader.whole.all(Combatant).get(who.id)
    if place:
        ranked = sorted(line_up(reader.whole), key=lambda each: each[1].side == place.side)
        near = [other for other, _ in ranked]
    else:
        near = roster_of(reader.campaign)
    locked = [other for other in roster_of(reader.whole) if other.id in partners]
    return locked + [other for other in near if other.id not in partners]


@handler
def make(
    id: str, move: Move, other: str, *, draft: Draft[WrestlingForm], commands: Commands
) -> None:
    commands.roll(Wrestle(id, other, move, draft.valid().modifier))
    draft.discard()

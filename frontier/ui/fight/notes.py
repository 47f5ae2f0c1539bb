"""The dialog that puts a combatant's stat block and notes one tap from their row."""

from dataclasses import dataclass

from frontier.campaign.core.state import Campaign
from frontier.campaign.starfrontiers.state import character_in, rules_of
from frontier.engine import Chance
from frontier.starfrontiers.combat.chance import training
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.creatures import CreatureAttack
from frontier.starfrontiers.people.penalties import speed
from frontier.ui.framework.handlers import dialog
from frontier.ui.framework.views import View
from frontier.ui.parts import glance


@dataclass(frozen=True)
class NotesView(View):
    """Each of the `attacks` is a name, what it does, and its chance."""

    TEMPLATE = "fight/notes.html"

    who: Character
    speed: int
    defences: list[str]
    attacks: list[tuple[str, str, int]]


@dialog
def notes(id: str, *, campaign: Campaign) -> NotesView:
    who = character_in(campaign, id)
    attacks = [
        (each.name, _what_it_does(each), Chance(training(who, each.weapon)).total)
        for each in who.attacks
    ]
    top_speed = speed(who, rules_of(campaign), running=True).total
    return NotesView(who, top_speed, glance.natural_defences(who), attacks)


def _what_it_does(attack: CreatureAttack) -> str:
    ranges = "/".join(str(metres or "–") for metres in attack.ranges)
    words = (
        attack.damage.highest > 0 and f"{attack.damage} damage",
        attack.ailment and attack.ailment.label,
        attack.rate > 1 and f"{attack.rate} a turn",
        f"{ranges} m" if any(attack.ranges) else attack.reach and f"reach {attack.reach} m",
    )
    return " · ".join(str(each) for each in words if each)

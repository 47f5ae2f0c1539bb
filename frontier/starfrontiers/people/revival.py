"""How long the dead can still be helped, and by what."""

from frontier.engine import counted
from frontier.starfrontiers.clock import HOUR, duration
from frontier.starfrontiers.people.character import Character
from frontier.starfrontiers.people.wounds import Death, Keeping

LOWEST_REVIVABLE = -30
STAYDOSE_WINDOW = 10
STAYDOSE_HOLDS = 20 * HOUR
FREEZE_WINDOW = 20
FREEZE_TAKES = 5
FREEZE_RETRY_NEEDS = 10
FREEZE_HOLDS = 200 * HOUR
THAW_CREDITS = 200


def turns_until_lost(character: Character) -> int:
    """The turns until the dead are beyond help. 0 if they are, or if not dead."""
    death = character.death
    if death is None or death.final or character.stamina < LOWEST_REVIVABLE:
        return 0
    return death.kept_for if death.keeping else max(0, _last_start(death) + 1 - death.turns)


def beyond_help(character: Character) -> bool:
    return character.death is not None and not turns_until_lost(character)


def turns_for_staydose(character: Character) -> int | None:
    """The turns that may still pass before a staydose is given, or None if it can't help."""
    death = character.death
    if not death or beyond_help(character) or death.outright or death.staydosed or death.keeping:
        return None
    return STAYDOSE_WINDOW - death.turns if death.turns <= STAYDOSE_WINDOW else None


def turns_for_field(character: Character) -> int | None:
    """The turns that may still pass before a freeze field is started, or None if too late."""
    death = character.death
    if not death or beyond_help(character):
        return None
    left = _last_start(death) - death.turns
    return left if left >= 0 else None


def _last_start(death: Death) -> int:
    """The last turn for a freeze field. A second try needs more of the window than the first."""
    return FREEZE_WINDOW - (FREEZE_RETRY_NEEDS if death.failed_fields else FREEZE_TAKES)


def table_prospects(character: Character) -> str:
    """Word a death for the players' view, with no number. Empty for the living."""
    if not (death := character.death):
        return ""
    kept = death.keeping is Keeping.FREEZE_FIELD and not beyond_help(character)
    return "Dead, in a freeze field" if kept else character.fate


def prospects(character: Character) -> str:
    """Where a dead character stands, in a few words."""
    death = character.death
    if death is None:
        return ""
    if character.is_robot:
        return "Destroyed"
    if death.keeping and not beyond_help(character):
        return f"Dead; {death.keeping.label.lower()} holds for {duration(death.kept_for)}"
    windows = [
        f"{what} {'within ' + counted(left, 'turn') if left else 'this turn'}"
        for what, left in (
            ("staydose", turns_for_staydose(character)),
            ("start a freeze field", turns_for_field(character)),
        )
        if left is not None
    ]
    return f"Dead; {', or '.join(windows)}" if windows else "Dead, beyond revival"

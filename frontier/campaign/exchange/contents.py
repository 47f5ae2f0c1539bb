"""A campaign in a few lines, for someone who must decide whether it is the right one."""

from collections import Counter

from frontier.campaign.core.state import Role
from frontier.campaign.storage.rows import PENDING, Ledger
from frontier.engine import counted

_COUNTED = {
    "combatant": "In a running fight",
    "encounter": "Saved encounters",
    "fighter": "Fighters of The Frontier",
}


def summary(ledger: Ledger) -> list[str]:
    """What a campaign holds, a line for each kind of thing."""
    campaign, lines = ledger.campaign, []
    for role, title in ((Role.PARTY, "Party"), (Role.OPPONENT, "Opponents")):
        names = [character.name for character in campaign.roster(role)]
        more = f" and {len(names) - 12} more" if len(names) > 12 else ""
        lines.append(f"{title} ({len(names)}): {', '.join(names[:12]) or 'none'}{more}")
    rules = campaign.rules
    lines.append(f"Critical system: {rules.system.label}")
    if own := len(rules.weapons) + len(rules.defences):
        lines.append(f"Own or edited gear: {counted(own, 'item')}")
    shelves = Counter(key.partition("/")[0] for key, _ in campaign.items())
    lines += [f"{words}: {shelves[shelf]}" for shelf, words in _COUNTED.items() if shelves[shelf]]
    entries = ledger.head.entries
    day = ledger.entry(entries - 1).at[:10]
    lines.append(f"Log entries: {entries:,}" + (f", the last on {day}" if day else ""))
    return lines + ["A roll is waiting to be finished"] * (PENDING in ledger.rows)

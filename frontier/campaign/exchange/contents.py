"""A campaign in a few lines, for someone who must decide whether it is the right one."""

from collections import Counter

from frontier.campaign.starfrontiers.state import Role, roster_of, rules_of
from frontier.campaign.storage.layout import journal_row
from frontier.campaign.storage.pages import read_entry
from frontier.campaign.storage.stored import StoredCampaign
from frontier.engine import counted

_COUNTED = {
    "combatant": "In a running fight",
    "encounter": "Saved encounters",
    "creature": "Creatures in the bestiary",
    "fighter": "Fighters of The Frontier",
}


def summary(stored: StoredCampaign) -> list[str]:
    """List what a campaign from a backup holds, a line for each kind of thing."""
    campaign, lines = stored.campaign, []
    for role, title in ((Role.PARTY, "Party"), (Role.OPPONENT, "Opponents")):
        names = [character.name for character in roster_of(campaign, role)]
        more = f" and {len(names) - 12} more" if len(names) > 12 else ""
        lines.append(f"{title} ({len(names)}): {', '.join(names[:12]) or 'none'}{more}")
    rules = rules_of(campaign)
    lines.append(f"Critical system: {rules.system.label}")
    if own := len(rules.weapons) + len(rules.defences):
        lines.append(f"Own or edited gear: {counted(own, 'item')}")
    if rules.tables:
        lines.append(f"Own or edited tables: {len(rules.tables)}")
    kinds = Counter(key.partition("/")[0] for key, _ in campaign.items())
    lines += [f"{words}: {kinds[kind]}" for kind, words in _COUNTED.items() if kinds[kind]]
    entries, last = len(stored.journal), stored.head.entries - 1
    day = read_entry(stored.rows.texts.get(journal_row(last), ""), last).at[:10]
    lines.append(f"Log entries: {entries:,}" + (f", the last on {day}" if day else ""))
    return lines + ["A roll is waiting to be finished"] * bool(stored.session.waiting)

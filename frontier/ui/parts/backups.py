"""How long ago a campaign was backed up."""

from datetime import date

from frontier.campaign.storage.layout import Head
from frontier.engine import counted


def backup_age(head: Head) -> str:
    try:
        days = (date.today() - date.fromisoformat(head.backed_up[:10])).days
    except ValueError:
        return "Never backed up"
    return f"Last backup: {'today' if days < 1 else counted(days, 'day') + ' ago'}"

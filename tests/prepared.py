"""A way for a test to put a campaign straight into the state that it needs."""

from dataclasses import dataclass

from frontier.campaign.core.change import Change
from frontier.campaign.core.commands import Command


@dataclass(frozen=True)
class Ready(Command):
    """A change that the test has already worked out."""

    KIND = "prepared"

    change: Change

    def apply(self, campaign):
        return self.change

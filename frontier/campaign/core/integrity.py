"""What no single record can check: that whatever it names is there."""

from typing import Protocol, runtime_checkable

from frontier.campaign.catalogue import PACKED_TYPES
from frontier.campaign.core.state import Campaign
from frontier.engine import InputError


@runtime_checkable
class Refers(Protocol):
    def verify(self, id: str, campaign: Campaign) -> None:
        """Raise an `InputError` if the record under this id names something that is missing."""


def check_references(campaign: Campaign) -> None:
    for key, record in campaign.without(*PACKED_TYPES).items():
        if isinstance(record, Refers):
            try:
                record.verify(key.partition("/")[2], campaign)
            except InputError as error:
                raise InputError(f"records.{key}: {error}") from None

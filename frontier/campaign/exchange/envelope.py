"""Some records on their way to another campaign, in a link or in a file.

It has a backup's shape, so the same migrations serve it. The format is in docs/saves.md.
"""

from dataclasses import dataclass, replace
from typing import Self

from frontier.campaign.core.state import Campaign
from frontier.campaign.exchange.links import pack, unpack
from frontier.campaign.exchange.mail import mailable_json
from frontier.campaign.exchange.reading import check_size
from frontier.campaign.storage.codec import Json, dump, from_data, to_data
from frontier.campaign.storage.layout import APP, FORMAT
from frontier.campaign.storage.migrations import migrate
from frontier.campaign.storage.shapes import record_from_data, records_to_data
from frontier.engine import InputError, Term
from frontier.engine.limits import Name, Phrase


class Contents(Term):
    """What an envelope can hold. Each is sent and taken in by a module of its own."""

    HOUSE_RULES = "house-rules", "house rules"
    CREATURES = "creatures", "creatures"


_KINDS = {Contents.HOUSE_RULES: ("rules",), Contents.CREATURES: ("creature", "rules")}
"""The types of record that each may have in it."""


@dataclass(frozen=True, slots=True)
class _Written:
    app: Phrase
    format: int
    holds: Contents
    name: Name
    records: Json


@dataclass(frozen=True, slots=True)
class Envelope:
    """Records that are sent from the campaign called `name`."""

    holds: Contents
    name: str
    records: Campaign

    @classmethod
    def from_link(cls, code: str) -> Self:
        return cls.from_data(unpack(code))

    @classmethod
    def from_data(cls, data: dict[str, Json]) -> Self:
        """Read a file's or a link's data. An error names the field at fault."""
        if data.get("app") != APP or not is_envelope(data):
            raise InputError("That is something other than Frontier's house rules or creatures.")
        written = from_data(data, _Written) if data.get("format") == FORMAT else _migrated(data)
        if not (isinstance(written.records, dict) and written.records):
            raise InputError("records: must be an object with something in it")
        for key in written.records:
            if key.partition("/")[0] not in _KINDS[written.holds]:
                raise InputError(f"records.{key[:40]}: does not belong among {written.holds.label}")
        records = {key: record_from_data(each, key) for key, each in written.records.items()}
        return cls(written.holds, written.name, Campaign(records))

    def link_code(self) -> str:
        """Write it for a link. What is too long for one is refused."""
        return pack(self._written())

    def file_text(self) -> str:
        """Write it for a file, as plain ASCII."""
        data = to_data(self._written())
        text = mailable_json(data, len(dump(data))) + "\n"
        check_size(len(text))
        return text

    def _written(self) -> _Written:
        records = records_to_data(dict(self.records.items()))
        return _Written(APP, FORMAT, self.holds, self.name, records)


def is_envelope(data: dict[str, Json]) -> bool:
    """Tell an envelope from a backup."""
    return "holds" in data


def _migrated(data: dict[str, Json]) -> _Written:
    """Bring another format to ours. A newer one is refused."""
    records = migrate({field: data.get(field) for field in ("format", "records")})["records"]
    return replace(from_data(data, _Written), records=records)

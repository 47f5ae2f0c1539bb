"""Many records in one compressed row, so that a launch reads few rows and decodes none of them.

The records of each packed type are spread over a fixed number of rows by their ids. A change
rewrites only the row that its record is in.
"""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from frontier.campaign.catalogue import PACKED_TYPES
from frontier.campaign.storage.codec import Json, decode, deflated, encode, inflated, load
from frontier.campaign.storage.layout import PACK, RECORD, SPARE, Rows
from frontier.campaign.storage.shapes import record_from_data
from frontier.campaign.storage.sizes import escaped_size
from frontier.engine import InputError
from frontier.engine.limits import Count

_ROWS_PER_TYPE = 32
_PACKED = tuple(f"{RECORD}{name}/" for name in PACKED_TYPES)


@dataclass(frozen=True, slots=True)
class PackedRow:
    """One row. `data` has its records' texts by their own rows' names, and `check` its CRC.

    `size` is what they take in a backup.
    """

    size: Count
    check: int
    data: str

    @classmethod
    def of(cls, texts: Rows) -> "PackedRow":
        data = deflated(texts, level=6)
        return cls(sum(escaped_size(row + text) for row, text in texts.items()), _crc(data), data)

    @classmethod
    def read(cls, text: str, row: str) -> "PackedRow":
        """Read a row without inflating it. An `InputError` says that it is damaged."""
        pack = decode(text, cls, row)
        if pack.check != _crc(pack.data):
            raise InputError(f"{row}: is not readable")
        return pack

    def texts(self) -> dict[str, str]:
        texts = inflated(self.data, PACK)
        if not (isinstance(texts, dict) and all(type(each) is str for each in texts.values())):
            raise InputError(f"{PACK}: is not readable")
        return texts


class PackedRecords:
    """The `Undecoded` records of the type with this `name`. A row is inflated on its first use."""

    def __init__(self, name: str, packs: Mapping[str, PackedRow]) -> None:
        self._name, self._packs = name, packs
        self._prefix = f"{RECORD}{name}/"
        self._inflated: dict[str, Rows] = {}
        self._decoded: dict[str, object] = {}

    def ids(self) -> list[str]:
        return self._ids

    def data(self, id: str) -> Json:
        row = self._prefix + id
        return load(self._texts(_pack_of(row))[row], row)

    def record(self, id: str) -> object:
        if id not in self._decoded:
            self._decoded[id] = record_from_data(self.data(id), f"{self._name}/{id}")
        return self._decoded[id]

    @cached_property
    def _ids(self) -> list[str]:
        return [row.removeprefix(self._prefix) for pack in self._packs for row in self._texts(pack)]

    def _texts(self, pack: str) -> Rows:
        if pack not in self._inflated:
            self._inflated[pack] = self._packs[pack].texts() if pack in self._packs else {}
        return self._inflated[pack]


def packed(changes: Mapping[str, str | None], rows: Rows) -> dict[str, str | None]:
    """Turn changes to records' own rows into the changes that the stored `rows` need."""
    needed: dict[str, str | None] = {}
    by_pack: defaultdict[str, dict[str, str | None]] = defaultdict(dict)
    for row, text in changes.items():
        (by_pack[_pack_of(row)] if row.startswith(_PACKED) else needed)[row] = text
    for pack, changed in by_pack.items():
        before = PackedRow.read(rows[pack], pack).texts() if pack in rows else {}
        after = {row: text for row, text in {**before, **changed}.items() if text is not None}
        needed[pack] = encode(PackedRow.of(after)) if after else None
    return needed


def unpacked(rows: Rows) -> dict[str, str]:
    """Give each packed record a row of its own, from whichever copy of its pack reads."""
    loose = {r: text for r, text in rows.items() if not r.removeprefix(SPARE).startswith(PACK)}
    for pack in {row.removeprefix(SPARE) for row in rows.keys() - loose.keys()}:
        loose |= _sound_copy(rows, pack)
    return loose


def _sound_copy(rows: Rows, pack: str) -> Rows:
    for row in (SPARE + pack, pack):
        with suppress(InputError):
            return PackedRow.read(rows.get(row, ""), row).texts()
    raise InputError(f"{pack}: is not readable")


def _pack_of(row: str) -> str:
    return f"{PACK}{row.split('/')[1]}/{_crc(row) % _ROWS_PER_TYPE}"


def _crc(text: str) -> int:
    return crc32(text.encode(errors="replace"))

"""A link as a series of QR codes that are easy to scan, and back.

Each code of a series ends in one long number, since a QR code holds digits with almost no waste.
The format is in docs/saves.md.
"""

import base64
import re
import struct
import zlib
from dataclasses import dataclass, field
from math import ceil, log2
from typing import Self

from frontier.engine import InputError

QR_VERSION = 20
"""The densest code that is shown: 97 modules a side."""

MOST_CODES = 24
SHORT_SERIES = 8
"""A series that would be longer than this leaves the site's address out, to save room."""

SCAN_ROUTE = "#/party/scan/"
"""What stands before the number in each code of a series."""

_BITS = 6_888
"""The room in a code of `QR_VERSION`, at the lowest level of error correction."""

_TEXT_HEADING_BITS, _DIGITS_HEADING_BITS = 20, 16
_MOST_DIGITS = _BITS * 3 // 10
_LONGEST_ADDRESS = 200
_LAYOUT = 1
_HEADING = struct.Struct(">BBBI")
_CHECKSUM_BYTES = 4
_DAMAGED = "That code is damaged or cut off. Scan it again."


@dataclass(frozen=True, slots=True)
class Piece:
    """What one code of a series holds. `series` is the checksum of the whole link."""

    number: int
    count: int
    series: int
    content: bytes

    @classmethod
    def read(cls, digits: str) -> Self:
        if len(digits) > _MOST_DIGITS:
            raise InputError("That code is too long to be one of ours.")
        if not (digits.isascii() and digits.isdigit()):
            raise InputError(_DAMAGED)
        whole = int(digits)
        sealed = whole.to_bytes(ceil(whole.bit_length() / 8))
        body = sealed[:-_CHECKSUM_BYTES]
        if len(body) <= _HEADING.size or _sealed(body) != sealed:
            raise InputError(_DAMAGED)
        layout, number, count, series = _HEADING.unpack_from(body)
        if layout != _LAYOUT:
            raise InputError("That code is from a newer Frontier. Update this one first.")
        if count > MOST_CODES:
            raise InputError(f"That series has {count} codes, and the limit is {MOST_CODES}.")
        if not 1 <= number <= count:
            raise InputError(_DAMAGED)
        return cls(number, count, series, body[_HEADING.size :])

    @property
    def digits(self) -> str:
        heading = _HEADING.pack(_LAYOUT, self.number, self.count, self.series)
        return str(int.from_bytes(_sealed(heading + self.content)))


@dataclass(frozen=True, slots=True)
class QrContent:
    """What a QR code says: some text, and then the digits that it stores more densely."""

    text: str
    digits: str = ""

    def __str__(self) -> str:
        return self.text + self.digits


def cut(link: str) -> list[QrContent]:
    """Give the codes for a link, or none if it would take more than `MOST_CODES`.

    A link that fits in one code stays as it is. Each code of a short series is a link to the
    scanner, so that a phone's own camera can begin the job.
    """
    if _TEXT_HEADING_BITS + 8 * len(link.encode()) <= _BITS:
        return [QrContent(link)]
    address, mark, route = link.partition("#")
    content = _squeezed(mark + route)
    text = address + SCAN_ROUTE
    if len(address.encode()) > _LONGEST_ADDRESS or len(content) > SHORT_SERIES * _room(text):
        text = SCAN_ROUTE
    count = ceil(len(content) / _room(text))
    if count > MOST_CODES:
        return []
    series, size = zlib.crc32(content), len(content)
    parts = (content[size * n // count : size * (n + 1) // count] for n in range(count))
    return [
        QrContent(text, Piece(number, count, series, part).digits)
        for number, part in enumerate(parts, 1)
    ]


@dataclass(slots=True)
class Series:
    """The pieces of one link that have been read so far, in any order."""

    checksum: int
    count: int
    contents: dict[int, bytes] = field(default_factory=dict)

    @classmethod
    def begun_by(cls, piece: Piece) -> Self:
        return cls(piece.series, piece.count, {piece.number: piece.content})

    def takes(self, piece: Piece) -> bool:
        """Whether a piece is of this series."""
        return (piece.series, piece.count) == (self.checksum, self.count)

    def add(self, piece: Piece) -> None:
        self.contents[piece.number] = piece.content

    @property
    def missing(self) -> list[int]:
        return [number for number in range(1, self.count + 1) if number not in self.contents]

    def route(self) -> str:
        """Give the link from its `#` on, once no piece is missing."""
        content = b"".join(part for _, part in sorted(self.contents.items()))
        if zlib.crc32(content) != self.checksum:
            raise InputError("Those codes don't fit together. Scan them again.")
        start, _, packed = content.partition(b"\0")
        return (start + base64.urlsafe_b64encode(packed)).decode(errors="replace")


def _squeezed(route: str) -> bytes:
    """Turn the base64 that a route ends in back into bytes, which are a quarter shorter."""
    ending = re.match(r"(?:[A-Za-z0-9_-]{4})*", route[::-1])
    assert ending
    split = len(route) - ending.end()
    return route[:split].encode() + b"\0" + base64.urlsafe_b64decode(route[split:])


def _room(text: str) -> int:
    """Count the bytes of a link that fit in a code after this text."""
    bits = _BITS - _TEXT_HEADING_BITS - 8 * len(text.encode()) - _DIGITS_HEADING_BITS
    digits = bits // 10 * 3
    return int(digits * log2(10)) // 8 - _HEADING.size - _CHECKSUM_BYTES


def _sealed(body: bytes) -> bytes:
    return body + zlib.crc32(body).to_bytes(_CHECKSUM_BYTES)

"""A record as the letters of a link, and back."""

import base64
import re
import zlib

from frontier.campaign.exchange.reading import read_json, to_text
from frontier.campaign.storage.codec import Json, dump, to_data
from frontier.campaign.storage.faults import read_back
from frontier.campaign.storage.migrations import is_outdated
from frontier.engine import InputError

MAX_LETTERS = 250_000
MAX_UNPACKED = 5_000_000
"""Bytes. A fight of 500 with 500 own weapons and 500 own defences needs a quarter of it."""


def pack(record: object) -> str:
    """Write a record in letters that are safe in an address. One that won't open is refused."""
    data = to_data(record)
    content = dump(data).encode(errors="replace")
    _check_length(len(content), MAX_UNPACKED, "bytes before it is packed")
    code = base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    _check_length(len(code), MAX_LETTERS, "letters")
    read_back(data, type(record), "The link")
    return code


def _check_length(length: int, limit: int, unit: str) -> None:
    if length > limit:
        raise InputError(
            f"That is too much for a link: it would have {length:,} {unit}, and the limit is "
            f"{limit:,}. Send a file instead."
        )


def unpack(code: str) -> dict[str, Json]:
    """Read a link's data, in the format that it was sent in. A newer one than ours is refused.

    Spaces and line breaks that a message has put in don't count. Nor does what follows.
    """
    if len(code) > MAX_LETTERS:
        raise InputError("That link is far too long to be one of ours.")
    letters = re.sub(r"[^A-Za-z0-9_-]", "", code)
    inflater = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(letters + "A" * (-len(letters) % 4))
        content = inflater.decompress(packed, MAX_UNPACKED + 1)
    except zlib.error:
        raise InputError("That link is damaged. Ask for it again.") from None
    if len(content) > MAX_UNPACKED:
        raise InputError(f"That link unpacks to more than the limit of {MAX_UNPACKED:,} bytes.")
    if not inflater.eof:
        raise InputError("That link is cut off. Copy all of it.")
    data: dict[str, Json] = read_json(to_text(content))
    is_outdated(data)
    return data

"""A record as the letters of a link, and back."""

import base64
import re
import zlib

from frontier.campaign.exchange.reading import read_json, to_text
from frontier.campaign.storage.codec import encode
from frontier.campaign.storage.migrations import is_outdated
from frontier.engine import InputError

MAX_UNPACKED = 250_000


def pack(record: object) -> str:
    """Any record, in letters that are safe in an address."""
    return base64.urlsafe_b64encode(zlib.compress(encode(record).encode(), 9)).decode().rstrip("=")


def unpack(code: str) -> dict[str, object]:
    """Spaces and line breaks that a message has put in don't count. Nor does what follows.

    The data is in the format that it was sent in, which is never a newer one than ours.
    """
    if len(code) > MAX_UNPACKED:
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
    data: dict[str, object] = read_json(to_text(content))
    is_outdated(data)
    return data

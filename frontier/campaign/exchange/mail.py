"""Writing a file that survives mail, and undoing what mail and word processors do to one."""

import json
import re

_CURLY_QUOTES = str.maketrans("“”„", '"""')


_INDENTED_UP_TO = 5_000_000
"""Data that takes more bytes than this is not indented, which would double it."""


def mailable_json(data: object, size: int) -> str:
    """Write data as plain ASCII, for people to read unless its `size` in bytes is too large."""
    if size > _INDENTED_UP_TO:
        return mail_proof(json.dumps(data, separators=(",", ":")))
    return mail_proof(json.dumps(data, indent=1))


def mail_proof(text: str) -> str:
    """Escape angle brackets, which mail takes for quoting or for HTML."""
    return text.replace("<", r"\u003c").replace(">", r"\u003e")


def mended_lines(text: str) -> list[str]:
    """Give the lines of a JSON object without `>` quoting, indents and curly quotes.

    They are to be joined with spaces: JSON never has a line break inside a string, so one there
    is a mail program's, made at a space.
    """
    lines = [line.lstrip("> \t\xa0").rstrip() for line in re.split(r"\r\n?|\n", text)]
    if re.match(r'\{\s*"', " ".join(lines)):
        return lines
    return [line.translate(_CURLY_QUOTES) for line in lines]

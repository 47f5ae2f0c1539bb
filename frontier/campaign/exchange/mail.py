"""Undoing what mail programs and word processors do to a backup."""

import re

_CURLY_QUOTES = str.maketrans("“”„", '"""')


def mended_lines(text: str) -> list[str]:
    """Give the lines of a JSON object without `>` quoting, indents and curly quotes.

    They are to be joined with spaces: JSON never has a line break inside a string, so one there
    is a mail program's, made at a space.
    """
    lines = [line.lstrip("> \t\xa0").rstrip() for line in re.split(r"\r\n?|\n", text)]
    if re.match(r'\{\s*"', " ".join(lines)):
        return lines
    return [line.translate(_CURLY_QUOTES) for line in lines]

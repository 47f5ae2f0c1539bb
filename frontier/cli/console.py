"""Output that survives a narrow character set and a reader that has gone away."""

import codecs
import io
import os
import sys
import unicodedata
from contextlib import suppress
from typing import TextIO

_IN_ASCII = {"−": "-", "–": "-", "×": "x", "→": "->", "“": '"', "”": '"', "‘": "'", "’": "'"}


def spell_out_what_cannot_be_encoded() -> None:
    """Have a console write the nearest ASCII for what it lacks, so that a minus stays a minus."""
    codecs.register_error("frontier", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="frontier")


def one_line(text: str) -> str:
    """Clear somebody's text of anything that a terminal would act on."""
    return "".join(" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in text)


def width_of(text: str) -> int:
    """The columns that a text takes: none for a mark or an isolate, and two for a wide letter."""
    shown = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in shown)


def complain(message: str) -> None:
    """Print one line on standard error, whatever was typed into the message."""
    try:
        print(f"frontier: {one_line(message)}", file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def flush() -> None:
    """Meet a closed pipe now, while it can still be handled."""
    if sys.stdout:
        sys.stdout.flush()


def discard(stream: TextIO) -> None:
    """Drop what is still unwritten, or Python would try again at exit and report that."""
    with suppress(OSError):
        descriptor = stream.fileno()
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    if not width_of(letter):
        return "", error.start + 1
    unaccented = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _IN_ASCII.get(letter) or unaccented or "?", error.start + 1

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
    """A minus sign must stay a minus on a console that lacks one, and not become a `?`."""
    codecs.register_error("frontier", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="frontier")


def one_line(text: str) -> str:
    """Somebody's text with nothing in it that a terminal would act on."""
    return "".join(" " if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in text)


def complain(message: str) -> None:
    """One line on standard error, whatever was typed into the message."""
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
    unaccented = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _IN_ASCII.get(letter) or unaccented or "?", error.start + 1

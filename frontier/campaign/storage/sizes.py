"""How large a campaign may grow. The limits fit together, so that a backup always imports."""

MAX_FILE = 100_000_000
"""Bytes in a file that is imported, and so in one that is written."""

MAX_ENTRIES = 1_000_000
"""Log entries in such a file."""

MAX_RECORDS = 40_000_000
"""Bytes that the records take in a backup. A roll that is being changed may hold them again."""

UNDO_STEPS = 200
MAX_UNDO = 1_000_000
"""Bytes in all the undo steps, which every launch reads. The last step is kept at any size."""


def escaped_size(text: str) -> int:
    """Count the bytes that JSON takes in a backup, where all but plain ASCII is a `\\u` escape."""
    size = len(text) + 5 * sum(map(text.count, "<>\x7f"))
    if text.isascii():
        return size
    plain, units = (
        len(text.encode("ascii", "ignore")),
        len(text.encode("utf-16-le", "replace")) // 2,
    )
    return size - len(text) + plain + 6 * (units - plain)

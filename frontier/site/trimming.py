"""Edits to other people's Python, so that a launch doesn't import what the page never uses.

The sources are pinned. An edit that no longer fits one stops the build.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from frontier.site.errors import SiteError
from frontier.site.files import Files


@dataclass(frozen=True, slots=True)
class Edit:
    """Replace every match of a regular expression in a file. `^` and `$` match at each line."""

    file: str
    pattern: str
    replacement: str = ""


def deferred(file: str, module: str, name: str = "") -> tuple[Edit, Edit]:
    """Have a file import a module only where it is used.

    That is for `import module`, or for `from module import name` if the name is only called.
    """
    dotted, imported = re.escape(module), f"__import__({module!r}, fromlist=['__name__'])"
    if name:
        statement, use = f"from {dotted} import {name}", rf"{name}(?=\()"
        imported += f".{name}"
    else:
        statement, use = f"import {dotted}", rf"{dotted}(?=\.\w)"
    return Edit(file, f"^{statement}$"), Edit(file, rf"(?<![\w.']){use}", imported)


def trimmed(sources: Files, edits: Iterable[Edit]) -> dict[str, bytes]:
    """Give the sources with the edits made, in turn."""
    files = dict(sources)
    for edit in edits:
        source = files.get(edit.file, b"").decode()
        text, count = re.subn(edit.pattern, edit.replacement, source, flags=re.MULTILINE)
        if not count:
            raise SiteError(f"{edit.file} is not as pinned: nothing in it matches {edit.pattern}")
        files[edit.file] = text.encode()
    return files

"""The per-user cache of what is slow to make: npm's packages and bytecode."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from frontier.site.errors import SiteError

ENTRIES_KEPT = 20
"""Of each kind. Every edit makes an entry, so the least recently used have to go."""


def cached(kind: str, key: str, fill: Callable[[Path], None]) -> Path:
    """Return the directory that `fill` filled for this key, calling it only the first time.

    An entry appears whole or not at all. Builds that run at once wait for each other, so that
    the work is done once.
    """
    root = Path(os.environ.get("FRONTIER_CACHE") or user_cache_path("frontier")).absolute()
    folder = root / kind
    entry = folder / key
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(root / f"{kind}.lock"):
            if not entry.exists():
                with tempfile.TemporaryDirectory(dir=folder) as scratch:
                    draft = Path(scratch, key)
                    draft.mkdir()
                    fill(draft)
                    draft.rename(entry)
            os.utime(entry)
            _prune(folder)
    except OSError as error:
        raise SiteError(
            f"cannot use the cache in {root}: {error.strerror} (FRONTIER_CACHE can name another)"
        ) from error
    return entry


def _prune(folder: Path) -> None:
    newest_first = sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime, reverse=True)
    for entry in newest_first[ENTRIES_KEPT:]:
        shutil.rmtree(entry)

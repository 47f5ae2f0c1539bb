"""Write the site into a directory that may hold other people's files too."""

from collections.abc import Iterable
from pathlib import Path

from frontier.site.assembly import assemble
from frontier.site.errors import SiteError
from frontier.site.files import Files

RECORD = ".frontier-files"
"""Lists what the last build wrote, which is all that the next may replace or remove."""


def build(directory: Path) -> None:
    """Write the whole static site into `directory`, which is made if need be."""
    write(assemble(), directory)


def write(site: Files, directory: Path) -> None:
    """Replace the last build's files. If anyone else's file is in the way, change nothing."""
    try:
        if directory.is_file():
            raise SiteError(f"cannot build into {directory}: it is a file, not a directory")
        directory.mkdir(parents=True, exist_ok=True)
        ours = _read_record(directory)
        for name in sorted(site.keys() - ours):
            if (directory / name).exists():
                raise SiteError(
                    f"cannot build into {directory}: it would overwrite {name}, "
                    "which no build wrote"
                )
        # Recorded first, so that an interrupted build leaves no file unclaimed.
        _write_record(directory, ours | site.keys())
        for name in ours - site.keys():
            _remove(directory, name)
        for name, content in site.items():
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (directory / name).write_bytes(content)
        _write_record(directory, site)
    except OSError as error:
        raise SiteError(f"cannot write {error.filename or directory}: {error.strerror}") from error


def _read_record(directory: Path) -> set[str]:
    record = directory / RECORD
    names = record.read_text("utf-8", errors="replace").splitlines() if record.exists() else []
    return {name for name in names if directory.resolve() in (directory / name).resolve().parents}


def _write_record(directory: Path, names: Iterable[str]) -> None:
    (directory / RECORD).write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")


def _remove(directory: Path, name: str) -> None:
    """Remove a file, and the directories that it leaves empty."""
    (directory / name).unlink(missing_ok=True)
    for parent in Path(name).parents[:-1]:
        folder = directory / parent
        if folder.is_dir() and not any(folder.iterdir()):
            folder.rmdir()

"""Files held in memory, which is how every stage of the build takes and gives them."""

import hashlib
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

Files: TypeAlias = Mapping[str, bytes]
"""Contents by relative POSIX path."""


def read_tree(root: Path) -> dict[str, bytes]:
    """Read every file under `root` in name order, but for hidden files and Python's caches."""
    paths = (path.relative_to(root) for path in sorted(root.rglob("*")) if path.is_file())
    return {
        path.as_posix(): (root / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def fingerprint(files: Files) -> str:
    """Give a short hash that changes with any name or content, and not with their order."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}\0{len(content)}\0".encode())
        digest.update(content)
    return digest.hexdigest()[:12]


def integrity(content: bytes) -> str:
    """Give the hash by which a browser checks a file or an inline block."""
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"

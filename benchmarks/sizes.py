"""How many bytes a visit and an update send, from a host that gzips."""

import gzip
import json

from frontier.site.files import Files
from frontier.site.shell import WORKER
from frontier.site.snapshot import without_snapshot

FIRST_VISIT_LIMIT = 7_000_000
UPDATE_LIMIT = 1_000_000


def first_visit(site: Files) -> int:
    """Every file that the service worker caches, which is all but the snapshot."""
    return sum(len(gzip.compress(content, 6)) for content in without_snapshot(site).values())


def update(old: Files, new: Files) -> int:
    """The service worker, and the whole of each cache that the old version doesn't have."""
    kept = _caches(old)
    names = [name for cache, files in _caches(new).items() if cache not in kept for name in files]
    return first_visit({name: new[name] for name in (WORKER, *names)})


def _caches(site: Files) -> dict[str, dict[str, str]]:
    worker = site[WORKER].decode()
    return dict(json.JSONDecoder().raw_decode(worker, worker.index("{"))[0])

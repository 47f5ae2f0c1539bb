"""The page and its service worker: the two files that know every other file by its hash."""

import json
from collections import defaultdict
from functools import partial
from importlib import metadata
from pathlib import Path

import jinja2

from frontier.campaign.core.games import Games
from frontier.site.files import Files, fingerprint, integrity
from frontier.site.policy import content_security_policy
from frontier.site.snapshot import snapshot_name, without_snapshot
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.reference import entries
from frontier.ui.framework.icons import icon
from frontier.ui.framework.routes import Screen, is_shown
from frontier.ui.framework.templating import environment, source_loader

_IN_WHEEL = Path(__file__).parent / "page"
PAGE = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2]
"""Where `index.html`, `pyscript.toml` and `static/` are: in the wheel, or the checkout's root."""

INDEX = "index.html"
WORKER = "service-worker.js"

_WAITING_SCRIPTS = tuple(
    f"static/js/{name}.js" for name in ("last-screen", "early-taps", "waking", "waiting")
)
"""What is on screen until Python is ready, in the order in which they must run."""

_ASKED_FOR_BY_PYTHON = (".json", ".toml", ".wasm", ".zip", ".zst")

_SELDOM_CHANGED = (
    "libraries.zip",
    "licences.txt",
    "static/decoder/zxing",
    "static/fonts/",
    "static/icons/",
)

SOURCES = (
    INDEX,
    "static/css/boot.css",
    "static/js/boot.js",
    "static/js/snapshot.js",
    *_WAITING_SCRIPTS,
    f"static/{WORKER}",
)
"""What the two files are made from. None of these is shipped as it stands."""


def shell_files(files: Files) -> dict[str, bytes]:
    """Make the page and the service worker for a site that has these other files."""
    sources = {name: (PAGE / name).read_bytes() for name in SOURCES}
    snapshot, files = snapshot_name(files), without_snapshot(files)
    version = f"{metadata.version('frontier')}+{fingerprint({**files, **sources})}"
    page = _page(files, version, snapshot)
    caches = _caches({**files, INDEX: page})
    if snapshot:
        caches[_snapshot_cache(snapshot)] = {}  # The page fills it. The worker only spares it.
    heading = f"const CACHES = {json.dumps(caches, indent=2, sort_keys=True)};\n\n"
    return {INDEX: page, WORKER: heading.encode() + sources[f"static/{WORKER}"]}


def _page(files: Files, version: str, snapshot: str | None) -> bytes:
    hashes = {name: integrity(content) for name, content in files.items()}
    jinja = environment(jinja2.ChoiceLoader([jinja2.FileSystemLoader(PAGE), source_loader()]))
    render = partial(
        jinja.get_template(INDEX).render,
        version=version,
        integrity=hashes,
        snapshot={"file": snapshot, "cache": snapshot and _snapshot_cache(snapshot)},
        icon=icon,
        waiting_scripts=_WAITING_SCRIPTS,
        screens=[screen for screen in Screen if is_shown(screen, Games.STAR_FRONTIERS)],
        tables=[entry for entry in entries(HouseRules()) if entry.table],
        scripts=[name for name in files if name.startswith("static/js/")],
        modules=[name for name in files if name.startswith("pyscript/") or name.endswith(".mjs")],
        downloads={
            name: {"size": len(content), "integrity": hashes[name]}
            for name, content in files.items()
            if not name.startswith("static/") and name.endswith(_ASKED_FOR_BY_PYTHON)
        },
    )
    return render(policy=content_security_policy(render(policy=""))).encode()


def _caches(files: Files) -> dict[str, dict[str, str]]:
    """Group files by how often they change, and name each group by its own hash."""
    groups: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
    for name, content in files.items():
        groups[_group(name)][name] = content
    return {
        f"{group}-{fingerprint(members)}": {name: integrity(members[name]) for name in members}
        for group, members in groups.items()
    }


def _snapshot_cache(name: str) -> str:
    return f"snapshot-{Path(name).stem[:12]}"


def _group(name: str) -> str:
    if name.startswith(("pyodide/", "pyscript/")):
        return "runtime"
    if name.startswith(_SELDOM_CHANGED):
        return "libraries"
    return "static" if name.startswith("static/") else "app"

"""The page and its service worker: the two files that know every other file by its hash."""

import json
from collections import defaultdict
from functools import partial
from importlib import metadata
from pathlib import Path

import jinja2

from frontier.site.files import Files, fingerprint, integrity
from frontier.site.policy import content_security_policy
from frontier.starfrontiers.house_rules import HouseRules
from frontier.starfrontiers.reference import entries
from frontier.ui.framework.icons import icon
from frontier.ui.framework.routes import Screen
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

SOURCES = (
    INDEX,
    "static/css/boot.css",
    "static/js/boot.js",
    *_WAITING_SCRIPTS,
    f"static/{WORKER}",
)
"""What the two files are made from. None of these is shipped as it stands."""


def shell_files(files: Files) -> dict[str, bytes]:
    """Make the page and the service worker for a site that has these other files."""
    sources = {name: (PAGE / name).read_bytes() for name in SOURCES}
    version = f"{metadata.version('frontier')}+{fingerprint({**files, **sources})}"
    page = _page(files, version)
    caches = json.dumps(_caches({**files, INDEX: page}), indent=2, sort_keys=True)
    worker = f"const CACHES = {caches};\n\n".encode() + sources[f"static/{WORKER}"]
    return {INDEX: page, WORKER: worker}


def _page(files: Files, version: str) -> bytes:
    hashes = {name: integrity(content) for name, content in files.items()}
    jinja = environment(jinja2.ChoiceLoader([jinja2.FileSystemLoader(PAGE), source_loader()]))
    render = partial(
        jinja.get_template(INDEX).render,
        version=version,
        integrity=hashes,
        icon=icon,
        waiting_scripts=_WAITING_SCRIPTS,
        screens=list(Screen),
        tables=[entry for entry in entries(HouseRules()) if entry.table],
        scripts=[name for name in files if name.startswith("static/js/")],
        modules=[name for name in files if name.startswith("pyscript/") or name.endswith(".mjs")],
        downloads={
            name: {"size": len(content), "integrity": hashes[name]}
            for name, content in files.items()
            if not name.startswith("static/") and name.endswith((".json", ".toml", ".wasm", ".zip"))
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


def _group(name: str) -> str:
    if name.startswith(("pyodide/", "pyscript/")):
        return "runtime"
    if name.startswith(("libraries.zip", "licences.txt", "static/fonts/", "static/icons/")):
        return "libraries"
    return "static" if name.startswith("static/") else "app"

"""Other versions of the site, for tests of updates and of failures."""

import gzip

from frontier.site.archives import contents, squeezed, zipped
from frontier.site.shell import INDEX, WORKER, shell_files
from frontier.site.snapshot import named, without_snapshot


def rebuilt(site, changes):
    """The site as the build would have made it with these files changed, but for a snapshot.

    That is dropped along with the Python that it was made from.
    """
    if any(name.endswith((".zip", ".zst")) for name in changes):
        site = without_snapshot(site)
    files = {name: data for name, data in site.items() if name not in (INDEX, WORKER)} | changes
    return files | shell_files(files)


def with_snapshot(site, memory=b"memory"):
    """The site with a snapshot that passes its hash check, but that Pyodide can't load."""
    return rebuilt(site, named(gzip.compress(memory)))


def quickly_squeezed(package):
    return squeezed(zipped(package), level=1)


def next_version(site, mark="next"):
    """The site with other Python and one more script, which sets `window.release` to the mark."""
    package = quickly_squeezed(
        contents(site["frontier.zip.zst"]) | {"frontier/release.txt": mark.encode()}
    )
    script = f"window.release = {mark!r};".encode()
    return rebuilt(site, {"frontier.zip.zst": package, "static/js/release.js": script})


def with_browser_module(site, source):
    """The site with other Python in place of `frontier.ui.framework.browser`."""
    package = contents(site["frontier.zip.zst"]) | {
        "frontier/ui/framework/browser.py": source.encode()
    }
    package.pop("frontier/ui/framework/browser.pyc", None)
    return rebuilt(site, {"frontier.zip.zst": quickly_squeezed(package)})


def without(site, name):
    return {other: data for other, data in site.items() if other != name}


def damaged(site, name):
    """The site with one file of the right length and the wrong content."""
    return site | {name: site[name][:-1] + bytes([site[name][-1] ^ 1])}

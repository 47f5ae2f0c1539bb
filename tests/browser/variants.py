"""Other versions of the site, for tests of updates and of failures."""

from io import BytesIO
from zipfile import ZipFile

from frontier.cli.site.shell import INDEX, WORKER, shell_files


def rebuilt(site, changes):
    """The site as the build would have made it with these files changed."""
    files = {name: data for name, data in site.items() if name not in (INDEX, WORKER)} | changes
    return files | shell_files(files)


def next_version(site, mark="next"):
    """The site with other Python and one more script, which sets `window.release` to the mark."""
    package = BytesIO(site["frontier.zip"])
    with ZipFile(package, "a") as archive:
        archive.writestr("frontier/release.txt", mark)
    script = f"window.release = {mark!r};".encode()
    return rebuilt(site, {"frontier.zip": package.getvalue(), "static/js/release.js": script})


def with_browser_module(site, source):
    """The site with other Python in place of `frontier.ui.browser`."""
    package = BytesIO()
    with ZipFile(BytesIO(site["frontier.zip"])) as old, ZipFile(package, "w") as new:
        new.writestr("frontier/ui/browser.py", source)
        for name in old.namelist():
            if name != "frontier/ui/browser.pyc":
                new.writestr(name, old.read(name))
    return rebuilt(site, {"frontier.zip": package.getvalue()})


def without(site, name):
    return {other: data for other, data in site.items() if other != name}


def damaged(site, name):
    """The site with one file of the right length and the wrong content."""
    return site | {name: site[name][:-1] + bytes([site[name][-1] ^ 1])}

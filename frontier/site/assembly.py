"""Put the whole site together in memory."""

from pathlib import Path

from frontier.site import node
from frontier.site.archives import packed, squeezed
from frontier.site.files import read_tree
from frontier.site.libraries import libraries_zip
from frontier.site.licences import licences_text
from frontier.site.package import package_zip, with_generated_code
from frontier.site.runtime import runtime_files
from frontier.site.shell import PAGE, SOURCES, shell_files
from frontier.site.snapshot import snapshot_files
from frontier.site.stdlib import stdlib_zip

FROM_NPM = {
    "static/js/idiomorph.js": "idiomorph/dist/idiomorph.min.js",
    "static/decoder/zxing.js": "zxing-wasm/dist/iife/reader/index.js",
    "static/decoder/zxing.wasm": "zxing-wasm/dist/reader/zxing_reader.wasm",
    "static/fonts/oxanium.woff2": (
        "@fontsource-variable/oxanium/files/oxanium-latin-wght-normal.woff2"
    ),
}


def assemble(*, snapshot: bool = True) -> dict[str, bytes]:
    """Give every file of the site. Slow steps are run only if their input has changed."""
    node_modules = node.install(node.RUNTIME)
    libraries = libraries_zip()
    package = with_generated_code(package_zip(), libraries)
    files = {
        **runtime_files(node_modules),
        **{name: (node_modules / source).read_bytes() for name, source in FROM_NPM.items()},
        **static_files(PAGE / "static"),
        "pyscript.toml": (PAGE / "pyscript.toml").read_bytes(),
        "libraries.zip": packed(libraries),
        "frontier.zip.zst": squeezed(package),
        "licences.txt": licences_text(node_modules),
    }
    if snapshot:
        stdlib = stdlib_zip(node_modules / "pyodide")
        files |= snapshot_files(stdlib=stdlib, libraries=libraries, package=package)
    return files | shell_files(files)


def static_files(directory: Path) -> dict[str, bytes]:
    """Take `static/` as it stands, but with the stylesheets joined into one in name order."""
    tree = {f"static/{name}": content for name, content in read_tree(directory).items()}
    files = {name: content for name, content in tree.items() if name not in SOURCES}
    sheets = [files.pop(name) for name in sorted(files) if name.startswith("static/css/")]
    return files | {"static/css/app.css": b"\n".join(sheets)}

"""The pure Python libraries that the page imports, taken from where they are installed."""

from importlib import metadata

from frontier.site.bytecode import compiled_zip

DISTRIBUTIONS = ("attrs", "cattrs", "jinja2", "markupsafe", "segno", "typing-extensions")

LEFT_OUT = ("../", "cattr/", "cattrs/preconf/", "segno/cli.py")
"""Scripts, an old alias, and adapters for libraries that aren't shipped."""


def libraries_zip() -> bytes:
    """Zip the libraries apart from our own code, so that an update of ours stays small."""
    sources = {
        file.as_posix(): file.read_binary()
        for name in DISTRIBUTIONS
        for file in metadata.files(name) or ()
        if file.suffix == ".py" and not file.as_posix().startswith(LEFT_OUT)
    }
    return compiled_zip("libraries", sources, strip=True)

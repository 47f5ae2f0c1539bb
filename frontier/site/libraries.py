"""The pure Python libraries that the page imports, taken from where they are installed."""

from importlib import metadata

from frontier.site.bytecode import compiled_zip
from frontier.site.trimming import Edit, deferred, trimmed

DISTRIBUTIONS = ("attrs", "cattrs", "jinja2", "markupsafe", "segno", "typing-extensions")

LEFT_OUT = (
    "../",
    "cattr/",
    "cattrs/preconf/",
    "segno/cli.py",
    *(f"jinja2/{extra}.py" for extra in ("bccache", "ext", "meta", "nativetypes", "sandbox")),
)
"""Scripts, an old alias, adapters for libraries that aren't shipped, and Jinja's optional parts."""

EDITS = (
    # The page's templates are compiled already.
    Edit("jinja2/__init__.py", r"^from \.bccache import .*"),
    Edit("jinja2/environment.py", r"^from \.(lexer|parser) import", r"from jinja2.\1 import"),
    Edit("jinja2/environment.py", r"^from jinja2\.lexer import (Lexer|TokenStream)$"),
    *deferred("jinja2/environment.py", "jinja2.lexer", "get_lexer"),
    *deferred("jinja2/environment.py", "jinja2.parser", "Parser"),
    Edit("jinja2/utils.py", r"^_(http|email)_re = ", r"\g<0>lambda: "),
    Edit("jinja2/utils.py", r"_(http|email)_re(?=\.)", r"\g<0>()"),
    # cattrs uses only the core of attrs, and the codec has its own converter.
    Edit("attr/__init__.py", r"(?<=^from \. import )converters, .*", "exceptions, setters"),
    Edit("attr/__init__.py", r"^from \._version_info import .*"),
    Edit("attrs/__init__.py", r"^from \. import converters, .*"),
    Edit("attr/_compat.py", r"^import platform$"),
    Edit("attr/_compat.py", r"^PYPY = .*", "PYPY = False"),
    Edit("cattrs/__init__.py", r"^global_converter(.|\n)*"),
)
"""What spares every launch some imports: see `trimming.py`."""


def libraries_zip() -> bytes:
    """Zip the libraries apart from our own code, so that an update of ours stays small."""
    sources = {
        file.as_posix(): file.read_binary()
        for name in DISTRIBUTIONS
        for file in metadata.files(name) or ()
        if file.suffix == ".py" and not file.as_posix().startswith(LEFT_OUT)
    }
    return compiled_zip("libraries", trimmed(sources, EDITS), strip=True)

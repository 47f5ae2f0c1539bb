"""The Jinja environment that the build compiles templates with and the page renders them with."""

from collections.abc import MutableMapping
from functools import cache, lru_cache
from typing import Any

import jinja2
import markupsafe

from frontier.engine.text import isolated

COMPILED_TEMPLATES = "compiled_templates"
"""The directory beside this module into which the build writes each template as a module."""


@lru_cache(maxsize=1_024)
def _escaped(text: str) -> str:
    """Escape a text, once.

    In the browser MarkupSafe has no C to call on, and a screen says the same few things.
    """
    return markupsafe.escape(isolated(text))


def escape(value: object) -> str:
    """Make a value safe to show: as text, and with no say in the order of the words round it."""
    return value if isinstance(value, markupsafe.Markup) else _escaped(str(value))


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Give every template the environment's globals.

        No template has globals of its own, and a dict is quicker than Jinja's chain of two.
        """
        return self.globals


def environment(loader: jinja2.BaseLoader) -> jinja2.Environment:
    """Make an environment that escapes every value and refuses an undefined name."""
    return _Environment(
        loader=loader,
        autoescape=True,
        finalize=escape,
        auto_reload=False,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def source_loader() -> jinja2.BaseLoader:
    """Load templates from their HTML, which only a checkout or an installed package has."""
    return jinja2.PackageLoader("frontier", "ui")


@cache
def compiled_loader() -> jinja2.ModuleLoader:
    """Load templates as the build compiled them, which only the built site has."""
    package = __file__.rpartition("/")[0]
    return jinja2.ModuleLoader(f"{package}/{COMPILED_TEMPLATES}")

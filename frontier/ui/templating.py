"""The Jinja environment that the build compiles templates with and the page renders them with."""

import jinja2

COMPILED_TEMPLATES = "compiled_templates"
"""The directory beside this module into which the build writes each template as a module."""


def environment(loader: jinja2.BaseLoader) -> jinja2.Environment:
    """Make an environment that escapes every value and refuses an undefined name."""
    return jinja2.Environment(
        loader=loader,
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def source_loader() -> jinja2.BaseLoader:
    """Load templates from their HTML, which only a checkout or an installed package has."""
    return jinja2.PackageLoader("frontier.ui")


def compiled_loader() -> jinja2.BaseLoader:
    """Load templates as the build compiled them, which only the built site has."""
    package = __file__.rpartition("/")[0]
    return jinja2.ModuleLoader(f"{package}/{COMPILED_TEMPLATES}")

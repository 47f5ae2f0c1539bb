"""Our own package as the browser gets it: no command, and templates already compiled."""

from pathlib import Path

import jinja2

from frontier.cli.site.bytecode import compiled_zip
from frontier.cli.site.errors import SiteError
from frontier.cli.site.files import read_tree
from frontier.ui.templating import COMPILED_TEMPLATES, environment

PACKAGE = Path(__file__).parents[2]
TEMPLATES = "ui/templates/"
LEFT_OUT = ("__main__.py", "cli/", TEMPLATES)


def package_zip(package: Path = PACKAGE) -> bytes:
    """Zip the package for the page's `sys.path`."""
    files = {
        name: content
        for name, content in read_tree(package).items()
        if not name.startswith(LEFT_OUT)
    }
    files |= _compiled_templates(package / TEMPLATES)
    sources = {f"frontier/{name}": content for name, content in files.items()}
    return compiled_zip("frontier", sources, strip=False)


def _compiled_templates(directory: Path) -> dict[str, bytes]:
    """Translate each template into the module that `jinja2.ModuleLoader` will look for."""
    jinja = environment(jinja2.FileSystemLoader(directory))
    modules = {}
    for name, source in read_tree(directory).items():
        try:
            code = jinja.compile(source.decode(), name, name, raw=True, defer_init=True)
        except jinja2.TemplateSyntaxError as error:
            raise SiteError(f"template {name}, line {error.lineno}: {error.message}") from error
        module = jinja2.ModuleLoader.get_module_filename(name)
        modules[f"ui/{COMPILED_TEMPLATES}/{module}"] = code.encode()
    return modules

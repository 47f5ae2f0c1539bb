"""Our own package as the browser gets it: no command, and templates already compiled."""

import json
from importlib.metadata import version
from pathlib import Path

import jinja2

from frontier.campaign.core.state import new_id
from frontier.campaign.starfrontiers.fight.encounters import StartSampleAmbush
from frontier.campaign.starfrontiers.fight.turns import StartNextTurn
from frontier.campaign.starfrontiers.samples import LoadSamples
from frontier.campaign.storage.stored import StoredCampaign
from frontier.site.archives import contents, zipped
from frontier.site.bytecode import compiled_zip, in_pyodide
from frontier.site.cache import cached
from frontier.site.errors import SiteError
from frontier.site.files import fingerprint, read_tree
from frontier.site.typecheck.templates import find_faults
from frontier.ui.framework.precompiled import GENERATED_CODE
from frontier.ui.framework.templating import COMPILED_TEMPLATES, environment

PACKAGE = Path(__file__).parents[1]
LEFT_OUT = ("__main__.py", "cli/", "site/")


def package_zip(package: Path = PACKAGE) -> bytes:
    """Zip the package for the page's `sys.path`, unless these same files have been before."""

    def fill(directory: Path) -> None:
        (directory / "output").write_bytes(_checked_and_compiled(package))

    key = f"{fingerprint(read_tree(package))}-{version('jinja2')}"
    return (cached("package", key, fill) / "output").read_bytes()


def _checked_and_compiled(package: Path) -> bytes:
    files = {
        name: content
        for name, content in read_tree(package).items()
        if not (name.startswith(LEFT_OUT) or name.endswith(".html"))
    }
    files |= _compiled_templates(package / "ui")
    if faults := find_faults(jinja2.FileSystemLoader(package / "ui")):
        raise SiteError("\n".join(f"template {fault}" for fault in faults))
    sources = {f"frontier/{name}": content for name, content in files.items()}
    return compiled_zip("frontier", sources, strip=False)


def with_generated_code(package: bytes, libraries: bytes) -> bytes:
    """Add to the package's zip the code that a launch would otherwise have to compile."""
    generated = in_pyodide(
        "launch",
        "rehearse.py",
        {"frontier.zip": package, "libraries.zip": libraries},
        lambda: {"rows.json": json.dumps(sample_fight().rows.texts).encode()},
    )
    return zipped(contents(package) | {f"frontier/ui/framework/{GENERATED_CODE}": generated})


def sample_campaign() -> StoredCampaign:
    stored = StoredCampaign.new("Samples")
    stored.session.run(LoadSamples())
    return stored


def sample_fight() -> StoredCampaign:
    stored = StoredCampaign.new("Samples")
    stored.session.run(StartSampleAmbush(new_id()))
    stored.session.run(StartNextTurn())
    return stored


def _compiled_templates(directory: Path) -> dict[str, bytes]:
    """Translate each template into the module that `jinja2.ModuleLoader` will look for."""
    jinja = environment(jinja2.FileSystemLoader(directory))
    modules = {}
    for name in jinja.list_templates(["html"]):
        try:
            source = (directory / name).read_text(encoding="utf-8")
            code = jinja.compile(source, name, name, raw=True, defer_init=True)
        except jinja2.TemplateSyntaxError as error:
            raise SiteError(f"template {name}, line {error.lineno}: {error.message}") from error
        module = jinja2.ModuleLoader.get_module_filename(name)
        modules[f"ui/framework/{COMPILED_TEMPLATES}/{module}"] = code.encode()
    return modules

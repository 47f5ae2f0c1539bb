"""Turn the package into a static site, and write it to a directory or serve it."""

from frontier.cli.site.errors import SiteError
from frontier.cli.site.output import build
from frontier.cli.site.server import serve

__all__ = ["SiteError", "build", "serve"]

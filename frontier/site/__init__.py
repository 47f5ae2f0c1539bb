"""Turn the package into a static site, and write it to a directory or serve it."""

from frontier.site.errors import SiteError
from frontier.site.output import build
from frontier.site.server import serve

__all__ = ["SiteError", "build", "serve"]

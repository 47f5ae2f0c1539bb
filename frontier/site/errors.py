"""The one error that building or serving the site reports."""

from frontier.engine import InputError


class SiteError(InputError):
    """The site can't be built or served. The message is one line that names the cause."""

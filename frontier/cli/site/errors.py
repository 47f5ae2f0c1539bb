"""The one error that building or serving the site reports."""


class SiteError(Exception):
    """The site can't be built or served. The message is one line that names the cause."""

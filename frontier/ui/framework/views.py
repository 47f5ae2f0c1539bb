"""Views: all that a template is drawn from."""

from collections.abc import Callable
from typing import Any, ClassVar


class View:
    """A frozen dataclass whose fields are the only variables of its `TEMPLATE`.

    The build checks the template against the fields' types.
    """

    TEMPLATE: ClassVar[str]
    """Its path under `frontier/ui/`."""


Drawable = View | Callable[..., Any]
"""What a screen's function returns: its view, or another function to make the view in its place."""

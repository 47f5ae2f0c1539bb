"""The taps behind chips, steppers, switches and text fields."""

from frontier.engine.limits import Between
from frontier.ui.app import App
from frontier.ui.registry import handler


@handler
def enter(app: App, path: str, text: str) -> None:
    if message := app.forms.enter(path, text):
        app.platform.announce(message)


@handler
def choose(app: App, path: str, id: str) -> None:
    app.forms.assign(path, app.forms.field(path).shape.read(id))


@handler
def pick(app: App, path: str, id: str) -> None:
    """Choose in a dialog, which then closes."""
    choose(app, path, id)
    app.close()


@handler
def step(app: App, path: str, by: str) -> None:
    field = app.forms.field(path)
    value, limit = (field.value or 0) + int(by), field.shape.limit
    app.forms.assign(path, limit.clamp(value) if isinstance(limit, Between) else value)


@handler
def flip(app: App, path: str) -> None:
    app.forms.assign(path, not app.forms.field(path).value)


@handler
def toggle(app: App, path: str, id: str) -> None:
    app.forms.toggle(path, id)

"""The one module that talks to the browser."""

from js import document

from frontier.ui.templating import compiled_loader, environment


async def start() -> None:
    """Draw the first screen and tell the page that Python answers taps."""
    template = environment(compiled_loader()).get_template("app.html")
    document.getElementById("app").innerHTML = template.render(title="Frontier")
    document.documentElement.setAttribute("data-ready", "")

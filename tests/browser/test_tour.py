"""The tour leaves nothing out. Walked under CPython, it shows which views it draws."""

from dataclasses import replace
from importlib import import_module
from pkgutil import walk_packages

from frontier import ui
from frontier.ui.framework.renderer import Renderer
from frontier.ui.framework.views import View
from tests.browser.tour import STOPS, Spoil
from tests.campaign.database import finish
from tests.ui.driver import AppDriver


def every_view():
    for module in walk_packages(ui.__path__, "frontier.ui."):
        if module.name != "frontier.ui.framework.browser":
            import_module(module.name)
    return [view for view in View.__subclasses__() if view.__module__.startswith("frontier.")]


def take(driver, step):
    match step:
        case Spoil(row):
            driver.platform.campaigns["first"][row] = "{"
        case str() if step.startswith("#"):
            driver.page.close()
            driver.go(step)
        case str():
            driver.tap(step)
        case _:
            driver.do(*step)
    assert not driver.page.problem, step


def test_the_tour_stops_at_every_view(monkeypatch):
    on_show, seen = set(), set()

    def noting(method):
        def noted(renderer, *arguments):
            on_show.update(each.TEMPLATE for each in arguments if isinstance(each, View))
            return method(renderer, *arguments)

        return noted

    for name in ("draw", "part", "screen", "dialog"):
        monkeypatch.setattr(Renderer, name, noting(getattr(Renderer, name)))
    driver = AppDriver()
    tablet = replace(driver.platform.status(), wide=True)
    for stop in STOPS:
        for step in stop:
            on_show.clear()
            take(driver, step)
        with monkeypatch.context() as patch:
            patch.setattr(driver.platform, "status", lambda: tablet)
            finish(driver.app.draw())
        seen |= on_show
    assert {view.TEMPLATE for view in every_view()} - seen == set()

"""What is done while nobody taps changes nothing that anybody sees."""

from copy import deepcopy

import pytest

from frontier.ui.framework import warming
from frontier.ui.framework.renderer import Renderer
from tests.campaign.database import finish
from tests.ui.driver import AppDriver


async def exhaust(steps):
    async for _ in steps:
        pass


@pytest.mark.parametrize("fighting", [False, True])
def test_every_screen_is_drawn_unseen_and_nothing_changes(monkeypatch, fighting):
    driver = AppDriver(route="#/fight")
    if fighting:
        driver.do("fight.encounters.sample")
    before, drawn, draw = deepcopy(vars(driver.platform)), [], Renderer.screen
    monkeypatch.setattr(
        Renderer, "screen", lambda self, view: drawn.append(view.TEMPLATE) or draw(self, view)
    )
    finish(exhaust(warming.for_a_roll()))
    finish(exhaust(warming.for_the_screens(driver.app)))
    folders = " ".join(template.partition("/")[0] for template in drawn)
    assert folders == "roll party fight zones odds rules log settings"
    assert vars(driver.platform) == before
    assert str(driver.page.route) == "#/fight"
    assert not driver.jobs.busy

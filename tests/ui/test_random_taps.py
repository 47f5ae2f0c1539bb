"""Seeded random taps and typing on every screen: no traceback, and a reload loses nothing."""

from random import Random

import pytest

from frontier.campaign.exchange.backup import read_backup
from frontier.ui.framework.routes import Screen
from tests.campaign.database import finish
from tests.campaign.saves import backup_of
from tests.ui.driver import AppDriver
from tests.ui.monkey import pick_tap

TAPS = 220
SLICES_PER_TAP = 5
SCREENS = [f"#/{screen}" for screen in Screen]


@pytest.fixture(autouse=True)
def _replayable(monkeypatch):
    """Leave nothing to chance or the clock: neither new ids, nor when an estimate is drawn."""
    ids = Random(0)
    monkeypatch.setattr(
        "frontier.campaign.core.state.token_hex", lambda size: ids.randbytes(size).hex()
    )
    monkeypatch.setattr("frontier.ui.odds.simulation.SECONDS_BETWEEN_DRAWS", 0)


def wander(seed, home, taps=TAPS):
    rng, driver = Random(seed), AppDriver(seed=seed)
    if seed % 2:
        driver.do("party.screen.samples").do("fight.encounters.sample").do(
            "zones.camp.sample", "raiders"
        )
    driver.go(home)
    for _ in range(taps):
        if "<dialog" not in driver.front and rng.random() < 0.05:
            driver.go(rng.choice([home, home, *SCREENS]))
        driver.do(*pick_tap(driver, rng))
        for _ in range(SLICES_PER_TAP):
            finish(driver.app.work(0))  # Given no time, a job runs one slice.
        assert "<b>Zoë" not in driver.platform.html
    return driver


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("home", SCREENS)
def test_random_taps_give_no_traceback_and_lose_nothing(home, seed):
    driver = wander(seed + 2 * SCREENS.index(home), home)
    reloaded = AppDriver(driver.platform)
    assert reloaded.store.load_failure is None
    assert backup_of(reloaded.store.stored) == backup_of(driver.store.stored)
    restored = read_backup(backup_of(driver.store.stored))
    assert dict(restored.campaign.items()) == dict(driver.campaign.items())

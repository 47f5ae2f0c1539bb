"""Seeded random taps and typing on every screen: no traceback, and a reload loses nothing."""

import html
import json
import re
from random import Random

import pytest

from frontier.campaign.exchange.backup import read_backup
from frontier.ui.framework.routes import Screen
from tests.campaign.saves import backup_of
from tests.ui.driver import AppDriver, finish

TAPS = 220
SLICES_PER_TAP = 5
TYPED = (
    "",
    " ",
    "0",
    "00",
    "1",
    "7",
    "55",
    "−3",
    "999999",
    "D10",
    "2d10 + 3",
    "1d0",
    "<b>Zoë 🎲'\"",
    "5/9/-/20/30",
)
SCREENS = [f"#/{screen}" for screen in Screen]


@pytest.fixture(autouse=True)
def _replayable(monkeypatch):
    """Leave nothing to chance or the clock: neither new ids, nor when an estimate is drawn."""
    ids = Random(0)
    monkeypatch.setattr(
        "frontier.campaign.core.state.token_hex", lambda size: ids.randbytes(size).hex()
    )
    monkeypatch.setattr("frontier.ui.odds.screen.SECONDS_BETWEEN_DRAWS", 0)


def attributes(markup, pattern):
    return [html.unescape(found) for found in re.findall(pattern, markup)]


def pick_tap(driver, rng):
    """One thing that the page offers, as a handler's name and its arguments."""
    front = driver.front
    fields = attributes(front, r'<(?:input(?![^>]*type="file")|textarea)[^>]*data-do="([^"]*)"')
    selects = re.findall(r'<select[^>]*data-do="([^"]*)"(.*?)</select>', front, flags=re.DOTALL)
    links = attributes(
        front.partition('<nav id="tabs"')[0].partition("<main")[2], r'href="(#[^"]*)"'
    )
    taps = [tap for _, tap in driver.buttons()]
    kind = rng.random()
    if fields and kind < 0.12:
        return [*json.loads(rng.choice(fields)), rng.choice(TYPED)]
    if selects and kind < 0.2:
        tap, options = rng.choice(selects)
        return [
            *json.loads(html.unescape(tap)),
            rng.choice(attributes(options, r'value="([^"]*)"')),
        ]
    if links and kind < 0.3:
        return ["shell.navigation.arrive", rng.choice(links)]
    # Each handler is as likely as any other, or the many chips would drown the few verbs.
    name = rng.choice(sorted({tap[0] for tap in taps}))
    return rng.choice([tap for tap in taps if tap[0] == name])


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

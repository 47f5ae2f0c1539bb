"""The built site, and the settings of property tests. The smoke test loads this too.

Property tests run the same few examples each time; `--hypothesis-profile thorough` runs more.
"""

import gc

import pytest
from hypothesis import HealthCheck, settings

from frontier.site.assembly import assemble
from tests.browser.hosting import Host

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=100,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), derandomize=False, max_examples=5_000
)
settings.load_profile("quick")


def pytest_collection_finish():
    """Spare the garbage collector from walking every module and test again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def site():
    """Every file of the site by name, but for the snapshot, which only its own tests pay for.

    The build's cache has the workers share the work.
    """
    return assemble(snapshot=False)


@pytest.fixture
def server(site):
    host = Host()
    host.publish(site)
    yield host
    host.stop()

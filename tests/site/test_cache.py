"""The build's cache."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from frontier.site import SiteError
from frontier.site.cache import ENTRIES_KEPT, cached


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FRONTIER_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def fill(directory):
    (directory / "result").write_text("whole")


def test_builds_that_run_at_once_do_the_work_once():
    calls = []

    def counted(directory):
        calls.append(directory)
        fill(directory)

    with ThreadPoolExecutor(8) as pool:
        results = pool.map(lambda _: (cached("a", "k", counted) / "result").read_text(), range(8))
    assert list(results) == ["whole"] * 8
    assert len(calls) == 1


def test_interrupted_work_leaves_no_entry(cache):
    def interrupted(directory):
        (directory / "result").write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("a", "k", interrupted)
    assert list((cache / "a").iterdir()) == []
    assert (cached("a", "k", fill) / "result").read_text() == "whole"


def test_the_cache_stays_bounded(cache):
    for number in range(ENTRIES_KEPT + 5):
        newest = cached("a", str(number), fill)
    assert len(list((cache / "a").iterdir())) == ENTRIES_KEPT
    assert newest.exists()


def test_a_cache_that_cannot_be_written_names_the_setting(cache):
    cache.touch()
    with pytest.raises(SiteError, match="FRONTIER_CACHE"):
        cached("a", "k", fill)

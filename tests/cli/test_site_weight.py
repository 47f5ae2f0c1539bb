"""What the site costs to download, and what the build does to keep that and a launch small."""

import dataclasses
import subprocess
import sys

import frontier
from benchmarks import sizes
from frontier.cli.site.archives import contents, packed, zipped
from frontier.ui.precompiled import remembering
from tests.browser.variants import rebuilt


def test_a_first_visit_sends_at_most_7_megabytes(site):
    assert sizes.first_visit(site) <= 7_000_000


def test_an_update_of_our_package_sends_under_600_kilobytes(site):
    older = rebuilt(site, {"frontier.zip": b"older"})
    assert len(site["frontier.zip"]) * 0.99 < sizes.update(older, site) < 600_000


def test_a_packed_zip_holds_the_same_files():
    files = {"a.pyc": b"a" * 1000, "b/c.pyc": b""}
    assert contents(packed(zipped(files))) == files


def test_rehearsed_code_is_used_and_any_other_is_compiled_as_usual():
    compiled, before = {}, compile
    with remembering(compiled, learn=True):
        compile("hit = 1", "shot", "exec")
        compile("hit = 2", "shot", "exec")
    first, second = compiled
    with remembering({first: compiled[second]}):
        assert 2 in compile("hit = 1", "shot", "exec").co_consts
        assert 3 in compile("hit = 3", "shot", "exec").co_consts
    assert compile is before


def test_a_dataclass_made_from_rehearsed_code_keeps_its_own_defaults():
    compiled = {}
    with remembering(compiled, learn=True):
        dataclasses.make_dataclass("Shot", [("chance", int, 45)])
        learnt = dict(compiled)
        shot = dataclasses.make_dataclass("Shot", [("chance", int, 70)])
    assert learnt
    assert compiled == learnt
    assert shot().chance == 70


def test_importing_the_package_imports_none_of_its_modules():
    script = "import sys, frontier; print([m for m in sys.modules if m.startswith('frontier.')])"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_every_public_name_can_be_had_and_no_other():
    assert [name for name in frontier.__all__ if not hasattr(frontier, name)] == []
    assert not hasattr(frontier, "sathar")

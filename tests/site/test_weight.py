"""What the site costs to download."""

from benchmarks import sizes
from frontier.site.archives import contents, packed, squeezed, zipped
from tests.browser.variants import rebuilt


def test_a_first_visit_sends_at_most_7_megabytes(site):
    assert sizes.first_visit(site) <= 7_000_000


def test_an_update_of_our_package_sends_under_1_megabyte(site):
    older = rebuilt(site, {"frontier.zip.zst": b"older"})
    assert len(site["frontier.zip.zst"]) * 0.99 < sizes.update(older, site) < 1_000_000


def test_a_packed_or_squeezed_zip_holds_the_same_files():
    files = {"a.pyc": b"a" * 1000, "b/c.pyc": b""}
    assert contents(packed(zipped(files))) == contents(squeezed(zipped(files))) == files

"""Edits to the libraries and the standard library, which spare a launch some imports."""

import sys

import pytest

from frontier.site.errors import SiteError
from frontier.site.trimming import Edit, deferred, trimmed


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (b"import colorsys\ndef grey(): return colorsys.hsv_to_rgb(0, 0, 0.5)", ""),
        (
            b"from colorsys import hsv_to_rgb\ndef grey(): return hsv_to_rgb(0, 0, 0.5)",
            "hsv_to_rgb",
        ),
    ],
)
def test_a_deferred_import_happens_at_the_first_use(monkeypatch, source, name):
    monkeypatch.delitem(sys.modules, "colorsys", raising=False)
    module = {}
    exec(trimmed({"paint.py": source}, deferred("paint.py", "colorsys", name))["paint.py"], module)
    assert "colorsys" not in sys.modules
    assert module["grey"]() == (0.5, 0.5, 0.5)


@pytest.mark.parametrize("sources", [{"paint.py": b"import math"}, {}])
def test_an_edit_that_an_upgrade_has_outdated_stops_the_build(sources):
    with pytest.raises(SiteError, match=r"paint\.py is not as pinned"):
        trimmed(sources, [Edit("paint.py", "^import colorsys$")])

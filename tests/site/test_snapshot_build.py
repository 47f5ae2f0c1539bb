"""Making the snapshot of Python's memory."""

import pytest

from frontier.site import SiteError
from frontier.site.archives import contents, zipped
from frontier.site.bytecode import in_pyodide


def test_drawing_random_numbers_before_the_snapshot_is_taken_stops_the_build(site, tmp_path):
    script = tmp_path / "loaded_dice.py"
    script.write_text("from random import Random\nmain = Random")
    stdlib = zipped(contents(site["pyodide/python_stdlib.zip"]))
    zips = {"python_stdlib.zip": stdlib, "libraries.zip": b"", "frontier.zip": b""}
    with pytest.raises(SiteError, match="draws random numbers as it is imported"):
        in_pyodide("snapshot", str(script), zips, runner="snapshot.mjs")

"""What `import frontier` loads, and what it offers."""

import subprocess
import sys
from pathlib import Path

import frontier

CHECKOUT = Path(__file__).parents[1]


def test_importing_the_package_imports_none_of_its_modules():
    script = "import sys, frontier; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=CHECKOUT, text=True)
    assert [name for name in loaded.split() if name.startswith("frontier.")] == []
    assert "reference" not in loaded


def test_every_public_name_can_be_had_and_no_other():
    assert [name for name in frontier.__all__ if getattr(frontier, name, None) is None] == []
    assert not hasattr(frontier, "sathar")

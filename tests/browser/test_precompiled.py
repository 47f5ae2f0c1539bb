"""What spares a launch from compiling, on the browser's own Python and libraries."""

from tests.browser.lending import run_python

LEARN = """
import dataclasses
from frontier.campaign.storage.codec import prepare
from frontier.ui.framework.precompiled import remembering

compiled = {}
with remembering(compiled, learn=True):
    Shot = dataclasses.make_dataclass("Shot", [("chance", int)])
    by_dataclasses = len(compiled)
    prepare(Shot)
f"{by_dataclasses} {len(compiled) - by_dataclasses}"
"""


def test_the_code_that_dataclasses_and_cattrs_generate_is_still_caught(borrow_app):
    """One piece for the class, one to write it and one to read it."""
    assert run_python(borrow_app(), LEARN) == "1 2"

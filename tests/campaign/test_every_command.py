"""Every command undoes, redoes, survives a reload and reads back from a backup.

A new command is tested here with no more work, if one of the scenes gives it something to do.
"""

from contextlib import suppress
from random import Random

import pytest

from frontier.campaign.core.commands import all_commands
from frontier.campaign.exchange.backup import read_backup
from frontier.campaign.storage.recovery import open_rows
from frontier.engine import InputError
from tests.campaign.arbitrary import Arbitrary
from tests.campaign.saves import backup_of
from tests.campaign.scenes import scenes

EXAMPLES = 4
TRIES = 6_000


@pytest.fixture(autouse=True)
def _seeded_ids(monkeypatch):
    ids = Random(0)
    monkeypatch.setattr("frontier.campaign.core.state.token_hex", lambda n: ids.randbytes(n).hex())


@pytest.fixture(scope="module")
def stored_scenes():
    """The rows of each scene, and those opened. One that a command changes is opened afresh."""
    rows = scenes()
    return rows, [open_rows(each) for each in rows]


def records(stored):
    """All but the accounts, to which an undo adds a line, as it does to the journal."""
    return dict(stored.campaign.without("account").items())


def carried_out(kind, stored_scenes, rng):
    """Give each campaign that a random command of this kind has changed, and its records before."""
    rows, opened = stored_scenes
    values = [Arbitrary(stored.campaign, rng) for stored in opened]
    for _ in range(TRIES):
        at = rng.randrange(len(opened))
        stored, session = opened[at], opened[at].session
        before, session.rng = stored.campaign, rng
        with suppress(InputError):
            session.run(values[at].record(kind), real_dice=rng.random() < 0.3)
            while session.waiting:
                assert open_rows(stored.rows.texts).session.question.key == session.question.key
                assert read_backup(backup_of(stored)).session.question.key == session.question.key
                session.answer(lambda asked: asked.thrown(rng) or asked.picked(*asked.suggested))
        assert not session.waiting
        if session.history.news:
            opened[at] = open_rows(rows[at])
            yield stored, dict(before.without("account").items())
        else:
            assert (stored.campaign, stored.rows.unsaved) == (before, {}), "A refusal left a trace."


@pytest.mark.parametrize("name", sorted(all_commands()))
def test_it_undoes_and_survives_a_reload_and_a_backup(name, stored_scenes):
    changed = carried_out(all_commands()[name], stored_scenes, Random(name))
    examples = 0
    for examples, (stored, before) in enumerate(changed, start=1):
        after, entry = records(stored), stored.session.history.latest
        assert entry.kind == name
        assert records(read_backup(backup_of(stored))) == after

        reloaded = open_rows(stored.rows.texts)
        assert (records(reloaded), reloaded.session.history.latest) == (after, entry)
        reloaded.session.undo()
        assert records(reloaded) == records(open_rows(reloaded.rows.texts)) == before
        reloaded.session.redo()
        assert records(reloaded) == after
        if examples == EXAMPLES:
            break
    assert examples, "No scene gave this command anything to do."

"""Run the command in this process."""

import io
import shlex
from contextlib import redirect_stderr, redirect_stdout

from frontier.cli.main import main


def run(line):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            status = main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code
    return status, out.getvalue(), err.getvalue()


def output(line):
    """What a command that succeeds prints."""
    status, out, err = run(line)
    assert (status, err) == (0, "")
    return out


def refusal(line):
    """The one line with which a command is refused."""
    status, out, err = run(line)
    assert (status, out) == (2, "")
    assert len(err.splitlines()) == 1
    return err

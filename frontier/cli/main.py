"""The `frontier` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib import metadata

from frontier.cli import (
    attack,
    build,
    campaign,
    check,
    console,
    gear,
    odds,
    read,
    roll,
    serve,
    simulate,
    tables,
)
from frontier.cli.parser import Parser
from frontier.engine import InputError

COMMANDS = {
    "serve": serve,
    "build": build,
    "attack": attack,
    "check": check,
    "roll": roll,
    "odds": odds,
    "simulate": simulate,
    "tables": tables,
    "gear": gear,
    "read": read,
    "campaign": campaign,
}

CANNOT_WRITE = 1
BAD_ARGUMENTS = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    console.spell_out_what_cannot_be_encoded()
    try:
        try:
            options = _parser().parse_args(arguments)
            options.run(options)
        finally:
            console.flush()
    except InputError as error:
        console.complain(str(error))
        return BAD_ARGUMENTS
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        console.discard(sys.stdout)
        return PIPE_CLOSED
    except OSError as error:
        console.discard(sys.stdout)
        console.complain(str(error))
        return CANNOT_WRITE
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="frontier", description="A Star Frontiers table companion. An unofficial fan tool."
    )
    parser.add_argument("--version", action="version", version=f"frontier {_version()}")
    parser.add_commands(COMMANDS)
    return parser


def _version() -> str:
    try:
        return metadata.version("frontier")
    except metadata.PackageNotFoundError:
        return "(not installed)"

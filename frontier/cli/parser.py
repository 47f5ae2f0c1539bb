"""An argument parser that forgives what it can, and names the cause of what it can't."""

import argparse
import re
import sys
import textwrap
from collections.abc import Iterable, Mapping
from types import ModuleType
from typing import Any, NoReturn

from frontier.cli.values import chosen, suggestion
from frontier.engine import InputError


class _HelpFormatter(argparse.HelpFormatter):
    """Help that never breaks a line inside an id."""

    def _split_lines(self, text: str, width: int) -> list[str]:
        return textwrap.wrap(" ".join(text.split()), width, break_on_hyphens=False)

    def _fill_text(self, text: str, width: int, indent: str) -> str:
        paragraphs = (self._split_lines(part, width - len(indent)) for part in text.split("\n\n"))
        return textwrap.indent("\n\n".join(map("\n".join, paragraphs)), indent)


class Parser(argparse.ArgumentParser):
    """Reads a command's arguments, and raises `InputError` for a bad one.

    No flag can be abbreviated, so any can be added.
    """

    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, formatter_class=_HelpFormatter, **settings)
        self._commands: dict[str, str] = {}
        # So that -1,000, -1d5 and -(1d5+1) are values and not flags.
        self._negative_number_matcher = re.compile(r"-[-+(\[{ ]*[dD]?[0-9%]|-[(\[{]+$")

    def add_commands(self, commands: Mapping[str, ModuleType]) -> None:
        """Add subcommands, each a module with `configure(parser)` and `run(options)`.

        A module's docstring is its help. One that only holds further commands has no `run`.
        """
        subparsers = self.add_subparsers(title="commands", metavar="COMMAND", required=True)
        for name, module in commands.items():
            about = module.__doc__ or ""
            parser = subparsers.add_parser(name, help=about.partition("\n")[0], description=about)
            module.configure(parser)
            if hasattr(module, "run"):
                parser.set_defaults(run=module.run)
            self._commands[name] = name

    def parse_known_args(  # type: ignore[override]
        self, args: Iterable[str] | None = None, namespace: None = None
    ) -> tuple[argparse.Namespace, list[str]]:
        words = list(sys.argv[1:] if args is None else args)
        if not self._commands:
            self._check_flags(words)
        elif not words:
            self.error(f"Name a command: {', '.join(self._commands)}. See {self.prog} --help.")
        elif words[0].startswith("-"):
            self._check_flags(words[:1])
        else:
            words[0] = chosen("command", words[0], self._commands)
        return super().parse_known_args(words, namespace)

    def error(self, message: str) -> NoReturn:
        raise InputError(message.removeprefix("argument "))

    def _check_flags(self, words: Iterable[str]) -> None:
        """Refuse a misspelt flag, before a required one that then seems missing is blamed."""
        known = self._option_string_actions
        for word in words:
            if word == "--":
                return
            flag = word.partition("=")[0]
            is_flag = flag.startswith("--") and not self._negative_number_matcher.match(flag)
            if is_flag and flag not in known:
                hint = suggestion(flag.lower(), known, cutoff=0.7) or f"See {self.prog} --help."
                self.error(f"There is no option {flag[:40]} here. {hint}")

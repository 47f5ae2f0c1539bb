"""Checks what a control names: that it is a handler, and takes these arguments."""

from dataclasses import dataclass
from enum import Enum
from importlib.util import find_spec
from typing import Any, Literal, get_args

from frontier.engine import counted
from frontier.site.typecheck.hints import Hint, HintError, class_of, members, named, origin_of
from frontier.ui.framework import handlers
from frontier.ui.framework.services import supplier_of


@dataclass(frozen=True, slots=True)
class Reference:
    """A way from a template's `do`, through packages and a module, to a handler."""

    name: str = ""

    def step(self, step: str) -> "Reference":
        name = f"{self.name}.{step}".lstrip(".")
        if not (_is_module(name) or _is_handler(name)):
            raise HintError(f"there is no handler “{name}”")
        return Reference(name)

    def check_call(self, arguments: list[Hint], *, added: int) -> None:
        """Check a control's arguments, to which the page adds some, such as a field's text."""
        if not _is_handler(self.name):
            raise HintError(f"“{self.name}” is not a handler")
        signature = handlers.signature_of(handlers.find(self.name)[0])
        if not signature.required <= len(arguments) + added <= len(signature.arguments):
            raise HintError(
                f"{self.name} takes {counted(len(signature.arguments) - added, 'argument')}, "
                f"not {len(arguments)}"
            )
        for wanted, given in zip(signature.arguments, arguments, strict=False):
            if not all(_fits(member, wanted) for member in members(given)):
                raise HintError(f"{self.name} takes {named(wanted)}, not {named(given)}")
        for service in signature.services.values():
            try:
                supplier_of(service)
            except TypeError as error:
                raise HintError(f"{self.name}: {error}") from None


def check_literal(literal: Hint, compared: Hint) -> None:
    """Refuse a string that is compared with an enumeration, and is none of its members."""
    kinds = [class_of(member) for member in members(compared)]
    if kinds and all(issubclass(kind, Enum) for kind in kinds):
        for each in members(literal):
            if origin_of(each) is Literal and not _fits(each, compared):
                raise HintError(f"{named(compared)} has no member “{get_args(each)[0]}”")


def _fits(given: Hint, wanted: Hint) -> bool:
    for kind in map(class_of, members(wanted)):
        if issubclass(kind, Enum) and origin_of(given) is Literal:
            if get_args(given)[0] in list(kind):
                return True
        elif given is Any or issubclass(class_of(given), kind):
            return True
    return False


def _is_module(name: str) -> bool:
    try:
        return find_spec(f"{handlers.PACKAGE}.{name}") is not None
    except ModuleNotFoundError:
        return False


def _is_handler(name: str) -> bool:
    try:
        return "." in name and bool(handlers.find(name))
    except (KeyError, ModuleNotFoundError):
        return False

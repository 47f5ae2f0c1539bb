"""Merging two copies of a record three ways, against what they both came from.

Records are merged field by field, dicts by key, and lists by the identity of their entries, so a
new field needs no new code. There may be several `bases`, or none. Wherever they don't agree on
one value, nobody can say which copy changed, and any difference is a question.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass, replace
from enum import Enum, auto
from typing import Any, TypeVar, get_args, get_origin

from frontier.engine import Dice, Term
from frontier.engine.limits import Between

T = TypeVar("T")
Place = tuple[str, ...]
"""The way to a value: names of fields, keys of dicts and identities of entries."""


class Keep(Term):
    """An answer to a difference."""

    MINE = "mine", "Mine"
    THEIRS = "theirs", "Theirs"
    BOTH = "both", "Both"


class Changed(Enum):
    """Where a value was changed. What changed only in my copy simply stays."""

    THEIRS = auto()
    ALIKE = auto()
    DIFFERENTLY = auto()


@dataclass(frozen=True, slots=True)
class Divergence:
    """One value that their copy changed. None stands for an entry that is not there.

    `was` counts only if it is `known`. `both` is what the two changes come to together, if they
    can be added up. For an entry of a list, it is a tuple of the entries that take its place.
    """

    place: Place
    changed: Changed
    mine: Any
    theirs: Any
    was: Any = None
    known: bool = False
    both: Any = None

    @property
    def key(self) -> str:
        """The name that its answer goes by."""
        return "/".join(self.place)


@dataclass(frozen=True, slots=True)
class MergeRules:
    """What the types don't say about a record.

    `identities` tell apart the entries of types that have no `id`. Those of the `whole` types are
    never taken apart. Each group of fields in `together` is one value whenever its first field
    changes. `add_up` may give a difference another `both` than the sum of two numbers' changes.
    """

    identities: Mapping[type, Callable[[Any], str]] = field(default_factory=dict)
    whole: tuple[type, ...] = ()
    together: tuple[tuple[str, ...], ...] = ()
    add_up: Callable[[Divergence], Any] = lambda difference: difference.both

    def by_identity(self, entries: Sequence[Any]) -> dict[str, Any]:
        """Key the entries of a list. Two with one identity stay two, as a first and a second."""
        seen: Counter[str] = Counter()
        found = {}
        for entry in entries:
            identify = self.identities.get(type(entry))
            identity = identify(entry) if identify else getattr(entry, "id", None) or repr(entry)
            seen[identity] += 1
            found[f"{identity}#{seen[identity]}"] = entry
        return found


def merged(
    bases: Sequence[T],
    mine: T,
    theirs: T,
    rules: MergeRules,
    answer: Callable[[Divergence], Keep | None],
) -> tuple[T, list[Divergence]]:
    """Merge two copies, and list the differences. A question with no `answer` keeps mine."""
    merger = _Merger(rules, answer)
    return merger.value((), type(mine), bases, mine, theirs), merger.differences


class _Merger:
    def __init__(self, rules: MergeRules, answer: Callable[[Divergence], Keep | None]) -> None:
        self.rules, self.answer = rules, answer
        self.differences: list[Divergence] = []

    def value(self, place: Place, hint: Any, bases: Sequence[Any], mine: Any, theirs: Any) -> Any:
        if all(base == theirs for base in bases or [mine]):
            return mine
        if mine is None and theirs is None and any(base != bases[0] for base in bases):
            return None  # Neither has it, and there is no saying what it was.
        copies = (*bases, mine, theirs)
        if all(type(each) is type(mine) for each in copies):
            if isinstance(mine, dict):
                return self._dict(place, get_args(hint)[-1], bases, mine, theirs)
            if isinstance(mine, tuple) and all(is_dataclass(e) for each in copies for e in each):
                return self._list(place, bases, mine, theirs)
            if is_dataclass(mine) and not isinstance(mine, (Dice, *self.rules.whole)):
                return self._record(place, bases, mine, theirs)
        return self._settle(place, hint, bases, mine, theirs)

    def _record(self, place: Place, bases: Sequence[Any], mine: Any, theirs: Any) -> Any:
        hints = {each.name: each.type for each in fields(mine)}
        values: dict[str, Any] = {}
        copies = (*bases, mine, theirs)
        for group in self.rules.together:
            if group[0] in hints and any(
                getattr(each, group[0]) != getattr(mine, group[0]) for each in copies
            ):
                *was, ours, other = (tuple(getattr(c, name) for name in group) for c in copies)
                kept = self.value((*place, group[0]), None, was, ours, other)
                values.update(zip(group, kept, strict=True))
        for name, hint in hints.items():
            if name not in values:
                *was, ours, other = [getattr(each, name) for each in copies]
                values[name] = self.value((*place, name), hint, was, ours, other)
        return replace(mine, **values)

    def _dict(
        self, place: Place, hint: Any, bases: Sequence[Any], mine: Any, theirs: Any
    ) -> dict[Any, Any]:
        values = {}
        for key in _ordered_keys(bases, mine, theirs):
            was = [base.get(key) for base in bases]
            values[key] = self.value((*place, str(key)), hint, was, mine.get(key), theirs.get(key))
        return {key: value for key, value in values.items() if value is not None}

    def _list(self, place: Place, bases: Sequence[Any], mine: Any, theirs: Any) -> tuple[Any, ...]:
        *was, ours, other = map(self.rules.by_identity, (*bases, mine, theirs))
        kept = self._dict(place, None, was, ours, other).values()
        return tuple(e for each in kept for e in (each if isinstance(each, tuple) else (each,)))

    def _settle(self, place: Place, hint: Any, bases: Sequence[Any], mine: Any, theirs: Any) -> Any:
        known = bool(bases) and all(base == bases[0] for base in bases)
        was = bases[0] if known else None
        if known and mine == was:
            self.differences.append(Divergence(place, Changed.THEIRS, mine, theirs, was, known))
            return theirs
        changed = Changed.ALIKE if mine == theirs else Changed.DIFFERENTLY
        both = _sum(hint, was, mine, theirs)
        difference = Divergence(place, changed, mine, theirs, was, known, both)
        difference = replace(difference, both=self.rules.add_up(difference))
        self.differences.append(difference)
        answer = self.answer(difference)
        if answer is Keep.BOTH and difference.both is not None:
            return difference.both
        return theirs if answer is Keep.THEIRS else mine


def _ordered_keys(bases: Sequence[Any], mine: Any, theirs: Any) -> list[Any]:
    """List the keys of all the copies: in their order, unless only I have rearranged mine."""
    base = bases[0] if bases else {}

    def rearranged(copy: Any) -> bool:
        return [key for key in copy if key in base] != [key for key in base if key in copy]

    first = mine if rearranged(mine) and not rearranged(theirs) else theirs
    return list({**first, **mine, **theirs, **base})


def _sum(hint: Any, was: Any, mine: Any, theirs: Any) -> int | None:
    """Make both changes to a number, as far as its type's limits allow."""
    if not all(type(each) is int for each in (was, mine, theirs)):
        return None
    total: int = mine + theirs - was
    return limit.clamp(total) if (limit := _limit_in(hint)) else total


def _limit_in(hint: Any) -> Between | None:
    if isinstance(hint, Between):
        return hint
    return next(filter(None, map(_limit_in, get_args(hint))), None) if get_origin(hint) else None

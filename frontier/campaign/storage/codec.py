"""Records to JSON and back. Reading is strict, and an error names the field at fault."""

import json
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache, lru_cache, partial
from pkgutil import resolve_name
from types import UnionType
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

import cattrs
from cattrs.cols import homogenous_tuple_structure_factory, mapping_structure_factory
from cattrs.gen import make_dict_unstructure_fn
from cattrs.v import format_exception

from frontier.campaign.catalogue import ROW_EFFECT_READER
from frontier.campaign.core.journal import OmitsEmpty
from frontier.engine import Dice, InputError, Term
from frontier.engine.limits import Between
from frontier.engine.tables import RowEffect

T = TypeVar("T")
Json = Any
Hook = Callable[[Json, Any], Any]

_ANY_NUMBER = Between(-(10**15), 10**15)
"""For a field with no limit of its own. JavaScript's JSON keeps these exact."""

_COMPACT = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)


class FieldError(InputError):
    """Data that doesn't fit its record. `path` leads to the field, such as `wounds[0].turns`."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__(f"{path or 'The data'}: {problem}")
        self.path = path
        self.problem = problem


def to_data(record: object) -> Json:
    return _converter.unstructure(record)


def from_data(data: Json, kind: type[T], where: str = "") -> T:
    """Build a record. `where` is its place in the file, for the message if it is wrong."""
    try:
        return _converter.structure(data, kind)
    except (ValueError, cattrs.BaseValidationError) as error:
        fault = cattrs.transform_error(error, where, _explain)[0]
        problem, _, path = fault.rpartition(" @ ")
        raise FieldError(path.strip("."), problem) from None


def prepare(kind: type) -> None:
    """Generate the code that writes and reads a record, which its first use would wait for."""
    _converter.get_unstructure_hook(kind)
    _converter.get_structure_hook(kind)


def dump(data: Json) -> str:
    return _COMPACT.encode(data)


def encode(record: object) -> str:
    return dump(to_data(record))


def decode(text: str, kind: type[T], where: str = "") -> T:
    return from_data(load(text, where), kind, where)


def load(text: str, where: str) -> Json:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise InputError(f"{where}: is not readable") from None


def deflated(data: Json, level: int = 1) -> str:
    """Write data compressed, for a row that repeats itself and that nobody mends by hand."""
    return b2a_base64(
        zlib.compress(dump(data).encode(errors="replace"), level), newline=False
    ).decode()


def inflated(text: str, where: str) -> Json:
    try:
        return load(zlib.decompress(a2b_base64(text)).decode(), where)
    except (ValueError, zlib.error):
        raise InputError(f"{where}: is not readable") from None


def _explain(error: BaseException, kind: type | None) -> str:
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, cattrs.ForbiddenExtraKeysError):
        return f"has an unknown field “{min(map(str, error.extra_fields))[:40]}”"
    return "is missing" if isinstance(error, KeyError) else format_exception(error, kind)


def _number_within(limit: Between) -> Hook:
    """Read a whole number strictly. cattrs would coerce, and so read 4.7 as 4."""

    def structure(value: Json, _: object) -> int:
        if type(value) is not int:
            raise InputError("must be a whole number")
        return limit.check(value)

    return structure


def _flag(value: Json, _: object) -> bool:
    """Read a flag strictly. cattrs would coerce, and so read "false" as true."""
    if not isinstance(value, bool):
        raise InputError("must be true or false")
    return value


def _text(value: Json, _: object) -> str:
    if not isinstance(value, str):
        raise InputError("must be text")
    # Half of an emoji, cut off by a length limit somewhere, could never be written to a file.
    return value.encode(errors="replace").decode()


def _term(value: Json, kind: type[Term]) -> Term:
    try:
        return kind(value)
    except ValueError:
        raise InputError(f"must be one of: {', '.join(kind)}") from None


def _limited(kind: Any, converter: cattrs.BaseConverter) -> Hook:
    inner, limit = get_args(kind)
    if isinstance(limit, Between):
        return _number_within(limit)
    hook = converter.get_structure_hook(inner)

    def structure(value: Json, _: object) -> Json:
        if isinstance(value, (str, list, tuple)):
            limit.check(len(value))
        return hook(value, inner)

    return structure


def _shaped(shape: Any, expected: str, make: Callable[[Any], Hook]) -> Callable[[Any], Hook]:
    """Check a value's shape first. cattrs would take any iterable for a list, or a record."""

    def factory(kind: Any) -> Hook:
        hook = make(kind)

        def structure(value: Json, _: object) -> Json:
            if not isinstance(value, shape):
                raise InputError(f"must be {expected}")
            return hook(value, kind)

        return structure

    return factory


_parse_dice = lru_cache(maxsize=64)(Dice.parse)


def _dice(value: Json, _: object) -> Dice:
    return _parse_dice(_text(value, str))


@lru_cache(maxsize=256)
def _parse_effect(text: str) -> RowEffect:
    effect: RowEffect = resolve_name(ROW_EFFECT_READER)(text)
    return effect


def _row_effect(value: Json, _: object) -> RowEffect:
    return _parse_effect(_text(value, str))


def _is_stock_or_own(kind: object) -> bool:
    """Whether this is `SomeTerm | SomeRecord`: one of the book's, or one of the table's own."""
    members = get_args(kind) if get_origin(kind) is UnionType else ()
    return len(members) == 2 and isinstance(members[0], type(Term)) and is_dataclass(members[1])


def _stock_or_own(value: Json, kind: Any) -> object:
    stock, own = get_args(kind)
    return _converter.structure(value, own if isinstance(value, dict) else stock)


def _is_list(kind: object) -> bool:
    return get_origin(kind) is tuple and get_args(kind)[-1] is ...


def _is_mapping(kind: object) -> bool:
    return get_origin(kind) is dict


def _is_limited(kind: object) -> bool:
    return get_origin(kind) is Annotated


def _omits_empty(kind: type) -> bool:
    """Say whether a record leaves out its empty fields. No other default may ever be left out."""
    if not issubclass(kind, OmitsEmpty):
        return False
    for field in fields(cast(Any, kind)):
        default = field.default if field.default_factory is MISSING else field.default_factory()
        if default is not MISSING and default:
            raise TypeError(f"{kind.__name__}.{field.name} must have an empty default, or none.")
    return True


def _make_converter() -> cattrs.Converter:
    converter = cattrs.Converter(forbid_extra_keys=True)
    converter.register_structure_hook(int, _number_within(_ANY_NUMBER))
    converter.register_structure_hook(bool, _flag)
    converter.register_structure_hook(str, _text)
    converter.register_structure_hook(Term, _term)
    converter.register_unstructure_hook(Term, str)
    converter.register_structure_hook_func(_is_stock_or_own, _stock_or_own)
    converter.register_structure_hook(Dice, _dice)
    converter.register_unstructure_hook(Dice, str)
    converter.register_structure_hook(RowEffect, _row_effect)
    converter.register_unstructure_hook(RowEffect, str)

    add = converter.register_structure_hook_factory
    # cattrs would generate a record's code anew at each place where it occurs, hence the caches.
    add(is_dataclass, _shaped(dict, "an object", cache(converter.gen_structure_attrs_fromdict)))
    list_hook = partial(homogenous_tuple_structure_factory, converter=converter)
    add(_is_list, _shaped(list | tuple, "a list", list_hook))
    mapping_hook = partial(mapping_structure_factory, converter=converter)
    add(_is_mapping, _shaped(dict, "an object", mapping_hook))
    add(_is_limited, lambda kind: _limited(kind, converter))

    @cache
    def writer(kind: type) -> Callable[[Any], Json]:
        return make_dict_unstructure_fn(kind, converter, _cattrs_omit_if_default=_omits_empty(kind))

    converter.register_unstructure_hook_factory(is_dataclass, writer)
    return converter


_converter = _make_converter()

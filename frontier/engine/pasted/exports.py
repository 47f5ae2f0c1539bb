"""Tables as Foundry and Roll20 export them, and as `frontier read table --json` writes them."""

import html
import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from frontier.engine.dice import Dice
from frontier.engine.errors import InputError
from frontier.engine.pasted.layout import (
    Layout,
    PastedRow,
    TextLine,
    check_count,
    refusal,
    weight_in,
    weighted,
)
from frontier.engine.pasted.spans import Span, span_in
from frontier.engine.text import quoted

_LISTS = ("results", "rows", "entries", "items", "tableitems")
_TAG = re.compile(r"</?([a-z][a-z0-9]*)\b[^<>]*>", re.IGNORECASE)
_BREAKS = ("p", "br", "li", "div", "tr", "td")
_FOUNDRY_LINK = re.compile(r"[@&][A-Za-z]{1,20}\[([^\[\]]*)\](?:\{([^{}]*)\})?")


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*(?:(\[\s*)?\{\s*("|\}|$)|\[\s*")', text))


def read_json(text: str) -> Layout:
    """Read an object with a list of results, each with a range or a weight."""
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"Line {error.lineno}: the JSON is damaged or cut off here.") from None
    except (ValueError, RecursionError):
        raise InputError("The JSON is nested too deeply, or has too long a number.") from None
    if isinstance(data, list):
        data = _only_table(data)
    data = data["table"] if isinstance(data.get("table"), dict) else data
    results = next((data[key] for key in _LISTS if key in data), None)
    results = list(results.values()) if isinstance(results, dict) else results
    if not isinstance(results, list) or not results:
        raise InputError("This JSON is no table: it has no list of results.")
    check_count(len(results))
    rows, dice = _json_rows(results)
    if formula := str(data.get("formula") or data.get("dice") or "").strip():
        try:
            dice = Dice.parse(formula)
        except InputError as error:
            raise InputError(f"The table's formula, “{formula[:40]}”: {error}") from None
    return Layout(rows, [_plain(data.get("name") or data.get("title"))], dice=dice)


def _only_table(items: list[Any]) -> dict[str, Any]:
    """Take a list for one of tables, or else for one table's results."""
    first: dict[str, Any] = items[0] if isinstance(items[0], dict) else {}
    if first.keys().isdisjoint((*_LISTS, "table")):
        return {"results": items}
    if len(items) > 1:
        raise InputError(f"This holds {len(items):,} tables. Bring them in one at a time.")
    return first


def _json_rows(results: list[Any]) -> tuple[list[PastedRow], Dice | None]:
    items = {
        f"Result {number}": result if isinstance(result, dict) else {"text": result}
        for number, result in enumerate(results, start=1)
    }
    if all(item.keys().isdisjoint(("range", "roll", "low", "min")) for item in items.values()):
        return weighted([(at, _weight(at, item), _words(at, item)) for at, item in items.items()])
    rows = [PastedRow(at, _range(at, item), _words(at, item)) for at, item in items.items()]
    from_one, highest = any(row.span.low == 1 for row in rows), max(row.span.high for row in rows)
    return rows, Dice(1, highest) if from_one and 2 <= highest <= 1_000 else None


def _weight(place: str, item: dict[str, Any]) -> int:
    """Read a result's weight. Without one it is 1, unless another number may be meant for it."""
    numbers = [key for key in item if type(item[key]) in (int, float) and key not in ("id", "type")]
    if numbers and "weight" not in item:
        raise InputError(f"{place}: is {quoted(numbers[0])} its weight? Call it weight or range.")
    return weight_in(place, item.get("weight", 1))


def _range(place: str, item: dict[str, Any]) -> Span:
    ends = [item.get("low", item.get("min")), item.get("high", item.get("max"))]
    match item.get("range", item.get("roll", ends)):
        case [low, high] if span := span_in(f"{low}-{high}"):
            return span
        case str() | int() as text if span := span_in(str(text)):
            return span
    raise InputError(f"{place}: its range is not two whole numbers.")


def _words(place: str, item: dict[str, Any]) -> str:
    """Join a result's name and description. Old versions of Foundry have one `text` for both."""
    parts = [_plain(item.get(key)) for key in ("name", "text", "description")]
    words = ": ".join(dict.fromkeys(filter(None, parts)))
    effects = item.get("effects")
    if not effects:
        return words
    effects = effects if isinstance(effects, list) else [effects]
    if not all(isinstance(each, str) for each in effects):
        raise InputError(f"{place}: its effects are not texts, such as “x2”.")
    return f"{words} [{_plain(', '.join(effects))}]"


def _plain(value: object) -> str:
    """Take the markup off a text: HTML, and Foundry's links to its documents."""
    text = str(value) if isinstance(value, str | int) else ""
    text = _TAG.sub(lambda tag: " " * (tag[1].lower() in _BREAKS), text)
    text = _FOUNDRY_LINK.sub(lambda link: link[2] or link[1], html.unescape(text))
    return " ".join(text.encode(errors="replace").decode().split())


def looks_like_roll20(lines: Sequence[TextLine]) -> bool:
    return any(line.text.lower().startswith("!import-table") for line in lines)


def read_roll20(lines: Sequence[TextLine]) -> Layout:
    """Read the chat commands of Roll20's TableExport: a name, a weight and a picture an item."""
    title, items, left_out = "", [], []
    for line in _commands(lines):
        command, *parts = (_unescaped(part) for part in re.split(r"\s--", line.text))
        if not command.lower().startswith("!import-table"):
            if parts:
                raise refusal(line, "this is only a part of a command. Put each on one line.")
            left_out.append(line.text)
            continue
        if not parts or (command.lower().endswith("item") and len(parts) < 2):
            raise refusal(line, "this command is cut short.")
        if title and parts[0].casefold() != title.casefold():
            raise refusal(line, "a second table begins here. Bring them in one at a time.")
        title = parts[0]
        if command.lower().endswith("item"):
            place, weight = line.place, parts[2:3]
            items.append((place, weight_in(place, "".join(weight) or 1), parts[1]))
    check_count(len(items))
    rows, dice = weighted(items)
    return Layout(rows, [title], left_out, dice)


def _commands(lines: Sequence[TextLine]) -> Iterator[TextLine]:
    """Part the commands that a chat window has run together."""
    for line in lines:
        for text in filter(None, re.split(" (?=!import-table)", line.text)):
            yield line._replace(text=text)


def _unescaped(part: str) -> str:
    """Undo TableExport's `<%%91%%>`, which stands for the character with that code."""
    return re.sub(r"<%%([0-9]{2,4})%%>", lambda code: chr(int(code[1])), part).strip()

"""JSON from outside: a file that may have passed through an editor, a mail program or Windows."""

import json
import re
from collections import Counter
from itertools import accumulate

from frontier.campaign.exchange.mail import mended_lines
from frontier.campaign.storage.codec import Json
from frontier.campaign.storage.sizes import MAX_FILE
from frontier.engine import InputError

MAX_BYTES = MAX_FILE
MAX_NESTING = 32

_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"?', flags=re.DOTALL)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"The file is larger than the limit of {MAX_BYTES // 10**6} MB.")


def to_text(content: bytes) -> str:
    check_size(len(content))
    try:
        return content.decode(json.detect_encoding(content))
    except (UnicodeDecodeError, LookupError):  # The page lacks the codec that a photo suggests.
        raise InputError("The file is not Unicode text. Save it as UTF-8.") from None


def read_json(text: str) -> Json:
    """Read the first object in a text, whatever greeting or signature stands around it."""
    check_size(len(text))
    start = text.find("{")
    if start < 0:
        raise InputError("This is not a Frontier backup: it holds no JSON.")
    first_line = text.count("\n", 0, start) + 1
    lines = mended_lines(text[start:])
    joined = " ".join(lines)
    brackets = re.sub(r"[^\[\]{}]+", "", _STRING.sub("", joined))
    if any(depth > MAX_NESTING for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
        raise InputError(f"The file is nested deeper than the limit of {MAX_NESTING} levels.")
    try:
        data, end = _decoder.raw_decode(joined)
    except json.JSONDecodeError as error:
        ends = accumulate(len(line) + 1 for line in lines)
        line = first_line + sum(end <= error.pos for end in ends)
        raise InputError(f"The file is damaged or cut off at line {line}: {error.msg}.") from None
    except InputError:
        raise
    except ValueError:
        raise InputError("The file holds a number that is far too long.") from None
    if '"app"' in joined[end:]:
        raise InputError("This holds more than one backup. Import them one at a time.")
    return data


def _object(pairs: list[tuple[str, Json]]) -> dict[str, Json]:
    """Refuse a field that is there twice. JSON would let the later win, without a word."""
    data = dict(pairs)
    if len(data) < len(pairs):
        [(twice, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise InputError(f"The field “{twice[:100]}” is there twice. Remove one of them.")
    return data


def _fraction(text: str) -> int | float:
    """Read a number with a point. Some tools write 45 as 45.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


_decoder = json.JSONDecoder(object_pairs_hook=_object, parse_float=_fraction)

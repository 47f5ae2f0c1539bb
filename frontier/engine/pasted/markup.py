"""Taking off what a page, an editor or a keyboard has put round a table's text."""

import html
import re
import unicodedata

from frontier.engine.errors import InputError
from frontier.engine.pasted.layout import TextLine

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\ud800-\udfff]"
)
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_OTHER_FORMS = re.compile("[\ufb00-\ufb06\uff0b\uff0d\uff10-\uff19\uff3b\uff3d]")
"""A PDF's ligatures, and the wide digits, signs and brackets of an East Asian keyboard."""
_ENTITY = re.compile(r"&(?:[a-z]{2,8}|#[0-9]{2,5}|#x[0-9a-f]{2,4});", re.IGNORECASE)
_ESCAPED = re.compile(r"\\([-+.*_#()\[\]])")
_PAGE_SOURCE = re.compile(r"<(?:table|tr|ol|ul|li)(?: [^<>]{0,200})?>", re.IGNORECASE)
_FENCE = re.compile(r"^ {0,3}```\w{0,20} {0,3}$", re.MULTILINE)
_ORNAMENT = re.compile(r"[-=_*~+|,; ]*")
_MOST_LINES = 20_000


def visible(text: str) -> str:
    """Keep what can be seen, with one kind of line end and no fence round it."""
    text = _FENCE.sub("", _INVISIBLE.sub("", _LINE_END.sub("\n", text)))
    return _OTHER_FORMS.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)


def unmarked(text: str) -> str:
    """Take off Markdown's bold type, escapes and entities. Each line keeps its number."""
    if len(tags := list(_PAGE_SOURCE.finditer(text))) > 1:
        line = text.count("\n", 0, tags[0].start()) + 1
        raise InputError(f"Line {line}: this is a web page's source. Copy from the page itself.")
    text = re.sub("<br ?/?>", " ", _ESCAPED.sub(r"\1", text.replace("**", "")))
    return _ENTITY.sub(lambda found: visible(html.unescape(found[0])).replace("\n", " "), text)


def lines_of(text: str) -> list[TextLine]:
    if text.count("\n") > _MOST_LINES:
        raise InputError(f"A table's text can have at most {_MOST_LINES:,} lines.")
    return [
        TextLine(number, _even(line), len(line) - len(line.lstrip()) + line.startswith("\t"))
        for number, line in enumerate(text.split("\n"), start=1)
    ]


def _even(line: str) -> str:
    """Even out a line's spaces. One that only rules off the others is empty."""
    line = " ".join(line.split())
    return "" if not line or _ORNAMENT.fullmatch(line) else line.strip("| ")

"""Taking off what a PDF, a web page or an editor has put round a stat block."""

import html
import re

from frontier.engine.pasted.markup import visible

PAGE_NUMBER = re.compile(
    r"(?:page |p\. ?|[-–—] ?)?[0-9]{1,3}(?: of [0-9]{1,3}| ?[-–—])?", re.IGNORECASE
)

_HYPHENATED = re.compile(
    r"(?<=[a-z])[-\u2010] ?\n ?(?=[a-z]{2})|(?<=[A-Z]{2})[-\u2010] ?\n ?(?=[A-Z]{2,}:)"
)
_TAG = re.compile(r"\[/?[biu]\]|</?(?:b|i|u|em|strong)>|\*\*|__|`", re.IGNORECASE)
_EMPHASIS = re.compile(r"(?<![\w*])([*_])(\w[^*_\n]{0,80})\1(?![\w*])")
_ENTITY = re.compile(r"&(?:[a-z]{2,6}[0-9]{0,2}|#[0-9]{2,5});")
_BULLET = re.compile(r"^(?:[•·▪◦●■\uf0b7>]|#{1,6} |[-*–] (?=[^\W\d]|[0-9]+ \w))+ ?")
_RULE = re.compile(r"[-=_*~+|: \t]{3,}")
_GAP = re.compile(r"\s{2,}")
_LEADER = re.compile(r"(?<=[A-Za-z])\.{4,}")


def tidy_lines(text: str) -> list[str]:
    """Split a paste into plain lines, with a tab wherever it has a gap between columns."""
    text = visible(re.sub("\u00ad\r?\n", "", text))
    text = _ENTITY.sub(lambda found: visible(html.unescape(found[0])), text)
    text = _EMPHASIS.sub(r"\2", _TAG.sub("", re.sub("<br ?/?>", "\n", text)))
    text = _LEADER.sub(": ", _HYPHENATED.sub("", text))
    return [_tidy(line) for line in text.split("\n")]


def _tidy(line: str) -> str:
    line = line.strip()
    if _RULE.fullmatch(line):
        return ""
    cells = re.split(r"[|\t]", line.strip("|"))
    if len(cells) == 1:
        cells = _GAP.split(cells[0])
    return _BULLET.sub("", "\t".join(" ".join(cell.split()) for cell in cells)).strip()


def one_line(text: str) -> str:
    return " ".join(text.split())


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """Split a list at a pattern, but not within an item's brackets."""
    parts, start = [], 0
    for found in re.finditer(rf"\([^()]{{0,200}}\)|({separator})", text, re.IGNORECASE):
        if found[1]:
            parts.append(text[start : found.start()])
            start = found.end()
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]

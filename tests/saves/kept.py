"""Saves that a release wrote. They are never edited or made again."""

import json
from pathlib import Path

FORMAT_1 = Path(__file__).parent / "format-1"

BACKUP = (FORMAT_1 / "backup.json").read_text(encoding="utf-8")
FIGHTS = (FORMAT_1 / "fights.json").read_text(encoding="utf-8")
RESCUE = (FORMAT_1 / "rows.json").read_text(encoding="utf-8")
ROWS = json.loads(RESCUE)["rows"]
LINK = (FORMAT_1 / "link.txt").read_text(encoding="utf-8").strip()
CODE = LINK.rpartition("/")[2]

ROLLS = {
    json.loads(line)["pending"]["kind"]: line
    for line in (FORMAT_1 / "rolls.jsonl").read_text(encoding="utf-8").splitlines()
}
"""A backup for each kind of roll, made while it waited."""
REOPENED = (FORMAT_1 / "reopened.json").read_text(encoding="utf-8")
ODD = (FORMAT_1 / "odd.json").read_text(encoding="utf-8")
COMPARISONS = {
    name: route.rpartition("/")[2]
    for name, route in json.loads((FORMAT_1 / "comparisons.json").read_bytes()).items()
}

"""Saves that a release wrote, made by playing in a browser. They are never edited or made again."""

import json
from pathlib import Path

FORMAT_1 = Path(__file__).parent / "format-1"

BACKUP = (FORMAT_1 / "backup.json").read_text(encoding="utf-8")
FIGHTS = (FORMAT_1 / "fights.json").read_text(encoding="utf-8")
RESCUE = (FORMAT_1 / "rows.json").read_text(encoding="utf-8")
ROWS = json.loads(RESCUE)["rows"]
LINK = (FORMAT_1 / "link.txt").read_text(encoding="utf-8").strip()
CODE = LINK.rpartition("/")[2]

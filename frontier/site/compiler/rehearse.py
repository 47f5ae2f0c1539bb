"""Launch the app inside Pyodide, and keep the code that libraries generate meanwhile."""

import json
import marshal
import sys
from pathlib import Path
from random import Random
from typing import Any


class Stage:
    """As much of a browser as a launch needs, with one campaign stored."""

    def __init__(self, status: object) -> None:
        self._rows: dict[str, str] = json.loads(Path("rows.json").read_bytes())
        self.status = lambda: status

    async def read(self, campaign: str, ranges: object) -> dict[str, str]:
        return self._rows

    async def read_across(self, row: str) -> dict[str, str]:
        return {"first": self._rows[row]}

    def report(self, traceback: str) -> None:
        raise RuntimeError(traceback)

    def __getattr__(self, name: str) -> Any:
        return lambda *_, **__: None


async def main() -> None:
    sys.path += ["frontier.zip", "libraries.zip"]
    from frontier.ui.framework.precompiled import remembering

    compiled: dict[bytes, bytes] = {}
    with remembering(compiled, learn=True):
        from frontier.ui.framework.app import App
        from frontier.ui.framework.platform import Status
        from frontier.ui.framework.routes import Screen
        from frontier.ui.framework.templating import compiled_loader

        stage: Any = Stage(Status())
        for screen in Screen:
            await App(stage, compiled_loader(), Random(0)).start(f"#/{screen}")
    Path("output").write_bytes(marshal.dumps(compiled))

"""These tests open the app many times over, so its templates are compiled only once."""

import jinja2
import pytest

from frontier.ui.templating import source_loader
from tests.ui import desk


class CompiledOnce(jinja2.BaseLoader):
    def __init__(self):
        self._code = {}

    def load(self, environment, name, globals=None):  # noqa: A002
        if name not in self._code:
            source, path, _ = source_loader().get_source(environment, name)
            self._code[name] = environment.compile(source, name, path)
        return jinja2.Template.from_code(environment, self._code[name], globals)


_LOADER = CompiledOnce()


@pytest.fixture(autouse=True)
def templates_compiled_once(monkeypatch):
    monkeypatch.setattr(desk, "source_loader", lambda: _LOADER)

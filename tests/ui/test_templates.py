"""What Jinja would only notice once a template was drawn."""

import pytest
from jinja2 import nodes

from frontier.ui.framework.templating import environment, source_loader

JINJA = environment(source_loader())


def parsed(name):
    return JINJA.parse(JINJA.loader.get_source(JINJA, name)[0])


def test_every_imported_macro_exists_and_is_used():
    templates = {name: parsed(name) for name in JINJA.list_templates()}
    macros = {
        name: {m.name for m in tree.find_all(nodes.Macro)} for name, tree in templates.items()
    }
    faults = [
        f"{name}: {macro}"
        for name, tree in templates.items()
        for statement in tree.find_all(nodes.FromImport)
        for macro in statement.names
        if macro not in macros[statement.template.value]
        or macro not in {used.name for used in tree.find_all(nodes.Name)}
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("source", "drawn"),
    [
        ("{{ text.upper() }}", "&lt;B&gt;"),
        ("{{ (text ~ 'i').strip('<') }}", "b&gt;i"),
        (
            "{% macro m(class) %}<i>{{ class }}</i>{% endmacro %}{{ m(class=text) }}",
            "<i>&lt;b&gt;</i>",
        ),
        (
            "{% macro m() %}{{ caller() }}{% endmacro %}{% call m() %}{{ text }}{% endcall %}",
            "&lt;b&gt;",
        ),
    ],
)
def test_direct_calls_and_attributes_are_still_escaped(source, drawn):
    assert JINJA.from_string(source).render(text="<b>") == drawn

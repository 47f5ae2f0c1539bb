"""Templates are compiled in a way of our own, which must still escape every value."""

import pytest

from frontier.ui.framework.templating import environment, source_loader

JINJA = environment(source_loader())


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

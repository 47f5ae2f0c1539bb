"""A template escapes every value once, and isolates its direction."""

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
def test_what_a_call_or_a_macro_gives_is_escaped_once(source, drawn):
    assert JINJA.from_string(source).render(text="<b>") == drawn


def test_every_value_goes_through_our_own_escape():
    assert JINJA.from_string("{{ name }} hits").render(name="גד") == "\u2068גד\u2069 hits"

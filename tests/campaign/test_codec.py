"""The code that cattrs generates is slow to make in a browser, so none is made twice."""

import builtins
from dataclasses import dataclass

import pytest

from frontier.campaign.storage.codec import decode, encode, prepare
from frontier.engine import InputError
from frontier.engine.limits import Count


@pytest.fixture
def generated(monkeypatch):
    """The file names of all that is compiled from here on."""
    names, compile_anew = [], compile

    def spy(source, name, *rest, **options):
        names.append(name)
        return compile_anew(source, name, *rest, **options)

    monkeypatch.setattr(builtins, "compile", spy)
    return names


@pytest.mark.parametrize("base", [object])
def test_a_record_that_occurs_in_many_places_is_generated_once_each_way(generated, base):
    @dataclass(frozen=True)
    class Clip(base):
        rounds: Count = 20

    @dataclass(frozen=True)
    class Belt:
        loaded: Clip
        spares: tuple[Clip, ...]
        dropped: Clip | None

    prepare(Belt)
    assert sum("Clip" in name for name in generated) == 2

    generated.clear()
    for record in (Belt(Clip(3), (Clip(),), Clip(0)), Clip(7)):
        assert decode(encode(record), type(record)) == record
    assert generated == []


def test_a_huge_number_is_refused_by_its_own_field_s_limit():
    @dataclass(frozen=True)
    class Clip:
        rounds: Count

    with pytest.raises(InputError, match="rounds: must be from 0 to 999,999,999"):
        decode(f'{{"rounds": {10**20}}}', Clip)

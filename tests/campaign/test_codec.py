"""Records to JSON and back."""

from dataclasses import dataclass, field

import pytest

from frontier.campaign.core.journal import OmitsEmpty
from frontier.campaign.storage.codec import decode, encode, prepare
from frontier.engine import InputError
from frontier.engine.limits import Count


def clip_of(rounds_by_default):
    """The same record, as two releases might define it."""

    @dataclass(frozen=True)
    class Clip:
        rounds: Count = rounds_by_default

    return Clip


def test_a_changed_default_does_not_change_what_was_saved():
    assert decode(encode(clip_of(20)()), clip_of(30)).rounds == 20


def test_a_field_that_is_left_out_takes_its_default():
    assert decode("{}", clip_of(20)).rounds == 20


def test_a_record_reads_back_from_every_place_where_it_occurs():
    clip = clip_of(20)

    @dataclass(frozen=True)
    class Belt:
        loaded: clip
        spares: tuple[clip, ...]
        dropped: clip | None

    prepare(Belt)
    belt = Belt(clip(3), (clip(),), None)
    text = '{"loaded":{"rounds":3},"spares":[{"rounds":20}],"dropped":null}'
    assert (encode(belt), decode(text, Belt)) == (text, belt)


def test_a_record_that_omits_empty_fields_keeps_a_zero_that_is_not_its_default():
    @dataclass(frozen=True)
    class Note(OmitsEmpty):
        text: str = ""
        against: int | None = None

    assert (encode(Note()), encode(Note("a", 0))) == ("{}", '{"text":"a","against":0}')


@pytest.mark.parametrize("default", [field(default=20), field(default_factory=lambda: 20)])
def test_such_a_record_cannot_have_a_default_that_means_something(default):
    @dataclass(frozen=True)
    class Clip(OmitsEmpty):
        rounds: int = default

    with pytest.raises(TypeError, match=r"Clip\.rounds must have an empty default"):
        encode(Clip())


def test_a_huge_number_is_refused_by_its_own_field_s_limit():
    @dataclass(frozen=True)
    class Clip:
        rounds: Count

    with pytest.raises(InputError, match="rounds: must be from 0 to 999,999,999"):
        decode(f'{{"rounds": {10**20}}}', Clip)

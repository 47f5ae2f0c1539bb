from dataclasses import FrozenInstanceError, dataclass
from functools import cached_property

import pytest

from frontier.engine.frozen import replace


@dataclass(frozen=True)
class Clip:
    loaded: int
    spare: int = 0

    def __post_init__(self):
        if self.loaded < 0:
            raise ValueError("empty")

    @cached_property
    def rounds(self):
        return self.loaded + 20 * self.spare


@dataclass(frozen=True, slots=True)
class SlottedClip:
    loaded: int
    spare: int = 0


@pytest.mark.parametrize("kind", [Clip, SlottedClip])
def test_a_copy_is_like_one_made_afresh_and_leaves_the_original(kind):
    clip = kind(20, 2)
    copy = replace(clip, loaded=5)
    assert (copy, hash(copy), clip) == (kind(5, 2), hash(kind(5, 2)), kind(20, 2))
    assert replace(clip, loaded=1, spare=0) == kind(1, 0)
    with pytest.raises(FrozenInstanceError):
        copy.loaded = 6


@pytest.mark.parametrize("kind", [Clip, SlottedClip])
def test_a_field_that_is_not_there_is_refused(kind):
    with pytest.raises(TypeError, match="lodaed"):
        replace(kind(20), lodaed=5)


def test_a_copy_is_checked():
    with pytest.raises(ValueError, match="empty"):
        replace(Clip(20), loaded=-1)


def test_a_copy_takes_no_cached_value_with_it():
    clip = Clip(20, 1)
    assert (clip.rounds, replace(clip, loaded=5).rounds) == (40, 25)

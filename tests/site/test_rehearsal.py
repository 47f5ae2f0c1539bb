"""Code that the build compiles ahead, so that a launch need not."""

import dataclasses

from frontier.ui.framework.precompiled import remembering


def test_rehearsed_code_is_used_and_any_other_is_compiled_as_usual():
    compiled, before = {}, compile
    with remembering(compiled, learn=True):
        compile("hit = 1", "shot", "exec")
        compile("hit = 2", "shot", "exec")
    first, second = compiled
    with remembering({first: compiled[second]}):
        assert 2 in compile("hit = 1", "shot", "exec").co_consts
        assert 3 in compile("hit = 3", "shot", "exec").co_consts
    assert compile is before


def test_a_dataclass_made_from_rehearsed_code_keeps_its_own_defaults():
    compiled = {}
    with remembering(compiled, learn=True):
        dataclasses.make_dataclass("Shot", [("chance", int, 45)])
        learnt = dict(compiled)
        shot = dataclasses.make_dataclass("Shot", [("chance", int, 70)])
    assert learnt
    assert compiled == learnt
    assert shot().chance == 70

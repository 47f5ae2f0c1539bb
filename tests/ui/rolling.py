"""The Roll screen with real dice: what it must show, before a roll and after it."""

import re

from tests.ui.user import User, text


def with_real_dice():
    user = User()
    user.tap("Real dice", role="switch")
    return user


def expect_chance(user, chance):
    assert re.search(rf"chance {chance}\b", user.read("go")), user.read("go")


def expect_result(user, verdict, *consequences):
    """The roll is over, with this one headline, or with a list of them for several shots."""
    assert user.dialog is None, text(user.dialog)
    assert user.headlines == (verdict if isinstance(verdict, list) else [verdict])
    for words in consequences:
        assert words in text(user.result), f"No “{words}” in {text(user.result)}"

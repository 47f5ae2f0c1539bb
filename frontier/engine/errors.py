"""The one error that people are meant to read."""


class InputError(ValueError):
    """Something typed, picked or loaded can't be used. The message names the cause."""

"""Errors whose message is written for the user."""


class AmrCorefError(Exception):
    """The base of every error that the package raises on purpose."""


class InputError(AmrCorefError, ValueError):
    """A text, graph or file cannot be used. The message names the cause."""


class ModelError(AmrCorefError, OSError):
    """A model is missing or cannot be loaded. The message says how to get it."""

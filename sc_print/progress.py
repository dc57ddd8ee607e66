"""How long work says how far it is."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Called now and then with the steps done and the steps in all."""


def silent(done: int, total: int) -> None:
    """The `Progress` for when nobody is watching."""

"""The seed of a job."""

from random import SystemRandom


def chosen_seed(given: int | None) -> int:
    """The seed that was asked for, or a new one that is short enough to copy from a page."""
    return SystemRandom().randrange(1000, 10_000) if given is None else given

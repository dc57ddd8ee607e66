"""Making something smaller, step by step, until it fits."""

from collections.abc import Callable, Iterable, Iterator


def shrink_to_fit(sizes: Iterable[float], fits: Callable[[float], object]) -> float | None:
    """Return the first of `sizes` that fits, or None if none does. Give the largest first."""
    return next((size for size in sizes if fits(size)), None)


def shrinking(start: float, least: float, step: float = 0.95) -> Iterator[float]:
    """Yield sizes from `start` down to `least`, each `step` times the one before."""
    size = start
    while size > least:
        yield size
        size *= step
    yield min(start, least)

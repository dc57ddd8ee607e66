"""How long work says how far it is."""

from collections.abc import Callable

_STEPS = 10_000

Progress = Callable[[int, int], None]
"""Called now and then with the steps done and the steps in all."""


def silent(done: int, total: int) -> None:
    """Ignore the progress, for when nobody is watching."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """Make the `Progress` of one step of a job, which takes it from the share `start` to `end`."""
    if start == end:
        return silent
    if (start, end) == (0, 1):
        return progress

    def report(done: int, total: int) -> None:
        progress(round(_STEPS * (start + (end - start) * done / max(total, 1))), _STEPS)

    return report

"""Tidying up before obeying a signal to end."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_ENDING = [
    getattr(signal, name) for name in ("SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)
]


class _Ended(BaseException):
    """A signal arrived that would have ended the program at once."""


@contextmanager
def tidying_before_the_end() -> Iterator[None]:
    """Raise an exception inside the block for such a signal, and obey the signal after it.

    A signal that the program handles or ignores is left alone.
    """
    caught: list[int] = []
    arrived: list[int] = []

    def interrupt(number: int, frame: object) -> None:
        arrived.append(number)
        if len(arrived) == 1:
            raise _Ended

    try:
        # Only the main thread may set a handler.
        with suppress(ValueError):
            for number in _ENDING:
                if signal.getsignal(number) == signal.SIG_DFL:
                    signal.signal(number, interrupt)
                    caught.append(number)
        yield
    finally:
        for number in caught:
            signal.signal(number, signal.SIG_DFL)
        if arrived:
            signal.raise_signal(arrived[0])

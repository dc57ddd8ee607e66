"""ReportLab's settings belong to the whole process, so ours hold only while we need them."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from reportlab import rl_config

_ONE_AT_A_TIME = Lock()


@contextmanager
def binary_streams() -> Iterator[None]:
    """Turn off ASCII85, which is slow and makes files a quarter larger.

    Threads take turns here, which also keeps two from reading one font at once.
    """
    with _ONE_AT_A_TIME:
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            yield
        finally:
            rl_config.useA85 = before

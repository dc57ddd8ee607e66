"""The benchmark's rows for the studio."""

from collections.abc import Iterator
from pathlib import Path

from measuring import Row


def rows(folder: Path) -> Iterator[Row]:
    from studio_preview import measure

    yield Row("the studio's preview after an edit", 1000 * measure(), 300, "ms")

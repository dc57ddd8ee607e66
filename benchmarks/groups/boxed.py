"""The benchmark's rows for a boxed copy."""

from collections.abc import Iterator
from pathlib import Path

from measuring import BUILD, Row, ratio
from processes import side_by_side


def rows(folder: Path) -> Iterator[Row]:
    plain, themes = [*BUILD, "--backs", "long-edge"], ("halloween", "pastel")
    boxed = [[*plain, "--boxed", "--theme", theme, "-o", theme] for theme in themes]
    base, *themed = side_by_side([plain, *boxed], folder, 11)
    for theme, run in zip(themes, themed, strict=True):
        yield ratio(f"boxed in `{theme}`, against the plain build with backs", run.cpu, base.cpu, 2)

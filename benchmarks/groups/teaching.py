"""The benchmark's rows for teaching."""

from collections.abc import Iterator
from pathlib import Path

from measuring import SC_PRINT, Row, ask
from processes import side_by_side


def rows(folder: Path) -> Iterator[Row]:
    costs = {}
    for kind in ask("handout")["kinds"]:
        for level in kind["levels"]:
            command = [*SC_PRINT, "handout", kind["name"], "--level", str(level), "--seed", "1"]
            (cost,) = side_by_side([[*command, "--versions", "30", "-o", "out"]], folder, 1)
            costs[f"{kind['name']}, level {level}"] = cost.wall
    slowest = max(costs, key=costs.__getitem__)
    yield Row("30 versions of the slowest handout", costs[slowest], 10, "s", slowest)

"""The benchmark's rows for teaching."""

from collections.abc import Iterator
from pathlib import Path

from measuring import SC_PRINT, Row, ask, ratio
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
    yield from _class_sets(folder)


def _class_sets(folder: Path) -> Iterator[Row]:
    commands = []
    for pupils in (30, 300):
        rows = [f"Pupil {number},{1 + number % 5 % 3}" for number in range(1, pupils + 1)]
        (folder / f"{pupils}.csv").write_text("\n".join(["Name,Level", *rows]))
        names = ["--names", f"{pupils}.csv", "--seed", "1", "-o", f"class-{pupils}"]
        commands.append([*SC_PRINT, "handout", "symmetry", *names])
    usual, large = side_by_side(commands, folder, 3)
    yield ratio("Named sheets for 300 pupils, against 30", large.wall, usual.wall, 4)

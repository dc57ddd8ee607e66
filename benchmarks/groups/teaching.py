"""The benchmark's rows for teaching."""

from collections.abc import Iterator
from pathlib import Path

from measuring import SC_PRINT, Row
from processes import side_by_side


def rows(folder: Path) -> Iterator[Row]:
    commands = []
    for count in (30, 300):
        pupils = "".join(f"Sample Pupil {number},{1 + number % 3}\n" for number in range(count))
        (folder / f"{count}.csv").write_text(f"Name,Level\n{pupils}", "utf-8")
        options = ["--names", f"{count}.csv", "--seed", "1", "-o", f"lessons-{count}"]
        commands.append([*SC_PRINT, "lessons", "shape-week", *options])
    usual, large = side_by_side(commands, folder, 3)
    yield Row("a week of lessons for 30 pupils", usual.wall, 3, "s")
    yield Row("that week for 300 pupils, against 30", large.cpu / usual.cpu, 4, "×")

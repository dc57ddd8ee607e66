"""The benchmark's rows for a plan of lessons."""

from collections.abc import Iterator
from pathlib import Path

from measuring import SC_PRINT, Row
from processes import side_by_side


def rows(folder: Path) -> Iterator[Row]:
    commands = []
    for count in (30, 300):
        names = "".join(f"Sample Pupil {number}\n" for number in range(1, count + 1))
        (folder / f"{count}.csv").write_text(f"Name\n{names}", "utf-8")
        options = ["--names", f"{count}.csv", "--seed", "1", "-o", f"lessons-{count}"]
        commands.append([*SC_PRINT, "lessons", "shape-week", *options])
    usual, large = side_by_side(commands, folder, 3)
    size = sum(path.stat().st_size for path in (folder / "lessons-30").glob("*.pdf"))
    yield Row("shape-week for 30 pupils", usual.wall, 3, "s", f"{usual.cpu:.2f} s of CPU")
    yield Row("shape-week for 30 pupils, all three files", size / 1e6, 3, "MB")
    yield Row("shape-week for 300 pupils against 30", large.cpu / usual.cpu, 4, "×", "CPU time")

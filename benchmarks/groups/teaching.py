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
    commands.append([*SC_PRINT, "lessons", "shape-week", "--names", _mixed(folder), "--seed", "1"])
    usual, large, mixed = side_by_side(commands, folder, 3)
    yield Row("a week of lessons for 30 pupils", usual.wall, 3, "s")
    yield Row("that week for 300 pupils, against 30", large.cpu / usual.cpu, 4, "×")
    yield Row("that week for 30 in five scripts and eight languages", mixed.wall, 3, "s")


def _mixed(folder: Path) -> str:
    """Write a class that has every language at every level, and return its file's name."""
    names = ("Sample", "Зразок", "样本", "عينة", "नमूना")
    languages = ("en", "cs", "de", "es", "fr", "it", "pl", "uk")
    rows = "".join(f"{names[n % 5]} {n},{1 + n % 3},{languages[n % 8]}\n" for n in range(30))
    (folder / "mixed.csv").write_text(f"Name,Level,Language\n{rows}", "utf-8")
    return "mixed.csv"

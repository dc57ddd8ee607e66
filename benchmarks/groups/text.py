"""The benchmark's rows for text in other scripts. They need Noto's core and CJK fonts."""

import os
import subprocess
import sys
from collections.abc import Iterator
from itertools import cycle, islice, product
from pathlib import Path

from measuring import BUILD, SC_PRINT, Row, ratio
from processes import side_by_side

_LATIN = [("Ann Ben Cara Dan Eva Finn", "Sample Example Specimen Model Pattern")]
_FIVE_SCRIPTS = [
    ("محمد فاطمة يوسف", "الأمين السلام"),
    ("נועה דניאל תמר", "כהן לוי"),
    ("प्रिया अर्जुन लक्ष्मी", "शर्मा त्रिपाठी"),
    ("สมชาย น้ำฝน กิตติ", "ใจดี ศรีสุข"),
    ("小明 秀英 子涵", "王 陈"),
]
"""Given names and family names, whose pairs make 30 sample pupils."""
_FOLDERS = "SC_PRINT_FONT_FOLDERS"


def rows(folder: Path) -> Iterator[Row]:
    latin, mixed = _class(folder, "latin", _LATIN), _class(folder, "mixed", _FIVE_SCRIPTS)
    base, ours = side_by_side([latin, mixed], folder, 7)
    yield ratio("a class of 30 in five scripts, against a Latin one", ours.cpu, base.cpu, 3)
    largest = max(path.stat().st_size for path in (folder / "mixed").glob("*.pdf"))
    yield Row("that class, largest file", largest / 1000, 1000, "KB")

    _install(folder / "fonts", 2000)
    os.environ[_FOLDERS] = str(folder / "fonts")
    try:
        base, ours = side_by_side([latin, mixed], folder, 5)
    finally:
        del os.environ[_FOLDERS]
    yield Row("that class among 2,000 font files, time added", ours.cpu - base.cpu, 1, "s")

    for name, count in (("few", 20_000), ("many", 200_000)):
        note = "x" + "\u0301\u0316" * (count // 2)
        (folder / f"{name}.yaml").write_text(f"pieces: [XX]\nnotes: {note}\n", "utf-8")
    builds = [[*BUILD, f"{name}.yaml", "--only", "rules"] for name in ("few", "many")]
    few, many = side_by_side(builds, folder, 5)
    yield ratio("a note of 200,000 combining marks, against 20,000", many.cpu, few.cpu, 10)


def _class(folder: Path, name: str, scripts: list[tuple[str, str]]) -> list[str | Path]:
    """The command for a class set. With --strict it fails if a font is missing."""
    pairs = (pair for given, family in scripts for pair in product(given.split(), family.split()))
    (folder / f"{name}.txt").write_text("\n".join(map(" ".join, pairs)), "utf-8")
    return [*SC_PRINT, "classroom", "--names", f"{name}.txt", "--seed", "1", "--strict", "-o", name]


def _install(folder: Path, count: int) -> None:
    """Fill a folder with links to this computer's font files, round and round."""
    code = "from sc_print.page.text.installed import font_files; print(*font_files(), sep='\\n')"
    files = subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()
    folder.mkdir()
    for number, file in enumerate(islice(cycle(map(Path, sorted(files))), count)):
        (folder / f"{number}{file.suffix}").symlink_to(file)

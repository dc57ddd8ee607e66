"""The benchmark's rows for reading."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from measuring import BASELINES, BUILD, SC_PRINT, Row, ask, ratio, write_deck
from processes import side_by_side


def rows(folder: Path) -> Iterator[Row]:
    shapes = ask("shapes", "11")["shapes"]
    write_deck(folder, "some", shapes[::10][:1700])
    write_deck(folder, "many", shapes[:17000])
    checks = [[*SC_PRINT, "check", f"{name}.yaml", "--json"] for name in ("some", "many")]
    some, many = side_by_side(checks, folder, 3)
    yield ratio("reading 17,000 pieces, against 1,700", many.cpu, some.cpu, 12)
    yield Row("reading 17,000 pieces, memory against 1,700", many.memory / some.memory, 12, "×")

    writer = [sys.executable, BASELINES / "deck_as_workbook.py", "table"]
    subprocess.run([*writer, *ask("shapes", "7")["shapes"][:53]], cwd=folder, check=True)
    builds = [[*BUILD, f"table.{suffix}"] for suffix in ("yaml", "xlsx")]
    typed, workbook = side_by_side(builds, folder, 11)
    yield ratio("building a workbook of 53 pieces, against its YAML", workbook.cpu, typed.cpu, 3)

"""The benchmark's rows for reading."""

from collections.abc import Iterator
from pathlib import Path

from measuring import SC_PRINT, Row, ask, ratio, write_deck
from processes import side_by_side


def rows(folder: Path) -> Iterator[Row]:
    shapes = ask("shapes", "11")["shapes"]
    write_deck(folder, "some", shapes[::10][:1700])
    write_deck(folder, "many", shapes[:17000])
    checks = [[*SC_PRINT, "check", f"{name}.yaml", "--json"] for name in ("some", "many")]
    some, many = side_by_side(checks, folder, 3)
    yield ratio("reading 17,000 pieces, against 1,700", many.cpu, some.cpu, 12)
    yield Row("reading 17,000 pieces, memory against 1,700", many.memory / some.memory, 12, "×")

"""What the groups of the benchmark share: a row of the table, and running sc-print."""

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
BASELINES = HERE / "baselines"
SC_PRINT = ["-m", "sc_print"]
BUILD = [*SC_PRINT, "build", "--paper", "a4", "-o", "out"]


class Row(NamedTuple):
    """One measurement. It must be at most `target`, or at least that if `more` is better."""

    job: str
    value: float
    target: float
    unit: str
    note: str = ""
    more: bool = False

    @property
    def met(self) -> bool:
        return self.value >= self.target if self.more else self.value <= self.target


def ratio(job: str, ours: float, theirs: float, target: float) -> Row:
    return Row(job, ours / theirs, target, "×", f"{ours:.3f} s against {theirs:.3f} s")


def ask(*arguments: str) -> dict:
    """A command's JSON. This process imports nothing large, as children inherit its peak memory."""
    return json.loads(subprocess.check_output([sys.executable, *SC_PRINT, *arguments, "--json"]))


def write_deck(folder: Path, name: str, shapes: list[str]) -> None:
    """The same cards as a deck, with an entry for each, and as the baseline's list."""
    entries = "".join(f"  - {shape}\n" for shape in shapes)
    (folder / f"{name}.yaml").write_text(f"board: 12\nduplicates: add\npieces:\n{entries}")
    (folder / f"{name}.txt").write_text("\n".join(shapes))

"""Time sc-print beside its baselines, and print a table of ratios and targets.

    python benchmarks/run.py            everything; a few minutes
    python benchmarks/run.py printing   one group: printing, reading, designing, teaching, studio

The status is 1 if a target is missed.
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from processes import side_by_side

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
    """The same cards as a deck and as the baseline's list."""
    counts = dict.fromkeys(shapes, 0)
    for shape in shapes:
        counts[shape] += 1
    entries = "".join(
        f"  - {{shape: {shape}, count: {count}}}\n" for shape, count in counts.items()
    )
    (folder / f"{name}.yaml").write_text(f"board: 12\npieces:\n{entries}")
    (folder / f"{name}.txt").write_text("\n".join(shapes))


def printing(folder: Path) -> Iterator[Row]:
    classic = ask("check", "classic")
    cards = [p["shape"] for p in classic["pieces"] + classic["starters"] for _ in range(p["count"])]
    write_deck(folder, "small", cards)
    write_deck(folder, "large", list(islice(cycle(ask("shapes", "9")["shapes"]), 5300)))
    plain, pieces = BASELINES / "plain_cards.py", ["--only", "pieces"]

    commands = [[plain, "small.txt", "plain.pdf"], [*BUILD, "small.yaml", *pieces], BUILD]
    base, small, whole = side_by_side(commands, folder, 21)
    yield ratio("53 piece cards", small.cpu, base.cpu, 1.6)
    yield ratio("the whole classic build", whole.cpu, base.cpu, 2.2)
    yield Row("the whole classic build, memory", whole.memory, 50, "MB")
    yield Row("classic `kit.pdf`", (folder / "out/kit.pdf").stat().st_size / 1000, 150, "KB")

    commands = [[plain, "large.txt", "plain.pdf"], [*BUILD, "large.yaml", *pieces]]
    base, large = side_by_side(commands, folder, 7)
    yield ratio("5,300 piece cards of 1,285 shapes", large.cpu, base.cpu, 1.5)
    yield Row("5,300 piece cards, memory", large.memory, 120, "MB")

    sheets = [*BUILD, "--only", "sheets", "--score-sheets"]
    few, many = side_by_side([[*sheets, "6"], [*sheets, "1000"]], folder, 11)
    yield ratio("1,000 score sheets, against 6", many.cpu, few.cpu, 2)
    size = (folder / "out/score-sheets.pdf").stat().st_size
    yield Row("1,000 score sheets, file", size / 1000, 500, "KB")

    click, ours = side_by_side([["-c", "import click"], [*SC_PRINT, "--help"]], folder, 31)
    yield ratio("`--help`, against `import click`", ours.cpu, click.cpu, 1.5)


def reading(folder: Path) -> Iterator[Row]:
    shapes = ask("shapes", "11")["shapes"]
    write_deck(folder, "some", shapes[::10][:1700])
    write_deck(folder, "many", shapes[:17000])
    checks = [[*SC_PRINT, "check", f"{name}.yaml", "--json"] for name in ("some", "many")]
    some, many = side_by_side(checks, folder, 3)
    yield ratio("reading 17,000 pieces, against 1,700", many.cpu, some.cpu, 12)
    yield Row("reading 17,000 pieces, memory against 1,700", many.memory / some.memory, 12, "×")


def designing(folder: Path) -> Iterator[Row]:
    commands = [[BASELINES / "redelmeier.py", "12"], [*SC_PRINT, "shapes", "12", "--count-only"]]
    base, ours = side_by_side(commands, folder, 5)
    yield ratio("counting the shapes of 12 squares", ours.cpu, base.cpu, 1)

    games = ["--players", "1", "--games", "20000", "--seed", "1", "--skill"]
    play = [*SC_PRINT, "playtest", "classic", *games]
    commands = [[BASELINES / "plain_playtest.py", "20000"], [*play, "tidy"], [*play, "expert"]]
    base, tidy, expert = side_by_side(commands, folder, 3)
    for name, cost, target in (("tidy", tidy, 20), ("expert", expert, 1)):
        note = f"{cost.cpu:.2f} s against {base.cpu:.1f} s"
        yield Row(f"20,000 `{name}` games, speed-up", base.cpu / cost.cpu, target, "×", note, True)
    yield Row("20,000 `tidy` games, memory", tidy.memory, 200, "MB")

    generate = [*SC_PRINT, "generate", "-o", "made.yaml", "--target-empty", "4", "--seed", "1"]
    (cost,) = side_by_side([generate], folder, 1)
    yield Row("`generate --target-empty 4`", cost.wall, 60, "s")


def teaching(folder: Path) -> Iterator[Row]:
    costs = {}
    for kind in ask("handout")["kinds"]:
        for level in kind["levels"]:
            command = [*SC_PRINT, "handout", kind["name"], "--level", str(level), "--seed", "1"]
            (cost,) = side_by_side([[*command, "--versions", "30", "-o", "out"]], folder, 1)
            costs[f"{kind['name']}, level {level}"] = cost.wall
    slowest = max(costs, key=costs.__getitem__)
    yield Row("30 versions of the slowest handout", costs[slowest], 10, "s", slowest)


def studio(folder: Path) -> Iterator[Row]:
    from studio_preview import measure

    yield Row("the studio's preview after an edit", 1000 * measure(), 300, "ms")


GROUPS = {group.__name__: group for group in (printing, reading, designing, teaching, studio)}


def main(names: list[str]) -> int:
    if not set(names) <= set(GROUPS):
        sys.exit(__doc__)
    # An installed package is compiled; a checkout may not be.
    subprocess.run([sys.executable, "-m", "compileall", "-q", HERE.parent / "sc_print"], check=True)
    print("| job | measured | target | |\n|---|---|---|---|")
    missed = False
    for name in names or GROUPS:
        with TemporaryDirectory() as folder:
            for row in GROUPS[name](Path(folder)):
                target = f"{'≥' if row.more else '≤'} {row.target:g} {row.unit}"
                note = row.note if row.met else f"**missed** {row.note}"
                print(f"| {row.job} | {row.value:.3g} {row.unit} | {target} | {note} |", flush=True)
                missed |= not row.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

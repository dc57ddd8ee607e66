"""The benchmark's rows for designing."""

from collections.abc import Iterator
from pathlib import Path

from measuring import BASELINES, SC_PRINT, Row, ratio
from processes import side_by_side


def rows(folder: Path) -> Iterator[Row]:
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

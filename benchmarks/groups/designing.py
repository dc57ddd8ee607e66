"""The benchmark's rows for designing."""

from collections.abc import Iterator
from pathlib import Path

from first_release import first_release
from measuring import BASELINES, SC_PRINT, Row, ask, ratio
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

    yield from _advice_rows(folder)
    yield from _generate_rows(folder)


def _generate_rows(folder: Path) -> Iterator[Row]:
    """The time depends much on the seed, so five are added up."""
    released = first_release(folder)
    programs = [SC_PRINT, released] if released else [SC_PRINT]
    costs = []
    for seed in "12345":
        options = ["generate", "--target-empty", "4", "--seed", seed, "-o"]
        commands = [[*each, *options, f"made-{seed}-{n}.yaml"] for n, each in enumerate(programs)]
        costs.append(side_by_side(commands, folder, 1))
    yield Row("`generate --target-empty 4`, slowest seed", max(c[0].wall for c in costs), 60, "s")
    if released:
        ours, theirs = (sum(cost.cpu for cost in side) for side in zip(*costs, strict=True))
        yield ratio("`generate`, five seeds, against the first release", ours, theirs, 0.6)


def _advice_rows(folder: Path) -> Iterator[Row]:
    """A deck that needs every kind of edit: no small pieces, an unfair starter, a useless piece."""
    classic = ask("playtest", "classic", "--games", "1")
    pieces = [piece["shape"] for piece in classic["pieces"] if piece["shape"].count("X") > 3]
    starters = [starter["shape"] for starter in classic["starters"][1:]]
    deck = folder / "damaged.yaml"
    deck.write_text(
        f"pieces: [{', '.join(pieces)}, ..X../..X../XXXXX/..X../..X..]\n"
        f"starters: [{', '.join(starters)}, XXX/X.X/XXX]\n"
    )
    for players, who in (("1", "solo"), ("4", "four players")):
        play = ["playtest", str(deck), "--players", players]
        (cost,) = side_by_side([[*SC_PRINT, *play]], folder, 1)
        yield Row(f"a playtest that tries edits, {who}", cost.wall, 10, "s")

        improved = folder / f"improved-{players}.yaml"
        improved.unlink(missing_ok=True)
        before = ask(*play, "--improve", str(improved))
        after = ask("playtest", str(improved), "--players", players, "--seed", "2")
        gaps = [abs(x["empty"]["mean"] - x["classic"]["empty"]["mean"]) for x in (before, after)]
        note = f"{gaps[0]:.2f} squares from classic, then {gaps[1]:.2f}"
        closed = 100 * (1 - gaps[1] / gaps[0])
        yield Row(f"gap closed by its advice, {who}", closed, 67, "%", note, more=True)

"""The benchmark's rows for designing."""

from collections.abc import Iterator
from pathlib import Path

from measuring import BASELINES, SC_PRINT, Row, ask
from processes import side_by_side


def rows(folder: Path) -> Iterator[Row]:
    play = [*SC_PRINT, "playtest", "classic", "--games", "20000"]
    base, tidy = side_by_side([[BASELINES / "plain_playtest.py", "20000"], play], folder, 3)
    note = f"{tidy.cpu:.2f} s against {base.cpu:.1f} s"
    yield Row("20,000 `tidy` games, speed-up", base.cpu / tidy.cpu, 20, "×", note, more=True)

    play = [*SC_PRINT, "playtest", _scored_deck(folder), "--games", "10000"]
    loop = [BASELINES / "plain_playtest.py", "10000", "scored"]
    base, tidy = side_by_side([loop, play], folder, 3)
    note = f"{tidy.cpu:.2f} s against {base.cpu:.1f} s"
    yield Row("10,000 scored games, speed-up", base.cpu / tidy.cpu, 10, "×", note, more=True)

    play = [*SC_PRINT, "playtest", _damaged_deck(folder), "--players", "4"]
    (cost,) = side_by_side([play], folder, 1)
    yield Row("a playtest that tries edits, four players", cost.wall, 10, "s")

    generate = [*SC_PRINT, "generate", "--target-empty", "4", "-o", "made.yaml", "--seed"]
    costs = side_by_side([[*generate, seed] for seed in "123"], folder, 1)
    yield Row("`generate --target-empty 4`, slowest seed", max(c.wall for c in costs), 60, "s")


def _scored_deck(folder: Path) -> Path:
    """Write the classic cards under a board that scores points."""
    classic = Path(__file__).parents[2] / "card_specs" / "classic.yaml"
    cards = classic.read_text("utf-8").partition("\npieces:")[1:]
    deck = folder / "garden.yaml"
    deck.write_text((BASELINES / "garden-board.yaml").read_text("utf-8") + "".join(cards), "utf-8")
    return deck


def _damaged_deck(folder: Path) -> Path:
    """Write a deck that needs every kind of edit: it has no small pieces, but an unfair starter."""
    classic = ask("check", "classic")
    pieces = [piece["shape"] for piece in classic["pieces"] if piece["shape"].count("X") > 3]
    starters = [starter["shape"] for starter in classic["starters"][1:]]
    deck = folder / "damaged.yaml"
    deck.write_text(
        f"pieces: [{', '.join(pieces)}, ..X../..X../XXXXX/..X../..X..]\n"
        f"starters: [{', '.join(starters)}, XXX/X.X/XXX]\n"
    )
    return deck

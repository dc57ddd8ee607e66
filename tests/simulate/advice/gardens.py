"""A sound scored game with the classic cards, and texts of broken ones."""

from pathlib import Path

from sc_print.deck.bundled import bundled_decks
from sc_print.deck.reader import read_deck

BOARD = (Path(__file__).parents[3] / "benchmarks/baselines/garden-board.yaml").read_text("utf-8")
CARDS = "".join(bundled_decks()["classic"].read_text("utf-8").partition("\npieces:")[1:])
TREASURE = bundled_decks()["treasure-garden"].read_text("utf-8")
GARDEN = read_deck(BOARD + CARDS, "garden.yaml")

MOAT = """\
rules: {rounds: 10}
scoring: {row: 2}
squares:
  m: {name: Moat, colour: skyblue, filled: 10}  # all the way round
board: mmmmmmmmm/mXXXXXXXm/mXXXXXXXm/mXXXXXXXm/mXXXOXXXm/mXXXXXXXm/mXXXXXXXm/mXXXXXXXm/mmmmmmmmm
"""

BROKEN = {
    "dear stars": BOARD.replace("points: 3", "points: 50") + CARDS,
    "fierce nettles": BOARD.replace("points: -4", "points: -30") + CARDS,
    "endless moat": MOAT + CARDS,
    "too few rounds": "rules: {rounds: 2}\nboard: 12\nscoring: {row: 9}" + CARDS,
    "no starters": BOARD + CARDS.partition("starters:")[0],
    "paid starter": TREASURE.replace("XXXX/.XX./.XX.}", "XXXX/.XX./.XX., points: 6}"),
    "fined piece": TREASURE.replace("X.XX/XXXX}", "X.XX/XXXX, points: -9}"),
}

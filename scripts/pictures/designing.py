"""The picture of a playtest's report."""

from pathlib import Path

from pictures._table import in_rows, photographs, save

from sc_print import Deck, Piece, Polyomino, load_deck
from sc_print.jobs.job import Request
from sc_print.jobs.playtest import JOB, report_output
from sc_print.options.designing import PlaytestOptions


def draw(folder: Path) -> None:
    options = PlaytestOptions(players=4, paper="a4")
    classic = load_deck("classic")
    pieces = tuple(piece for piece in classic.pieces if len(piece.shape) > 3)
    starters = (*classic.starters[:-1], Piece(Polyomino("XXX/X.X/XXX"), "Ring"))
    deck = Deck("No small pieces", pieces, starters)
    test = JOB.make(Request(options, deck)).test
    (report,) = report_output(test, options, Path("report.pdf")).files
    save(in_rows(photographs(report.pages, 80), 1), folder / "playtest-report.png")

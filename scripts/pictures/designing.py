"""The picture of a playtest's report."""

from pathlib import Path

from pictures._table import in_rows, photographs, save

from sc_print import load_deck
from sc_print.jobs.playtest import REPORT, report_printout, run_playtest
from sc_print.options.designing import PlaytestOptions


def draw(folder: Path) -> None:
    options = PlaytestOptions(players=4, paper="a4")
    documents, _ = report_printout(run_playtest(load_deck("island"), options), options)
    save(in_rows(photographs(documents[REPORT].pages, 80), 1), folder / "playtest-report.png")

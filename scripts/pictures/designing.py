"""The picture of a playtest's report."""

from pathlib import Path

from pictures._table import in_rows, photographs, save

from sc_print import load_deck
from sc_print.jobs.job import Request
from sc_print.jobs.playtest import JOB, report_output
from sc_print.options.designing import PlaytestOptions


def draw(folder: Path) -> None:
    options = PlaytestOptions(players=4, paper="a4")
    test = JOB.make(Request(options, load_deck("island"))).test
    (report,) = report_output(test, options, Path("report.pdf")).files
    save(in_rows(photographs(report.pages, 80), 1), folder / "playtest-report.png")

"""Gathering a sheet's cells into a table, within the limits of one workbook."""

from datetime import datetime, timedelta

from sc_print import limits
from sc_print.inputs.report import Place, Report
from sc_print.inputs.tables import Area, Cell, Table, TableRow

MOST_UNPACKED_BYTES = 20_000_000
MOST_CELLS = 100_000
"""Cells with a value or a fill."""
MOST_SHEETS = 250

_MOST_MARKUP = 900_000
_MOST_PLACES = 2_000_000
_LAST_ROW, _LAST_COLUMN = 1_048_576, 16_383


class DamagedError(Exception):
    """The workbook breaks the rules of its format."""


class Budget:
    """What one workbook may still take. Spending more refuses it."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self._left = {
            "sheets": MOST_SHEETS,
            "cells": MOST_CELLS,
            "markup": _MOST_MARKUP,  # XML's tags and attributes, or the records of xls
            "places": _MOST_PLACES,  # cells, with the empty ones to their left
            "characters": limits.FILE_BYTES,
        }

    def spend(self, what: str, amount: int = 1) -> None:
        """Count `amount` of "sheets", "cells", "markup", "places" or "characters"."""
        self._left[what] -= amount
        if self._left[what] < 0:
            self.report.stop("workbook-too-large", cells=MOST_CELLS, sheets=MOST_SHEETS)


class SheetBuilder:
    """A sheet that is being read."""

    def __init__(self, name: str, hidden: bool, budget: Budget) -> None:
        budget.spend("sheets")
        self._name, self._hidden, self._budget = name[:100], hidden, budget
        self._texts: dict[int, dict[int, str]] = {}
        self._fills: dict[Cell, str] = {}
        self._merged: list[Area] = []
        self._warned = False
        self.hidden_rows: set[int] = set()
        self.hidden_columns: set[int] = set()

    def put(self, cell: Cell, text: str, fill: str | None) -> None:
        """Keep a cell, if it has a text or a fill."""
        if not (text or fill):
            return
        if not (0 < cell.line <= _LAST_ROW and 0 <= cell.column <= _LAST_COLUMN):
            raise DamagedError
        self._budget.spend("cells")
        if fill:
            self._fills[cell] = fill
        if text:
            self._budget.spend("characters", len(text))
            if not text.isspace():
                self._texts.setdefault(cell.line, {})[cell.column] = text.replace("\r\n", "\n")

    def merge(self, area: Area) -> None:
        """Note that the cells of an area show as one."""
        self._merged.append(area)

    def hide_columns(self, columns: range) -> None:
        """Note a run of hidden columns."""
        columns = range(max(0, columns.start), min(columns.stop, _LAST_COLUMN + 1))
        self._budget.spend("places", 5 * len(columns))
        self.hidden_columns.update(columns)

    def warn_of_formula(self, cell: Cell) -> None:
        """Warn, once a sheet, of a formula that was saved without its value."""
        if not (self._warned or self._hidden):
            place = Place(cell.line, self._name, cell.address)
            self._budget.report.warn("workbook-formula-without-value", place)
        self._warned = True

    def table(self) -> Table:
        """The finished sheet."""
        rows = []
        for line, texts in sorted(self._texts.items()):
            self._budget.spend("places", width := max(texts) + 1)
            cells = [""] * width
            for column, text in texts.items():
                cells[column] = text
            rows.append(TableRow(line, tuple(cells)))
        for area in self._merged:
            self._spread_fill(area)
        return Table(
            tuple(rows),
            self._name,
            self._hidden,
            frozenset(self.hidden_rows),
            frozenset(self.hidden_columns),
            self._fills,
            tuple(self._merged),
        )

    def _spread_fill(self, area: Area) -> None:
        first, last = area
        if last.line < first.line or last.column < first.column:
            raise DamagedError
        if fill := self._fills.get(first):
            for line in range(first.line, last.line + 1):
                for column in range(first.column, last.column + 1):
                    self.put(Cell(line, column), "", fill)


def number_text(number: float) -> str:
    """A number as a spreadsheet shows it: 2 and not 2.0."""
    return f"{number:.15g}"


def date_text(days: float, from_1904: bool) -> str:
    """A date, which Excel stores as a count of days, in the form 2016-02-03."""
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30)
    try:
        moment = start + timedelta(seconds=round(days * 86_400))
    except (OverflowError, ValueError):
        return number_text(days)
    return str(moment.time()) if 0 <= days < 1 else str(moment).removesuffix(" 00:00:00")

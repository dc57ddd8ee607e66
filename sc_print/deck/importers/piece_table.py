"""A table with a row for each piece, and its drawing in one cell."""

from collections.abc import Iterator

from sc_print import limits
from sc_print.deck.importers import Lists
from sc_print.deck.importers.parts.colours import our_colour
from sc_print.deck.importers.parts.coordinates import usual_reading
from sc_print.deck.importers.parts.csv_spaces import csv_indents, shifted_row
from sc_print.deck.importers.parts.entries import entry_at, field_at
from sc_print.deck.importers.parts.shapes import our_shape
from sc_print.deck.importers.parts.sheet_cells import CROSSES, cell_place, is_white
from sc_print.deck.importers.parts.table_columns import Columns, find_columns, holds_shape
from sc_print.deck.importers.parts.words import meaning, section
from sc_print.deck.read.entries import Entry
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.document import read_document
from sc_print.deck.read.syntax.nodes import Node, Text
from sc_print.deck.read.values import Field, read_flag
from sc_print.inputs.report import Place, Report, shortened
from sc_print.inputs.tables import Cell, Table, TableRow
from sc_print.messages import DeckError

RANK = 10


def read_sheet(table: Table, report: Report) -> Lists | None:
    """The rows under the headings. A row that only says "Starters" starts those."""
    columns = find_columns(table, report)
    if columns is None:
        return None
    if len(table.rows) > 2 * limits.CARDS:
        report.stop("too-many-cards", Place(1, table.name), most=limits.CARDS)
    reader = _RowReader(table, columns, report)
    lists: Lists = {"pieces": [], "starters": []}
    part = "pieces"
    for row in reader.rows():
        title = section(row.filled[0]) if len(row.filled) == 1 else None
        if title in lists:
            part = title
        elif reader.is_piece(row):
            lists["starters" if reader.is_starter(row) else part].append(reader.entry(row))
    return lists


class _RowReader:
    def __init__(self, table: Table, columns: Columns, report: Report) -> None:
        self._table, self._report = table, report
        self._columns, self._heading = columns.of, columns.heading
        shapes = (_value(row.cell(columns.of["shape"]), 1) for row in table.rows[:200])
        self._usual = usual_reading(shapes)

    def rows(self) -> Iterator[TableRow]:
        """The rows below the headings. A drawing that runs down over several makes one of them."""
        start = self._heading.line if self._heading else 0
        rows = [row for row in self._table.rows if row.line > start]
        shape = self._columns["shape"]
        one_row_each = not any(mark in row.cell(shape).strip() for row in rows for mark in "/|\n[(")
        one_row_each = one_row_each and "loose" not in self._columns
        groups: list[list[TableRow]] = []
        for row in rows:
            last = groups[-1][-1] if groups else None
            goes_on = last and row.line == last.line + 1 and row.filled == [row.cell(shape)]
            if (
                one_row_each
                and goes_on
                and len(groups[-1][0].filled) > 1
                and holds_shape(row.cell(shape))
            ):
                groups[-1].append(row)
            else:
                groups.append([row])
        # A bar needs no dots, so dots show that the cells are the rows of larger drawings.
        dotted = any("." in row.cell(shape) for group in groups for row in group if len(group) > 1)
        merged = {
            area.first.line for area in self._table.merged if area.last.line > area.first.line
        }
        indents = csv_indents(self._table, shape, self._report)
        for first, *more in groups:
            joined = more and (dotted or first.line in merged)
            for drawn in [[first, *more]] if joined else [[row] for row in (first, *more)]:
                if row_at_fault := shifted_row(drawn, shape, indents):
                    self._report.warn("space-before-drawing", self._place(row_at_fault, shape))
            if joined:
                drawing = "\n".join(row.cell(shape) for row in (first, *more))
                yield first._replace(
                    cells=(*first.cells[:shape], drawing, *first.cells[shape + 1 :])
                )
                continue
            if more:
                self._report.warn("row-or-piece", self._place(more[0], shape))
            yield from (first, *more)

    def is_piece(self, row: TableRow) -> bool:
        """Whether a row is meant as a piece. One that is left out but has a name gets a warning."""
        shape = row.cell(self._columns["shape"]).strip()
        if self._heading and row.filled == self._heading.filled:
            return False
        if any(meaning(cell, ("total",)) for cell in row.filled[:2]) and not holds_shape(shape):
            return False
        if shape and (len(row.filled) > 1 or holds_shape(shape) or len(set(shape.lower())) < 4):
            return True
        named = shape or self._text(row, "name")
        if named:
            place = self._place(row, self._columns["shape"])
            self._report.warn("row-without-shape", place, name=shortened(named))
        return False

    def is_starter(self, row: TableRow) -> bool:
        """Whether a column such as Starter or Kind says so."""
        if kind := self._text(row, "kind"):
            return section(kind) == "starters"
        return bool(read_flag(self._flag(row, "starters"), self._report))

    def entry(self, row: TableRow) -> Entry:
        """The row's piece."""
        place = self._place(row, self._columns["shape"])
        drawing = _value(row.cell(self._columns["shape"]), row.line)
        heading = self._heading.cell(self._columns["shape"]) if self._heading else ""
        key = (
            "cells"
            if meaning(heading, ("coordinates",)) and not isinstance(drawing, Text)
            else "shape"
        )
        shape = our_shape(field_at(key, drawing, place), self._report, usual=self._usual)
        values = {key: self._field(row, key) for key in ("name", "count", "text")}
        values |= {shape.key: shape, "colour": self._colour(row), "loose": self._flag(row, "loose")}
        return entry_at(place, values, self._report)

    def _text(self, row: TableRow, key: str) -> str:
        return row.cell(self._columns[key]).strip() if key in self._columns else ""

    def _place(self, row: TableRow, column: int) -> Place:
        return cell_place(self._table.name, (row.line, column), row.cell(column))

    def _field(self, row: TableRow, key: str) -> Field | None:
        text = self._text(row, key)
        return field_at(key, text, self._place(row, self._columns[key])) if text else None

    def _flag(self, row: TableRow, key: str) -> Field | None:
        """A cell that says yes or no, in any language or with a cross."""
        field, text = self._field(row, key), self._text(row, key)
        word = "yes" if text in CROSSES else meaning(text, ("yes", "no"))
        return field._replace(node=Text(row.line, word)) if field and word else field

    def _colour(self, row: TableRow) -> Field | None:
        """The colour that a cell names, or else the one that it is filled with."""
        if field := self._field(row, "colour"):
            return field._replace(node=our_colour(field.node))
        column = self._columns.get("colour", -1)
        fill = self._table.fills.get(Cell(row.line, column))
        # A fill that the drawing's cell shares only stripes the table.
        striped = fill == self._table.fills.get(Cell(row.line, self._columns["shape"]))
        if fill and not striped and not is_white(fill):
            return field_at("colour", fill, self._place(row, column))
        return None


def _value(cell: str, line: int) -> Node:
    """A cell's drawing, or the list that it holds in brackets."""
    text = cell.strip()
    if text.startswith("[") and not text.startswith("[(") and len(text) < 20_000:
        cursor = Cursor(Report(None, [text.replace("\n", " ")]), 2)
        try:
            node = read_document(cursor)
        except DeckError:
            node = None
        if node and not cursor.report.errors:
            return node
    return Text(line, text[1:-1] if text.startswith("[(") else cell.rstrip(), "quoted")

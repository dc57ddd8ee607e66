"""Excel's workbooks up to 2003, read by xlrd once their size is known to be harmless."""

import io
import struct
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from sc_print.inputs.tables import Area, Cell, Table
from sc_print.inputs.workbooks.sheets import (
    Budget,
    DamagedError,
    SheetBuilder,
    date_text,
    number_text,
)
from sc_print.messages import ScPrintError

_PASSWORD, _SHEET = 0x2F, 0x85
_ONE_CELL = {0x06, 0xD6, 0xFD, 0x201, 0x203, 0x204, 0x205, 0x206, 0x27E, 0x406}
_SEVERAL_CELLS = {0xBD, 0xBE}
_STARTS = {0x09, 0x209, 0x409, 0x809}
"""The numbers of the format's records."""
_SECTOR_SIZES = (b"\x09\x00\x06\x00", b"\x0c\x00\x06\x00")


def read_xls(content: bytes, budget: Budget) -> list[Table]:
    """Every worksheet."""
    # A locked xlsx is kept in the same container as an xls.
    if "EncryptedPackage".encode("utf-16-le") in content:
        budget.report.stop("workbook-locked")
    try:
        records = _workbook_stream(content)
        _check_size(records, budget)
        book = xlrd.open_workbook(
            file_contents=records,
            logfile=io.StringIO(),
            formatting_info=True,
            ragged_rows=True,
            on_demand=True,
        )
        return [_table(book, number, budget) for number in range(book.nsheets)]
    except ScPrintError:
        raise
    except Exception as failure:  # xlrd lets errors of every kind out of a damaged file.
        raise DamagedError from failure


class _Container(CompDoc):  # type: ignore[misc]
    """xlrd's reader of the file's container, which would follow a circle of sectors for ever."""

    def _get_stream(
        self, mem: bytes, base: int, sat: Any, size: int, start: int, *rest: Any, **more: Any
    ) -> Any:
        sector, steps = start, 0
        while sector >= 0:
            sector, steps = sat[sector], steps + 1
            if steps > len(sat):
                raise DamagedError
        return super()._get_stream(mem, base, sat, size, start, *rest, **more)


def _workbook_stream(content: bytes) -> bytes:
    if content[30:34] not in _SECTOR_SIZES:
        raise DamagedError
    container = _Container(content, logfile=io.StringIO())
    for name in ("Workbook", "Book"):
        memory, start, length = container.locate_named_stream(name)
        if memory:
            return bytes(memory[start : start + length])
    raise DamagedError


def _check_size(records: bytes, budget: Budget) -> None:
    """Count what xlrd would lay out: each row as far as its last cell."""
    offset = 0
    widths: dict[int, int] = {}
    sheet_starts, starts = [], set()
    while offset + 4 <= len(records):
        kind, length = struct.unpack_from("<HH", records, offset)
        data = records[offset + 4 : offset + 4 + length]
        budget.spend("markup", 4 if kind else 1)
        if kind == _PASSWORD:
            budget.report.stop("workbook-locked")
        elif kind == _SHEET:
            sheet_starts.append(int.from_bytes(data[:4], "little"))
        elif kind in _STARTS:
            starts.add(offset)
            widths = {}
        elif kind in _ONE_CELL or kind in _SEVERAL_CELLS:
            row, column = struct.unpack_from("<HH", data)
            last = int.from_bytes(data[-2:], "little") if kind in _SEVERAL_CELLS else column
            budget.spend("markup", 4 * max(0, last - column))
            budget.spend("places", max(0, last + 1 - widths.get(row, 0)))
            widths[row] = max(last + 1, widths.get(row, 0))
        offset += 4 + length
    if len(set(sheet_starts)) < len(sheet_starts) or not starts.issuperset(sheet_starts):
        raise DamagedError


def _table(book: Any, number: int, budget: Budget) -> Table:
    source = book.sheet_by_index(number)
    budget.spend("markup", 2 * source.nrows)
    sheet = SheetBuilder(source.name, bool(source.visibility), budget)
    for row in range(source.nrows):
        for column, kind in enumerate(source.row_types(row)):
            if kind != xlrd.XL_CELL_EMPTY:
                cell = source.cell(row, column)
                sheet.put(Cell(row + 1, column), _text(book, cell), _fill(book, cell))
    sheet.hidden_rows.update(row + 1 for row, info in source.rowinfo_map.items() if info.hidden)
    sheet.hidden_columns.update(n for n, info in source.colinfo_map.items() if info.hidden)
    for top, below, left, beyond in source.merged_cells:
        sheet.merge(Area(Cell(top + 1, left), Cell(below, beyond - 1)))
    book.unload_sheet(number)
    return sheet.table()


def _text(book: Any, cell: Any) -> str:
    if cell.ctype == xlrd.XL_CELL_NUMBER:
        return number_text(cell.value)
    if cell.ctype == xlrd.XL_CELL_DATE:
        return date_text(cell.value, bool(book.datemode))
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return "TRUE" if cell.value else "FALSE"
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return str(xlrd.error_text_from_code[cell.value])
    return str(cell.value)


def _fill(book: Any, cell: Any) -> str | None:
    background = book.xf_list[cell.xf_index].background
    colour = book.colour_map.get(background.pattern_colour_index)
    return "#" + bytes(colour).hex() if background.fill_pattern and colour else None

"""The sheets of a workbook as tables: xlsx through openpyxl, xls through xlrd, ods through odfpy.

Formulas give their stored values, and nothing is fetched or run. No reader walks a sheet's
rectangle, since two cells in opposite corners make that 17 billion cells.
"""

import colorsys
import io
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from sc_print import limits
from sc_print.inputs.archives import Archive
from sc_print.inputs.report import Place, Report
from sc_print.inputs.tables import Area, Cell, Table, TableRow
from sc_print.messages import ScPrintError

MOST_UNPACKED_BYTES = 20_000_000
MOST_CELLS = 100_000
MOST_SHEETS = 250

_MOST_TAGS = 5 * MOST_CELLS
_PLACES_PER_CELL = 20
"""So many blank, hidden or merged places count as one cell."""
_LONGEST_PAINTED_RUN = 200
"""A longer run of like, empty cells is the style of whole rows or columns, and no drawing."""
_COLUMNS = 16_384
_SMALL_XLS_BYTES = 4_096


class _Workbook:
    """The sheets read so far. Past the limits it refuses the workbook."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.sheets: list[_Sheet] = []
        self._cells = 0.0

    def add_sheet(self, name: str, hidden: bool) -> "_Sheet":
        self.sheets.append(_Sheet(self, name[:100], hidden))
        self.count(0)
        return self.sheets[-1]

    def count(self, cells: float) -> None:
        self._cells += cells
        if self._cells > MOST_CELLS or len(self.sheets) > MOST_SHEETS:
            self.report.stop("workbook-too-large", cells=MOST_CELLS, sheets=MOST_SHEETS)


@dataclass
class _Sheet:
    """A sheet that is being read."""

    book: _Workbook
    name: str
    hidden: bool
    texts: dict[int, dict[int, str]] = field(default_factory=dict)
    fills: dict[Cell, str] = field(default_factory=dict)
    merged: list[Area] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    formulas_without_value: list[Cell] = field(default_factory=list)

    def put(self, cell: Cell, value: object, fill: str | None) -> None:
        text = _as_text(value)
        self.book.count(max(bool(text or fill), len(text) * MOST_CELLS / limits.FILE_BYTES))
        if fill:
            self.fills[cell] = fill
        if text.strip():
            self.texts.setdefault(cell.line, {})[cell.column] = text

    def hide(self, hidden: set[int], numbers: range) -> None:
        self.book.count(len(numbers) / _PLACES_PER_CELL)
        hidden.update(numbers)

    def table(self) -> Table:
        rows = []
        for line, texts in sorted(self.texts.items()):
            width = max(texts) + 1
            self.book.count((width - len(texts)) / _PLACES_PER_CELL)
            rows.append(TableRow(line, tuple(texts.get(column, "") for column in range(width))))
        for first, last in self.merged:
            lines, columns = range(first.line, last.line + 1), range(first.column, last.column + 1)
            self.book.count(min(len(lines), len(rows)) * len(columns[:100]) / _PLACES_PER_CELL)
            if first in self.fills and max(len(lines), len(columns)) <= _LONGEST_PAINTED_RUN:
                for line, column in product(lines, columns):
                    self.put(Cell(line, column), None, self.fills[first])
        for cell in () if self.hidden else self.formulas_without_value[:1]:
            place = Place(cell.line, self.name, cell.address)
            self.book.report.warn("workbook-formula-without-value", place)
        hidden = frozenset(self.hidden_rows), frozenset(self.hidden_columns)
        return Table(tuple(rows), self.name, self.hidden, *hidden, self.fills, tuple(self.merged))


def read_workbook(content: bytes, report: Report) -> list[Table]:
    """Return every sheet in order, hidden ones too. Spaces and line breaks in cells are kept."""
    if len(content) > limits.FILE_BYTES:
        report.stop("workbook-file-too-large", most=limits.FILE_BYTES // 1_000_000)
    book = _Workbook(report)
    try:
        # openpyxl warns of each feature that it could not write back.
        with warnings.catch_warnings(action="ignore"):
            _read_zipped(content, book) if content.startswith(b"PK") else _read_xls(content, book)
        return [sheet.table() for sheet in book.sheets] or report.stop("workbook-damaged")
    except ScPrintError:
        raise
    except Exception:  # The libraries let errors of every kind out of a damaged file.
        report.stop("workbook-damaged")


def _as_text(value: object) -> str:
    """Return a value as a spreadsheet shows it: 2 and not 2.0, and a date as 2016-02-03."""
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value).removesuffix(" 00:00:00").replace("\r\n", "\n")


def _read_zipped(content: bytes, book: _Workbook) -> None:
    """Measure an xlsx or ods file, and only then let its library load it."""
    files = dict(Archive(content, book.report, MOST_UNPACKED_BYTES, "workbook"))
    if sum(files[name].count(b"<") for name in files if name.endswith(".xml")) > _MOST_TAGS:
        book.count(_MOST_TAGS)
    if "xl/workbook.bin" in files:
        book.report.stop("workbook-binary")
    if b"encryption-data" in files.get("META-INF/manifest.xml", b""):
        book.report.stop("workbook-locked")
    if "content.xml" not in files:
        return _read_xlsx(content, book)
    for name in files:
        # odfpy prints a broken file and goes on with half of it.
        if name.rpartition("/")[2] in ("content.xml", "styles.xml", "meta.xml", "settings.xml"):
            fromstring(files[name])
    return _read_ods(content, book)


def _read_xlsx(content: bytes, book: _Workbook) -> None:
    """Read with openpyxl's streaming parser, as loading a merged whole column takes 700 MB."""
    import openpyxl
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.utils.escape import unescape
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    class Parser(WorkSheetParser):
        def parse_cell(self, element: Element) -> dict[str, Any]:
            cell: dict[str, Any] = super().parse_cell(element)
            is_formula = element.find(FORMULA_TAG) is not None and element.get("t") != "str"
            if is_formula and cell["value"] is None:
                sheet.formulas_without_value.append(Cell(cell["row"], cell["column"] - 1))
            return cell

    loaded: Any = openpyxl.load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
    theme = _theme_colours(loaded.loaded_theme)
    for source in loaded.worksheets:
        sheet = book.add_sheet(source.title, source.sheet_state != "visible")
        strings, dates = source._shared_strings, loaded._date_formats
        parser = Parser(source._get_source(), strings, True, loaded.epoch, dates)
        for cell in (ReadOnlyCell(source, **x) for _, row in parser.parse() for x in row):
            value = unescape(cell.value) if isinstance(cell.value, str) else cell.value
            fill = _xlsx_fill(cell.fill, theme, loaded._colors)
            sheet.put(Cell(cell.row, cell.column - 1), value, fill)
        for line, row in parser.row_dimensions.items():
            if row.get("hidden") in ("1", "true"):
                sheet.hidden_rows.add(int(line))
        for run in parser.column_dimensions.values():
            if run.get("hidden") in ("1", "true"):
                columns = range(_COLUMNS)[int(run["min"]) - 1 : int(run["max"])]
                sheet.hide(sheet.hidden_columns, columns)
        for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
            left, top, right, bottom = merged.bounds
            sheet.merged.append(Area(Cell(top, left - 1), Cell(bottom, right - 1)))


def _theme_colours(theme: bytes | None) -> list[str]:
    """Return the theme's colours as "rrggbb", in the order in which cells number them."""
    from openpyxl.writer.theme import theme_xml

    scheme = fromstring(theme or theme_xml).iterfind(".//{*}themeElements/{*}clrScheme/*/*")
    colours = [colour.get("lastClr") or colour.get("val", "") for colour in scheme]
    # A theme lists each dark colour before its light one, and cells count the other way round.
    return [colours[number ^ 1] for number in range(4)] + colours[4:]


def _xlsx_fill(fill: Any, theme: list[str], palette: list[str]) -> str | None:
    if not fill.fill_type:
        return None
    colour = fill.stop[0].color if fill.tagname == "gradientFill" else fill.fgColor
    # The two indexes after the palette are the system's colours for text and for paper.
    numbered = {"theme": theme, "indexed": [*palette[:64], "000000", "ffffff"]}.get(colour.type, [])
    digits = colour.rgb if colour.type == "rgb" else dict(enumerate(numbered)).get(colour.value)
    red, green, blue = (part / 255 for part in bytes.fromhex((digits or "000000")[-6:]))
    hue, light, saturation = colorsys.rgb_to_hls(red, green, blue)
    light += colour.tint * (light if colour.tint < 0 else 1 - light)
    return "#" + bytes(round(255 * x) for x in colorsys.hls_to_rgb(hue, light, saturation)).hex()


def _read_xls(content: bytes, book: _Workbook) -> None:
    import xlrd

    # A locked xlsx is kept in the same container as an xls.
    if "EncryptedPackage".encode("utf-16-le") in content:
        book.report.stop("workbook-locked")
    # xlrd would follow a circle of a small file's sectors for ever.
    container = xlrd.compdoc.CompDoc(content, logfile=io.StringIO())
    for entry in container.dirlist:
        if entry.name.lower() in ("workbook", "book") and entry.tot_size < _SMALL_XLS_BYTES:
            sector, unvisited = entry.first_SID, dict(enumerate(container.SSAT))
            while sector >= 0:
                sector = unvisited.pop(sector)
    options = {"formatting_info": True, "ragged_rows": True, "on_demand": True}
    try:
        loaded = xlrd.open_workbook(file_contents=content, logfile=io.StringIO(), **options)
    except xlrd.XLRDError as failure:
        book.report.stop("workbook-locked" if "encrypted" in str(failure) else "workbook-damaged")
    values = {
        xlrd.XL_CELL_DATE: lambda days: xlrd.xldate_as_datetime(days, loaded.datemode),
        xlrd.XL_CELL_BOOLEAN: bool,
        xlrd.XL_CELL_ERROR: xlrd.error_text_from_code.get,
    }
    for source in loaded:
        sheet = book.add_sheet(source.name, bool(source.visibility))
        for row in range(source.nrows):
            book.count(source.row_types(row).count(xlrd.XL_CELL_EMPTY) / _PLACES_PER_CELL)
            for column, cell in enumerate(source.row(row)):
                if cell.ctype != xlrd.XL_CELL_EMPTY:
                    value = values[cell.ctype](cell.value) if cell.ctype in values else cell.value
                    background = loaded.xf_list[cell.xf_index].background
                    colour = loaded.colour_map.get(background.pattern_colour_index) or (0, 0, 0)
                    fill = "#" + bytes(colour).hex() if background.fill_pattern else None
                    sheet.put(Cell(row + 1, column), value, fill)
        sheet.hidden_rows.update(row + 1 for row, info in source.rowinfo_map.items() if info.hidden)
        sheet.hidden_columns.update(n for n, info in source.colinfo_map.items() if info.hidden)
        for top, below, left, beyond in source.merged_cells:
            sheet.merged.append(Area(Cell(top + 1, left), Cell(below, beyond - 1)))


def _read_ods(content: bytes, book: _Workbook) -> None:
    from odf import opendocument, style, table

    loaded = opendocument.load(io.BytesIO(content))
    styles = {_get(x, "name"): x for x in loaded.getElementsByType(style.Style)}
    for source in loaded.spreadsheet.getElementsByType(table.Table):
        hidden = _inherited(styles, _get(source, "style-name"), "display") == "false"
        sheet = book.add_sheet(_get(source, "name"), hidden)
        defaults: dict[int, str] = {}
        for element, columns in _numbered(source.getElementsByType(table.TableColumn), "columns"):
            if _get(element, "visibility") in ("collapse", "filter"):
                sheet.hide(sheet.hidden_columns, columns)
            if len(columns) <= _LONGEST_PAINTED_RUN:
                defaults |= dict.fromkeys(columns, _get(element, "default-cell-style-name"))
        for row, lines in _numbered(source.getElementsByType(table.TableRow), "rows"):
            if _get(row, "visibility") in ("collapse", "filter"):
                sheet.hide(sheet.hidden_rows, lines[:_LONGEST_PAINTED_RUN])
            for cell, columns in _numbered(_children(row), "columns"):
                value = _ods_value(cell, Cell(lines.start, columns.start), sheet)
                if value == "" and max(len(lines), len(columns)) > _LONGEST_PAINTED_RUN:
                    continue
                book.count(len(columns) / _PLACES_PER_CELL)
                for column in columns:
                    name = _get(cell, "style-name") or defaults.get(column, "")
                    fill = _inherited(styles, name, "background-color").lower()
                    for line in lines if value != "" or fill.startswith("#") else ():
                        sheet.put(Cell(line, column), value, fill if fill[:1] == "#" else None)


def _ods_value(cell: Any, first: Cell, sheet: _Sheet) -> object:
    """Return a cell's value, and tell `sheet` if the cell is merged or has lost its value."""
    from odf.teletype import extractText
    from odf.text import S

    if cell.qname[1] == "covered-table-cell":
        return ""
    down, across = (int(_get(cell, f"number-{x}-spanned") or 1) for x in ("rows", "columns"))
    if down * across > 1:
        sheet.merged.append(Area(first, Cell(first.line + down - 1, first.column + across - 1)))
    if number := _get(cell, "value"):
        return float(number)
    if stored := _get(cell, "boolean-value") or _get(cell, "date-value"):
        return stored.upper().replace("T00:00:00", "")
    if _get(cell, "formula") and not cell.childNodes:
        sheet.formulas_without_value.append(first)
    # One element may stand for any number of spaces.
    spaces = sum(int(_get(run, "c") or 1) for run in cell.getElementsByType(S))
    sheet.book.count(spaces * MOST_CELLS / limits.FILE_BYTES)
    return "\n".join(extractText(part) for part in _children(cell) if part.qname[1] == "p")


def _numbered(elements: list[Any], what: str) -> Iterator[tuple[Any, range]]:
    """Pair ods elements with the numbers of the "rows" or "columns" that each stands for."""
    numbers = range(1, 2**24) if what == "rows" else range(_COLUMNS)
    for element in elements:
        count = max(1, int(_get(element, f"number-{what}-repeated") or 1))
        yield element, numbers[:count]
        numbers = numbers[count:]


def _inherited(styles: dict[str, Any], name: str, attribute: str) -> str:
    """Return a property of an ods style, or of the nearest of its parents that has it."""
    for _ in range(20):  # Parents could form a circle.
        if name not in styles:
            break
        for properties in _children(styles[name]):
            is_of_cell = properties.qname[1] in ("table-cell-properties", "table-properties")
            if is_of_cell and (value := _get(properties, attribute)):
                return value
        name = _get(styles[name], "parent-style-name")
    return ""


def _children(element: Any) -> list[Any]:
    return [child for child in element.childNodes if child.nodeType == child.ELEMENT_NODE]


def _get(element: Any, name: str) -> str:
    """Return an ods element's attribute in any namespace, or an empty text."""
    return next((str(value) for (_, key), value in element.attributes.items() if key == name), "")

"""LibreOffice's workbooks: a zip archive with all sheets in one XML file."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from sc_print.inputs.archives import Archive
from sc_print.inputs.tables import Area, Cell, Table
from sc_print.inputs.workbooks.sheets import Budget, DamagedError, SheetBuilder, number_text
from sc_print.inputs.workbooks.xml_parts import damage_noticed, parse

_MANIFEST = "META-INF/manifest.xml"
_LONGEST_PAINTED_RUN = 200
"""A longer run of like, empty cells is the style of whole rows or columns, and no drawing."""
_MOST_COLUMNS = 16_384
_SPACES = {"tab": "\t", "line-break": "\n", "s": " "}


class _Repeated(NamedTuple):
    """An element, and the numbers of the rows or columns that it stands for."""

    element: Element
    numbers: range


def read_ods(archive: Archive, budget: Budget) -> list[Table]:
    """Every sheet."""
    if _MANIFEST in archive and b"encryption-data" in archive.read(_MANIFEST):
        budget.report.stop("workbook-locked")
    with damage_noticed():
        root = parse(archive.read("content.xml"), budget)
        if root.find("body/spreadsheet") is None:
            raise DamagedError
        workbook = _Workbook(root, budget)
        return [workbook.table(table) for table in root.iterfind("body/spreadsheet/table")]


class _Workbook:
    def __init__(self, root: Element, budget: Budget) -> None:
        self._budget = budget
        self._fills: dict[str | None, str] = {}
        self._hidden_styles = set()
        for style in root.iterfind("automatic-styles/style"):
            for properties in style:
                colour = properties.get("background-color", "").lower()
                if properties.tag == "table-cell-properties" and re.fullmatch(
                    "#[0-9a-f]{6}", colour
                ):
                    self._fills[style.attrib["name"]] = colour
                if properties.tag == "table-properties" and properties.get("display") == "false":
                    self._hidden_styles.add(style.attrib["name"])

    def table(self, table: Element) -> Table:
        hidden = table.get("style-name") in self._hidden_styles
        sheet = SheetBuilder(table.get("name", ""), hidden, self._budget)
        column_fills: dict[int, str] = {}
        for element, columns in _repeated(table.iter("table-column"), "columns", 0):
            if _is_hidden(element):
                sheet.hide_columns(columns)
            fill = self._fills.get(element.get("default-cell-style-name"))
            if fill and len(columns) <= _LONGEST_PAINTED_RUN and columns.start < _MOST_COLUMNS:
                self._budget.spend("places", len(columns))
                column_fills |= dict.fromkeys(columns, fill)
        for row, lines in _repeated(table.iter("table-row"), "rows", 1):
            self._read_row(row, lines, column_fills, sheet)
        return sheet.table()

    def _read_row(
        self, row: Element, lines: range, column_fills: dict[int, str], sheet: SheetBuilder
    ) -> None:
        if _is_hidden(row) and len(lines) <= _LONGEST_PAINTED_RUN:
            self._budget.spend("places", 5 * len(lines))
            sheet.hidden_rows.update(lines)
        for element, columns in _repeated(iter(row), "columns", 0):
            text = self._value(element) if element.tag == "table-cell" else ""
            first = Cell(lines.start, columns.start)
            if "formula" in element.attrib and not len(element) and not text:
                sheet.warn_of_formula(first)
            down, across = (int(element.get(f"number-{x}-spanned", 1)) for x in ("rows", "columns"))
            if down * across > 1:
                sheet.merge(Area(first, Cell(first.line + down - 1, first.column + across - 1)))
            style = element.get("style-name")
            painted = style in self._fills if style else bool(column_fills)
            if not (text or (painted and max(len(lines), len(columns)) <= _LONGEST_PAINTED_RUN)):
                continue
            self._budget.spend("markup", len(lines) * len(columns) - 1)
            for column in columns:
                fill = self._fills.get(style) if style else column_fills.get(column)
                for line in lines:
                    sheet.put(Cell(line, column), text, fill)

    def _value(self, cell: Element) -> str:
        kind = cell.get("value-type")
        if kind in ("float", "percentage", "currency") and "value" in cell.attrib:
            return number_text(float(cell.attrib["value"]))
        if "boolean-value" in cell.attrib:
            return cell.attrib["boolean-value"].upper()
        if "date-value" in cell.attrib:
            return cell.attrib["date-value"].replace("T", " ").removesuffix(" 00:00:00")
        paragraphs = ["".join(self._texts(paragraph)) for paragraph in cell.findall("p")]
        return "\n".join(paragraphs) or cell.get("string-value", "")

    def _texts(self, element: Element) -> Iterator[str]:
        yield element.text or ""
        for part in element:
            if part.tag in _SPACES:
                count = max(1, int(part.get("c", 1)))
                self._budget.spend("characters", count)
                yield _SPACES[part.tag] * count
            elif part.tag != "annotation":
                yield "".join(self._texts(part))
            yield part.tail or ""


def _repeated(elements: Iterator[Element], what: str, first: int) -> Iterator[_Repeated]:
    """Number "rows" or "columns", of which one element may stand for many."""
    for element in elements:
        count = int(element.get(f"number-{what}-repeated", 1))
        if count < 1:
            raise DamagedError
        yield _Repeated(element, range(first, first + count))
        first += count


def _is_hidden(element: Element) -> bool:
    return element.get("visibility", "visible") != "visible"

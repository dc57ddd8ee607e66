"""Excel's workbooks: a zip archive with an XML file for each sheet."""

import posixpath
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from sc_print.inputs.archives import Archive
from sc_print.inputs.tables import Area, Cell, Table
from sc_print.inputs.workbooks.sheets import (
    Budget,
    DamagedError,
    SheetBuilder,
    date_text,
    number_text,
)
from sc_print.inputs.workbooks.xlsx_styles import Style, read_styles
from sc_print.inputs.workbooks.xml_parts import damage_noticed, parse

_TRUE = ("1", "true")
_ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?(\d{1,7})")
_ESCAPED = re.compile(r"_x((?![Dd][89A-Fa-f])[0-9A-Fa-f]{4})_")
_PLAIN = Style()


class _Link(NamedTuple):
    """A reference from one file of the archive to another. `kind` is such as "worksheet"."""

    kind: str
    path: str


def read_xlsx(archive: Archive, budget: Budget) -> list[Table]:
    """Every worksheet. Charts and macros are passed over."""
    with damage_noticed():
        return _Workbook(archive, budget).tables()


class _Workbook:
    def __init__(self, archive: Archive, budget: Budget) -> None:
        self._archive, self._budget = archive, budget
        self._paths = {name.lower(): name for name in archive.names}
        if "xl/workbook.bin" in self._paths:
            budget.report.stop("workbook-binary")
        main = (link.path for link in self._links("").values() if link.kind == "officeDocument")
        path = next(main, "xl/workbook.xml")
        self._book, self._parts = self._parse(path), self._links(path)
        strings, styles = self._part("sharedStrings"), self._part("styles")
        self._strings = [] if strings is None else [_text(item) for item in strings.iterfind("si")]
        listed = [] if styles is None else read_styles(styles, self._part("theme"))
        self._styles = {str(number): style for number, style in enumerate(listed)}
        self._from_1904 = any(x.get("date1904") in _TRUE for x in self._book.iter("workbookPr"))

    def tables(self) -> list[Table]:
        tables = []
        for entry in self._book.iterfind("sheets/sheet"):
            link = self._parts[entry.attrib["id"]]
            if link.kind == "worksheet":
                hidden = entry.get("state", "visible") != "visible"
                sheet = SheetBuilder(entry.get("name", ""), hidden, self._budget)
                self._read_sheet(self._parse(link.path), sheet)
                tables.append(sheet.table())
        return tables

    def _parse(self, path: str) -> Element:
        return parse(self._archive.read(self._paths[path.lower()]), self._budget)

    def _links(self, path: str) -> dict[str, _Link]:
        """The files that the one at `path` refers to, by the references' IDs."""
        folder, name = posixpath.split(path)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            link.attrib["Id"]: _Link(
                posixpath.basename(link.get("Type", "")),
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in (self._parse(listing) if listing.lower() in self._paths else ())
        }

    def _part(self, kind: str) -> Element | None:
        paths = (link.path for link in self._parts.values() if link.kind == kind)
        return next((self._parse(path) for path in paths if path.lower() in self._paths), None)

    def _read_sheet(self, root: Element, sheet: SheetBuilder) -> None:
        line = 0
        for row in root.iterfind("sheetData/row"):
            line = int(row.get("r", line + 1))
            if row.get("hidden") in _TRUE:
                sheet.hidden_rows.add(line)
            cell = Cell(line, -1)
            for element in row.findall("c"):
                address = element.get("r")
                cell = _cell(address) if address else Cell(line, cell.column + 1)
                style = self._styles.get(element.get("s", "0"), _PLAIN)
                text = self._value(element, style)
                if not text and element.find("f") is not None and element.get("t") != "str":
                    sheet.warn_of_formula(cell)
                sheet.put(cell, text, style.fill)
        for columns in root.iterfind("cols/col"):
            if columns.get("hidden") in _TRUE:
                first, last = int(columns.attrib["min"]), int(columns.attrib["max"])
                sheet.hide_columns(range(first - 1, last))
        for merged in root.iterfind("mergeCells/mergeCell"):
            corners = merged.attrib["ref"].split(":")
            sheet.merge(Area(_cell(corners[0]), _cell(corners[-1])))

    def _value(self, cell: Element, style: Style) -> str:
        kind = cell.get("t", "n")
        if kind == "inlineStr":
            return "".join(map(_text, cell.findall("is")))
        stored = cell.findtext("v")
        if not stored:
            return ""
        if kind == "s":
            return self._strings[int(stored)]
        if kind == "b":
            return "TRUE" if stored in _TRUE else "FALSE"
        if kind != "n":
            return _unescaped(stored)
        number = float(stored)
        return date_text(number, self._from_1904) if style.is_date else number_text(number)


def _cell(address: str) -> Cell:
    found = _ADDRESS.fullmatch(address.upper())
    if not found:
        raise DamagedError
    column = 0
    for letter in found[1]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return Cell(int(found[2]), column - 1)


def _text(string: Element) -> str:
    """A string's text, whole or in runs of several fonts, without its guide to pronunciation."""
    runs = (
        part.text if part.tag == "t" else part.findtext("t") for part in string if part.tag != "rPh"
    )
    return _unescaped("".join(filter(None, runs)))


def _unescaped(text: str) -> str:
    """Excel writes a control character as `_x000D_`."""
    return _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text

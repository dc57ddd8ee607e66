import contextlib
import datetime
import random
import re
import struct

import openpyxl
import pytest
import xlwt
from openpyxl.styles import Color, PatternFill

from sc_print.inputs.report import Report
from sc_print.inputs.tables import Area, Cell
from sc_print.inputs.text import is_workbook
from sc_print.inputs.workbooks import read_workbook
from sc_print.messages import DeckError, message_json
from tests.inputs.making import ods, ods_of_xml, saved, unzipped, xls, xlsx, zipped

SHEET = "xl/worksheets/sheet1.xml"
MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
SMALL = {"Třída": [["Name", None, 2.0], [], [" X\nXX", 1.5, True]], "Empty": []}
every_format = pytest.mark.parametrize("make", [xlsx, xls, ods])


def read(content):
    assert is_workbook(content)
    return read_workbook(content, Report("book"))


def refusal(content):
    with pytest.raises(DeckError) as refused:
        read_workbook(content, Report("book"))
    return refused.value.messages[-1].code


def with_sheet(xml, before=""):
    return zipped(
        unzipped(xlsx({"A": []})) | {SHEET: f"{before}<worksheet {MAIN}>{xml}</worksheet>"}
    )


def ods_table(rows, styles=""):
    rows = re.sub(r"(?=table-|visibility|style-name|number-)", "table:", rows)
    return ods_of_xml(f'<table:table table:name="A">{rows}</table:table>', styles)


def with_cells(xml):
    return with_sheet(f"<sheetData><row>{xml}</row></sheetData>")


@every_format
def test_cells_come_as_text_in_their_rows(make):
    first, second = read(make(SMALL))
    assert (first.name, second.name, second.rows) == ("Třída", "Empty", ())
    assert first.rows == ((1, ("Name", "", "2")), (3, (" X\nXX", "1.5", "TRUE")))


def test_a_message_names_the_sheet_and_cell_in_any_language():
    report = Report("book")
    report.warn("workbook-locked", read(xlsx(SMALL))[0].place(3, 1))
    [message] = report.messages
    assert (message.line, message.source) == (3, "1.5")
    assert message.text.startswith("sheet “Třída”, cell B3: this workbook")
    assert message_json(message, "cs")["text"].startswith("list „Třída“, buňka B3: tento sešit")


def test_the_look_of_an_xlsx_sheet():
    book = openpyxl.Workbook()
    sheet = book.active
    colours = [Color("FF00B050"), Color(theme=4), Color(theme=0, tint=-0.5), Color(indexed=52)]
    for column, colour in enumerate([*colours, Color(theme=5, tint=0.6)], 1):
        sheet.cell(1, column).fill = PatternFill("solid", colour)
    sheet["A3"].fill = PatternFill("solid", "FF0000")
    sheet["A3"] = datetime.date(2016, 2, 3)
    sheet.merge_cells("A3:B3")
    sheet.row_dimensions[3].hidden = sheet.column_dimensions["C"].hidden = True
    book.create_sheet("Old").sheet_state = "hidden"
    table, old = read(saved(book))
    assert list(table.fills.values()) == [
        *("#00b050", "#4f81bd", "#808080", "#ff9900", "#e6b9b8", "#ff0000", "#ff0000")
    ]
    assert table.rows == ((3, ("2016-02-03",)),)
    assert table.merged == (Area(Cell(3, 0), Cell(3, 1)),)
    assert (table.hidden_rows, table.hidden_columns) == ({3}, {2})
    assert (table.hidden, old.hidden) == (False, True)


def test_the_look_of_an_xls_sheet():
    book = xlwt.Workbook()
    sheet = book.add_sheet("A")
    sheet.write_merge(1, 1, 0, 1, "Tee", xlwt.easyxf("pattern: pattern solid, fore_colour red"))
    sheet.row(1).hidden = True
    book.add_sheet("Old").visibility = 1
    table, old = read(saved(book))
    assert table.fills == {Cell(2, 0): "#ff0000", Cell(2, 1): "#ff0000"}
    assert (table.hidden_rows, old.hidden) == ({2}, True)


def test_an_ods_sheet_with_a_million_empty_rows_is_read():
    red = (
        '<style:style style:name="base" style:family="table-cell">'
        '<style:table-cell-properties fo:background-color="#FF0000"/></style:style>'
        '<style:style style:name="r" style:family="table-cell" style:parent-style-name="base"/>'
    )
    [table] = read(
        ods_table(
            '<table-row visibility="filter">'
            '<table-cell style-name="r" number-columns-repeated="2"/>'
            "<table-cell><office:annotation><text:p>a comment</text:p></office:annotation>"
            "<text:p>A<text:span>nn</text:span></text:p></table-cell></table-row>"
            '<table-row number-rows-repeated="1048575">'
            '<table-cell style-name="r" number-columns-repeated="16384"/></table-row>',
            red,
        )
    )
    assert (table.rows, table.hidden_rows) == (((1, ("", "", "Ann")),), {1})
    assert table.fills == {Cell(1, 0): "#ff0000", Cell(1, 1): "#ff0000"}


def test_the_look_of_an_ods_sheet():
    hidden = '<style:style style:name="h" style:family="table">'
    hidden += '<style:table-properties table:display="false"/></style:style>'
    old = '<table:table table:name="Old" table:style-name="h"/>'
    assert [table.hidden for table in read(ods_of_xml(old, hidden))] == [True]
    [table] = read(
        ods_table(
            '<table-column/><table-column visibility="collapse"/><table-row>'
            '<table-cell number-rows-spanned="3" number-columns-spanned="2"/></table-row>'
        )
    )
    assert (table.hidden, table.hidden_columns) == (False, {1})
    assert table.merged == (Area(Cell(1, 0), Cell(3, 1)),)


def test_a_formula_gives_its_stored_value_or_a_warning():
    report = Report("book")
    cells = '<c t="str"><f>X1</f><v>Ann</v></c><c><f>1+1</f><v>3</v></c><c><f>1+1</f></c>'
    [table] = read_workbook(with_cells(cells), report)
    assert table.rows[0].cells == ("Ann", "3")
    assert [(m.code, "C1" in m.text) for m in report.messages] == [
        ("workbook-formula-without-value", True)
    ]


def test_text_in_several_fonts_is_joined_without_its_pronunciation():
    runs = '<r><t>山</t></r><r><t>田_x000D_\n!</t></r><rPh sb="0" eb="1"><t>やま</t></rPh>'
    assert read(with_cells(f'<c t="inlineStr"><is>{runs}</is></c>'))[0].rows[0].cells == (
        "山田\n!",
    )


def test_cells_in_opposite_corners_take_no_room():
    [table] = read(with_cells('<c r="A1"><v>1</v></c><c r="XFD1048576"><v>2</v></c>'))
    assert [(row.line, row.filled) for row in table.rows] == [(1, ["1"]), (1_048_576, ["2"])]


def test_a_merged_whole_column_takes_no_room():
    rows = "".join(f'<row><c r="B{n}"><v>{n}</v></c></row>' for n in (1, 2))
    rows = '<row><c r="A1"><v>7</v></c></row>' + rows
    merged = '<mergeCells><mergeCell ref="A1:A1048576"/></mergeCells>'
    [table] = read(with_sheet(f"<sheetData>{rows}</sheetData>{merged}"))
    assert table.unmerged().rows == ((1, ("7", "1")), (2, ("7", "2")))


def test_a_solid_fill_without_a_colour_is_black():
    book = openpyxl.Workbook()
    book.active["A1"].fill = PatternFill("solid")
    assert read(saved(book))[0].fills == {Cell(1, 0): "#000000"}


def small_xls(sectors):
    """An xls container whose stream is in short sectors, which are linked as `sectors` says."""
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16)
    header += struct.pack("<5H10x8i", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, 2, 1, -2, 0)

    def table(*numbers, size=128):
        return struct.pack(f"<{size}i", *numbers, *[-1] * (size - len(numbers)))

    def entry(name, kind, child, start):
        name = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBB3i36x2i4x", name, len(name), kind, 1, -1, -1, child, start, 128)

    folder = entry("Root Entry", 5, 1, 3) + entry("Workbook", 2, -1, 0) + bytes(256)
    return (
        header + table(0, size=109) + table(-3, -2, -2, -2) + folder + table(*sectors) + bytes(512)
    )


def locked_xls():
    content = xls(SMALL)
    return content.replace(struct.pack("<HH", 0xE1, 2), struct.pack("<HH", 0x2F, 2), 1)


REFUSED = {
    "workbook-damaged": [
        lambda: xlsx(SMALL)[:3000],
        lambda: xls(SMALL)[:1500],
        lambda: small_xls([1, 0]),
        lambda: ods(SMALL)[:300],
        lambda: with_sheet("<sheetData>"),
        lambda: with_cells('<c t="s"><v>7</v></c>'),
        lambda: with_sheet("&a;", '<!DOCTYPE w [<!ENTITY a "aaaa">]>'),
        lambda: with_sheet("&a;", '<!DOCTYPE w [<!ENTITY a SYSTEM "other.txt">]>'),
        lambda: ods_of_xml("<table:table><table:table-row>"),
    ],
    "workbook-locked": [
        locked_xls,
        lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage\0".encode("utf-16-le"),
        lambda: ods_of_xml("", manifest="<encryption-data/>"),
    ],
    "workbook-binary": [lambda: zipped({"xl/workbook.bin": ""})],
    "workbook-unpacks-too-large": [lambda: with_sheet(" " * 21_000_000)],
    "workbook-too-large": [
        lambda: with_sheet("<sheetData>" + "<row/>" * 1_000_000 + "</sheetData>"),
        lambda: with_cells("".join(f'<c r="XFD{n}"><v>1</v></c>' for n in range(1, 200))),
        lambda: ods_table(
            '<table-row number-rows-repeated="1000000">'
            "<table-cell><text:p>A</text:p></table-cell></table-row>"
        ),
        lambda: ods_table(
            '<table-row><table-cell><text:p><text:s text:c="999999999999"/></text:p>'
            "</table-cell></table-row>"
        ),
    ],
}


@pytest.mark.parametrize(
    ("code", "make"), [(c, m) for c, makers in REFUSED.items() for m in makers]
)
def test_a_bad_workbook_is_named_for_what_it_is(code, make):
    assert refusal(make()) == code


@every_format
def test_a_workbook_with_changed_bytes_is_read_or_refused(make):
    chance, whole = random.Random(1), make(SMALL)

    def changed(content):
        content = bytearray(content)
        content[chance.randrange(len(content))] = chance.choice(b'\0\xff019"<a')
        return bytes(content)

    read_anyway = 0
    for _ in range(60):
        content = changed(whole)
        if make is not xls and chance.random() < 0.7:
            files = unzipped(whole)
            name = chance.choice(list(files))
            content = zipped(files | {name: changed(files[name])})
        with contextlib.suppress(DeckError):
            read_anyway += bool(read_workbook(content, Report("book")))
    assert 0 < read_anyway < 60


def test_an_archive_that_holds_a_workbook_is_none():
    for inner in (xlsx(SMALL), ods(SMALL)):
        assert not is_workbook(zipped({"deck.xlsx": inner}, 0), "deck.zip")

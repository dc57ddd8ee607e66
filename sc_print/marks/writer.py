"""`marks.xlsx`: a grid of pupils and questions, a list of the questions, and the hidden week."""

import io
from collections.abc import Sequence
from typing import Any

from sc_print.inputs.tables import column_letters
from sc_print.locale import Catalogue, catalogue
from sc_print.marks.model import ABSENT, RIGHT, SIGNS, WRONG, Row, Week
from sc_print.marks.stored import week_text

NAME = "Name"
"""The heading in A1. It is the same in every language, for other programs to find."""
_CELL_LETTERS = 250
"""Of the week's text. Some programs cut a longer text when they save the old xls format."""
_PALE, _LINE, _WRONG, _ABSENT = "E7F3FB", "B8C4CE", "F8C9C4", "E2E2E2"


def week_words(week: Week) -> Catalogue:
    """Return the catalogue of the class's language."""
    language: Any = week.options["lang"]
    return catalogue(language)


def blank_rows(week: Week) -> list[Row]:
    """Return each pupil's row before marking. One who has no name is called "Pupil 3"."""
    say, marks = week_words(week), [""] * len(week.questions)
    return [
        Row(sitter.pupil.name or say("handout.pupil-number", number=number), sitter.code, marks)
        for number, sitter in enumerate(week.sitters, 1)
    ]


def workbook_bytes(week: Week, rows: Sequence[Row]) -> bytes:
    """Make the workbook, with these rows."""
    from openpyxl import Workbook

    book, say = Workbook(), week_words(week)
    book.properties.creator = "sc-print"
    _fill_grid(book.worksheets[0], week, rows)
    about = book.create_sheet(_sheet_name(say("marks.questions")))
    about.column_dimensions["B"].width = 90
    for number, question in enumerate(week.questions, 1):
        about.cell(number, 1, number)
        _put_text(about.cell(number, 2), question.title)
    hidden, text = book.create_sheet("sc-print"), week_text(week)
    hidden.sheet_state = "hidden"
    for line, start in enumerate(range(0, len(text), _CELL_LETTERS), 1):
        _put_text(hidden.cell(line, 1), text[start : start + _CELL_LETTERS])
    book.save(content := io.BytesIO())
    return content.getvalue()


def _fill_grid(sheet: Any, week: Week, rows: Sequence[Row]) -> None:
    """Write the headings, the pupils and the totals.

    A blank row and a blank column keep the totals and the advice out of a sort.
    """
    say, count = week_words(week), len(week.questions)
    last, total, code = (column_letters(count + n) for n in range(3))
    gap, bottom = len(rows) + 2, len(rows) + 3
    absent = '"' + say("marks.absent").replace('"', '""') + '"'
    sheet.title = _sheet_name(say("marks.title"))
    sheet.append([NAME, *range(1, count + 1)])
    texts = {f"{total}1": say("marks.right"), f"{code}1": say("marks.code")}
    texts[f"A{bottom}"] = say("marks.total")
    for line, row in enumerate(rows, 2):
        sheet.append([None, *(int(mark) if mark.isdigit() else mark or None for mark in row.marks)])
        texts |= {f"A{line}": row.name, f"{code}{line}": row.code}
        marks = f"B{line}:{last}{line}"
        away = f"SUMPRODUCT({_is(marks, ABSENT)})"
        sheet[f"{total}{line}"] = (
            f"=IF(AND({away}>0,{away}=COUNTA({marks})),{absent},SUMPRODUCT({_is(marks, RIGHT)}))"
        )
    present = f'($A$2:$A${gap}<>"")*(${total}$2:${total}${gap}<>{absent})'
    for column in map(column_letters, range(1, count + 1)):
        right = _is(f"{column}2:{column}{gap}", RIGHT)
        sheet[f"{column}{bottom}"] = f"=SUMPRODUCT({right}*{present})"
    sheet[f"{total}{bottom}"] = f"=SUM(B{bottom}:{last}{bottom})"
    texts[f"{column_letters(count + 4)}1"] = say("marks.how")
    for address, text in texts.items():
        _put_text(sheet[address], text)
    _style_grid(sheet, count, bottom)


def _is(cells: str, mark: str) -> str:
    """Write a formula's term that is 1 for each of these cells that has this mark, and else 0."""
    # Excel's FIND counts a letter beyond U+FFFF as two, but still finds it.
    signs = "|".join(["", *[""] * (mark == RIGHT), *SIGNS[mark], ""])
    return f'ISNUMBER(FIND("|"&SUBSTITUTE(TRIM({cells}),"\ufe0f","")&"|","{signs}"))*1'


def _style_grid(sheet: Any, count: int, bottom: int) -> None:
    from openpyxl.formatting.rule import Rule
    from openpyxl.styles import Alignment, Border, Font, PatternFill, Side
    from openpyxl.styles.differential import DifferentialStyle

    side, bold = Side("thin", color=_LINE), Font(name="Calibri", size=11, bold=True)
    border, pale = Border(side, side, side, side), PatternFill("solid", fgColor=_PALE)
    middle, left = Alignment("center", "center"), Alignment("left", "center")
    for line in (*range(1, bottom - 1), bottom):
        for column in range(count + 3):
            cell = sheet.cell(line, column + 1)
            cell.border, cell.alignment = border, middle if column else left
            if line in (1, bottom) or column == count + 1:
                cell.font, cell.fill = bold, pale
    for column, width in enumerate([28, *[5] * count, 13, 15, 2, 62]):
        sheet.column_dimensions[column_letters(column)].width = width
    sheet.cell(1, count + 5).alignment = Alignment(vertical="center", wrap_text=True)
    sheet.row_dimensions[1].height = 78
    for mark, colour in ((WRONG, _WRONG), (ABSENT, _ABSENT)):
        style = DifferentialStyle(fill=PatternFill(bgColor=colour))
        rule = Rule("expression", formula=[_is("B2", mark)], dxf=style)
        sheet.conditional_formatting.add(f"B2:{column_letters(count)}{bottom - 1}", rule)
    sheet.freeze_panes = "B2"
    sheet.print_area = f"A1:{column_letters(count + 2)}{bottom}"
    sheet.sheet_properties.pageSetUpPr.fitToPage = True
    sheet.page_setup.fitToHeight = 0


def _put_text(cell: Any, text: str) -> None:
    """Write text that stays text, also if it begins with = and is edited later."""
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", text)
    cell.data_type, cell.number_format = "s", "@"


def _sheet_name(text: str) -> str:
    return "".join(letter for letter in text if letter.isalnum() or letter == " ")[:31] or "1"

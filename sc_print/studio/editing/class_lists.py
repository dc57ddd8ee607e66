"""A class list from a file, as text for the page's field."""

import csv
import io
from contextlib import suppress

from sc_print.inputs.report import Report
from sc_print.inputs.tables import Table
from sc_print.inputs.text_files import is_workbook
from sc_print.messages import Message, OptionError
from sc_print.options.files import Upload
from sc_print.roster.reader import load_names
from sc_print.roster.source import ListReport, text_lines
from sc_print.roster.writer import class_csv


def list_as_text(file: Upload, language: str) -> tuple[str, list[Message]]:
    """The text of a list, and any doubts about its letters. Raises `OptionError` if it has none."""
    report = ListReport(file.name)
    if is_workbook(file.content, file.name):
        text = _workbook_as_text(file, report, language)
    else:
        text = "\n".join(text_lines(file.content, report, language))
    if not any(letter.isalnum() for letter in text):
        report.stop("no-names")
    return text, report.messages


def _workbook_as_text(file: Upload, report: Report, language: str) -> str:
    """The sheet with the class, as a spreadsheet program would copy it, so that it has columns."""
    from sc_print.inputs.workbooks import read_workbook

    sheets = [_copied(sheet) for sheet in read_workbook(file.content, report)]
    try:
        pupils = load_names(file, None, language).pupils
    except OptionError:
        # The page shows why, and choosing a column may mend it.
        return max(sheets, key=len, default="")
    for text in sheets:
        with suppress(OptionError):
            read = load_names(Upload("class.tsv", text.encode()), None, language).pupils
            if class_csv(read) == class_csv(pupils):
                return text
    return class_csv(pupils, language).decode("utf-8-sig")


def _copied(sheet: Table) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(r.cells for r in sheet.rows)
    return text.getvalue()

"""The marks in the page's grid, as plain data and as a workbook."""

from collections.abc import Sequence

from flask import abort

from sc_print.jobs.friday import stored_week
from sc_print.marks.model import SIGNS, Row, Week
from sc_print.marks.stored import week_text
from sc_print.marks.writer import blank_rows, workbook_bytes
from sc_print.options.files import Upload
from sc_print.output.records import digest
from sc_print.studio.exchange import Json, required


def marks_json(week: Week, rows: Sequence[Row] | None = None) -> Json:
    """Describe a check and its marks. `check` is the same for the same pupils and tasks."""
    return {
        "week": week_text(week),
        "check": digest(week.who_sits),
        "name": week.plan.name,
        "seed": str(week.options["seed"]),
        "named": any(sitter.pupil.name for sitter in week.sitters),
        "questions": [question.title for question in week.questions],
        "rows": [row._asdict() for row in rows or blank_rows(week)],
    }


def marks_file(sent: Json) -> Upload:
    """Make the workbook of what `marks_json` gave, with the marks that were clicked in since."""
    try:
        week = stored_week(required(sent, "week", str))
    except ValueError:
        abort(400)
    rows = [
        Row(required(row, "name", str), required(row, "code", str), required(row, "marks", list))
        for row in required(sent, "rows", list)
    ]
    for row in rows:
        if len(row.marks) != len(week.questions) or any(m not in ("", *SIGNS) for m in row.marks):
            abort(400)
    return Upload("marks.xlsx", workbook_bytes(week, rows))

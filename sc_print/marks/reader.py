"""Reading a filled workbook, however its rows were sorted, added to or deleted."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from sc_print import limits
from sc_print.inputs.report import Report, listed, shortened
from sc_print.inputs.tables import Table, TableRow
from sc_print.inputs.text import is_workbook
from sc_print.inputs.workbooks import read_workbook
from sc_print.marks.model import ABSENT, SIGNS, Row, Sitter, Week
from sc_print.marks.stored import START, read_week
from sc_print.marks.writer import NAME, blank_rows, week_words
from sc_print.messages import Message, OptionError, reason_for
from sc_print.options.files import GivenFile, read_at_most
from sc_print.roster.model import Pupil

_UNSEEN = re.compile("[\ufe0e\ufe0f\ufeff\u200b\u2060]")
_ALIKE = 0.75
_NUMBER = re.compile(r"([01])[.,]0+")


class Marked(NamedTuple):
    """A workbook's week and rows, and the sitter that each row is about."""

    week: Week
    rows: list[Row]
    sitters: list[Sitter]
    messages: list[Message]


def read_marks(file: GivenFile, kinds: Collection[str]) -> Marked:
    """Read a workbook that `workbook_bytes` made and a teacher filled in. Raises `OptionError`."""
    report = Report(str(file), refusal=OptionError)
    week, tables = _open(file, kinds, report)
    table, header, columns = _find_grid(tables, len(week.questions), report)
    report.place_of_line = table.place
    rows = _rows(week, table, header, columns, report)
    if report.errors:
        raise OptionError(*report.messages)
    if not any(any(row.marks) for row in rows.values()):
        report.warn("marks-none")
    sitters = _sitters(week, rows, report)
    return Marked(week, list(rows.values()), sitters, report.messages)


def week_of(file: GivenFile, kinds: Collection[str]) -> Week:
    """Return the week that a workbook is for, whatever its marks. Raises `OptionError`."""
    return _open(file, kinds, Report(str(file), refusal=OptionError))[0]


def _open(file: GivenFile, kinds: Collection[str], report: Report) -> tuple[Week, list[Table]]:
    """Return a workbook's week, and its sheets."""
    try:
        content = read_at_most(file, limits.FILE_BYTES)
    except (OSError, ValueError) as failure:
        report.stop("marks-unreadable", reason=reason_for(failure))
    if not is_workbook(content, str(file)):
        report.stop("marks-no-week")
    # Our totals have no values until a spreadsheet program saves them, which is worth no warning.
    tables = read_workbook(content, Report(report.file, refusal=OptionError))
    ours = [table for table in tables if table.rows and table.rows[0].cell(0).startswith(START)]
    try:
        week = read_week("".join(row.cell(0) for table in ours[:1] for row in table.rows), kinds)
    except ValueError:
        report.stop("marks-no-week")
    return week, tables


def _find_grid(tables: Sequence[Table], count: int, report: Report) -> tuple[Table, int, list[int]]:
    """Return the sheet of marks, its line of headings, and the columns of names and questions."""
    numbers = [str(number) for number in range(1, count + 1)]
    found = []
    for table in sorted(tables, key=lambda table: table.hidden):
        for row in table.rows:
            cells = list(map(_plain, row.cells))
            if _plain(NAME) in cells and all(cells.count(number) == 1 for number in numbers):
                found.append((table, row.line, [cells.index(c) for c in (_plain(NAME), *numbers)]))
                break
    if not found:
        report.stop("marks-no-headings", last=count)
    for other, _, _ in found[1:]:
        report.warn("marks-other-sheet", sheet=other.name, read=found[0][0].name)
    return found[0]


def _rows(
    week: Week, table: Table, header: int, columns: Sequence[int], report: Report
) -> dict[int, Row]:
    """Return the pupils' rows by their lines."""
    say = week_words(week)
    known = {_plain(row.name) for row in blank_rows(week)}
    codes = {sitter.code for sitter in week.sitters}
    meanings = {_plain(sign): mark for mark, signs in SIGNS.items() for sign in signs}
    meanings |= {"": "", "absent": ABSENT, _plain(say("marks.absent")): ABSENT}

    def mark(row: TableRow, column: int) -> str:
        typed = _NUMBER.sub(r"\1", _plain(row.cell(column)))
        if typed not in meanings:
            place = table.place(row.line, column)
            report.error("marks-unclear", place, mark=shortened(row.cell(column), 20))
        return meanings.get(typed, "")

    rows = {}
    for row in table.rows:
        name = " ".join(row.cell(columns[0]).split())
        # Over the headings stand titles, unless the headings were sorted with the pupils.
        is_ours = row.line <= header or _plain(name) == _plain(say("marks.total"))
        if is_ours and (row.line == header or _plain(name) not in known):
            continue
        marks = [mark(row, column) for column in columns[1:]]
        if len(name) > limits.NAME_LENGTH:
            report.stop("names-too-long", row.line, most=limits.NAME_LENGTH)
        if name:
            code = next((c for cell in row.cells if (c := cell.strip().upper()) in codes), "")
            rows[row.line] = Row(name, code, marks)
        elif any(marks):
            report.error("marks-no-name", row.line)
    if len(rows) > limits.COPIES:
        report.stop("too-many-pupils", most=limits.COPIES)
    return rows or report.stop("marks-no-pupils")


def _sitters(week: Week, rows: dict[int, Row], report: Report) -> list[Sitter]:
    """Find who each row is: by name and code, else by name, else by code and a similar name.

    A row that is left over is an added pupil. That one has the level of their code, if any.
    """
    free = dict(enumerate(_plain(row.name) for row in blank_rows(week)))
    found: dict[int, Sitter] = {}
    renamed, added = [], []
    for by_name, by_code in ((True, True), (True, False), (False, True)):
        for line, row in [(line, row) for line, row in rows.items() if line not in found]:
            name = _plain(row.name)
            fitting = (
                index
                for index, known in free.items()
                if (week.sitters[index].code == row.code or not by_code)
                and (known == name if by_name else _may_be(name, week.sitters[index].pupil.name))
            )
            if (index := next(fitting, None)) is not None:
                found[line] = week.sitters[index]
                del free[index]
                if not by_name and (old := found[line].pupil.name):
                    renamed.append((f"{old} → {row.name}", line))
    for line, row in rows.items():
        if line not in found:
            level = next((s.pupil.level for s in week.sitters if s.code == row.code), None)
            found[line] = Sitter(Pupil(row.name, level=level), row.code, 0)
            added.append((row.name, line))
    if renamed:
        report.notice("marks-renamed", names=listed(renamed))
    if added:
        report.notice("marks-added", names=listed(added))
    if gone := [name for index in free if (name := week.sitters[index].pupil.name)]:
        report.notice("marks-left-out", names=shortened(", ".join(gone), 300))
    return [found[line] for line in rows]


def _may_be(name: str, listed_name: str) -> bool:
    """Tell whether a row's name may be a listed pupil's: one with no name, or one spelt alike."""
    matcher = SequenceMatcher(a=name, b=_plain(listed_name))
    return not listed_name or (matcher.quick_ratio() >= _ALIKE and matcher.ratio() >= _ALIKE)


def _plain(text: str) -> str:
    """Return a name or a mark as it is compared: in small letters, with single spaces."""
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFKC", text)).casefold().split())

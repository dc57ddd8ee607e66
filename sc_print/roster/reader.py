"""From a class list's file to plain rows. Every line that could be a pupil is one, or is named."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from sc_print import limits
from sc_print.inputs.headings import words
from sc_print.inputs.report import Report, shortened
from sc_print.inputs.tables import Table, TableRow, read_csv
from sc_print.inputs.text import decode, is_workbook
from sc_print.inputs.unread import warn_of_unread
from sc_print.locale import Phrase
from sc_print.messages import OptionError, reason_for
from sc_print.options.files import GivenFile, Rows, read_at_most
from sc_print.roster.cells import (
    NAME_PARTS,
    Meaning,
    known,
    language_of,
    level_of,
    meaning,
    mentions,
    yes_or_no,
)
from sc_print.roster.columns import find_names
from sc_print.roster.make import make_class
from sc_print.roster.model import ClassList
from sc_print.roster.people import (
    Person,
    column_meanings,
    people_of,
    pupils_among,
    warn_of_odd_names,
)
from sc_print.roster.sections import (
    Section,
    find_header,
    find_sections,
    with_joined_headers,
    without_group_titles,
)
from sc_print.roster.writer import is_our_header, unguarded

_JSON = re.compile(r'\s*[\[{]\s*["{]')
_UNSEEN = re.compile("[\ufeff\u200b\u2060\u00ad]")
_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")
_CLASS_OR_SEX = re.compile(r"\d\d?\.? ?[A-Za-z]|[FMWfmw]")
_WORD = re.compile(r"\w+")
# Generous bounds, so that a file which is something else is refused before it is studied.
_MOST_ROWS = 5 * limits.COPIES
_MOST_WORDS = 200_000
_MOST_COLUMNS = 300
_SETTINGS: dict[Meaning, Callable[[str], object]] = {
    "level": level_of,
    "language": lambda cell: cell.lower().endswith(".json") or language_of(cell),
    "large-print": yes_or_no,
}


def load_names(
    file: GivenFile,
    column: str | None = None,
    catalogues: Sequence[GivenFile] = (),
    *,
    for_game: bool = False,
) -> ClassList:
    """Read a class list that is text, CSV, a workbook or `Rows`. Raises `OptionError`.

    `column` is what `--column` takes. A Language cell may name one of `catalogues`, or a catalogue
    in the list's folder. With `for_game`, Level and Language are not read or warned of.
    """
    if isinstance(file, Rows):
        return make_class(file.rows, catalogues=file.beside, for_game=for_game)
    report = Report(str(file), refusal=OptionError)
    try:
        content = read_at_most(file, limits.FILE_BYTES)
    except (OSError, ValueError) as failure:
        report.stop("names-unreadable", reason=reason_for(failure))
    if is_workbook(content, str(file)):
        table, column = _sheet(content, report, column)
    else:
        table = _text_table(content, report)
    report.place_of_line = table.place
    rows = _plain_rows(table, column, report, for_game)
    folder = file.parent if isinstance(file, Path) else None
    return make_class(rows, report, catalogues, folder, for_game=for_game)


def _plain_rows(
    table: Table, column: str | None, report: Report, for_game: bool
) -> list[dict[str, object]]:
    """Return the pupils of a table as `make_class` takes them."""
    rows = [row for row in map(_tidy, table.unmerged().visible().rows) if row.filled]
    levels: dict[int, str] = {}
    widths = {len(row.cells) for row in rows}
    if rows[1:] and is_our_header(rows[0]) and not column and len(widths) == 1:
        pupils = people_of(Section(rows[0], rows[1:]), [row.cell(0) for row in rows[1:]], report)
        warn_of_unread(report, table)
    else:
        rows, levels = without_group_titles(with_joined_headers(rows, table), report)
        pupils = _pupils(find_sections(rows, column, report), table, column, report, for_game)
    return [
        {
            "name": pupil.name,
            "level": pupil.detail("level") or levels.get(pupil.line),
            "language": pupil.detail("language"),
            "large_print": pupil.detail("large-print"),
            "line": pupil.line,
        }
        for pupil in pupils
    ]


def _pupils(
    sections: list[Section], table: Table, column: str | None, report: Report, for_game: bool
) -> list[Person]:
    typed = {row.line: row for row in table.rows}
    people = []
    # Sections with the same headings are as one table.
    alike: dict[tuple[str, ...], tuple[Section, set[int]]] = {}
    for section in sections:
        names, columns = find_names(section, column, table, report)
        whole, read = alike.setdefault(section.headings, (Section(section.header, []), set()))
        whole.rows.extend(section.rows)
        read.update(columns)
        # A name that is merged over several rows is one pupil.
        people += [
            person
            for person in people_of(section, names, report)
            if not table.merged or any(map(typed[person.line].cell, columns))
        ]
    hidden = [row for row in table.rows if row.line in table.hidden_rows]
    for whole, read in alike.values():
        read.update(_columns_accounted_for(whole, bool(column), report, for_game))
        warn_of_unread(report, replace(table, rows=(*whole.rows, *hidden)), read, whole.header)
        hidden = []
    pupils = pupils_among(people, report)
    warn_of_odd_names(pupils, sections, report)
    return pupils


def _columns_accounted_for(
    section: Section, names_chosen: bool, report: Report, for_game: bool
) -> list[int]:
    """Return the columns that are followed, of no use, or warned of here as nearly a setting."""
    header, meanings = section.header, column_meanings(section)
    columns = []
    for column in section.columns:
        heading, values = section.heading(column), set(section.values(column))
        near = [
            setting
            for setting, read in _SETTINGS.items()
            if mentions(heading, setting)
            and setting not in meanings.values()
            and any(map(read, values))
        ]
        if header and near and (near[0] == "large-print" or not for_game):
            known_as = Phrase(f"class-list.heading.{near[0]}")
            typed = shortened(heading)
            report.warn("names-near-heading", header.line, heading=typed, known=known_as)
        # A group may be a level by another name.
        is_known = column in meanings and (names_chosen or meanings[column] != "other-name")
        is_known = is_known and known("grouping").isdisjoint(words(heading))
        if near or is_known or _plainly_aside(column, values, len(section.rows)):
            columns.append(column)
    return columns


def _plainly_aside(column: int, values: set[str], rows: int) -> bool:
    """Tell whether a column numbers the rows, or has the pupils' class or sex."""
    numbers = {value.rstrip(".") for value in values} == {str(n) for n in range(1, rows + 1)}
    return (column == 0 and numbers) or all(_CLASS_OR_SEX.fullmatch(value) for value in values)


def _tidy(row: TableRow) -> TableRow:
    return TableRow(row.line, tuple(x and _tidy_cell(x) for x in row.cells[:_MOST_COLUMNS]))


def _tidy_cell(cell: str) -> str:
    if not cell.isprintable():
        cell = _CONTROL.sub(" ", _UNSEEN.sub("", cell))
    return unguarded(cell.strip())


def _text_table(content: bytes, report: Report) -> Table:
    text = decode(content, report, not_text="names-not-text", too_large="names-too-large")
    if _JSON.match(text):
        report.stop("names-not-text", kind=Phrase("file-kind.markup"))
    report.lines = lines = [_UNSEEN.sub("", line) for line in report.lines]
    _refuse_if_huge(lines, report)
    for delimiter in ",;":
        if any(map(is_our_header, read_csv(lines[:1], delimiter).rows)):
            return read_csv(lines, delimiter)
    return read_csv(lines)


def _refuse_if_huge(lines: list[str], report: Report) -> None:
    if sum(1 for line in lines if line.strip(' \t,;"')) > _MOST_ROWS:
        report.stop("too-many-pupils", most=limits.COPIES)
    if sum(1 for line in lines for _ in _WORD.finditer(line)) > _MOST_WORDS:
        report.stop("names-too-wordy", most=_MOST_WORDS)


def _sheet(content: bytes, report: Report, column: str | None) -> tuple[Table, str | None]:
    """Return the sheet that `column` names, the first that heads names, or the first."""
    from sc_print.inputs.workbooks import read_workbook

    tables = [table for table in read_workbook(content, report) if table.rows]
    shown = [table for table in tables if not table.hidden]
    name, colon, rest = (column or "").partition(":")
    asked = [table for table in tables if (table.name or "").casefold() == name.strip().casefold()]
    if colon and asked:
        table, column = asked[0], rest.strip() or None
    elif colon and not rest:
        report.stop("names-no-such-sheet", sheet=name, sheets=_sheet_names(tables))
    elif not shown:
        report.stop("no-names")
    else:
        table = next(filter(_has_heading_for_names, shown), shown[0])
        if others := [other for other in tables if other is not table]:
            sheets = {"others": _sheet_names(others), "example": others[0].name}
            report.warn("names-other-sheets", None, sheet=table.name, **sheets)
    _refuse_if_huge([" ".join(row.filled) for row in table.rows], report)
    return table, column


def _has_heading_for_names(table: Table) -> bool:
    top = [row for row in map(_tidy, table.rows[:20]) if row.filled]
    header = find_header(top, None) if top else None
    return header is not None and any(meaning(cell) in NAME_PARTS for cell in header.filled)


def _sheet_names(tables: list[Table]) -> str:
    return shortened(", ".join(table.name or "" for table in tables), 200)

"""The pupils of a list. Every line that could be a pupil gets a sheet, or a warning."""

from collections.abc import Sequence
from pathlib import Path

from sc_print import limits
from sc_print.inputs.report import Report
from sc_print.inputs.tables import TableRow
from sc_print.options.files import GivenFile, Upload, read_at_most
from sc_print.roster import settings
from sc_print.roster.columns import asked_columns, find_names, joined
from sc_print.roster.model import ClassList, Pupil, ReadList
from sc_print.roster.names import tidy, warn_of_odd_names, with_names, without_bullets
from sc_print.roster.people import Person, people_of, pupils_among
from sc_print.roster.sections import Section, find_sections
from sc_print.roster.source import ListReport, read_table
from sc_print.roster.writer import is_our_header


def load_names(
    file: GivenFile,
    column: str | None = None,
    catalogues: Sequence[GivenFile] = (),
    *,
    only_names: bool = False,
) -> ClassList:
    """Read a class list that is text, CSV or a workbook. Raises `OptionError`.

    `column` is what `--column` takes. A Language
    cell may name one of `catalogues`, or a catalogue in the folder of a list that is on disk.
    With `only_names`, the columns Level, Language and Large print are not read or warned of.
    """
    if isinstance(file, ReadList):
        return ClassList(file.pupils)
    report = ListReport(str(file))
    rows, column = read_table(_content(file, report), report, column)
    people = _pupils(rows, column, report, only_names)
    if not people:
        report.stop("no-names")
    if len(people) > limits.COPIES:
        report.stop("too-many-pupils", most=limits.COPIES)
    pupils = [Pupil(tidy(person.name), report.where(person.line)) for person in people]
    if not only_names:
        folder = file.parent if isinstance(file, Path) else None
        pupils = [
            pupil._replace(level=level, language=own, large_print=large)
            for pupil, level, own, large in zip(
                pupils,
                settings.levels(people, report),
                settings.own_languages(people, folder, catalogues, report),
                settings.large_prints(people, report),
                strict=True,
            )
        ]
    return ClassList(tuple(pupils), tuple(report.messages))


def _content(file: GivenFile, report: Report) -> bytes:
    if isinstance(file, Upload):
        return file.content
    try:
        return read_at_most(file, limits.FILE_BYTES)
    except (OSError, ValueError) as failure:
        reason = (getattr(failure, "strerror", None) or str(failure)).lower()
        report.stop("names-unreadable", reason=reason)


def _pupils(
    rows: list[TableRow], column: str | None, report: Report, only_names: bool
) -> list[Person]:
    if rows[1:] and is_our_header(rows[0]) and not column and _all_as_wide(rows):
        section = Section(rows[0], rows[1:])
        return with_names(people_of(section, joined(section.rows, [0])), report)
    sections = find_sections(rows, column, report)
    people = [
        p for section in sections for p in people_of(section, _names(section, column, report))
    ]
    pupils = pupils_among(with_names(people, report), report)
    warn_of_odd_names(pupils, sections, report)
    if not only_names:
        settings.warn_of_near_headings(sections, report)
    return pupils


def _all_as_wide(rows: list[TableRow]) -> bool:
    return all(len(row.cells) == len(rows[0].cells) for row in rows)


def _names(section: Section, column: str | None, report: Report) -> list[str]:
    header, rows = section.header, section.rows
    if column:
        return without_bullets(joined(rows, asked_columns(column, header, rows, report)))
    return without_bullets(find_names(header, rows, report))

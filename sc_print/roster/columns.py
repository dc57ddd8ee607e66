"""Finding the names among the columns of a class list."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from sc_print.inputs.headings import folded, words
from sc_print.inputs.report import Report, listed
from sc_print.inputs.tables import Table, TableRow
from sc_print.roster.cells import (
    NAME_PARTS,
    Meaning,
    is_number,
    known,
    like_a_name,
    meaning,
    says,
    without_fillers,
    without_notes,
)
from sc_print.roster.sections import Section, by_heading

_WIDEST_HEADING = 12
"""In columns."""
_ROWS_JUDGED = 200
_WAYS: tuple[tuple[Meaning, ...], ...] = (
    ("first", "last"),
    ("name", "last"),
    ("preferred", "last"),
    ("whole",),
    ("first", "name"),
    ("name",),
    ("first",),
    ("preferred",),
    ("last",),
)
"""The columns that make up a name, the best first."""
_BULLET = re.compile(r"(\d{1,4}[.)]?\s+|\d{1,4}[.)]|[-–•*·]\s*)(?=[^\W\d])")
_CHINESE_OR_KOREAN = "\u3400-\u9fff\uf900-\ufaff\uac00-\ud7af\U00020000-\U0003134f"
_EAST_ASIAN = re.compile(f"[{_CHINESE_OR_KOREAN}々\u3040-\u30ff ]+")
_WITHOUT_A_SPACE = re.compile(f"[{_CHINESE_OR_KOREAN}] [{_CHINESE_OR_KOREAN}]{{1,2}}")
_VIETNAMESE = re.compile("[ơư\u1ea0-\u1ef9]")
_SHORTEST_TELLING_HEADING = 7
"""In letters. "Last" and "Family" are in many headings that are not for names."""
_Names = tuple[list[str], list[int]]
"""The name in each row, and the columns that they were taken from."""


def find_names(section: Section, asked: str | None, table: Table, report: Report) -> _Names:
    """Read the columns that `--column` has `asked` for, or else by headings, or else by look."""
    found = None if asked else _by_headings(section, table, report)
    if found is None:
        sample = section._replace(rows=section.rows[:_ROWS_JUDGED])
        columns = _asked_columns(asked, section, report) if asked else _by_look(sample, report)
        found = _joined(section, columns), columns
    return _without_bullets(found[0]), found[1]


def _joined(section: Section, columns: list[int]) -> list[str]:
    return [_full_name([row.cell(column) for column in columns]) for row in section.rows]


def _asked_columns(asked: str, section: Section, report: Report) -> list[int]:
    """Return the columns that `--column` gives by heading, number or letter."""
    if section.header and (found := by_heading(section.header, asked)):
        return found
    labels = {str(column + 1): column for column in section.columns}
    labels |= dict(zip(ascii_uppercase, section.columns, strict=False))
    parts = [part.strip().upper() for part in asked.split(",")]
    if not all(part in labels for part in parts):
        top = section.header or section.rows[0]
        report.stop("names-no-such-column", column=asked, columns=_numbered(top))
    return [labels[part] for part in parts]


def _by_headings(section: Section, table: Table, report: Report) -> _Names | None:
    header, rows, _ = section
    headed: dict[Meaning | None, list[int]] = {}
    for column, cell in enumerate(section.headings):
        # "Pupil" may also stand over pupils' numbers.
        if meaning(cell) in NAME_PARTS and not all(map(is_number, section.values(column))):
            headed.setdefault(meaning(cell), []).append(column)
    guessed = len(headed) == 1 and _find_other_half(headed, section)
    way = next((way for way in _WAYS if all(part in headed for part in way)), None)
    if header is None or way is None:
        return None
    if any(len(headed[part]) > 1 for part in way) or (way == ("whole",) and "name" in headed):
        report.stop("names-column-unclear", header.line, columns=_numbered(header))
    columns = {part: found[0] for part, found in headed.items()}
    first = columns[way[0]]
    spanned = _spanned(first, header, table) if len(way) == 1 else []
    if not spanned and len(way) == 1 and _runs_into_next(section, first):
        guessed, spanned = True, [first, first + 1]
    if spanned:
        names = _joined(section, spanned)
    else:
        family_first = len(way) == 2 and _is_family_first(section, columns[way[1]])
        names = [_name(row, way, columns, family_first) for row in rows]
    if guessed:
        report.warn("names-column-guessed", rows[0].line, name=names[0])
    elif way == ("last",) and not spanned:
        report.warn("names-only-surnames", header.line)
    return names, spanned or list(columns.values())


def _find_other_half(headed: dict[Meaning | None, list[int]], section: Section) -> bool:
    """Add to `headed` a column whose heading only contains one for the part that is missing."""
    missing: Meaning = "first" if "last" in headed else "last"
    telling = [phrase for phrase in known(missing) if len(phrase) >= _SHORTEST_TELLING_HEADING]
    for column, cell in enumerate(section.headings if "whole" not in headed else ()):
        about_pupil = meaning(cell) is None and known("adult").isdisjoint(words(cell))
        if about_pupil and any(x in folded(cell) for x in telling) and _has_names(section, column):
            headed[missing] = [column]
            return True
    return False


def _spanned(column: int, header: TableRow, table: Table) -> list[int]:
    """Return the columns under a heading that is merged over several; else none."""
    for first, last in table.merged:
        if first.column == column < last.column and first.line <= header.line <= last.line:
            return list(range(column, last.column + 1)[:_WIDEST_HEADING])
    return []


def _runs_into_next(section: Section, column: int) -> bool:
    """Tell whether a heading was merged over two columns before the list was saved as CSV."""
    first_word = section.heading(column).split()[0]
    halves = _single_words(section, column) or says(first_word, "family-first")
    rest = [row.cell(column + 1) for row in section.rows[:_ROWS_JUDGED]]
    all_names = all(like_a_name(cell) and not cell.islower() and len(cell) > 1 for cell in rest)
    return not section.heading(column + 1) and halves and all_names and _varied(section, column + 1)


def _is_family_first(section: Section, surnames: int) -> bool:
    """Tell whether the list is Vietnamese, Hungarian, Chinese, Japanese or Korean."""
    heading = without_fillers(section.heading(surnames))
    vietnamese = sum(bool(_VIETNAMESE.search("".join(row.cells))) for row in section.rows)
    return heading in known("family-first") or vietnamese > len(section.rows) / 2


def _name(
    row: TableRow, way: Sequence[Meaning], columns: dict[Meaning | None, int], family_first: bool
) -> str:
    """Put a name together from the columns of `way`. A preferred part wins over the official."""

    def cell(part: Meaning) -> str:
        return row.cell(columns[part]) if part in columns else ""

    if len(way) == 1:
        return (way == ("first",) and cell("preferred")) or cell(way[0])
    given = cell("preferred") or cell(way[0])
    family = cell("preferred-last") or f"{cell(way[1])} {cell('second-last')}".strip()
    if given.endswith(f" {family}"):
        return given  # The first column has the whole name.
    parts = [given, cell("infix"), family]
    bare = without_notes(given) + without_notes(family)
    return _full_name(parts[::-1] if family_first or _EAST_ASIAN.fullmatch(bare) else parts)


def _full_name(parts: list[str]) -> str:
    """Join the parts of a name. A note in one of them must not cut the next one off.

    "(…)" at the end stands for the notes, so that `make_class` tells of them.
    """
    filled = [part for part in parts if part]
    if len(filled) < 2:
        return "".join(filled)
    bare = [without_notes(part[:300], capitals_are_usual=True) for part in filled]
    name = " ".join(bare)
    name = name.replace(" ", "") if _WITHOUT_A_SPACE.fullmatch(name) else name
    return name if bare == [" ".join(part.split()) for part in filled] else f"{name} (…)"


def _without_bullets(names: list[str]) -> list[str]:
    """Return the names without the numbers or dashes that most of them start with."""
    if sum(bool(_BULLET.match(name)) for name in names) <= len(names) / 2:
        return names
    return [name[found.end() :] if (found := _BULLET.match(name)) else name for name in names]


def _by_look(section: Section, report: Report) -> list[int]:
    """Return the one column that looks like names, or two that look like their halves."""
    header, top = section.header, section.rows[0]
    used = list(filter(section.values, section.columns))
    unknown = [column for column in used if not meaning(section.heading(column))]
    if len(used) == len(unknown) == 1:
        return used
    likely = [c for c in unknown if _has_names(section, c) and _varied(section, c)]
    halves = len(likely) == 2 and likely[1] - likely[0] == 1 and not header
    # "Red team, Blue team" is a header, whatever stands under it.
    halves = halves and not all(" " in top.cell(column) for column in likely)
    if len(likely) != 1 and not (halves and all(_single_words(section, c) for c in likely)):
        report.stop("names-column-unclear", (header or top).line, columns=_numbered(header or top))
    if halves or header:
        report.warn("names-column-guessed", top.line, name=" ".join(map(top.cell, likely)))
    return likely


def _has_names(section: Section, column: int) -> bool:
    names = [
        cell
        for cell in section.values(column)
        if like_a_name(cell) and not (says(cell, "pupil") or says(cell, "adult"))
    ]
    # In a list that has capitals, a column without any is of notes.
    if all(map(str.islower, names)) and any(cell.istitle() for cell in section.rows[0].cells):
        return False
    return len(names) > len(section.rows) / 2 and any(len(n) > 1 or not n.isascii() for n in names)


def _varied(section: Section, column: int) -> bool:
    """Tell whether a column has more than the few values of a class, a sex or a yes and no."""
    return len(set(section.values(column))) > min(3, len(section.rows) / 2 - 0.5)


def _single_words(section: Section, column: int) -> bool:
    cells = section.values(column)
    return sum(" " not in without_notes(cell[:300]) for cell in cells) >= len(cells) / 2


def _numbered(row: TableRow) -> str:
    """List a row's cells for a message: "1 (Name), 2 (Age)"."""
    return listed([(str(number), cell[:30]) for number, cell in enumerate(row.cells, 1) if cell])

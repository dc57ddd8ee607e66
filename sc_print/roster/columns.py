"""Finding a list's header, and the columns that hold its names."""

from collections.abc import Sequence
from string import ascii_uppercase

from sc_print.inputs.report import Report
from sc_print.inputs.tables import TableRow
from sc_print.roster.headings import could_be_a_name, like_a_name, like_a_title, role, words

_HEADER_WITHIN = 15
_ROWS_COMPARED = 50
_COLUMNS_NAMED = 12


def find_header(rows: Sequence[TableRow], asked: str | None) -> TableRow | None:
    """The row of headings, if there is one: of several the likeliest, or the last of a run."""
    top = rows[:_HEADER_WITHIN]
    if asked and not asked.replace(",", "").replace(" ", "").isdigit():
        for row in top:
            if _by_heading(row, asked):
                return row
    scores = [_header_score(row, rows) for row in top]
    if best := max(scores):
        at = scores.index(best)
        while scores[at + 1 : at + 2] == [best]:
            at += 1
        return top[at]
    widest = max(len(row.filled) for row in top)
    first = next(row for row in top if len(row.filled) == widest)
    return first if _above_numbers(first, rows) else None


def _header_score(row: TableRow, rows: Sequence[TableRow]) -> int:
    """How many headings a row has, or 0 if it is a title, a pupil or too far down."""
    others = [other for other in rows[:_ROWS_COMPARED] if other.cells != row.cells]
    known = [
        cell
        for column, cell in enumerate(row.cells)
        # A value such as "Student" comes again further down its column.
        if role(cell) and not any(other.cell(column) == cell for other in others if other.cells[1:])
    ]
    labelled = row.filled[0].endswith(":") and not role(row.filled[-1])
    names_above = sum(_is_plain_name(other) for other in others if other.line < row.line)
    if labelled or (len(known) == 1 and names_above > 2):
        return 0
    # "Žák" alone at the top is a heading, but "Žák;Jan" and a lone "Christian" are not.
    alone = row is rows[0] and row.filled == known and words(known[0]) != ["christian"]
    alone = alone and (role(known[0]) != "other" or not any(map(_is_plain_name, others)))
    sure = len(known) > 1 or not all(map(could_be_a_name, known))
    return len(known) if sure or alone or _above_numbers(row, rows) else 0


def _is_plain_name(row: TableRow) -> bool:
    return like_a_name(row.filled[0]) and not like_a_title(row.filled[0])


def _above_numbers(row: TableRow, rows: Sequence[TableRow]) -> bool:
    """Whether the row has only words, and one of them stands over a column of numbers."""
    below = [other for other in rows if other.line > row.line]
    return (
        len(row.filled) > 1
        and not any(map(_is_number, row.cells))
        and any(
            cell and sum(_is_number(other.cell(column)) for other in below) > 0.8 * len(below)
            for column, cell in enumerate(row.cells)
        )
    )


def _is_number(cell: str) -> bool:
    return cell[:1].isdigit()


def asked_columns(
    asked: str, header: TableRow | None, rows: Sequence[TableRow], report: Report
) -> list[int]:
    """The columns that `--column` gives by heading, by number or by a spreadsheet's letter."""
    if header and (found := _by_heading(header, asked)):
        return found
    width = max(len(row.cells) for row in rows)
    labels = {str(column + 1): column for column in range(width)}
    labels |= {letter: column for column, letter in enumerate(ascii_uppercase[:width])}
    parts = [part.strip().upper() for part in asked.split(",")]
    if not all(part in labels for part in parts):
        report.stop("names-no-such-column", column=asked, columns=_listed(header or rows[0]))
    return [labels[part] for part in parts]


def _by_heading(header: TableRow, asked: str) -> list[int]:
    headings = [words(cell) or None for cell in header.cells]
    for parts in ([asked], asked.split(","), asked.split("+")):
        if all(words(part) in headings for part in parts):
            return [headings.index(words(part)) for part in parts]
    return []


def name_columns(header: TableRow | None, rows: Sequence[TableRow], report: Report) -> list[int]:
    """The columns of names in the order to print them, by their headings or else their look."""
    width = max(len(row.cells) for row in rows)
    used = [column for column in range(width) if any(row.cell(column) for row in rows)]
    if header and (found := _headed(header, rows, report)):
        return found
    if len(used) == 1 and not (header and role(header.cell(used[0]))):
        return used
    likely = [
        column
        for column in used
        if _holds_names(rows, column)
        and _varied(rows, column)
        and not (header and role(header.cell(column)))
    ]
    halves = len(likely) == 2 and likely[1] - likely[0] == 1 and not header
    # "Red team, Blue team" is a header, whatever stands under it.
    halves = halves and not all(" " in rows[0].cell(column) for column in likely)
    if len(likely) != 1 and not (halves and all(_single_words(rows, column) for column in likely)):
        _unclear(header or rows[0], report)
    if halves or header:
        example = " ".join(rows[0].cell(column) for column in likely)
        report.warn("names-column-guessed", rows[0].line, name=example)
    return likely


def _headed(header: TableRow, rows: Sequence[TableRow], report: Report) -> list[int]:
    roles: dict[str | None, list[int]] = {}
    for column, cell in enumerate(header.cells):
        roles.setdefault(role(cell), []).append(column)
    for name, columns in list(roles.items()):
        # "Pupil" may also stand over pupils' numbers.
        numbers = [c for c in columns if all(_is_number(row.cell(c) or "0") for row in rows)]
        roles[name] = [column for column in columns if column not in numbers]
    ways = (("first", "last"), ("name", "last"), ("whole",), ("first", "name"), ("name",))
    for way in (*ways, ("first",), ("last",)):
        columns = [column for name in way for column in roles.get(name, ())]
        if all(roles.get(name) for name in way):
            rivals = way == ("whole",) and roles.get("name")
            if len(columns) > len(way) or rivals:
                _unclear(header, report)
            return columns
    return []


def _cells(rows: Sequence[TableRow], column: int) -> list[str]:
    return [row.cell(column) for row in rows if row.cell(column)]


def _holds_names(rows: Sequence[TableRow], column: int) -> bool:
    names = [cell for cell in _cells(rows, column) if like_a_name(cell)]
    return len(names) > len(rows) / 2 and any(len(n) > 1 or not n.isascii() for n in names)


def _varied(rows: Sequence[TableRow], column: int) -> bool:
    """Whether a column has more than the few values of a class, a sex or a yes and no."""
    return len(set(_cells(rows, column))) > min(3, len(rows) / 2 - 0.5)


def _single_words(rows: Sequence[TableRow], column: int) -> bool:
    cells = _cells(rows, column)
    return sum(" " not in cell for cell in cells) >= len(cells) / 2


def _unclear(row: TableRow, report: Report) -> None:
    report.stop("names-column-unclear", row.line, columns=_listed(row))


def _listed(row: TableRow) -> str:
    named = [f"{number} ({cell[:30]})" for number, cell in enumerate(row.cells, 1) if cell]
    return ", ".join(named[:_COLUMNS_NAMED]) + ", …" * (len(named) > _COLUMNS_NAMED)

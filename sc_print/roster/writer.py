"""A class as plain data, and as CSV for a spreadsheet and for next week."""

import csv
import io
import re
from collections.abc import Sequence

from sc_print.inputs.tables import TableRow
from sc_print.locale import catalogue
from sc_print.options.language_file import LanguageFile
from sc_print.roster.cells import Meaning, meaning
from sc_print.roster.model import Pupil

_COLUMNS: tuple[Meaning, ...] = ("name", "level", "language", "large-print")
_LIKE_A_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


def pupil_row(pupil: Pupil) -> dict[str, object]:
    """Return a pupil as plain data. A catalogue of one's own goes by its file's name."""
    own = pupil.language
    return {
        "name": pupil.name,
        "level": pupil.level,
        "language": own.file.name if isinstance(own, LanguageFile) else own,
        "large_print": pupil.large_print,
    }


def class_csv(pupils: Sequence[Pupil], language: str = "en") -> bytes:
    """Write the class with headings in `language`. `load_names` gives the same pupils back."""
    say = catalogue(language)
    text = io.StringIO()
    # Where the comma is the decimal mark, spreadsheets expect semicolons.
    delimiter = ";" if say.entries["_decimal"] == "," else ","
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    headings = [say(f"headings.class.{column}").partition(",")[0] for column in _COLUMNS]
    if tuple(map(meaning, headings)) != _COLUMNS:
        return class_csv(pupils)  # A catalogue of one's own has headings that the reader lacks.
    writer.writerow(headings)
    for pupil in pupils:
        cells = pupil.name, str(pupil.level or ""), _language_cell(pupil), "x" * pupil.large_print
        writer.writerow(_guarded(" ".join(cell.split())) for cell in cells)
    return text.getvalue().encode("utf-8-sig", "replace")


def is_our_header(row: TableRow) -> bool:
    """Tell whether the row has the headings of `class_csv`. Every row under it is then a pupil."""
    return tuple(map(meaning, row.cells)) == _COLUMNS


def unguarded(cell: str) -> str:
    """Remove the apostrophe that keeps a spreadsheet from running a cell as a formula."""
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell


def _guarded(cell: str) -> str:
    return f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell


def _language_cell(pupil: Pupil) -> str:
    own = pupil.language
    return own.file.name if isinstance(own, LanguageFile) else own or ""

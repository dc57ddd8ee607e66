"""A pupil's Level, Language and Large print, from the cells of those columns."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from sc_print.inputs.folders import is_inside
from sc_print.inputs.headings import folded, known_headings
from sc_print.inputs.report import Report, listed, shortened
from sc_print.locale import Phrase, catalogue, languages
from sc_print.messages import OptionError
from sc_print.options.files import GivenFile
from sc_print.options.language_file import read_language
from sc_print.roster.headings import Meaning, known, meaning, mentions, says
from sc_print.roster.people import Person
from sc_print.roster.sections import Section

_Value = TypeVar("_Value")
_LEVELS = (1, 2, 3)
_TICKS = set("✓✔☑✅×✗☒+")
_NOTHING = set("-–—☐")


def levels(pupils: Sequence[Person], report: Report) -> list[int | None]:
    """Each pupil's level, or None for the class's."""
    return _column(pupils, "level", _level, "names-bad-level", report)


def large_prints(pupils: Sequence[Person], report: Report) -> list[bool]:
    """Whether each pupil needs large print."""
    found = _column(pupils, "large-print", _yes_or_no, "names-bad-large-print", report)
    return [bool(value) for value in found]


def own_languages(
    pupils: Sequence[Person], folder: Path | None, uploads: Sequence[GivenFile], report: Report
) -> list[str | None]:
    """Each pupil's language. A cell may name one of `uploads`, or a catalogue in `folder`."""

    def language(cell: str) -> str | None:
        file = _catalogue_file(cell, folder, uploads)
        return _own_language(file, report) if file else _bundled_language(cell)

    return _column(pupils, "language", language, "names-bad-language", report)


def warn_of_near_headings(sections: Sequence[Section], report: Report) -> None:
    """Name each column that is not followed, though it looks meant for a setting that has none."""
    readers: dict[Meaning, Callable[[str], object]] = {
        "level": _level,
        "language": lambda cell: cell.lower().endswith(".json") or _bundled_language(cell),
        "large-print": _yes_or_no,
    }
    for header, rows, _ in sections:
        for what, read in readers.items():
            if header is None or what in map(meaning, header.cells):
                continue
            for column, heading in enumerate(header.cells):
                cells = (row.cell(column) for row in rows)
                if mentions(heading, what) and any(cell and read(cell) for cell in cells):
                    known_as = Phrase(f"class-list.heading.{what}")
                    report.warn(
                        "names-near-heading",
                        header.line,
                        heading=shortened(heading),
                        known=known_as,
                    )


def _column(
    pupils: Sequence[Person],
    what: Meaning,
    read: Callable[[str], _Value | None],
    code: str,
    report: Report,
) -> list[_Value | None]:
    """Each pupil's value. One warning names all that `read` cannot use."""
    values: dict[str, _Value | None] = dict.fromkeys(("", *_NOTHING))
    unusable = []
    for pupil in pupils:
        if (cell := pupil.detail(what)) not in values:
            values[cell] = read(cell)
            if values[cell] is None:
                unusable.append((cell, pupil.line))
    if unusable:
        _, line = unusable[0]
        report.warn(code, line, values=listed(unusable), languages=", ".join(languages()))
    return [values[pupil.detail(what)] for pupil in pupils]


def _level(cell: str) -> int | None:
    """From "2", "2.0", "Level 2", "**" or "medium"."""
    number = re.fullmatch(r"(\D*?)\s*([123])([.,]0*)?", unicodedata.normalize("NFKC", cell))
    if number and (not number[1] or says(number[1], "level")):
        return int(number[2])
    if re.fullmatch("[*★⭐]{1,3}", cell):
        return len(cell)
    return next((level for level in _LEVELS if says(cell, f"level-{level}")), None)


def _yes_or_no(cell: str) -> bool | None:
    if cell[0] in _TICKS or folded(cell) in known("yes") | known("large-print"):
        return True
    return False if says(cell, "no") else None


def _bundled_language(cell: str) -> str | None:
    """From "de", "de-AT", "German" or "Deutsch"."""
    code = re.fullmatch(r"([a-z]{2,3})([-_][a-z]{2,4})?", cell.lower())
    if code and code[1] in languages():
        return code[1]
    name = folded(cell.partition("(")[0])
    for language in languages():
        own_name = folded(catalogue(language).entries["_name"])
        if name == own_name or name in known_headings(f"language.{language}"):
            return language
    return None


def _catalogue_file(
    cell: str, folder: Path | None, uploads: Sequence[GivenFile]
) -> GivenFile | None:
    for upload in uploads:
        if cell in (upload.name, upload.name.removesuffix(".json")):
            return upload
    if folder is None or not cell.lower().endswith(".json"):
        return None
    try:
        # Lists are sent between people, so a cell may not lead out of the list's folder.
        path = folder / cell
        return path if is_inside(path, folder) and path.is_file() else None
    except (OSError, ValueError):
        return None


def _own_language(file: GivenFile, report: Report) -> str | None:
    """The language in a catalogue file. A broken one's errors become warnings."""
    try:
        return read_language(file)
    except OptionError as refusal:
        report.include(replace(message, level="warning") for message in refusal.messages)
        return None

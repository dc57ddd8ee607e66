"""The class in the page's table, as a list for a job and as a file."""

from pathlib import PureWindowsPath

from flask import abort

from sc_print.options.files import Rows, Upload
from sc_print.options.teaching import LEVELS
from sc_print.roster.model import Pupil
from sc_print.roster.writer import class_csv, pupil_row
from sc_print.studio.added import added_files
from sc_print.studio.exchange import Json, language, optional, required, say


def class_file(table: Json) -> Upload:
    """Write the table as CSV, named after the list that it was opened from."""
    stem = PureWindowsPath(optional(table, "file", str) or "").stem or say("studio.pupils.file")
    return Upload(f"{stem}.csv", class_csv(_pupils(table), language()))


def class_options(table: Json) -> Json:
    """Return the options `names` and `column` for the table.

    The list has a name only if a file has these very pupils, since pages print it in a command.
    """
    pupils = _pupils(table)
    wanted = {pupil.language for pupil in pupils}
    listed = optional(table, "catalogues", list) or []
    catalogues = added_files().find(c for c in listed if required(c, "name", str) in wanted)
    saved = optional(table, "saved", bool)
    name = required(table, "file", str) if saved else ""
    return {
        "names": Rows(name, b"", tuple(catalogues), tuple(map(pupil_row, pupils))),
        "column": optional(table, "column", str) if saved else None,
    }


def _pupils(table: Json) -> list[Pupil]:
    """Return the rows that have a name."""
    pupils = [
        Pupil(
            required(row, "name", str),
            level=optional(row, "level", int),
            language=optional(row, "language", str),
            large_print=bool(optional(row, "large_print", bool)),
        )
        for row in required(table, "pupils", list)
    ]
    if any(pupil.level not in (None, *LEVELS) for pupil in pupils):
        abort(400)
    return [pupil for pupil in pupils if pupil.name.strip()]

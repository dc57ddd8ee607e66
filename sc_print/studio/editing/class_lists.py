"""The class in the page's table, as a list for a job and as a file."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PureWindowsPath

from flask import abort

from sc_print.messages import NOWHERE, Message, OptionError
from sc_print.options.files import Upload
from sc_print.options.language_file import LanguageFile
from sc_print.options.teaching import LEVELS
from sc_print.roster.model import Pupil, ReadList
from sc_print.roster.reader import load_names
from sc_print.roster.writer import class_csv
from sc_print.studio.added import added_files
from sc_print.studio.exchange import Json, language, optional, required, say


def pupil_json(pupil: Pupil) -> Json:
    """A row of the table. A catalogue of one's own goes by its file's name."""
    own = pupil.language
    return {
        "name": pupil.name,
        "level": pupil.level,
        "language": own.file.name if isinstance(own, LanguageFile) else own,
        "large_print": pupil.large_print,
    }


def class_file(table: Json) -> Upload:
    """The table as CSV, named after the list that it was opened from."""
    stem = PureWindowsPath(optional(table, "file", str) or "").stem or say("studio.pupils.file")
    return Upload(f"{stem}.csv", class_csv(_pupils(table), language()))


def class_options(table: Json) -> tuple[Json, list[Message]]:
    """The options `names` and `column` for the table, and the warnings from reading it.

    The pupils are those that a command reads from the table's CSV. The list has a name only if
    a file has these very pupils, since pages print that name in a command.
    """
    content = class_file(table).content
    wanted = {pupil.language for pupil in _pupils(table)}
    listed = optional(table, "catalogues", list) or []
    catalogues = added_files().find(c for c in listed if required(c, "name", str) in wanted)
    try:
        read = load_names(Upload("", content), catalogues=catalogues)
    except OptionError as refusal:
        raise OptionError(*_without_lines(refusal.messages)) from None
    pupils = tuple(pupil._replace(where=NOWHERE) for pupil in read.pupils)
    saved = optional(table, "saved", bool)
    name = required(table, "file", str) if saved else ""
    column = optional(table, "column", str) if saved else None
    options = {"names": ReadList(name, content, pupils=pupils), "column": column}
    return options, _without_lines(read.messages)


def _pupils(table: Json) -> list[Pupil]:
    """The rows that have a name."""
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


def _without_lines(messages: Sequence[Message]) -> list[Message]:
    """Nobody sees the lines of the CSV. Those of a catalogue stay."""
    return [m if m.file else replace(m, file=None, line=None, source=None) for m in messages]

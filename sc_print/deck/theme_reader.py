"""Reading a deck's `theme`, and theme files, with the pictures and the font that they name."""

import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.data import is_blank, place_of
from sc_print.deck.named_files import FolderFiles, MemoryFiles, ThemeFiles
from sc_print.deck.outline import read_outline
from sc_print.deck.pictures import check_picture, is_path, read_named_file
from sc_print.deck.theme import KEYS, NamedFile, ThemeData, ThemeSettings, bundled_theme_names
from sc_print.deck.values import (
    Field,
    Unreadable,
    did_you_mean,
    read_colour,
    read_fields,
    read_word,
)
from sc_print.inputs.images import SUFFIXES
from sc_print.inputs.report import Report, shortened
from sc_print.inputs.text import decode
from sc_print.locale import Phrase
from sc_print.messages import DeckError, OptionError, reason_for
from sc_print.options.files import GivenFile, Upload, read_at_most
from sc_print.page.text.fonts import FontError

_MOST_FILES = 5
"""How many theme files may each start from the next."""


def read_theme(field: Field, *, files: ThemeFiles | None) -> ThemeSettings | None:
    """Read the value of a deck's key `theme`, which a program may give as its settings."""
    if isinstance(field.value, ThemeSettings):
        return field.value
    return _ThemeReader(files or MemoryFiles({})).theme(field)


def load_theme(given: GivenFile) -> ThemeSettings:
    """Read the theme that `--theme` names: a file, or else a bundled one. Raises `OptionError`.

    A picture stands for the usual theme with that picture on the backs.
    """
    is_picture = given.name.lower().endswith(SUFFIXES)
    files: ThemeFiles
    if isinstance(given, Upload):
        files = MemoryFiles({})
    elif os.path.isfile(given):  # noqa: PTH113 (never raises, whatever the name)
        files = FolderFiles(given.parent)
    elif str(given).lower() in bundled_theme_names():
        return ThemeSettings(str(given).lower())
    elif is_picture:
        Report(None, refusal=OptionError).stop("no-such-picture", path=str(given))
    else:
        Report(None, refusal=OptionError).stop("no-such-theme", **_unknown(str(given)))
    report = Report(None, refusal=OptionError)
    # The person's own choice may be a link to anywhere; what the file names may not.
    try:
        content = read_at_most(given, limits.PICTURE_BYTES if is_picture else limits.FILE_BYTES)
    except OSError as failure:
        report.stop("theme-file-unreadable", path=str(given), reason=reason_for(failure))
    file = NamedFile(given.name, content)
    if is_picture:
        Field("back", file.path, None, report).read(_check_printable, file=file)
    theme = ThemeSettings(back=file) if is_picture else _ThemeReader(files).theme_file(file, report)
    if theme is None or report.errors:
        raise OptionError(*report.messages)
    return theme


def theme_from_data(data: ThemeData, files: Mapping[str, bytes]) -> ThemeSettings | None:
    """Check the theme that `theme_data` and `theme_files` describe. Raises `DeckError`."""
    report = Report(None)
    theme = Field("theme", data, None, report).read(read_theme, files=MemoryFiles(files))
    if report.errors:
        raise DeckError(*report.messages)
    return theme


class _ThemeReader:
    """Reads what one file says of a theme.

    `folder` is where that file lies, from the deck's folder, and `depth` counts the theme files
    that led to it.
    """

    def __init__(self, files: ThemeFiles, folder: str = "", depth: int = 0) -> None:
        self._files, self._folder, self._depth = files, folder, depth
        self._named_files: list[NamedFile] = []

    def theme(self, field: Field) -> ThemeSettings | None:
        """Read a theme that is given by its keys, its name or its file."""
        if isinstance(field.value, list):
            raise Unreadable("bad-theme")
        if not isinstance(field.value, Mapping):
            return self._named(field)
        fields = read_fields(field.value, KEYS, field.place, field.report)
        start = fields.pop("from").read(self._named) if "from" in fields else None
        values = {key.replace("-", "_"): each.read(self._setting) for key, each in fields.items()}
        changes: dict[str, Any] = {name: value for name, value in values.items() if value}
        return replace(start or ThemeSettings(), file=None, **changes)

    def theme_file(self, file: NamedFile, report: Report) -> ThemeSettings | None:
        """Read a theme file that this file names, and add its messages to `report`."""
        path = file.path.removeprefix(self._folder)
        folder = file.path[: file.path.rfind("/") + 1]
        reader = _ThemeReader(self._files.folder_of(path), folder, self._depth + 1)
        decoding = Report(self._files.shown(path))
        try:
            text = decode(file.content, decoding, not_text="not-a-theme")
            data, own, *_ = read_outline(text, decoding.file, "theme")
            theme = Field("theme", data, place_of(data), own).read(reader._document)
        except DeckError as refusal:
            report.include(refusal.messages)
            return None
        if theme is None and not own.errors:
            own.error("not-a-theme", place_of(data))
        report.include((*decoding.messages, *own.messages))
        sources = (file, *theme.sources, *reader._named_files) if theme else ()
        return theme and replace(theme, file=file.path, sources=sources)

    def _document(self, whole: Field) -> ThemeSettings | None:
        """Read a theme file's keys, which stand alone or under `theme:` as in a deck."""
        if not isinstance(whole.value, Mapping):
            return None
        typed = {keys.spelt(key): key for key in whole.value}
        if key := typed.get("theme"):
            return Field("theme", whole.value[key], place_of(key), whole.report).read(self.theme)
        return None if typed.keys() & {"name", "board", "rules"} else self.theme(whole)

    def _named(self, field: Field) -> ThemeSettings | None:
        if is_blank(field.value) or not (name := read_word(field)):
            return None
        if name.lower() in bundled_theme_names():
            return ThemeSettings(name.lower())
        if not is_path(name):
            raise Unreadable("no-such-theme", **_unknown(name))
        if self._depth == _MOST_FILES:
            raise Unreadable("theme-circle", most=_MOST_FILES)
        file = self._read(field, limits.FILE_BYTES)
        return self.theme_file(file, field.report) if file else None

    def _setting(self, field: Field) -> str | tuple[str, ...] | NamedFile | None:
        if is_blank(field.value):
            return None
        if field.key == "pieces":
            return _read_colours(field)
        word = read_word(field)
        is_file = field.key in ("logo", "font") or is_path(word)
        if field.key in ("starters", "text") or not (word and is_file):
            return read_colour(field)
        if file := self._read(field, limits.PICTURE_BYTES):
            _check_printable(field, file=file)
        return file

    def _read(self, field: Field, most: int) -> NamedFile | None:
        if file := read_named_file(field, self._files, most):
            file = replace(file, path=self._folder + file.path)
            self._named_files.append(file)
        return file


def _read_colours(field: Field) -> tuple[str, ...]:
    """Read a list of colours, or one line of them with commas."""
    colours = []
    for value in field.value if isinstance(field.value, list) else read_word(field).split(","):
        one = field._replace(value=value, place=place_of(value) or field.place)
        if is_blank(value):
            field.report.error("bad-colour", one.place, value="", hint="")
        colours.append(one.read(read_colour))
    return tuple(filter(None, colours))


def _check_printable(field: Field, *, file: NamedFile) -> None:
    """Refuse a picture or a font that cannot be printed."""
    if field.key != "font":
        return check_picture(file)
    from sc_print.page.text.outlines import read_font

    try:
        read_font(file.content)
    except FontError as failure:
        problem = Phrase(f"font-problem.{failure.cause}")
        raise Unreadable("bad-theme-font", path=shortened(file.path), problem=problem) from None


def _unknown(name: str) -> dict[str, object]:
    """Return the values of the message about a theme that is not there."""
    names = bundled_theme_names()
    return {"name": shortened(name), "hint": did_you_mean(name, names), "names": ", ".join(names)}

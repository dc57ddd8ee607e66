"""Reading a deck's `theme`, and theme files, with the pictures and the font that they name."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from dataclasses import replace
from io import BytesIO
from typing import Any

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.named_files import (
    FolderFiles,
    MemoryFiles,
    ThemeFiles,
    Unavailable,
    inner_path,
)
from sc_print.deck.read.source import tidy_lines
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.document import read_document, refuse_if_huge
from sc_print.deck.read.syntax.nodes import Items, Pairs, Text, is_blank, is_broken
from sc_print.deck.read.values import Field, read_colour, read_word
from sc_print.deck.theme import KEYS, NamedFile, ThemeData, ThemeSettings, bundled_theme_names
from sc_print.inputs.images import SUFFIXES, PictureError, read_picture
from sc_print.inputs.report import Report, shortened
from sc_print.inputs.text import decode
from sc_print.locale import Phrase
from sc_print.messages import DeckError, OptionError, error
from sc_print.options.files import GivenFile, Upload
from sc_print.page.text.fonts import FontError

_MEGABYTE = 1_000_000
_MOST_FILES = 5
"""How many theme files may each start from the next."""


def read_theme(
    field: Field | None, report: Report, files: ThemeFiles | None
) -> ThemeSettings | None:
    """The value of a deck's key `theme`; None if it is left out or wrong."""
    if field is None or is_blank(field.node):
        return None
    return _ThemeReader(report, files or MemoryFiles({})).value(field)


def load_theme(given: GivenFile) -> ThemeSettings:
    """The theme that `--theme` names: a file, or else a bundled one. Raises `OptionError`.

    A picture stands for the usual theme with that picture on the backs.
    """
    files: ThemeFiles
    if isinstance(given, Upload):
        files = MemoryFiles({})
    elif os.path.isfile(given):  # noqa: PTH113 (never raises, whatever the name)
        files = FolderFiles(given.parent)
    elif str(given).lower() in bundled_theme_names():
        return ThemeSettings(str(given).lower())
    else:
        Report(None, refusal=OptionError).stop("no-such-theme", **_unknown(str(given)))
    report = Report(None)
    is_picture = given.name.lower().endswith(SUFFIXES)
    # The person's own choice may be a link to anywhere; what the file names may not.
    try:
        with BytesIO(given.content) if isinstance(given, Upload) else given.open("rb") as stream:
            content = stream.read((limits.PICTURE_BYTES if is_picture else limits.FILE_BYTES) + 1)
    except OSError as failure:
        report.error(
            "theme-file-unreadable", path=str(given), reason=(failure.strerror or "").lower()
        )
        raise OptionError(*report.messages) from None
    file = NamedFile(given.name, content)
    if is_picture:
        return _on_the_backs(file)
    theme = _ThemeReader(report, files).file(file)
    if theme is None or report.errors:
        raise OptionError(*report.messages)
    return theme


def _on_the_backs(picture: NamedFile) -> ThemeSettings:
    try:
        read_picture(picture.content)
    except PictureError as failure:
        problem = {"path": shortened(picture.path), "problem": failure.problem}
        raise OptionError(error("bad-picture", **problem)) from None
    return ThemeSettings(back=picture)


def theme_from_data(data: ThemeData, files: Mapping[str, bytes]) -> ThemeSettings | None:
    """The theme that `theme_data` and `theme_files` describe, checked. Raises `DeckError`."""
    report = Report(None, [json.dumps({"theme": data})])
    top = read_document(Cursor(report, 2))
    field = Field("theme", 1, top.values[1]) if isinstance(top, Pairs) else None
    theme = read_theme(field, report, MemoryFiles(files))
    if report.errors:
        raise DeckError(*(replace(message, line=None, source=None) for message in report.messages))
    return theme


class _ThemeReader:
    """Reads what one file says of a theme.

    `folder` is where that file lies, from the deck's folder, and `depth` counts the theme files
    that led to it.
    """

    def __init__(self, report: Report, files: ThemeFiles, folder: str = "", depth: int = 0) -> None:
        self._report, self._files, self._folder, self._depth = report, files, folder, depth
        self._named_files: list[NamedFile] = []

    def value(self, field: Field) -> ThemeSettings | None:
        """A theme given by its keys, its name or its file."""
        if isinstance(field.node, Pairs):
            return self._keys(field.node)
        if isinstance(field.node, Text):
            return self._named(field)
        if not is_broken(field.node):
            self._report.error("bad-theme", field.line)
        return None

    def file(self, file: NamedFile) -> ThemeSettings | None:
        """The theme in a file that this one names."""
        path = file.path.removeprefix(self._folder)
        shown = self._files.shown(path)
        folder = file.path[: file.path.rfind("/") + 1]
        try:
            report = Report(shown)
            report.lines = tidy_lines(decode(file.content, report, not_text="not-a-theme"))
            refuse_if_huge(report)
            reader = _ThemeReader(report, self._files.folder_of(path), folder, self._depth + 1)
            theme = reader._document()
        except DeckError as refusal:
            self._report.include(refusal.messages)
            return None
        self._report.include(report.messages)
        if theme is None:
            return None
        return replace(theme, file=file.path, sources=(file, *theme.sources, *reader._named_files))

    def _document(self) -> ThemeSettings | None:
        """A theme file has a theme's keys, alone or under `theme:` as in a deck."""
        top = read_document(Cursor(self._report, 2), role="theme")
        if isinstance(top, Pairs):
            found = {keys.spelt(key.text): Field("theme", key.line, v) for key, v in top.pairs}
            if "theme" in found:
                return self.value(found["theme"]) or self._refuse(top.line)
            if not {"name", "board", "rules"} & found.keys():
                return self._keys(top)
        return self._refuse(top.line if top else None)

    def _refuse(self, line: int | None) -> ThemeSettings | None:
        if not self._report.errors:
            self._report.error("not-a-theme", line)
        return None

    def _named(self, field: Field) -> ThemeSettings | None:
        name = read_word(field, self._report)
        if not name:
            return None
        if name.lower() in bundled_theme_names():
            return ThemeSettings(name.lower())
        if not _is_path(name):
            self._report.error("no-such-theme", field.line, **_unknown(name))
        elif self._depth == _MOST_FILES:
            self._report.error("theme-circle", field.line, most=_MOST_FILES)
        elif file := self._read(field, name, limits.FILE_BYTES):
            return self.file(file)
        return None

    def _keys(self, node: Pairs) -> ThemeSettings:
        fields = self._fields(node)
        start = self._named(fields.pop("from")) if "from" in fields else None
        changes: dict[str, Any] = {
            key.replace("-", "_"): value
            for key, field in fields.items()
            if (value := self._setting(field))
        }
        return replace(start or ThemeSettings(), file=None, **changes)

    def _fields(self, node: Pairs) -> dict[str, Field]:
        fields: dict[str, Field] = {}
        for typed, value in node.pairs:
            key = re.sub("[_ ]", "-", keys.spelt(typed.text))
            if key in fields:
                self._report.error("key-twice", typed.line, key=key, other=fields[key].line)
            elif key not in KEYS:
                near = keys.nearest(key, KEYS)
                listed = Phrase("deck.keys-are", keys=", ".join(KEYS))
                hint = Phrase("deck.meant", near=near) if near else listed
                self._report.error("unknown-key", typed.line, key=shortened(typed.text), hint=hint)
            elif not is_blank(value):
                fields[key] = Field(key, typed.line, value)
        return fields

    def _setting(self, field: Field) -> str | tuple[str, ...] | NamedFile | None:
        if field.key == "pieces":
            return self._colours(field)
        if field.key in ("starters", "text"):
            return read_colour(field, self._report)
        word = read_word(field, self._report)
        if not word:
            return None
        if field.key not in ("logo", "font") and not _is_path(word):
            return read_colour(field, self._report)
        file = self._read(field, word, limits.PICTURE_BYTES)
        return file if file and self._is_sound(field, file) else None

    def _colours(self, field: Field) -> tuple[str, ...]:
        """A list of colours, or one line of them with commas."""
        node = field.node
        nodes = node.values if isinstance(node, Items) else [node]
        if isinstance(node, Text):
            nodes = [Text(node.line, word) for word in node.text.split(",")]
        colours = []
        for one in nodes:
            if is_blank(one):
                self._report.error("bad-colour", one.line, value="", hint="")
            colours.append(read_colour(Field(field.key, one.line, one), self._report))
        return tuple(filter(None, colours))

    def _read(self, field: Field, typed: str, most: int) -> NamedFile | None:
        try:
            path = inner_path(typed)
            content = self._files.read(path, most)
            if len(content) > most:
                raise Unavailable("theme-file-too-large", most=most // _MEGABYTE)
        except Unavailable as failure:
            self._report.error(failure.code, field.line, path=shortened(typed), **failure.values)
            return None
        file = NamedFile(self._folder + path, content, self._report.where(field.line))
        self._named_files.append(file)
        return file

    def _is_sound(self, field: Field, file: NamedFile) -> bool:
        """Whether a picture or a font can be printed. If not, that is reported."""
        try:
            if field.key == "font":
                from sc_print.page.text.outlines import read_font

                read_font(file.content)
            else:
                read_picture(file.content)
        except FontError as failure:
            code, problem = "bad-theme-font", Phrase(f"font-problem.{failure.cause}")
        except PictureError as failure:
            code, problem = "bad-picture", failure.problem
        else:
            return True
        self._report.error(code, field.line, path=shortened(file.path), problem=problem)
        return False


def _is_path(word: str) -> bool:
    return any(mark in word for mark in "./\\")


def _unknown(name: str) -> dict[str, object]:
    """The values of the message about a theme that is not there."""
    near = keys.nearest(name.lower(), bundled_theme_names())
    hint = Phrase("deck.did-you-mean", near=near) if near else ""
    return {"name": shortened(name), "hint": hint, "names": ", ".join(bundled_theme_names())}

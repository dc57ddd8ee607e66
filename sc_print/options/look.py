"""The options of every job that draws: language, ink and fonts."""

from __future__ import annotations

import json
import os
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from sc_print.locale import Catalogue, OwnLanguage, Phrase, languages
from sc_print.messages import Message, OptionError, Where, error, warning
from sc_print.options import Option, StrictOptions, values
from sc_print.options.files import GivenFile, Upload

if TYPE_CHECKING:
    from sc_print.locale.own import CatalogueProblem

_CODE = values.choice(*languages())


class LanguageFile(OwnLanguage):
    """A person's own catalogue. It is read when first used, which may raise `OptionError`."""

    file: GivenFile
    warnings: Sequence[Message] = ()

    def __new__(cls, file: GivenFile) -> LanguageFile:
        language = super().__new__(cls, file)
        language.file = file
        return language

    @cached_property
    def catalogue(self) -> Catalogue:
        from sc_print.locale.own import read_catalogue

        text = self._text()
        lines = text.split("\n")

        def where(problem: CatalogueProblem) -> Where:
            source = lines[problem.line - 1].rstrip()[:200] if problem.line else None
            return str(self), problem.line, source

        reading = read_catalogue(text, Path(self.file.name).stem)
        self.warnings = [
            warning("language-entry", where(p), problem=p.cause) for p in reading.warnings
        ]
        errors = [error("language-file", where(p), problem=p.cause) for p in reading.errors]
        if errors:
            raise OptionError(*errors, *self.warnings)
        return reading.catalogue

    def _text(self) -> str:
        from sc_print.locale.own import MOST_BYTES

        line = None
        try:
            content = read_at_most(self.file, MOST_BYTES)
            if len(content) <= MOST_BYTES:
                return content.decode(json.detect_encoding(content))
            problem = Phrase("language-problem.too-large", most=MOST_BYTES // 1_000_000)
        except OSError as failure:
            problem = Phrase("language-problem.unreadable", reason=(failure.strerror or "").lower())
        except UnicodeDecodeError as failure:
            line = failure.object[: failure.start].count(b"\n") + 1
            problem = Phrase("language-problem.not-utf8")
        raise OptionError(error("language-file", (str(self), line, None), problem=problem))


def read_at_most(file: GivenFile, most: int) -> bytes:
    """A file's content, but only one byte more than `most` of a longer one."""
    if isinstance(file, Upload):
        return file.content[: most + 1]
    with file.open("rb") as opened:
        return opened.read(most + 1)


def read_language(file: GivenFile) -> LanguageFile:
    """The language in a person's own catalogue, as `lang` holds it. Raises `OptionError`."""
    language = LanguageFile(file)
    _ = language.catalogue
    return language


def language_warnings(language: str) -> Sequence[Message]:
    """The warnings about a catalogue that has been read."""
    return language.warnings if isinstance(language, LanguageFile) else ()


def _language(value: object) -> str:
    if isinstance(value, LanguageFile):
        return value
    names_file = isinstance(value, str) and any(mark in value for mark in "./\\")
    if names_file or isinstance(value, Upload | os.PathLike):
        return LanguageFile(values.GIVEN_FILE.read(value))
    try:
        return _CODE.read(value)
    except values.BadValue:
        raise values.BadValue(
            "value.language", value=str(value), choices=", ".join(_CODE.choices)
        ) from None


def _fonts(value: object) -> tuple[GivenFile, ...]:
    each = value if isinstance(value, list | tuple) else [] if value is None else [value]
    return tuple(map(values.GIVEN_FILE.read, each))


class LookOptions(StrictOptions):
    """For every job that draws."""

    lang = Option(
        values.Kind(_language, "choice", f"{_CODE.metavar}|FILE", _CODE.choices),
        "en",
        "The language of the pages, or a .json catalogue of your own.",
        personal=True,
    )
    ink = Option(
        values.choice("colour", "grey", "outline"),
        "colour",
        "Full colour, shades of grey, or lines only to save ink.",
        personal=True,
    )
    font = Option(
        values.Kind(_fonts, "file", "FILE"),
        None,
        "A font file for letters that ours lacks, tried before installed fonts. May be repeated.",
        personal=True,
    )

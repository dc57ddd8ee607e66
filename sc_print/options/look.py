"""The options of every job that draws: language, ink and fonts."""

from __future__ import annotations

import os

from sc_print.locale import languages
from sc_print.options import Option, StrictOptions, values
from sc_print.options.files import GivenFile, Upload
from sc_print.options.language_file import LanguageFile

_CODE = values.choice(*languages())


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

    @property
    def bundled_lang(self) -> str | None:
        """`lang` for a printed command, or None for English and for a catalogue of one's own.

        Such a catalogue may be gone by next term, and changes no task.
        """
        return self.lang if self.lang != "en" and self.lang in languages() else None

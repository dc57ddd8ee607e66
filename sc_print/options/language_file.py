"""A person's own catalogue, as the value of `--lang`."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from sc_print.inputs.report import Report
from sc_print.locale import Catalogue, OwnLanguage, Phrase
from sc_print.messages import Message, OptionError, reason_for
from sc_print.options.files import GivenFile, read_at_most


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
        from sc_print.inputs.catalogues import read_catalogue

        report = Report(str(self), refusal=OptionError)
        words = read_catalogue(self._text(report), Path(self.file.name).stem, report)
        if report.errors:
            raise OptionError(*sorted(report.messages, key=lambda m: m.level != "error"))
        self.warnings = report.messages
        return words

    def _text(self, report: Report) -> str:
        from sc_print.inputs.catalogues import MOST_BYTES
        from sc_print.inputs.text import decode

        try:
            content = read_at_most(self.file, MOST_BYTES)
        except OSError as failure:
            problem = Phrase("language-problem.unreadable", reason=reason_for(failure))
            report.stop("language-file", problem=problem)
        if len(content) > MOST_BYTES:
            problem = Phrase("language-problem.too-large", most=MOST_BYTES // 1_000_000)
            report.stop("language-file", problem=problem)
        return decode(content, report, not_text="not-a-catalogue")


def read_language(file: GivenFile) -> LanguageFile:
    """Return the language in a person's own catalogue, as `lang` holds it. Raises `OptionError`."""
    language = LanguageFile(file)
    _ = language.catalogue
    return language


def language_warnings(language: str) -> Sequence[Message]:
    """Return the warnings about a catalogue that has been read."""
    return language.warnings if isinstance(language, LanguageFile) else ()

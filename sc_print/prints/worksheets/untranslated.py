"""Telling a teacher which instructions a pupil's own catalogue lacks."""

from collections.abc import Iterable

from sc_print.locale import OwnLanguage, catalogue
from sc_print.messages import Message, Position, warning
from sc_print.prints.worksheets.sheet_set import SheetSet


def untranslated(sheet_sets: Iterable[SheetSet]) -> list[Message]:
    """A warning for each such catalogue, with the keys of the lines to translate."""
    lacking: dict[str, tuple[Position, dict[str, None]]] = {}
    for sheets in sheet_sets:
        for dealt in sheets.dealt:
            if isinstance(dealt.language, OwnLanguage):
                wording = sheets.levels[dealt.level].worksheet.wording()
                own = catalogue(dealt.language)
                source = catalogue(own.entries.get("_from", "en"))
                for words in (wording.do, wording.rule):
                    if own(words) == source(words):
                        _, keys = lacking.setdefault(str(dealt.language), (dealt.pupil.where, {}))
                        keys[words.key] = None
    return [
        warning("instructions-untranslated", where, catalogue=name, keys=", ".join(keys))
        for name, (where, keys) in lacking.items()
    ]

"""Errors and warnings for people, and the exceptions that carry them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from sc_print.locale import Phrase, catalogue


@dataclass(frozen=True)
class Message:
    """One problem. `text` gives its cause and how to mend it; `source` is the line's own text."""

    level: Literal["error", "warning"]
    code: str
    text: str
    file: str | None = None
    line: int | None = None
    source: str | None = None
    _phrase: Phrase | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        place = "".join(f"{part}:" for part in (self.file, self.line) if part is not None)
        return f"{place} {self.level}: {self.text}".lstrip()


Where = tuple[str | None, int | None, str | None]
"""A message's file, line and source."""

_NOWHERE: Where = (None, None, None)


def error(code: str, where: Where = _NOWHERE, /, **values: object) -> Message:
    """An error in the words of the catalogue entry `message.<code>`."""
    phrase = Phrase(f"message.{code}", **values)
    return Message("error", code, catalogue()(phrase), *where, phrase)


def warning(code: str, where: Where = _NOWHERE, /, **values: object) -> Message:
    """A warning in the words of the catalogue entry `message.<code>`."""
    phrase = Phrase(f"message.{code}", **values)
    return Message("warning", code, catalogue()(phrase), *where, phrase)


def message_json(message: Message, language: str = "en") -> dict[str, object]:
    """A message as `--json` and the studio give it."""
    phrase = message._phrase
    return {
        "level": message.level,
        "code": message.code,
        "file": message.file,
        "line": message.line,
        "text": catalogue(language)(phrase) if phrase else message.text,
        "source": message.source,
    }


class ScPrintError(Exception):
    """A job could not be done. `messages` has every error, and the warnings found beside them."""

    def __init__(self, *messages: Message) -> None:
        self.args = messages
        self.messages = messages

    def __str__(self) -> str:
        return "\n".join(map(str, self.messages))


class DeckError(ScPrintError, ValueError):
    """A deck cannot be read or played, or has warnings where `strict` allows none."""


class OptionError(ScPrintError, ValueError):
    """An option has a wrong value, or options ask for what cannot be done."""


class OutputError(ScPrintError, OSError):
    """A file cannot be written."""

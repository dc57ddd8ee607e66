"""Errors and warnings for people, and the exceptions that carry them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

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
    _keys: tuple[str, ...] = field(default=(), compare=False, repr=False)
    _is_notice: bool = field(default=False, compare=False, repr=False)

    def __str__(self) -> str:
        place = "".join(f"{part}:" for part in (self.file, self.line) if part is not None)
        return f"{place} {self.level}: {self.text}".lstrip()


class Position(NamedTuple):
    """A place in a user's file. `source` is the text of that line."""

    file: str | None = None
    line: int | None = None
    source: str | None = None


NOWHERE = Position()


def error(code: str, where: Position = NOWHERE, /, **values: object) -> Message:
    """Make an error in the words of the catalogue entry `message.<code>`."""
    phrase = Phrase(f"message.{code}", **values)
    return Message("error", code, catalogue()(phrase), *where, phrase)


def warning(code: str, where: Position = NOWHERE, /, **values: object) -> Message:
    """Make a warning in the words of the catalogue entry `message.<code>`."""
    phrase = Phrase(f"message.{code}", **values)
    return Message("warning", code, catalogue()(phrase), *where, phrase)


def notice(code: str, where: Position = NOWHERE, /, **values: object) -> Message:
    """Make a warning that only tells what was done, and that `strict` therefore lets pass."""
    return replace(warning(code, where, **values), _is_notice=True)


def reason_for(failure: Exception) -> str:
    """Return why a file could not be used, in the system's words, as a value for a message."""
    return (getattr(failure, "strerror", None) or str(failure)).lower()


def failing_strict(messages: Iterable[Message]) -> list[Message]:
    """Return the messages that `strict` takes for errors: all but the notices."""
    return [message for message in messages if not message._is_notice]


def with_keys(message: Message, keys: tuple[str, ...]) -> Message:
    """Reword a message for options that were typed in a file: "--size 5" becomes `size: 5`."""
    return replace(message, text=_as_keys(message.text, keys), _keys=keys)


def _as_keys(text: str, keys: tuple[str, ...]) -> str:
    def typed(found: re.Match[str]) -> str:
        return f"`{found[1]}: {found[2]}`" if found[2] else f"`{found[1]}`"

    option = rf"--({'|'.join(keys)})\b(?:\s(\d+(?:[.,]\d+)?(?:mm)?|mixed))?"
    return re.sub(option, typed, text) if keys else text


def message_json(message: Message, language: str = "en") -> dict[str, object]:
    """Describe a message as `--json` and the studio do."""
    phrase = message._phrase
    return {
        "level": message.level,
        "code": message.code,
        "file": message.file,
        "line": message.line,
        "text": _as_keys(catalogue(language)(phrase), message._keys) if phrase else message.text,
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

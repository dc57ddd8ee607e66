"""Collecting the problems of one file, so that a single run shows them all."""

from collections.abc import Sequence
from typing import NoReturn

from sc_print.messages import DeckError, Message, Where, error, warning

_MOST_ERRORS = 1_000


class Report:
    """The messages about one deck, each with its line's text."""

    def __init__(self, file: str | None, lines: Sequence[str] = ()) -> None:
        self.file = file
        self.lines = lines
        self.errors = 0
        self._messages: list[Message] = []

    @property
    def messages(self) -> list[Message]:
        """All so far, in the order of their lines."""
        return sorted(self._messages, key=lambda message: message.line or len(self.lines) + 1)

    def error(self, code: str, line: int | None, /, **values: object) -> None:
        """Note an error and go on."""
        if self.errors == _MOST_ERRORS:
            self.stop("too-many-errors", None, most=_MOST_ERRORS)
        self.errors += 1
        self._messages.append(error(code, self._where(line), **values))

    def warn(self, code: str, line: int | None, /, **values: object) -> None:
        """Note a warning."""
        self._messages.append(warning(code, self._where(line), **values))

    def stop(self, code: str, line: int | None, /, **values: object) -> NoReturn:
        """Refuse the deck at once, for an error after which reading on is useless or costly."""
        self._messages.append(error(code, self._where(line), **values))
        raise DeckError(*self.messages)

    def _where(self, line: int | None) -> Where:
        known = line is not None and 0 < line <= len(self.lines)
        return self.file, line, shortened(self.lines[line - 1], 160) if line and known else None


def shortened(text: str, most: int = 50) -> str:
    """As much of the user's text as a message should quote, on one line."""
    return (text if len(text) <= most else text[: most - 1] + "…").replace("\n", " ")

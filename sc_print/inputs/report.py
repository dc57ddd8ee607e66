"""Collecting the problems of one file, so that a single run shows them all."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, NoReturn

from sc_print.locale import Phrase, catalogue
from sc_print.messages import DeckError, Message, Position, ScPrintError, error, notice, warning

_MOST_ERRORS = 1_000
_LONGEST_SOURCE = 160
_MOST_LISTED = 20


class Place(NamedTuple):
    """A place in a table: a row, or with `cell` (such as "B7") one cell of it.

    `sheet` is None in a file that has no sheets, such as CSV. `source` is the text that is there.
    In an object that a program made, `field` is the path to a value, such as "pieces[0].name".
    """

    line: int
    sheet: str | None = None
    cell: str | None = None
    source: str | None = None
    field: str | None = None


class Report:
    """The messages about one file.

    A message is about a line (by its number), a `Place` in a table, or the whole file (None).
    `lines` are the file's text, once that is known. `refusal` is the exception that `stop` raises.
    """

    def __init__(
        self, file: str | None, lines: Sequence[str] = (), refusal: type[ScPrintError] = DeckError
    ) -> None:
        self.file = file
        self.lines = lines
        self.errors = 0
        self._refusal = refusal
        self._messages: list[Message] = []

    @property
    def messages(self) -> list[Message]:
        """All so far, in the order of their lines. Those about the whole file come last."""
        return sorted(self._messages, key=lambda message: (not message.line, message.line or 0))

    def error(self, code: str, at: int | Place | None = None, /, **values: object) -> None:
        """Note an error and go on."""
        if self.errors == _MOST_ERRORS:
            self.stop("too-many-errors", most=_MOST_ERRORS)
        self.errors += 1
        self._add(error, code, at, values)

    def warn(self, code: str, at: int | Place | None = None, /, **values: object) -> None:
        """Note a warning."""
        self._add(warning, code, at, values)

    def notice(self, code: str, at: int | Place | None = None, /, **values: object) -> None:
        """Note what was done, in a warning that `strict` lets pass."""
        self._add(notice, code, at, values)

    def stop(self, code: str, at: int | Place | None = None, /, **values: object) -> NoReturn:
        """Refuse the file at once, for an error after which reading on is useless or costly."""
        self._add(error, code, at, values)
        raise self._refusal(*self.messages)

    def include(self, messages: Iterable[Message]) -> None:
        """Add the messages about another file that this one names."""
        for message in messages:
            self.errors += message.level == "error"
            self._messages.append(message)

    def place_of(self, at: int | Place | None) -> int | Place | None:
        """The place that `at` stands for. The report of a sheet gives a row for a number."""
        return at

    def where(self, at: int | Place | None) -> Position:
        """The file, line and source text of a message."""
        at = self.place_of(at)
        line, source = (at.line or None, at.source) if isinstance(at, Place) else (at, None)
        if source is None and line and 0 < line <= len(self.lines):
            source = self.lines[line - 1]
        return Position(
            self.file, line, None if source is None else shortened(source, _LONGEST_SOURCE)
        )

    def _add(
        self,
        make: Callable[..., Message],
        code: str,
        at: int | Place | None,
        values: dict[str, object],
    ) -> None:
        at = self.place_of(at)
        message = make(code, self.where(at), **values)
        self._messages.append(placed(message, at) if isinstance(at, Place) else message)


def placed(message: Message, place: Place) -> Message:
    """The message with the sheet and cell, or the field, named in its text."""
    if place.sheet is None and place.cell is None and place.field is None:
        return message
    key = "cell" if place.sheet is None else "sheet-cell" if place.cell else "sheet"
    text = message._phrase or message.text
    phrase = Phrase(f"place.{'field' if place.field else key}", **place._asdict(), text=text)
    return replace(message, text=catalogue()(phrase), _phrase=phrase)


def shortened(text: str, most: int = 50) -> str:
    """As much of the user's text as a message should quote, on one line."""
    return (text if len(text) <= most else text[: most - 1] + "…").replace("\n", " ")


def listed(rows: Sequence[tuple[str, int | str]]) -> str:
    """Join texts with their lines or columns, for a message: "Ruth Hale (2), Una Birch (6)"."""
    named = [f"{shortened(text, 30)} ({place})" for text, place in rows[:_MOST_LISTED]]
    return ", ".join(named) + ", …" * (len(rows) > _MOST_LISTED)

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


Where = int | Place | None
"""A line's number, a place in a table, or no place."""


class Report:
    """The messages about one file.

    A message is about a line (by its number), a `Place` in a table, or the whole file (None).
    `lines` are the file's text, once that is known. `refusal` is the exception that `stop` raises.
    `place_of_line` may be replaced by a table's `place`, so that a line's number names its sheet.
    """

    def __init__(
        self, file: str | None, lines: Sequence[str] = (), refusal: type[ScPrintError] = DeckError
    ) -> None:
        self.file = file
        self.lines = lines
        self.errors = 0
        self.place_of_line: Callable[[int], Place] = Place
        self._refusal = refusal
        self._messages: list[Message] = []

    @property
    def messages(self) -> list[Message]:
        """All so far, in the order of their lines. Those about the whole file come last."""
        return sorted(self._messages, key=lambda message: (not message.line, message.line or 0))

    def error(self, code: str, at: Where = None, /, **values: object) -> None:
        """Note an error and go on."""
        if self.errors == _MOST_ERRORS:
            self.stop("too-many-errors", most=_MOST_ERRORS)
        self.errors += 1
        self._add(error, code, at, **values)

    def warn(self, code: str, at: Where = None, /, **values: object) -> None:
        """Note a warning."""
        self._add(warning, code, at, **values)

    def notice(self, code: str, at: Where = None, /, **values: object) -> None:
        """Note what was done, in a warning that `strict` lets pass."""
        self._add(notice, code, at, **values)

    def stop(self, code: str, at: Where = None, /, **values: object) -> NoReturn:
        """Refuse the file at once, for an error after which reading on is useless or costly."""
        self._add(error, code, at, **values)
        raise self._refusal(*self.messages)

    def include(self, messages: Iterable[Message]) -> None:
        """Add the messages about another file that this one names."""
        for message in messages:
            self.errors += message.level == "error"
            self._messages.append(message)

    def where(self, at: Where) -> Position:
        """Return the file, line and source text for a message."""
        place = self._place(at)
        source = place.source
        if source is None and 0 < place.line <= len(self.lines):
            source = self.lines[place.line - 1]
        return Position(
            self.file, place.line or None, source and shortened(source, _LONGEST_SOURCE)
        )

    def _place(self, at: Where) -> Place:
        return self.place_of_line(at) if isinstance(at, int) else at or Place(0)

    def _add(self, make: Callable[..., Message], code: str, at: Where, /, **values: object) -> None:
        """Add a message, with any sheet and cell, or field, named in its text."""
        place = self._place(at)
        message = make(code, self.where(place), **values)
        if place.field or place.cell or place.sheet is not None:
            key = "cell" if place.sheet is None else "sheet-cell" if place.cell else "sheet"
            text = message._phrase or message.text
            phrase = Phrase(
                f"place.{'field' if place.field else key}", **place._asdict(), text=text
            )
            message = replace(message, text=catalogue()(phrase), _phrase=phrase)
        self._messages.append(message)


def shortened(text: str, most: int = 50) -> str:
    """Cut a user's text to what a message should quote, on one line."""
    return (text if len(text) <= most else text[: most - 1] + "…").replace("\n", " ")


def listed(rows: Sequence[tuple[str, int | str]]) -> str:
    """Join texts with their lines or columns, for a message: "Ruth Hale (2), Una Birch (6)"."""
    named = [f"{shortened(text, 30)} ({place})" for text, place in rows[:_MOST_LISTED]]
    return ", ".join(named) + ", …" * (len(rows) > _MOST_LISTED)

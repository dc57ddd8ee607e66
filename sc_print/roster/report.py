"""Messages about one list of names."""

from collections.abc import Sequence
from typing import NoReturn

from sc_print.messages import Message, OptionError, Where, error, warning

_SHOWN = 100


class Report:
    """Keeps the warnings about a file. `lines` are its text, once that is known."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.lines: Sequence[str] = ()
        self.warnings: list[Message] = []

    def where(self, line: int | None) -> Where:
        """A line of the file, or the whole of it."""
        source = self.lines[line - 1][:_SHOWN] if line and self.lines else None
        return self.file, line, source

    def warn(self, code: str, line: int | None = None, /, **values: object) -> None:
        """Note something that may have been misread."""
        self.warnings.append(warning(code, self.where(line), **values))

    def stop(self, code: str, line: int | None = None, /, **values: object) -> NoReturn:
        """Refuse the list."""
        raise OptionError(error(code, self.where(line), **values))

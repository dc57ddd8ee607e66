"""The report of a class list."""

from sc_print.inputs import report
from sc_print.messages import Message, OptionError


class Report(report.Report):
    """A report that refuses with an `OptionError`."""

    def __init__(self, file: str) -> None:
        super().__init__(file, refusal=OptionError)

    @property
    def warnings(self) -> list[Message]:
        """All messages so far."""
        return self.messages

"""A text file of drawings."""

from sc_print.deck.importers import Source
from sc_print.deck.importers.parts.text_blocks import read_drawings
from sc_print.deck.read.assembly import Contents
from sc_print.inputs.report import Report

RANK = 30


def read_file(source: Source, report: Report) -> Contents | None:
    """The drawings of a text that is no attempt at JSON or at our own format."""
    if source.lines is None or source.has_keys:
        return None
    return read_drawings(enumerate(source.lines, 1), report)

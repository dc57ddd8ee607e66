"""Reading a file that is not a sound deck in our own format, by trying the other layouts."""

from contextlib import suppress

from sc_print import limits
from sc_print.deck.importers import Source, read_other_layout
from sc_print.deck.model import Deck
from sc_print.deck.named_files import ThemeFiles
from sc_print.deck.read.assembly import assemble
from sc_print.deck.read.own_format import Reading
from sc_print.deck.read.source import tidy_lines
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.document import read_document
from sc_print.inputs.report import Report
from sc_print.messages import DeckError, Message

_MOST_LINES = 10 * limits.CARDS


def read_other_file(source: Source, files: ThemeFiles | None) -> Deck | None:
    """The deck in another layout; None if no layout knows the file. Raises `DeckError`."""
    found = read_other_layout(source)
    if found is None:
        return None
    contents, report = found
    deck = assemble(contents, report, files)
    if report.errors:
        raise DeckError(*deck.messages)
    return deck


def text_source(
    text: str, file: str, reading: Reading | None, refusal: tuple[Message, ...]
) -> Source:
    """A text that our own reader has refused. It has no `reading` if that stopped early."""
    if text.count("\n") > _MOST_LINES:
        return Source(
            b"", file, None, reading.top if reading and not reading.syntax_messages else None
        )
    # A copy from Markdown has its fence.
    lines = ["" if line.startswith("```") else line for line in tidy_lines(text)]
    tree, syntax = (reading.top, reading.syntax_messages) if reading else (None, ())
    if reading is None and any(message.code == "too-many-errors" for message in refusal):
        # Another program's file may well have a thousand keys that are not ours.
        cursor = Cursor(Report(file, lines), 2)
        with suppress(DeckError):
            tree, syntax = read_document(cursor), tuple(cursor.report.messages)
    well_formed = all(message.level == "warning" for message in syntax)
    return Source(b"", file, lines, tree if well_formed else None, syntax)

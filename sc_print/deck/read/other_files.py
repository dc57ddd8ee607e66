"""Reading a file that is not a sound deck in our own format, by trying the other layouts."""

import re
from contextlib import suppress
from dataclasses import replace

from sc_print import limits
from sc_print.deck.importers import Source, read_other_layout
from sc_print.deck.model import Deck
from sc_print.deck.named_files import ThemeFiles
from sc_print.deck.read.assembly import assemble
from sc_print.deck.read.own_format import Reading
from sc_print.deck.read.source import decoded, tidy_lines
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.document import read_document
from sc_print.inputs.report import Report, shortened
from sc_print.inputs.text_files import other_kind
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


def binary_source(content: bytes, file: str) -> Source:
    """Bytes that are not Unicode text: a workbook, or what a spreadsheet saved in a code page."""
    source = Source(content, file)
    named = file.lower().endswith((".csv", ".tsv", ".txt"))
    if not named or not 0 < len(content) <= limits.FILE_BYTES or other_kind(content, file):
        return source
    from sc_print.inputs.code_pages import decode

    guess = decode(content)
    try:
        lines = tidy_lines(decoded(guess.text, file))
    except DeckError:
        return source
    if len(lines) > _MOST_LINES:
        return source
    report = Report(file, lines)
    for number, line in enumerate(lines, 1):
        if word := re.search(r"[^\s,;\"]{0,30}[^\0-\x7f][^\s,;\"]{0,30}", line[:2_000]):
            report.warn("encoding-guessed", number, word=shortened(word[0]))
            break
    return replace(source, lines=lines, encoding_warnings=tuple(report.messages))

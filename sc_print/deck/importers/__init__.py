"""Decks that are not in our own format: tables, painted sheets, plain text, and other data.

An importer only finds the pieces. It gives plain data with our keys, in which each value knows its
line or cell, and `make_deck` checks that. None of this is imported for a deck in our own format.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from sc_print import limits
from sc_print.deck.importers.other_data import read_data
from sc_print.deck.importers.spreadsheet import read_csv_file, read_sheets
from sc_print.deck.importers.text import read_text
from sc_print.deck.make import make_deck
from sc_print.deck.model import Deck
from sc_print.deck.named_files import ThemeFiles
from sc_print.deck.outline import Outline, read_outline, tidy_lines
from sc_print.deck.outline.lines import is_spaced
from sc_print.inputs.report import Report
from sc_print.inputs.text import is_workbook

_MOST_LINES = 10 * limits.CARDS
_COMMENT = re.compile(r"""("(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')|//.*""")
_ASSIGNMENT = re.compile(r"\A(\s*+)(?:[\w.]++ ++){0,3}+[\w.]*+ *+= *+(?=[\[{])")


def import_deck(
    content: bytes, file: str, text: str | None, outline: Outline | None, files: ThemeFiles | None
) -> Deck | None:
    """Return the deck in a file, or None if no importer knows the file. Raises `DeckError`.

    `text` is None for a file that is not text, and `outline` if parsing stopped at a limit.
    """
    if text is None:
        return _import_workbook(content, file, files) if is_workbook(content, file) else None
    # A copy from Markdown has its fence.
    lines = ["" if line.startswith("```") else line for line in tidy_lines(text)]
    for parsed in _outlines(outline, lines, file):
        report = Report(file, lines)
        report.include(parsed.report.messages)
        if not report.errors and (deck := read_data(parsed.data, report)):
            return make_deck(deck, report, files)
    if len(lines) > _MOST_LINES or _is_meant_as_data(lines, file):
        return None
    data: Any = read_csv_file(report := Report(file, lines))
    data = data or read_text(enumerate(lines, 1), report := Report(file, lines))
    return make_deck(data, report, files, twins="warn") if data else None


def _import_workbook(content: bytes, file: str, files: ThemeFiles | None) -> Deck:
    from sc_print.inputs.workbooks import read_workbook

    report = Report(file)
    data = read_sheets(list(read_workbook(content, report)), report)
    data = data or report.stop("no-pieces-in-table")
    # These are the folders in which xlsx and ods keep pictures. A zip's names are not compressed.
    is_pasted = b"xl/media/" in content or b"Pictures/" in content
    if is_pasted and not any("picture" in piece for piece in data["pieces"]):
        report.notice("pasted-pictures")
    return make_deck(data, report, files, twins="warn")


def _outlines(outline: Outline | None, lines: list[str], file: str) -> Iterator[Outline]:
    """Give the file as it was parsed, and then as code: without `//` comments and `NAME =`."""
    if outline:
        yield outline
    bare = (_COMMENT.sub(r"\1", x) if "//" in x and len(x) < 1_000 else x for x in lines)
    text = _ASSIGNMENT.sub(r"\1", "\n".join(bare)).rstrip().removesuffix(";")
    if text.lstrip().startswith(("[", "{")) and text != "\n".join(lines).rstrip():
        yield read_outline(text, file)


def _is_meant_as_data(lines: Sequence[str], file: str) -> bool:
    """Tell whether a text is an attempt at JSON or YAML, whose errors should then be shown."""
    lines = [text for line in lines if (text := line.lstrip()[:200])]
    first = next((line for line in lines if not re.match(r"#+ .*\w", line)), "")
    if first.startswith(("{", "[")) and not re.fullmatch(r"\[\w[\w ]*\]", first):
        return True
    keys = r"(?i)[- ]*+(?:pieces|starters|shape|cells|name|format|rules|notes) *+:"
    dashes = any(line.startswith("- ") and not is_spaced(line) for line in lines)
    if not file.lower().endswith((".txt", ".csv", ".tsv")):
        if dashes or any(re.search(r"\w: *[\[{]", line) for line in lines):
            return True
    elif not dashes:
        # Here "Pieces:" alone on its line may be a title.
        keys = r"(?i)(?:pieces|starters) *+: *+\S|shape *+:"
    return any(re.match(keys, line) for line in lines if ":" in line)

"""From settings and entries to a `Deck`. Every layout ends here, so every check applies to it."""

import re
from dataclasses import dataclass, field
from pathlib import PurePath

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.fit import Fitter
from sc_print.deck.model import Deck, Rules, plain_board
from sc_print.deck.named_files import ThemeFiles
from sc_print.deck.read.boards import read_board
from sc_print.deck.read.entries import Entry, read_entries
from sc_print.deck.read.piece_lists import DUPLICATES, PieceLists
from sc_print.deck.read.source import composed
from sc_print.deck.read.syntax.nodes import Pairs, is_blank, is_broken
from sc_print.deck.read.values import (
    Field,
    read_choice,
    read_fields,
    read_flag,
    read_name,
    read_notes,
    read_word,
)
from sc_print.deck.theme import ThemeSettings
from sc_print.inputs.report import Report, shortened

FORMAT = 1


@dataclass
class Contents:
    """What a file holds, before any shape is read."""

    fields: dict[str, Field] = field(default_factory=dict)
    """The deck's settings, by their keys in our format."""
    entries: dict[str, list[Entry]] = field(default_factory=lambda: {k: [] for k in keys.LISTS})
    """The entries of `pieces` and of `starters`."""
    duplicates: str = DUPLICATES[0]
    """What is done with twins."""
    may_lack_pieces: bool = False
    """Whether an error already explains why there could be no pieces."""


def contents_of(top: Pairs, report: Report) -> Contents:
    """The contents of a mapping with the keys of our format."""
    _check_format(top, report)
    fields = read_fields(top, keys.DECK, report)
    duplicates = read_choice(fields.get("duplicates"), DUPLICATES, report)
    errors = report.errors
    entries = {key: list(read_entries(fields.get(key), report)) for key in keys.LISTS}
    listing = fields["pieces"].node if "pieces" in fields else top
    damaged = is_broken(listing) or getattr(listing, "damaged", False)
    return Contents(fields, entries, duplicates, damaged or report.errors > errors)


def assemble(contents: Contents, report: Report, files: ThemeFiles | None) -> Deck:
    """The deck, as far as it can be read. Its `messages` are all of `report`, errors too."""
    fields, entries = contents.fields, contents.entries
    name = read_name(fields.get("name"), report) or name_from_file(report.file or "")
    author = read_name(fields.get("author"), report)
    notes = read_notes(fields.get("notes"), report)
    rules = _rules(fields.get("rules"), report)
    board = read_board(fields.get("board"), report, needs_mark=bool(entries["starters"]))
    theme = _theme(fields.get("theme"), report, files)
    errors = report.errors
    lists = PieceLists(rules, Fitter(board, rules) if board else None, contents.duplicates, report)
    lists.fill(entries["pieces"], entries["starters"])
    pieces, starters = (tuple([p for e in entries[key] for p in e.pieces]) for key in keys.LISTS)
    unexplained = not report.errors or (not entries["pieces"] and report.errors == errors)
    if not pieces and unexplained and not contents.may_lack_pieces:
        report.error("no-pieces", fields["pieces"].place if "pieces" in fields else None)
    return Deck(
        name,
        pieces,
        starters,
        board or plain_board(),
        rules,
        author,
        notes,
        report.file,
        messages=tuple(report.messages),
        keep_duplicates=lists.kept_twins,
        theme=theme,
    )


def name_from_file(file: str) -> str:
    """The name of a deck that does not give one."""
    stem = PurePath(file).stem.encode(errors="replace").decode()
    return composed("".join(filter(str.isprintable, stem)))[: limits.NAME_LENGTH].strip() or "Deck"


def _check_format(top: Pairs, report: Report) -> None:
    """Check `format`. A newer one stops the reading, as it may have keys unknown to us."""
    for key, value in top.pairs:
        if keys.spelt(key.text) != "format":
            continue
        text = read_word(Field("format", key.line, value), report)
        number = float(text) if text and re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else 0
        if number > FORMAT:
            newer = Report(report.file, report.lines)
            newer.stop("newer-format", key.line, value=shortened(str(text)), known=FORMAT)
        if number != FORMAT and text is not None:
            report.error("bad-format", key.line, value=shortened(text), known=FORMAT)


def _rules(field: Field | None, report: Report) -> Rules:
    if field is None or is_blank(field.node) or is_broken(field.node):
        return Rules()
    if not isinstance(field.node, Pairs):
        report.error("bad-rules", field.line)
        return Rules()
    fields = read_fields(field.node, keys.RULES, report)
    return Rules(*(read_flag(fields.get(key), report) is not False for key in keys.RULES))


def _theme(field: Field | None, report: Report, files: ThemeFiles | None) -> ThemeSettings | None:
    if field is None:
        return None
    from sc_print.deck.theme_reader import read_theme

    return read_theme(field, report, files)

"""The one way to a checked `Deck`, for files, importers, the studio and programs."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import PurePath
from typing import Any, NamedTuple

from sc_print import limits
from sc_print.deck import keys
from sc_print.deck.boards import read_board
from sc_print.deck.data import is_blank, is_broken, pairs_of, place_of
from sc_print.deck.entries import Entry, read_entries
from sc_print.deck.expansions import check_expansion, read_extends
from sc_print.deck.fit import Fitter
from sc_print.deck.model import Board, Deck, Rules, Scoring
from sc_print.deck.named_files import ThemeFiles
from sc_print.deck.pictures import Pictures
from sc_print.deck.piece_lists import PieceLists
from sc_print.deck.squares import Kinds, read_squares, warn_of_kinds
from sc_print.deck.theme import ThemeSettings
from sc_print.deck.values import (
    Field,
    Unreadable,
    printable,
    read_choice,
    read_fields,
    read_small_values,
    read_word,
)
from sc_print.inputs.report import Report, shortened
from sc_print.locale import Phrase
from sc_print.messages import DeckError
from sc_print.page.image import for_each_picture

FORMAT = 1
_SETTINGS = {"rules": (keys.RULES, keys.RULE_KINDS), "scoring": (keys.SCORING, keys.SCORING_KINDS)}


class Draft(NamedTuple):
    """A deck as far as it could be made, and the parts of the data that it was made from."""

    deck: Deck
    """Its `messages` have the errors too."""
    board: Board | None
    """None if it is wrong. The deck then has the usual one."""
    fields: dict[str, Field]
    entries: dict[str, list[Entry]]
    duplicates: str
    """What the data says to do with twins."""

    @property
    def is_sound(self) -> bool:
        """True if the deck has no errors."""
        return all(message.level != "error" for message in self.deck.messages)


def make_deck(
    data: object,
    report: Report | None = None,
    files: ThemeFiles | None = None,
    *,
    twins: str = "drop",
) -> Deck:
    """Check plain data with the keys of a deck's file, and return its deck. Raises `DeckError`.

    Problems are added to `report`, whose file names a deck that has no name. `files` are those
    that it may name. `twins` stands in for a missing key `duplicates`, and may also be
    "warn" to keep twins with a warning. A shape, a board or a theme may be given as its object.
    """
    report = report or Report(None)
    deck = draft_deck(data, report, files, twins=twins).deck
    if report.errors:
        raise DeckError(*deck.messages)
    return deck


def draft_deck(
    data: object,
    report: Report,
    files: ThemeFiles | None = None,
    *,
    twins: str = "drop",
    keep_twins: bool = False,
) -> Draft:
    """Do the work of `make_deck` for an editor: only a limit or a newer format raises.

    With `keep_twins`, twins stay separate pieces and get no message, whatever the data says.
    """
    fields = _deck_fields(data, report)

    def read(key: str, reader: Any, default: Any, **options: object) -> Any:
        return fields[key].read(reader, **options) if key in fields else default

    duplicates = read("duplicates", read_choice, None, choices=keys.DUPLICATES) or twins
    entries = {key: read(key, read_entries, None) or [] for key in keys.LISTS}
    values = {"name": name_from_file(report.file or "")}
    values |= read_small_values(fields, keys.DECK_KINDS)
    errors = report.errors
    extends = read("extends", read_extends, None, files=files)
    base = extends and extends.deck
    lacks_base = report.errors > errors
    usual = base or Deck("", ())
    lines: dict[str, int] = {}
    rules = read("rules", _read_settings, None, usual=usual.rules, lines=lines) or usual.rules
    scoring = read("scoring", _read_settings, None, usual=usual.scoring or Scoring(), lines=lines)
    pictures = Pictures(files)
    needs_mark = bool(entries["starters"] or usual.whole.starters)
    board = None if lacks_base else _read_board(fields, usual.board, pictures, needs_mark, report)
    theme = read("theme", _read_theme, None, files=files, base=base)
    pictured = [e for e in (*entries["pieces"], *entries["starters"]) if "picture" in e.fields]
    found = for_each_picture(lambda entry: entry.fields["picture"].read(pictures.read), pictured)
    for entry, picture in zip(pictured, found, strict=True):
        entry.details["picture"] = picture
    lists = PieceLists(
        rules, Fitter(board, rules) if board else None, "keep" if keep_twins else duplicates, report
    )
    pieces, starters = lists.fill(entries["pieces"], entries["starters"])
    if not (pieces or (base and starters) or report.errors):
        report.error("no-pieces", fields["pieces"].place if "pieces" in fields else None)
    deck = Deck(
        **values,  # type: ignore[arg-type]
        pieces=pieces,
        starters=starters,
        board=board or usual.board,
        rules=rules,
        scoring=scoring or usual.scoring,
        theme=theme or usual.theme,
        base=base,
        extends=extends,
        file=report.file,
        named_files=tuple(pictures.found.values()),
        lines=lines,
        keep_duplicates=duplicates == "keep" or lists.warned_of_twins,
    )
    if base:
        fields["extends"].read(check_expansion, deck=deck)
    return Draft(replace(deck, messages=tuple(report.messages)), board, fields, entries, duplicates)


def _read_board(
    fields: dict[str, Field], usual: Board, pictures: Pictures, needs_mark: bool, report: Report
) -> Board | None:
    """Read `board` and `squares`, which change the `usual` board and its kinds of square."""
    inherited: Kinds = {kind.key: (replace(kind, line=None), None) for kind in usual.squares}
    nothing, errors = Field("board", None, None, report), report.errors
    kinds = fields.get("squares", nothing).read(
        read_squares, pictures=pictures, inherited=inherited
    )
    if not kinds and report.errors > errors:
        return None  # Each of the board's characters would get an error of its own.
    field = fields.get("board", nothing._replace(value=usual))
    if board := field.read(read_board, needs_mark=needs_mark, kinds=kinds):
        warn_of_kinds(kinds or {}, board.squares, report)
    return board


def name_from_file(file: str) -> str:
    """Return the name of a deck that does not give one."""
    stem = PurePath(file).stem.encode(errors="replace").decode()
    return printable("".join(filter(str.isprintable, stem)))[: limits.NAME_LENGTH].strip() or "Deck"


def _deck_fields(data: object, report: Report) -> dict[str, Field]:
    if isinstance(data, Mapping):
        # A newer format may have keys that we do not know, so this comes before all other checks.
        for key, value in pairs_of(data):
            if keys.spelt(str(key)) == "format" and value is not None:
                Field("format", value, place_of(key) or place_of(value), report).read(_check_format)
        return read_fields(data, keys.DECK, None, report)
    if data is None:
        report.error("empty-file")
    elif isinstance(data, list):
        report.error("list-at-top", place_of(data))
    elif not is_broken(data):
        report.error("not-a-deck", place_of(data), kind=Phrase("file-kind.text"))
    return {}


def _check_format(field: Field) -> None:
    text = read_word(field)
    number = float(text) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else 0
    if number > FORMAT:
        alone = Report(field.report.file, field.report.lines)
        alone.stop("newer-format", field.place, value=shortened(text), known=FORMAT)
    if number != FORMAT:
        raise Unreadable("bad-format", value=shortened(text), known=FORMAT)


def _read_settings(field: Field, *, usual: Rules | Scoring, lines: dict[str, int]) -> object:
    """Read `rules` or `scoring` as changes to the `usual` ones, and note their keys' `lines`."""
    if is_blank(field.value):
        return None
    if not isinstance(field.value, Mapping):
        raise Unreadable(f"bad-{field.key}")
    known, kinds = _SETTINGS[field.key]
    fields = read_fields(field.value, known, field.place, field.report)
    lines |= {key: each.place for key, each in fields.items() if isinstance(each.place, int)}
    values: dict[str, Any] = {}
    if "rounds" in fields and str(fields["rounds"].value).lower() in ("no", "false", "none"):
        values[fields.pop("rounds").key] = None  # An expansion may lift its base's limit.
    return replace(usual, **values, **read_small_values(fields, kinds))


def _read_theme(field: Field, *, files: ThemeFiles | None, base: Deck | None) -> object:
    from sc_print.deck.theme_reader import read_theme

    theme = read_theme(field, files=files)
    if base and theme and theme != (base.theme or ThemeSettings()):
        raise Unreadable("expansion-theme")
    return None if base else theme

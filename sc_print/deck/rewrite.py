"""Saving a changed deck over the text of its file, without losing a comment."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from sc_print.deck import keys
from sc_print.deck.data import Pairs
from sc_print.deck.model import Deck
from sc_print.deck.named_files import MemoryFiles, ThemeFiles
from sc_print.deck.outline import read_outline
from sc_print.deck.python_decks import checked_deck
from sc_print.deck.reader import outline_draft
from sc_print.deck.relist import TypedDeck, relisted, with_true_headings
from sc_print.deck.theme import files_of
from sc_print.deck.writer import board_drawing, list_lines, settings_data, write_deck, yaml_lines
from sc_print.messages import DeckError

_Change = tuple[int, int, list[str]]
"""The indexes of the first line to replace and of the line after the last, and the new lines."""


def rewrite_deck(
    old_text: str, deck: Deck, duplicates: str | None = None, files: ThemeFiles | None = None
) -> str:
    """Return a text that reads back as `deck`, and is as much like `old_text` as it can be.

    What has not changed stays as it was typed, and every comment stays. If the old text is JSON
    or has errors, the deck is written afresh under its comments. Raises `DeckError` for a deck
    that no file could hold, such as one with the same piece twice, or a text past the limits.

    With `duplicates`, the value for that key, `deck` has each twin as a piece of its own. `files`
    are those that either theme names, if the old one has others than the deck's.
    """
    file = deck.file or "deck.yaml"
    word = duplicates or ("keep" if deck.keep_duplicates else "drop")
    # Checking tidies names and colours, so this is what a right text reads back as.
    wanted = checked_deck(
        replace(deck, messages=(), keep_duplicates=word == "keep" or bool(duplicates))
    )
    if wanted.messages:
        raise DeckError(*(replace(twin, level="error") for twin in wanted.messages))
    wanted = replace(wanted, keep_duplicates=word == "keep")
    beside = files or MemoryFiles(files_of(deck.theme))

    def read(text: str) -> TypedDeck:
        outline = read_outline(text, file)
        return TypedDeck(text, outline, outline_draft(outline, beside, keep_twins=bool(duplicates)))

    # The reader ignores an old editor's end-of-file mark, but only at the end.
    old = read(old_text.rstrip("\x1a"))
    if duplicates is None and old.draft.deck.keep_duplicates == wanted.keep_duplicates:
        word = old.draft.duplicates
    if _reads_as(old, wanted) and old.draft.duplicates == word:
        return old.text
    ending = "\r\n" if "\r\n" in old_text else "\n"
    for new in _attempts(old, wanted, word, read):
        if _reads_as(new, wanted):
            return with_true_headings(new, old.draft.deck).replace("\n", ending)
    comments, fresh = old.own_comments(), write_deck(wanted, duplicates=duplicates)
    return "\n".join([*comments, *[""] * bool(comments), fresh]).replace("\n", ending)


def _reads_as(typed: TypedDeck, deck: Deck) -> bool:
    read = typed.draft.deck
    same_marks = board_drawing(read.board) == board_drawing(deck.board)
    return typed.draft.is_sound and read == deck and same_marks


def _attempts(
    old: TypedDeck, deck: Deck, duplicates: str, read: Callable[[str], TypedDeck]
) -> Iterator[TypedDeck]:
    """Yield texts that may be right, the one with the fewest changes first."""
    errors = {message.code for message in old.draft.deck.messages if message.level == "error"}
    top = old.outline.data
    if errors - {"theme-file-missing"} or not isinstance(top, Pairs) or top.column is None:
        return
    for afresh in ((), ("aliases",), ("all",), ("aliases", "all")):
        with suppress(DeckError):
            # The board and the rules decide what the entries stand for, so they are read again.
            changes = list(_changed_settings(old, deck, duplicates, afresh, top.column))
            settled = read(_applied(old.typed, changes)) if changes else old
            changes = list(_changed_lists(settled, deck, afresh, top.column))
            yield read(_applied(settled.typed, changes))


def _changed_settings(
    old: TypedDeck, deck: Deck, duplicates: str, afresh: tuple[str, ...], margin: int
) -> Iterator[_Change]:
    draft, data = old.draft, settings_data(deck, duplicates)
    lists = (old.span(key)[0] for key in keys.LISTS if key in draft.fields)
    above_lists = old.start_of_comments(min(lists))
    for key in reversed([key for key in keys.DECK if key not in ("format", *keys.LISTS)]):
        start, end = old.span(key) if key in draft.fields else (above_lists, above_lists)
        if key == "duplicates":
            differs = draft.duplicates != duplicates
        elif key == "board":
            differs = board_drawing(draft.deck.board) != board_drawing(deck.board)
        else:
            differs = getattr(draft.deck, key) != getattr(deck, key)
        # The only error that an old text may have is a theme's file that is not there.
        differs |= key == "theme" and not draft.is_sound
        if differs or ("aliases" in afresh and old.has_alias(start, end)):
            new = yaml_lines({key: data[key]}) if key in data else []
            yield start, end, old.replaced(start, end, new, margin)


def _changed_lists(
    old: TypedDeck, deck: Deck, afresh: tuple[str, ...], margin: int
) -> Iterator[_Change]:
    for key in reversed(keys.LISTS):
        pieces = getattr(deck, key)
        if key not in old.draft.fields:
            end = getattr(old.outline.data, "end", 0)
            new = ["", *list_lines(key, pieces)] if pieces else []
            yield end, end, old.replaced(end, end, new, margin)
            continue
        whole = all(entry.pieces or entry.twin_of or entry.size for entry in old.draft.entries[key])
        if afresh or not whole or getattr(old.draft.deck, key) != pieces:
            start, end = old.span(key)
            kept = relisted(old, key, pieces, afresh) if pieces else None
            yield start, end, kept or old.replaced(start, end, list_lines(key, pieces), margin)


def _applied(typed: list[str], changes: list[_Change]) -> str:
    lines = list(typed)
    for start, end, new in sorted(changes, key=lambda change: change[:2], reverse=True):
        lines[start:end] = new
    return "\n".join(lines) + "\n" * bool(lines[-1])

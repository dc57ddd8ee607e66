"""Saving a changed deck over the text of its file, without losing a comment."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from sc_print.deck import keys
from sc_print.deck.checks import check_deck
from sc_print.deck.model import Deck
from sc_print.deck.named_files import MemoryFiles, ThemeFiles
from sc_print.deck.read.syntax.nodes import Pairs
from sc_print.deck.reader import Reading, read_text
from sc_print.deck.relist import Lines, relisted, with_true_headings
from sc_print.deck.theme import ThemeSettings, theme_files
from sc_print.deck.writer import SETTINGS, list_lines, setting_lines, write_deck
from sc_print.messages import DeckError

_Reader = Callable[[str], Reading]


def rewrite_deck(
    old_text: str, deck: Deck, duplicates: str | None = None, files: ThemeFiles | None = None
) -> str:
    """A text that reads back as `deck`, and is as much like `old_text` as it can be.

    What has not changed stays as it was typed, and every comment stays. If the old text is JSON
    or has errors, the deck is written afresh under its comments. Raises `DeckError` for a deck
    that no file could hold, such as one with the same piece twice, or a text past the limits.

    With `duplicates`, the value for that key, `deck` has each twin as a piece of its own. `files`
    are those that either theme names, if the old one has others than the deck's.
    """
    file = deck.file or "deck.yaml"
    if problems := check_deck(replace(deck, keep_duplicates=True) if duplicates else deck):
        raise DeckError(*(replace(problem, level="error") for problem in problems))
    if files is None:
        files = MemoryFiles(files_of(deck.theme))

    def read(text: str) -> Reading:
        return read_text(text, file, files, keep_twins=bool(duplicates))

    fresh = write_deck(deck, duplicates=duplicates)
    # Reading tidies names and colours, so this is what a right text reads back as.
    wanted = read(fresh)
    if wanted.cursor.report.errors:
        raise DeckError(*wanted.deck.messages)
    # The reader ignores an old editor's end-of-file mark, but only at the end.
    old_text = old_text.rstrip("\x1a\0")
    old = read(old_text)
    sound = not old.cursor.report.errors
    same_twins = duplicates is None and old.deck.keep_duplicates == wanted.deck.keep_duplicates
    word = old.duplicates if same_twins else wanted.duplicates
    if sound and old.deck == wanted.deck and old.duplicates == word:
        return old_text
    ending = "\r\n" if "\r\n" in old_text else "\n"
    for text in _attempts(old_text, old, wanted.deck, word, read) if sound else ():
        if new := _reading_as(text, wanted.deck, read):
            return with_true_headings(text, old, new).replace("\n", ending)
    comments = Lines(old_text, old.cursor).own_comments()
    return "\n".join([*comments, *[""] * bool(comments), fresh]).replace("\n", ending)


def files_of(theme: ThemeSettings | None) -> dict[str, bytes]:
    """The files that a theme needs, and those that the text it was read from names, by path."""
    sources = {file.path: file.content for file in theme.sources} if theme else {}
    return sources | theme_files(theme)


def _reading_as(text: str, deck: Deck, read: _Reader) -> Reading | None:
    """The reading of a text, if it is sound and gives `deck`."""
    try:
        reading = read(text)
    except DeckError:
        return None
    return reading if not reading.cursor.report.errors and reading.deck == deck else None


def _attempts(text: str, old: Reading, deck: Deck, duplicates: str, read: _Reader) -> Iterator[str]:
    """Texts that may be right, the one with the fewest changes first."""
    if not isinstance(old.top, Pairs) or old.top.column is None:
        return
    for afresh in ((), ("aliases",), ("all",), ("aliases", "all")):
        try:
            # The board and the rules decide what the entries stand for, so they are read again.
            settled = _with_settings(text, old, deck, duplicates, afresh)
            reading = old if settled == text else read(settled)
            yield _with_lists(settled, reading, deck, afresh)
        except DeckError:
            continue


def _with_settings(
    text: str, old: Reading, deck: Deck, duplicates: str, afresh: tuple[str, ...]
) -> str:
    lines = Lines(text, old.cursor)
    changes: list[tuple[int, int, list[str]]] = []
    margin = getattr(old.top, "column", 0)
    place = lines.start_of_comments(
        min(old.fields[k].line for k in keys.LISTS if k in old.fields) - 1
    )
    for key in reversed((*SETTINGS, "duplicates", "theme")):
        field = old.fields.get(key)
        start, end = (field.line - 1, field.node.end) if field else (place, place)
        aliased = "aliases" in afresh and lines.has_alias(start, end)
        if key == "duplicates":
            differs = old.duplicates != duplicates
            new = [] if duplicates == "drop" else [f"duplicates: {duplicates}"]
        else:
            differs, new = getattr(old.deck, key) != getattr(deck, key), setting_lines(deck, key)
        if aliased or differs:
            changes.append((start, end, lines.replaced(start, end, new, margin)))
    return _changed(lines.typed, changes)


def _with_lists(text: str, old: Reading, deck: Deck, afresh: tuple[str, ...]) -> str:
    lines = Lines(text, old.cursor)
    changes: list[tuple[int, int, list[str]]] = []
    margin = getattr(old.top, "column", 0)
    for key in reversed(keys.LISTS):
        pieces, field = getattr(deck, key), old.fields.get(key)
        if field is None:
            end = old.top.end if old.top else 0
            new = [" " * margin + line if line else "" for line in list_lines(key, pieces)]
            changes.append((end, end, ["", *new] if new else []))
            continue
        start, end = field.line - 1, field.node.end
        entries = old.entries[key]
        whole = all(entry.pieces or entry.twin_of or entry.size for entry in entries)
        if whole and getattr(old.deck, key) == pieces and not afresh:
            continue
        body = relisted(lines, field, entries, pieces, afresh) if pieces else None
        changes.append(
            (start, end, body or lines.replaced(start, end, list_lines(key, pieces), margin))
        )
    return _changed(lines.typed, changes)


def _changed(typed: list[str], changes: list[tuple[int, int, list[str]]]) -> str:
    lines = list(typed)
    for start, end, new in sorted(changes, key=lambda change: change[:2], reverse=True):
        lines[start:end] = new
    return "\n".join(lines) + "\n" * bool(lines[-1])

"""Saving a changed deck over the text of its file, without losing a comment."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Any

from sc_print.deck import keys, writer
from sc_print.deck.companions import files_beside
from sc_print.deck.data import Items, Pairs, line_of
from sc_print.deck.entries import Entry
from sc_print.deck.model import Deck, Piece
from sc_print.deck.named_files import ThemeFiles
from sc_print.deck.outline import read_outline
from sc_print.deck.outline.lines import only_hashes
from sc_print.deck.outline.squares import unmasked
from sc_print.deck.python_decks import checked_deck
from sc_print.deck.reader import outline_draft
from sc_print.inputs.text import split_lines
from sc_print.messages import DeckError

_HEADING = re.compile(r" *# [\d,]+ cards?( of [\d,]+ squares?)?")
"""A comment that `write_deck` puts over a group of entries."""
_Change = tuple[int, int, list[str]]
"""The indexes of the first line to replace and of the line after the last, and the new lines."""
_Data = dict[str, Any]


def rewrite_deck(
    old_text: str, deck: Deck, duplicates: str | None = None, files: ThemeFiles | None = None
) -> str:
    """Return a text that reads back as `deck`, and is as much like `old_text` as it can be.

    What has not changed stays as it was typed, and every comment stays. If the old text is JSON
    or has errors, the deck is written afresh under its comments. Raises `DeckError` for a deck
    that no file could hold, such as one with the same piece twice, or a text past the limits.

    With `duplicates`, the value for that key, `deck` has each twin as a piece of its own. `files`
    are those that the old text or the deck names, if the text has others than the deck's.
    """
    file = deck.file or "deck.yaml"
    word = duplicates or ("keep" if deck.keep_duplicates else "drop")
    # Checking tidies names and colours, so this is what a right text reads back as.
    wanted = checked_deck(
        replace(deck, messages=(), keep_duplicates=word == "keep" or bool(duplicates))
    )
    if twins := [message for message in wanted.messages if message.code == "duplicate-shape"]:
        raise DeckError(*(replace(twin, level="error") for twin in twins))
    wanted = replace(wanted, keep_duplicates=word == "keep")
    beside = files or files_beside(wanted)

    def read(text: str) -> _TypedDeck:
        return _TypedDeck(text, file, beside, keep_twins=bool(duplicates))

    # The reader ignores an old editor's end-of-file mark, but only at the end.
    old = read(old_text.rstrip("\x1a"))
    if duplicates is None and old.draft.deck.keep_duplicates == wanted.keep_duplicates:
        word = old.draft.duplicates
    if old.reads_as(wanted) and old.draft.duplicates == word:
        return old.text
    ending = "\r\n" if "\r\n" in old_text else "\n"
    for new in _attempts(old, wanted, word, read):
        if new.reads_as(wanted):
            return new.text.replace("\n", ending)
    comments = old.comments(0, len(old.lines), 0)
    fresh = writer.write_deck(wanted, duplicates=duplicates)
    return "\n".join([*comments, *[""] * bool(comments), fresh]).replace("\n", ending)


class _TypedDeck:
    """A deck's text, its comments, and what it was read as. Lines are counted from 0."""

    def __init__(self, text: str, file: str, files: ThemeFiles, *, keep_twins: bool) -> None:
        self.text, self.lines = text, split_lines(text)
        self.outline = read_outline(text, file)
        self.draft = outline_draft(self.outline, files, keep_twins=keep_twins)

    def reads_as(self, deck: Deck) -> bool:
        read = self.draft.deck
        same_marks = writer.board_drawing(read.board) == writer.board_drawing(deck.board)
        return self.draft.is_sound and read == deck and same_marks

    def span(self, key: str) -> tuple[int, int]:
        """Return a key's line and the line after its value."""
        field = self.draft.fields[key]
        start = field.place - 1 if isinstance(field.place, int) else 0
        return start, getattr(field.value, "end", 0)

    def comment(self, at: int) -> str:
        """Return the user's comment on a line, alone or beside something. It may be empty."""
        text = self.outline.lines[at].lstrip()
        if text.startswith("#") and at not in self.outline.content:
            return "" if _HEADING.fullmatch(text) else text
        return self.outline.comments.get(at, "")

    def is_comment(self, at: int) -> bool:
        """Tell whether a line has a comment of the user's and nothing else."""
        return self.outline.lines[at].lstrip() == self.comment(at) != ""

    def comments(self, start: int, end: int, indent: int) -> list[str]:
        """Return the comments of these lines, each on a line of its own."""
        found = map(self.comment, range(start, end))
        return [" " * indent + comment for comment in found if comment]

    def commented_out(self, start: int, end: int, indent: int) -> list[str]:
        """Turn these lines into comments, below those that they had."""
        bare = (self.outline.lines[at].removesuffix(self.comment(at)) for at in range(start, end))
        aside = [f"{' ' * indent}# {line[indent:]}".rstrip() for line in bare if line.strip()]
        return self.comments(start, end, indent) + aside

    def has_alias(self, start: int, end: int) -> bool:
        """Tell whether these lines may depend on others."""
        return any(re.search(r"\*[\w-]", line) for line in self.lines[start:end])

    def lacks_file(self, start: int, end: int) -> bool:
        """Tell whether these lines name a file that is not there: the one error that is let by."""
        errors = (message for message in self.draft.deck.messages if message.level == "error")
        return any(m.file == self.draft.deck.file and start < (m.line or 0) <= end for m in errors)

    def start_of_comments(self, at: int) -> int:
        """Find where the comments and blank lines above a line start, unless they head the file."""
        start = at
        while start and (self.is_comment(start - 1) or not self.outline.lines[start - 1]):
            start -= 1
        return start or at

    def replaced(self, start: int, end: int, new: list[str], indent: int) -> list[str]:
        """Put `new` lines for old ones. A comment stays beside its key, or else goes above."""
        lines = [" " * indent + line if line else "" for line in new]
        free = {_key_of(line): at for at, line in reversed(list(enumerate(lines)))}
        above = []
        for at in filter(self.comment, range(start, end)):
            old, comment = self.outline.lines[at], self.comment(at)
            key = _key_of(old)
            place = free.pop(key, None) if key and re.match(r"# .*\w\w", comment) else None
            if place is None or only_hashes(comment):
                above.append(" " * indent + comment)
            else:
                lines[place] = f"{lines[place]}  ".ljust(len(old) - len(comment)) + comment
        return above + lines

    def renumbered(self, start: int, end: int, before: _Data, after: _Data) -> list[str] | None:
        """Return a mapping's lines with other numbers in them. None if more than numbers differ."""
        text = "\n".join(self.lines[start:end])
        for key in before | after:
            if (number := after.get(key)) == before.get(key):
                continue
            if type(number) is not int:
                return None
            text, found = re.subn(rf"\b({key}: *)[-+]?\d+\b", rf"\g<1>{number}", text)
            if not found and end == start + 1:
                text, found = re.subn(r"( *\}(?: +#.*)?)$", rf", {key}: {number}\1", text)
            if found != 1:
                return None
        return text.split("\n")

    def with_changes(self, changes: list[_Change]) -> str:
        lines = list(self.lines)
        for start, end, new in sorted(changes, key=lambda change: change[:2], reverse=True):
            lines[start:end] = new
        return "\n".join(lines) + "\n" * bool(lines[-1])


def _key_of(line: str) -> str | None:
    found = re.match(r"""\s*(?:- +)?["']?(\w[\w-]*|\S)["']?:""", unmasked(line))
    return keys.spelt(found[1]) if found else None


def _attempts(
    old: _TypedDeck, deck: Deck, duplicates: str, read: Callable[[str], _TypedDeck]
) -> Iterator[_TypedDeck]:
    """Yield texts that may be right, the one with the fewest changes first.

    Lines with "aliases" or "all" depend on others, so later attempts write them `afresh`.
    """
    errors = {message.code for message in old.draft.deck.messages if message.level == "error"}
    top = old.outline.data
    if errors - {"theme-file-missing"} or not isinstance(top, Pairs) or top.column is None:
        return
    for afresh in ((), ("aliases",), ("all",), ("aliases", "all")):
        with suppress(DeckError):
            # The board and the rules decide what the entries stand for, so they are read again.
            changes = list(_changed_settings(old, deck, duplicates, afresh, top.column))
            settled = read(old.with_changes(changes)) if changes else old
            changes = list(_changed_lists(settled, deck, afresh, top.column))
            yield read(settled.with_changes(changes))


def _changed_settings(
    old: _TypedDeck, deck: Deck, duplicates: str, afresh: tuple[str, ...], margin: int
) -> Iterator[_Change]:
    draft = old.draft
    before = writer.settings_data(draft.deck, draft.duplicates)
    after = writer.settings_data(deck, duplicates)
    lists = (old.span(key)[0] for key in keys.LISTS if key in draft.fields)
    # A theme file's own missing picture has a line in that file, and none here.
    lacks_theme_file = any(
        m.level == "error" and m.file != draft.deck.file for m in draft.deck.messages
    )
    above_lists = old.start_of_comments(min(lists))
    for key in reversed([key for key in keys.DECK if key not in ("format", *keys.LISTS)]):
        start, end = old.span(key) if key in draft.fields else (above_lists, above_lists)
        differs = before.get(key) != after.get(key)
        if key == "theme":
            differs = draft.deck.theme != deck.theme or lacks_theme_file
        if differs and key in ("rules", "scoring", "squares") and start < end and not afresh:
            typed = draft.fields[key].value
            yield from _changed_value(old, key, typed, before, after, (start, end), margin)
        elif (
            differs
            or old.lacks_file(start, end)
            or ("aliases" in afresh and old.has_alias(start, end))
        ):
            yield _written_anew(old, key, after, (start, end), margin)


def _written_anew(
    old: _TypedDeck, key: str, data: _Data, span: tuple[int, int], indent: int
) -> _Change:
    new = writer.yaml_lines({key: data[key]}) if key in data else []
    return *span, old.replaced(*span, new, indent)


def _changed_value(
    old: _TypedDeck,
    key: str,
    typed: object,
    before: _Data,
    after: _Data,
    span: tuple[int, int],
    indent: int,
) -> Iterator[_Change]:
    """Change as little as can be of the value that was `typed` under a key, on these lines."""
    was, wanted = before.get(key, {}), after.get(key)
    if not (isinstance(typed, Pairs) and isinstance(wanted, dict)):
        yield _written_anew(old, key, after, span, indent)
    elif lines := old.renumbered(*span, was, wanted):
        yield *span, lines
    elif typed.column is None:
        yield _written_anew(old, key, after, span, indent)
    else:
        names = {unmasked(name) if len(name) == 1 else keys.spelt(name): name for name in typed}
        for inner in reversed(was | wanted):
            if was.get(inner) != wanted.get(inner):
                value = typed.get(name := names.get(inner))
                own = (line_of(name) - 1, value.end) if value is not None else (span[1], span[1])
                yield from _changed_value(old, inner, value, was, wanted, own, typed.column)


def _changed_lists(
    old: _TypedDeck, deck: Deck, afresh: tuple[str, ...], margin: int
) -> Iterator[_Change]:
    for key in reversed(keys.LISTS):
        pieces = getattr(deck, key)
        fresh = writer.list_lines(key, pieces)
        if key not in old.draft.fields:
            end = getattr(old.outline.data, "end", 0)
            yield end, end, old.replaced(end, end, ["", *fresh] if pieces else [], margin)
            continue
        whole = all(entry.pieces or entry.twin_of or entry.size for entry in old.draft.entries[key])
        start, end = old.span(key)
        if (
            afresh
            or not whole
            or getattr(old.draft.deck, key) != pieces
            or old.lacks_file(start, end)
        ):
            kept = _relisted(old, key, pieces, afresh) if pieces else None
            yield start, end, kept or old.replaced(start, end, fresh, margin)


@dataclass
class _Item:
    """An entry of a new list. It has the place and the comments of the `old` one, if any."""

    pieces: list[Piece]
    old: Entry | None = None
    is_changed: bool = True
    heading: str = ""
    lines: list[str] | None = None
    """The old entry's lines, if they only needed other points."""


def _with_other_points(typed: _TypedDeck, item: _Item) -> list[str] | None:
    """Return the lines of an item's old entry with its points in them, if nothing else differs."""
    old, piece = item.old, item.pieces[0]
    if not (item.is_changed and old and len(old.pieces) == 1) or old.size:
        return None
    if (before := old.pieces[0].points) == piece.points:
        return None
    if replace(piece, points=before) != old.pieces[0]:
        return None
    return typed.renumbered(old.line - 1, old.end, {"points": before}, {"points": piece.points})


def _relisted(
    typed: _TypedDeck, key: str, pieces: tuple[Piece, ...], afresh: tuple[str, ...]
) -> list[str] | None:
    """Write a list from its key on, with `pieces` in it. None if its form cannot be kept."""
    listing, entries = typed.draft.fields[key].value, typed.draft.entries[key]
    if not isinstance(listing, Items | Pairs) or listing.column is None or not entries:
        return None
    start, end = typed.span(key)
    reusable = [
        entry
        for entry in entries
        if not ("all" in afresh and entry.size)
        and not ("aliases" in afresh and typed.has_alias(entry.line - 1, entry.end))
        and entry.details.get("picture", True)
    ]
    items = list(_items(reusable, pieces))
    named = isinstance(listing, Pairs)
    if entries[0].line <= start + 1 or (named and not _can_be_named(items, entries, listing)):
        return None
    _pair_up(items, entries)
    for item in items if not afresh else ():
        item.lines = _with_other_points(typed, item)
    if headings := list(filter(None, map(_HEADING.fullmatch, typed.lines[start:end]))):
        by_size = any(heading[1] for heading in headings)
        for _, grouped in groupby(items, lambda item: by_size and len(item.pieces[0].shape)):
            group = list(grouped)
            cards = [piece for item in group for piece in item.pieces]
            group[0].heading = " " * listing.column + writer.group_heading(cards, by_size)
    return _list_lines(typed, start, entries, items, listing.column, named=named)


def _items(reusable: list[Entry], pieces: tuple[Piece, ...]) -> Iterator[_Item]:
    """Part the pieces into those that an old entry stands for as it is, and changed ones."""
    by_first = {entry.pieces[0]: entry for entry in reusable if entry.pieces}
    at = 0
    while at < len(pieces):
        entry = by_first.get(pieces[at])
        if entry and tuple(entry.pieces) == pieces[at : at + len(entry.pieces)]:
            item = _Item(entry.pieces, entry, is_changed=False)
        else:
            item = _Item([pieces[at]])
        yield item
        at += len(item.pieces)


def _can_be_named(items: list[_Item], entries: list[Entry], mapping: Items | Pairs) -> bool:
    """Tell whether the new list can stay a mapping of names, as the old one is."""
    new = [item.pieces[0].name for item in items if item.is_changed]
    kept = [item.old.fields.get("name") for item in items if item.old]
    names = [str(field.value) for field in kept if field] + new
    usable = all(name and keys.spelt(name) not in (*keys.EVERY, "<<") for name in new)
    was_named = [*map(line_of, mapping)] == [entry.line for entry in entries]
    return was_named and usable and len(set(names)) == len(names)


def _pair_up(items: list[_Item], entries: list[Entry]) -> None:
    """Give each changed piece the old entry with its shape, or its name, or else its place."""
    used = {item.old.line for item in items if item.old}
    spare = {entry.line: entry for entry in entries if entry.pieces and entry.line not in used}
    old_pieces = [(piece, line) for line, entry in spare.items() for piece in entry.pieces]
    by_shape = {piece.shape: line for piece, line in old_pieces}
    by_name: dict[str | None, int] = {piece.name: line for piece, line in old_pieces if piece.name}
    for item in items:
        line = by_shape.get(item.pieces[0].shape) or by_name.get(item.pieces[0].name, 0)
        item.old = item.old or spare.pop(line, None)
    following = {above.line: below.line for above, below in pairwise(entries)}
    line = entries[0].line
    for item in items:
        item.old = item.old or spare.pop(line, None)
        line = following.get(item.old.line, 0) if item.old else line


def _list_lines(
    typed: _TypedDeck,
    start: int,
    entries: list[Entry],
    items: list[_Item],
    indent: int,
    *,
    named: bool,
) -> list[str]:
    """Write the list whose key is on line `start`. What stood above an entry stays above it."""
    between = {b.line: typed.lines[a.end : b.line - 1] for a, b in pairwise(entries)}
    above = {line: _without_headings(lines) for line, lines in between.items()}
    used = {item.old.line for item in items if item.old}
    unchanged = {item.old.line for item in items if item.old and not item.is_changed}
    waiting = deque(entry for entry in entries if entry.line not in used)

    def deleted_before(line: float) -> Iterator[str]:
        while waiting and waiting[0].line < line:
            entry = waiting.popleft()
            lead, span = above.get(entry.line, []), (entry.line - 1, entry.end)
            if entry.twin_of and entry.twin_of.line in unchanged:
                yield from lead + typed.lines[slice(*span)]
            elif entry.twin_of:
                # The editor never showed it, so it is not deleted.
                yield from lead + typed.commented_out(*span, indent)
            elif typed.is_comment(entry.line - 2) or typed.comments(*span, indent):
                yield from [*lead, *typed.commented_out(*span, indent), ""]
            elif any(map(str.strip, lead)):
                yield from lead

    # The comments right under the key are about the whole list, and stay there.
    top = _without_headings(typed.lines[start + 1 : entries[0].line - 1])
    lines = [typed.lines[start], *_with_heading(top, items[0].heading, gap=False)]
    for item in items:
        first, end = (item.old.line - 1, item.old.end) if item.old else (0, 0)
        lines += deleted_before(first + 1)
        heading = "" if item is items[0] else item.heading
        lines += _with_heading(above.get(first + 1, []), heading, gap=bool(lines[-1]))
        write = writer.named_entry_lines if named else writer.entry_lines
        if item.is_changed:
            lines += item.lines or typed.replaced(first, end, write(item.pieces[0]), indent)
        else:
            lines += typed.lines[first:end]
    return [*lines, *deleted_before(float("inf"))]


def _without_headings(lines: list[str]) -> list[str]:
    """Take the writer's headings, and the gap over one, out of the lines between two entries."""
    starts_with_gap = len(lines) > 1 and not lines[0] and _HEADING.fullmatch(lines[1])
    return [line for line in lines[1 if starts_with_gap else 0 :] if not _HEADING.fullmatch(line)]


def _with_heading(lines: list[str], heading: str, *, gap: bool) -> list[str]:
    """Put a heading over the comments that touch an entry. With `gap`, a blank line is over it."""
    after_blank = max((at + 1 for at, line in enumerate(lines) if not line.strip()), default=0)
    new = [""] * (gap and not after_blank) + [heading] if heading else []
    return lines[:after_blank] + new + lines[after_blank:]

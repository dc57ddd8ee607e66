"""Rewriting one list of a deck's file, so that unchanged entries stay as they were typed."""

import re
from collections import deque
from collections.abc import Hashable, Iterator
from itertools import pairwise

from sc_print.deck.model import Piece
from sc_print.deck.read import keys
from sc_print.deck.read.entries import Entry
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.lines import NAME, only_hashes
from sc_print.deck.read.syntax.nodes import Items, Pairs
from sc_print.deck.read.values import Field
from sc_print.deck.write.writer import entry_lines, named_entry_lines
from sc_print.inputs.text_files import split_lines

Slot = tuple[Entry | None, Piece | None]
"""An old entry that stays, a new piece, or a new piece in the place of an old entry."""


class Lines:
    """A file's lines as they were `typed`, and which parts of them are comments."""

    def __init__(self, text: str, cursor: Cursor) -> None:
        self.typed = split_lines(text)
        self._cursor = cursor

    def comment(self, at: int) -> str | None:
        """The comment on a line, alone or beside something."""
        text = self._cursor.lines[at].lstrip()
        alone = text.startswith("#") and at not in self._cursor.content
        return text if alone else self._cursor.comments.get(at)

    def comments(self, start: int, end: int, indent: int) -> list[str]:
        """The comments of these lines, each on a line of its own."""
        found = (self.comment(at) for at in range(start, end))
        return [" " * indent + comment for comment in found if comment]

    def put_aside(self, start: int, end: int, indent: int) -> list[str]:
        """These lines made into comments, below those that they had."""
        bare = (
            self._cursor.lines[at].removesuffix(self.comment(at) or "").rstrip()
            for at in range(start, end)
        )
        aside = [f"{' ' * indent}# {line[indent:]}" for line in bare if line]
        return self.comments(start, end, indent) + aside

    def has_alias(self, start: int, end: int) -> bool:
        """Whether these lines may depend on others."""
        return any(re.search(rf"\*{NAME}", line) for line in self.typed[start:end])

    def start_of_comments(self, at: int) -> int:
        """Where the comments and blank lines above a line start, unless they head the file."""
        start = at
        while start and self._is_aside(start - 1):
            start -= 1
        return start or at

    def replaced(self, start: int, end: int, new: list[str], indent: int) -> list[str]:
        """`new` lines for old ones. A comment stays beside its key, or else goes above."""
        lines = [" " * indent + line if line else "" for line in new]
        free = {_key_of(line): at for at, line in reversed(list(enumerate(lines)))}
        above = []
        for at in range(start, end):
            if not (comment := self.comment(at)):
                continue
            old = self._cursor.lines[at]
            key = _key_of(old) if not self._is_aside(at) else None
            place = free.pop(key, None) if key and re.match(r"# .*\w\w", comment) else None
            if place is None or only_hashes(comment):
                above.append(" " * indent + comment)
            else:
                lines[place] = f"{lines[place]}  ".ljust(len(old) - len(comment)) + comment
        return above + lines

    def _is_aside(self, at: int) -> bool:
        text = self._cursor.lines[at].lstrip()
        return not text or self.comment(at) == text


def relisted(
    lines: Lines,
    listing: Field,
    entries: list[Entry],
    pieces: tuple[Piece, ...],
    afresh: tuple[str, ...],
) -> list[str] | None:
    """The lines of a list, from its key on, with `pieces` in it. None if its form cannot be kept.

    Entries with "aliases" or "all" depend on others; `afresh` says which of them not to keep.
    """
    node = listing.node
    if not isinstance(node, Items | Pairs) or node.column is None or not entries:
        return None
    named = isinstance(node, Pairs)
    starts = [key.line for key, _ in node.pairs] if isinstance(node, Pairs) else None
    if entries[0].line <= listing.line or (starts and starts != [e.line for e in entries]):
        return None
    fixed = [
        entry
        for entry in entries
        if not ("all" in afresh and entry.size)
        and not ("aliases" in afresh and lines.has_alias(entry.line - 1, entry.end))
    ]
    slots = _slots(entries, fixed, pieces)
    if named and not _can_be_named(slots):
        return None
    # The comments right under the key are about the whole list, and stay there.
    head = lines.typed[listing.line - 1 : entries[0].line - 1]
    return head + list(_entries(lines, entries, slots, node.column, named))


def _slots(entries: list[Entry], fixed: list[Entry], pieces: tuple[Piece, ...]) -> list[Slot]:
    by_first = {entry.pieces[0]: entry for entry in fixed if entry.pieces}
    slots: list[Slot] = []
    at = 0
    while at < len(pieces):
        entry = by_first.get(pieces[at])
        if entry and tuple(entry.pieces) == pieces[at : at + len(entry.pieces)]:
            slots.append((entry, None))
            at += len(entry.pieces)
        else:
            slots.append((None, pieces[at]))
            at += 1
    _pair_up(entries, slots)
    return slots


def _pair_up(entries: list[Entry], slots: list[Slot]) -> None:
    """Give each changed piece the old entry with its shape, or its name, or its place."""
    used = {entry.line for entry, _ in slots if entry}
    spare = [entry for entry in entries if entry.pieces and entry.line not in used]
    known: dict[Hashable, Entry] = {}
    for entry in spare:
        for piece in entry.pieces:
            known |= {mark: entry for mark in (piece.name, piece.shape) if mark}
    following = {a.line: b for a, b in pairwise(entries)} | {0: entries[0]}
    for by_place in (False, True):
        before = 0
        for at, (old, new) in enumerate(slots):
            if old is None and new:
                old = (
                    following.get(before)
                    if by_place
                    else known.get(new.shape) or known.get(new.name)
                )
                if old is None or old.line in used or not old.pieces:
                    continue
                used.add(old.line)
                slots[at] = old, new
            before = old.line if old else before


def _can_be_named(slots: list[Slot]) -> bool:
    names = [new.name for _, new in slots if new]
    kept = [old.fields["name"] for old, new in slots if old and not new and "name" in old.fields]
    taken = [getattr(field.node, "text", "") for field in kept] + names
    usable = all(name and keys.spelt(name) not in (*keys.EVERY, "<<") for name in names)
    return usable and len(set(taken)) == len(taken)


def _entries(
    lines: Lines, entries: list[Entry], slots: list[Slot], indent: int, named: bool
) -> Iterator[str]:
    """Each slot's lines. What is left of a deleted entry goes before the next one that stays."""
    leads = {b.line: lines.typed[a.end : b.line - 1] for a, b in pairwise(entries)}
    used = {old.line for old, _ in slots if old}
    waiting = deque(entry for entry in entries if entry.line not in used)
    unchanged: set[int] = set()

    def leftovers(before: float) -> Iterator[str]:
        while waiting and waiting[0].line < before:
            entry = waiting.popleft()
            lead = leads.get(entry.line, [])
            if entry.twin_of and entry.twin_of.line in unchanged:
                yield from lead + lines.typed[entry.line - 1 : entry.end]
            elif entry.twin_of:
                # The editor never showed it, so it is put aside and not deleted.
                yield from lead + lines.put_aside(entry.line - 1, entry.end, indent)
            else:
                yield from lead if any(map(str.strip, lead)) else ()
                yield from lines.comments(entry.line - 1, entry.end, indent)

    for old, new in slots:
        start, end = (old.line - 1, old.end) if old else (0, 0)
        if old:
            yield from leftovers(old.line)
            yield from leads.get(old.line, [])
        if new is None:
            unchanged.add(start + 1)
            yield from lines.typed[start:end]
        else:
            fresh = named_entry_lines(new) if named else entry_lines(new)
            yield from lines.replaced(start, end, fresh, indent)
    yield from leftovers(float("inf"))


def _key_of(line: str) -> str | None:
    found = re.match(r" *(?:- +)?(\w+):", line)
    return keys.spelt(found[1]) if found else None

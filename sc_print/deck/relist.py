"""Rewriting one list of a deck's file, so that unchanged entries stay as they were typed."""

import re
from collections import deque
from collections.abc import Hashable, Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from sc_print.deck import keys
from sc_print.deck.data import Items, Pairs, line_of
from sc_print.deck.entries import Entry
from sc_print.deck.make import Draft
from sc_print.deck.model import Deck, Piece
from sc_print.deck.outline import Outline
from sc_print.deck.outline.lines import only_hashes
from sc_print.deck.writer import entry_lines, group_heading, named_entry_lines
from sc_print.inputs.text import split_lines

_HEADING = re.compile(r" *# [\d,]+ cards?( of [\d,]+ squares?)?")
"""A comment that `write_deck` puts over a group of entries."""


class _Item(NamedTuple):
    """An old entry that stays, a new piece, or a new piece in the place of an old entry."""

    old: Entry | None
    new: Piece | None


class TypedDeck:
    """A deck's file: its lines as they were `typed`, its comments, and what it was read as."""

    def __init__(self, text: str, outline: Outline, draft: Draft) -> None:
        self.text, self.typed = text, split_lines(text)
        self.outline, self.draft = outline, draft

    def span(self, key: str) -> tuple[int, int]:
        """Return the indexes of a key's line and of the line after its value."""
        field = self.draft.fields[key]
        return (field.place - 1 if isinstance(field.place, int) else 0), getattr(
            field.value, "end", 0
        )

    def comment(self, at: int) -> str | None:
        """Return the comment on a line, alone or beside something."""
        text = self.outline.lines[at].lstrip()
        alone = text.startswith("#") and at not in self.outline.content
        return text if alone else self.outline.comments.get(at)

    def comments(self, start: int, end: int, indent: int) -> list[str]:
        """Return the comments of these lines, each on a line of its own."""
        found = (self.comment(at) for at in range(start, end))
        return [" " * indent + comment for comment in found if comment]

    def own_comments(self) -> list[str]:
        """List all comments but the writer's headings."""
        found = self.comments(0, len(self.outline.lines), 0)
        return [comment for comment in found if not _HEADING.fullmatch(comment)]

    def put_aside(self, start: int, end: int, indent: int) -> list[str]:
        """Turn these lines into comments, below those that they had."""
        bare = (
            self.outline.lines[at].removesuffix(self.comment(at) or "").rstrip()
            for at in range(start, end)
        )
        aside = [f"{' ' * indent}# {line[indent:]}" for line in bare if line]
        return self.comments(start, end, indent) + aside

    def has_alias(self, start: int, end: int) -> bool:
        """Tell whether these lines may depend on others."""
        return any(re.search(r"\*[\w-]", line) for line in self.typed[start:end])

    def start_of_comments(self, at: int) -> int:
        """Find where the comments and blank lines above a line start, unless they head the file."""
        start = at
        while start and self._is_aside(start - 1):
            start -= 1
        return start or at

    def replaced(self, start: int, end: int, new: list[str], indent: int) -> list[str]:
        """Put `new` lines for old ones. A comment stays beside its key, or else goes above."""
        lines = [" " * indent + line if line else "" for line in new]
        free = {_key_of(line): at for at, line in reversed(list(enumerate(lines)))}
        above = []
        for at in range(start, end):
            if not (comment := self.comment(at)):
                continue
            old = self.outline.lines[at]
            key = _key_of(old) if not self._is_aside(at) else None
            place = free.pop(key, None) if key and re.match(r"# .*\w\w", comment) else None
            if place is None or only_hashes(comment):
                above.append(" " * indent + comment)
            else:
                lines[place] = f"{lines[place]}  ".ljust(len(old) - len(comment)) + comment
        return above + lines

    def _is_aside(self, at: int) -> bool:
        text = self.outline.lines[at].lstrip()
        return not text or self.comment(at) == text


def relisted(
    lines: TypedDeck, key: str, pieces: tuple[Piece, ...], afresh: tuple[str, ...]
) -> list[str] | None:
    """Write a list from its key on, with `pieces` in it. None if its form cannot be kept.

    Entries with "aliases" or "all" depend on others; `afresh` says which of them not to keep.
    """
    listing, entries, start = (
        lines.draft.fields[key].value,
        lines.draft.entries[key],
        lines.span(key)[0],
    )
    if not isinstance(listing, Items | Pairs) or listing.column is None or not entries:
        return None
    named = isinstance(listing, Pairs)
    if entries[0].line <= start + 1 or (
        named and [*map(line_of, listing)] != [e.line for e in entries]
    ):
        return None
    fixed = [
        entry
        for entry in entries
        if not ("all" in afresh and entry.size)
        and not ("aliases" in afresh and lines.has_alias(entry.line - 1, entry.end))
    ]
    items = _items(entries, fixed, pieces)
    if named and not _can_be_named(items):
        return None
    # The comments right under the key are about the whole list, and stay there.
    head = lines.typed[start : entries[0].line - 1]
    return head + list(_entries(lines, entries, items, listing.column, named))


def _items(entries: list[Entry], fixed: list[Entry], pieces: tuple[Piece, ...]) -> list[_Item]:
    by_first = {entry.pieces[0]: entry for entry in fixed if entry.pieces}
    items: list[_Item] = []
    at = 0
    while at < len(pieces):
        entry = by_first.get(pieces[at])
        if entry and tuple(entry.pieces) == pieces[at : at + len(entry.pieces)]:
            items.append(_Item(entry, None))
            at += len(entry.pieces)
        else:
            items.append(_Item(None, pieces[at]))
            at += 1
    _pair_up(entries, items)
    return items


def _pair_up(entries: list[Entry], items: list[_Item]) -> None:
    """Give each changed piece the old entry with its shape, or its name, or its place."""
    used = {entry.line for entry, _ in items if entry}
    spare = [entry for entry in entries if entry.pieces and entry.line not in used]
    known: dict[Hashable, Entry] = {}
    for entry in spare:
        for piece in entry.pieces:
            known |= {mark: entry for mark in (piece.name, piece.shape) if mark}
    following = {a.line: b for a, b in pairwise(entries)} | {0: entries[0]}
    for by_place in (False, True):
        before = 0
        for at, (old, new) in enumerate(items):
            if old is None and new:
                old = (
                    following.get(before)
                    if by_place
                    else known.get(new.shape) or known.get(new.name)
                )
                if old is None or old.line in used or not old.pieces:
                    continue
                used.add(old.line)
                items[at] = _Item(old, new)
            before = old.line if old else before


def _can_be_named(items: list[_Item]) -> bool:
    names = [new.name for _, new in items if new]
    kept = [old.fields["name"] for old, new in items if old and not new and "name" in old.fields]
    taken = [str(field.value) for field in kept] + names
    usable = all(name and keys.spelt(name) not in (*keys.EVERY, "<<") for name in names)
    return usable and len(set(taken)) == len(taken)


def _entries(
    lines: TypedDeck, entries: list[Entry], items: list[_Item], indent: int, named: bool
) -> Iterator[str]:
    """Yield each item's lines. A deleted entry with comments stays under them, as a comment."""
    leads = {b.line: lines.typed[a.end : b.line - 1] for a, b in pairwise(entries)}
    used = {old.line for old, _ in items if old}
    waiting = deque(entry for entry in entries if entry.line not in used)
    unchanged: set[int] = set()

    def has_comments(entry: Entry) -> bool:
        above = lines.typed[entry.line - 2].strip()
        own = above and lines.comment(entry.line - 2) == above and not _HEADING.fullmatch(above)
        return bool(own or lines.comments(entry.line - 1, entry.end, indent))

    def leftovers(before: float) -> Iterator[str]:
        while waiting and waiting[0].line < before:
            entry = waiting.popleft()
            lead = leads.get(entry.line, [])
            if entry.twin_of and entry.twin_of.line in unchanged:
                yield from lead + lines.typed[entry.line - 1 : entry.end]
            elif entry.twin_of:
                # The editor never showed it, so it is put aside and not deleted.
                yield from lead + lines.put_aside(entry.line - 1, entry.end, indent)
            elif has_comments(entry):
                yield from lead + lines.put_aside(entry.line - 1, entry.end, indent)
                yield ""
            elif any(map(str.strip, lead)):
                yield from lead

    for old, new in items:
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


def with_true_headings(lines: TypedDeck, old: Deck) -> str:
    """Return a rewritten text with the writer's headings made anew in each changed list."""
    typed, new = list(lines.typed), lines.draft
    for key in sorted(new.fields.keys() & keys.LISTS, key=lines.span, reverse=True):
        entries = [entry for entry in new.entries[key] if entry.pieces]
        indent = getattr(new.fields[key].value, "column", None)
        if indent is None or not entries or getattr(old, key) == getattr(new.deck, key):
            continue
        start, end = lines.span(key)
        start += 1
        # The heading of a last group that was deleted lies below the list's end.
        while end < len(typed) and (not typed[end].strip() or typed[end].lstrip()[0] == "#"):
            end += 1
        found = {
            at: match
            for at in range(start, end)
            if lines.comment(at) and (match := _HEADING.fullmatch(typed[at]))
        }
        if not found:
            continue
        by_size = any(match[1] for match in found.values())
        headings = dict(_headings(entries, by_size, lines))
        body: list[str] = []
        for at in range(start, end):
            if at in headings:
                body += [""] * bool(body and body[-1]) + [" " * indent + headings[at]]
            if at in found:
                body = body[:-1] if body and not body[-1] else body
            else:
                body.append(typed[at])
        while not body[0] and typed[start]:
            del body[0]
        typed[start:end] = body
    return "\n".join(typed)


def _headings(entries: list[Entry], by_size: bool, lines: TypedDeck) -> Iterator[tuple[int, str]]:
    """Yield each group's heading, with the index of the line that it goes above."""
    for _, grouped in groupby(entries, lambda e: by_size and len(e.pieces[0].shape)):
        group = list(grouped)
        at = group[0].line - 1
        while lines.typed[at - 1].strip() == lines.comment(at - 1):
            at -= 1
        yield at, group_heading([piece for entry in group for piece in entry.pieces], by_size)


def _key_of(line: str) -> str | None:
    found = re.match(r" *(?:- +)?(\w+):", line)
    return keys.spelt(found[1]) if found else None

"""Another program's JSON or YAML. Its tree is rewritten with our keys, and then read as ours."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from sc_print.deck import keys
from sc_print.deck.importers import Source
from sc_print.deck.importers.parts.coordinates import list_of
from sc_print.deck.importers.parts.data_entries import EntryRewriter, is_piece
from sc_print.deck.importers.parts.data_keys import OtherKeys, mapping
from sc_print.deck.importers.parts.shapes import could_be_shape
from sc_print.deck.importers.parts.text_blocks import read_drawings
from sc_print.deck.importers.parts.words import meaning, slip_for
from sc_print.deck.read.assembly import Contents, contents_of
from sc_print.deck.read.syntax.cursor import Cursor
from sc_print.deck.read.syntax.document import read_document
from sc_print.deck.read.syntax.lines import is_spaced
from sc_print.deck.read.syntax.nodes import Collection, Items, Node, Pairs, Text
from sc_print.inputs.report import Report

RANK = 10

_OTHER_WORDS = {"title": "name", "designer": "author", "by": "author"}
_SIDES = (("width", "height"), ("columns", "rows"), ("cols", "rows"), ("w", "h"))


def read_file(source: Source, report: Report) -> Contents | None:
    """The deck in a list or a mapping, wherever in it the pieces are."""
    other_keys = OtherKeys()
    settings = _settings(source, other_keys)
    if settings is None:
        return None
    report.include(source.tree_warnings)
    rewriter = EntryRewriter(other_keys, report)
    pairs, blocks = [], {}
    for key, value in settings:
        word = keys.spelt(key.text)
        if word in keys.LISTS and isinstance(value, Text) and _is_text_of_drawings(value):
            blocks[word] = list(enumerate(value.text.split("\n"), value.line + 1))
        elif word in keys.LISTS:
            pairs.append((key, rewriter.listing(value)))
        else:
            pairs.append((key, rewriter.board(_sized(value)) if word == "board" else value))
    contents = contents_of(mapping(Node(1), pairs), report)
    for word, lines in blocks.items():
        drawn = read_drawings(lines, report)
        if drawn is None:
            return None
        contents.entries[word] += drawn.entries["pieces"]
    other_keys.report(report)
    return contents


def _is_text_of_drawings(value: Text) -> bool:
    """Whether a value is a block of text, and no list of ours with a stray `|` above it."""
    lines = value.text.split("\n")
    return value.style == "block" and not any(t[:2] == "- " and not is_spaced(t) for t in lines)


def _settings(source: Source, other_keys: OtherKeys) -> list[tuple[Text, Node]] | None:
    """The pairs of a deck's mapping, with the pieces under `pieces`. None if there are none."""
    top = source.tree
    if isinstance(top, Items) and any(map(_holds_a_piece, top.values)):
        return [(Text(top.line, "pieces"), _as_listing(source, top))]
    if not isinstance(top, Pairs):
        return None
    pairs = top.pairs
    for word in keys.LISTS:
        pairs = _renamed(source, pairs, word, other_keys)
    if not any(keys.spelt(key.text) == "pieces" for key, _ in pairs):
        found = _find_pieces(source, top, pairs, other_keys)
        if found is None:
            return None
        pairs = found
    used = {keys.spelt(key.text) for key, _ in pairs}
    settings: list[tuple[Text, Node]] = []
    for key, value in pairs:
        ours = _OTHER_WORDS.get(keys.spelt(key.text))
        if ours and ours not in used and isinstance(value, Text):
            used.add(ours)
            settings.append((other_keys.read_as(key, ours), value))
        elif not other_keys.ignores(key, value, keys.DECK):
            settings.append((key, value))
    return settings


def _renamed(
    source: Source, pairs: list[tuple[Text, Node]], word: str, other_keys: OtherKeys
) -> list[tuple[Text, Node]]:
    """The pairs with `word`, one of our lists, in place of the one other word for it."""
    same = [
        key
        for key, value in pairs
        if isinstance(value, Collection) and meaning(key.text, ("starters", "pieces")) == word
    ]
    if len(same) != 1 or any(keys.spelt(key.text) == word for key, _ in pairs):
        return pairs
    return [
        (other_keys.read_as(key, word), _as_listing(source, value)) if key in same else (key, value)
        for key, value in pairs
    ]


def _find_pieces(
    source: Source, top: Pairs, pairs: list[tuple[Text, Node]], other_keys: OtherKeys
) -> list[tuple[Text, Node]] | None:
    """The pairs of a mapping that has no key for its pieces, with such a key added."""
    pieces = Text(top.line, "pieces")
    ours = [(k, v) for k, v in pairs if keys.spelt(k.text) in keys.DECK]
    others = [(k, v) for k, v in pairs if keys.spelt(k.text) not in keys.DECK]
    if any(slip_for(keys.spelt(k.text), ("pieces",)) for k, _ in others):
        return None
    if is_piece(top):
        return [(pieces, list_of(top, [top]))]
    named = [(k, v) for k, v in others if is_piece(v) or could_be_shape(v)]
    if 2 * len(named) >= len(others) > 0:
        for key, value in named:
            if _may_be_the_pieces(key, value, alone=len(named) == 1):
                other_keys.doubt(key)
        if len(named) == len(top.pairs):
            return [(pieces, _as_listing(source, top))]
        # A list or mapping beside the pieces may be a piece that is wrongly written.
        named = [(k, v) for k, v in others if isinstance(v, Collection) or could_be_shape(v)]
        rest = [(k, v) for k, v in others if not (isinstance(v, Collection) or could_be_shape(v))]
        return [*ours, *rest, (pieces, mapping(top, named))]
    nested = [(key, listing) for key, value in others for listing in _listings(value)]
    if len(nested) != 1:
        return None
    ((key, listing),) = nested
    rest = [(k, v) for k, v in others if k.text != key.text]
    return [*ours, *rest, (other_keys.read_as(key, "pieces"), _as_listing(source, listing))]


def _may_be_the_pieces(key: Text, value: Node, *, alone: bool) -> bool:
    """Whether what is read as a piece's name and rows may be a misspelt `pieces` and its list."""
    items = value.values if isinstance(value, Items) else []
    rows = [item.text for item in items if isinstance(item, Text)]
    if len(rows) != len(items) or not rows:
        return False
    word = keys.spelt(key.text)
    alike = word.startswith("p") and SequenceMatcher(None, word[:30], "pieces").ratio() > 0.6
    # Rows of bare squares are pieces in their own right, and one piece alone makes no deck.
    return alike or (alone and len(rows) > 1 and len(set("".join(rows))) == 1)


def _listings(node: Node) -> Iterator[Node]:
    """The lists and mappings of pieces in a value, at any depth."""
    if isinstance(node, Items) and any(map(is_piece, node.values)):
        yield node
    elif isinstance(node, Pairs):
        values = [value for key, value in node.pairs if not meaning(key.text, ("pieces",))]
        if any(is_piece(value) or could_be_shape(value) for value in values):
            yield node
            return
        for key, value in node.pairs:
            listed = isinstance(value, Collection) and meaning(key.text, ("pieces",))
            yield from [value] if listed else _listings(value)


def _holds_a_piece(item: Node) -> bool:
    named = isinstance(item, Pairs) and len(item.pairs) == 1 and could_be_shape(item.values[1])
    return named or is_piece(item) or could_be_shape(item)


def _as_listing(source: Source, listing: Node) -> Node:
    """An indented value read again as a list of pieces, so that rows keep their `#` and spaces."""
    if not isinstance(listing, Collection) or listing.column is None or not listing.values:
        return listing
    first, typed = listing.values[0].line - 1, source.lines or []
    # Rows of `#` at its end were taken for comments, so it goes on to the next line of its margin.
    below = range(listing.values[-1].end, len(typed))
    last = next((at for at in below if typed[at][: listing.column + 1].strip()), len(typed))
    lines = [""] * first + typed[first:last]
    cursor = Cursor(Report(source.file, lines), 2)
    again = read_document(cursor, role="list")
    return listing if again is None or cursor.report.errors else again


def _sized(board: Node) -> Node:
    """`{width: 10, height: 20}` as `10x20`."""
    values = {keys.spelt(k.text): v for k, v in board.pairs} if isinstance(board, Pairs) else {}
    for across, down in _SIDES:
        size = "x".join(getattr(values.get(side), "text", "") for side in (across, down))
        if len(values) == 2 and re.fullmatch(r"\d+x\d+", size):
            return Text(board.line, size)
    return board

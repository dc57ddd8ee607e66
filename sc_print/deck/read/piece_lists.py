"""From entries to the deck's pieces: counting them, dropping duplicates, and spelling out `all`."""

from dataclasses import replace

from sc_print import limits
from sc_print.deck.checks import check_fit
from sc_print.deck.duplicates import find_twins
from sc_print.deck.fit import Fitter
from sc_print.deck.model import Piece, Rules
from sc_print.deck.read.entries import Entry
from sc_print.deck.read.pieces import read_shape
from sc_print.deck.read.simple_drawings import read_simple_drawing
from sc_print.deck.read.syntax.nodes import Text
from sc_print.deck.read.values import read_card_text, read_colour, read_name
from sc_print.inputs.report import Place, Report, shortened
from sc_print.locale import Phrase
from sc_print.shapes import Polyomino

DUPLICATES = ("drop", "add", "keep", "error")
"""The values of the key `duplicates`, the default first."""
KEEP_AND_WARN = "keep-and-warn"
"""What is done with twins in a layout that has no way to write `duplicates`."""


class PieceLists:
    """Fills in each entry's `pieces`. `fitter` is None if the board is wrong."""

    def __init__(
        self, rules: Rules, fitter: Fitter | None, duplicates: str, report: Report
    ) -> None:
        self.rules = rules
        self.fitter = fitter
        self.duplicates = duplicates
        self.report = report
        self.kept_twins = duplicates == "keep"

    def fill(self, pieces: list[Entry], starters: list[Entry]) -> None:
        """Read both lists. Cards are counted before any shape is read or listed."""
        lists = ((pieces, False), (starters, True))
        for entries, _ in lists if self.duplicates != "keep" else ():
            self._merge_repeated_all(entries)
        self._count(lists)
        for entries, starter in lists:
            self._read_written(entries, starter)
        for entries, starter in lists:
            self._spell_out_all(entries, starter)
        cards = 0
        for entry in pieces + starters:
            cards += sum(piece.count for piece in entry.pieces)
            self._refuse_past_limit(cards, entry)

    def _refuse_past_limit(self, cards: int, entry: Entry) -> None:
        if cards > limits.CARDS:
            count = entry.fields.get("count")
            place = count.place if count and entry.count > 1 else entry.place
            self.report.stop("too-many-cards", place, most=limits.CARDS)

    def _count(self, lists: tuple[tuple[list[Entry], bool], ...]) -> None:
        cards = 0
        for entries, _ in lists:
            for entry in entries:
                cards += 0 if entry.size or entry.twin_of else entry.count
                self._refuse_past_limit(cards, entry)
        for entries, starter in lists:
            written = sum(not entry.size for entry in entries)
            for entry in entries:
                if entry.size and self.fitter and not entry.twin_of:
                    enough = (limits.CARDS - cards) // entry.count + written + 1
                    shapes = self.fitter.count_at_least(entry.size, enough, starter=starter)
                    cards += max(0, shapes - written) * entry.count
                    self._refuse_past_limit(cards, entry)

    def _merge_repeated_all(self, entries: list[Entry]) -> None:
        firsts: dict[int, Entry] = {}
        for entry in entries:
            if entry.size and (first := firsts.setdefault(entry.size, entry)) is not entry:
                self._repeat(entry, first, Phrase("deck.move.turned-0"))

    def _repeat(self, entry: Entry, first: Entry, move: Phrase) -> None:
        """Do with an entry that repeats `first` as `duplicates` says."""
        if self.duplicates == KEEP_AND_WARN:
            self.report.warn("duplicate-kept", entry.place, move=move, **_in_words(entry, first))
            self.kept_twins = True
            return
        lost = _lost(entry, first)
        if self.duplicates == "add":
            if lost:
                words = _in_words(entry, first)
                self.report.warn("duplicate-loses", entry.place, move=move, lost=lost, **words)
            first.count += entry.count
        else:
            hint = Phrase("deck.or-keep", lost=lost) if lost else ""
            tell = self.report.error if self.duplicates == "error" else self.report.warn
            tell("duplicate-shape", entry.place, move=move, hint=hint, **_in_words(entry, first))
        entry.twin_of, entry.pieces = first, []

    def _piece(self, entry: Entry, shape: Polyomino | None) -> Piece | None:
        """The entry's piece. Its name, colour and text are checked even if it has no shape."""
        fields, report = entry.fields, self.report
        name = read_name(fields["name"], report) if "name" in fields else None
        colour = read_colour(fields["colour"], report) if "colour" in fields else None
        text = read_card_text(fields["text"], report) if "text" in fields else None
        return None if shape is None else Piece(shape, name, entry.count, colour, entry.line, text)

    def _read_written(self, entries: list[Entry], starter: bool) -> None:
        what = Phrase("deck.this-starter" if starter else "deck.this-piece")
        fitter, report = self.fitter, self.report
        fitting: dict[str, Polyomino] = {}  # Drawings that were read, and gave no message.
        for entry in entries:
            if entry.size:
                continue
            drawing = entry.source.node if entry.source and entry.source.key != "cells" else None
            text = drawing.text if type(drawing) is Text and "loose" not in entry.fields else ""
            shape = fitting.get(text)
            if shape is None:
                shape = read_simple_drawing(text)
                if shape is not None and fitter and fitter.fits(shape, starter=starter):
                    fitting[text] = shape
                elif (shape := read_shape(entry, report)) and fitter:
                    check_fit(shape, what, entry.place, fitter, report, starter=starter)
            if piece := self._piece(entry, shape):
                entry.pieces = [piece]
        if self.duplicates != "keep":
            self._handle_twins([entry for entry in entries if entry.pieces])

    def _handle_twins(self, entries: list[Entry]) -> None:
        for twin in find_twins([entry.pieces[0] for entry in entries], self.rules):
            self._repeat(entries[twin.later], entries[twin.first], twin.move)
        for entry in entries if self.duplicates == "add" else ():
            if entry.pieces and entry.pieces[0].count != entry.count:
                entry.pieces = [replace(entry.pieces[0], count=entry.count)]

    def _spell_out_all(self, entries: list[Entry], starter: bool) -> None:
        written = [piece for entry in entries for piece in entry.pieces]
        for entry in entries:
            model = self._piece(entry, Polyomino("X")) if entry.size else None
            if not (model and entry.size and self.fitter) or entry.twin_of:
                continue
            shapes = self._fitting(entry.size, entry.place, self.fitter, starter)
            rivals = [piece for piece in written if len(piece.shape) == entry.size]
            listed = [replace(model, shape=shape) for shape in shapes]
            twins = find_twins(rivals + listed, self.rules) if rivals else ()
            taken = {twin.later - len(rivals) for twin in twins}
            entry.pieces = [piece for at, piece in enumerate(listed) if at not in taken]

    def _fitting(
        self, size: int, place: int | Place, fitter: Fitter, starter: bool
    ) -> list[Polyomino]:
        from sc_print.shapes.enumeration import count_polyominoes, polyominoes, variants

        rotate, flip = self.rules.rotate, self.rules.flip
        freely = Fitter(fitter.board, Rules())
        shapes = [shape for shape in polyominoes(size) if freely.fits(shape, starter=starter)]
        if not (rotate and flip):
            drawings = (drawing for shape in shapes for drawing in variants(shape, rotate, flip))
            shapes = [shape for shape in drawings if fitter.fits(shape, starter=starter)]
        total = count_polyominoes(size, rotate, flip)
        if len(shapes) < total:
            code = "all-starters-left-out" if starter else "all-left-out"
            self.report.warn(code, place, n=total - len(shapes), total=total)
        return shapes


def _in_words(entry: Entry, first: Entry) -> dict[str, Phrase]:
    """Where two twins are, as the values `later` and `first` of a message."""
    if entry.cell and first.cell and entry.cell.cell != first.cell.cell:
        later, earlier = (Phrase("deck.cell", cell=c.cell) for c in (entry.cell, first.cell))
    elif entry.line == first.line and entry.source and first.source:
        later, earlier = Phrase("deck.a-later-piece"), Phrase("deck.an-earlier-piece")
    else:
        later, earlier = (Phrase("deck.line", number=e.line) for e in (entry, first))
    return {"later": later, "first": earlier}


def _lost(entry: Entry, first: Entry) -> str:
    """The name, colour and text of `entry` that `first` does not share, as they were typed."""
    lost = []
    for key in ("name", "colour", "text"):
        if key not in entry.fields:
            continue
        typed, other = (_typed(e, key) for e in (entry, first))
        if entry.pieces and first.pieces:
            value = getattr(entry.pieces[0], key)
            differs = value is not None and value != getattr(first.pieces[0], key)
        else:
            differs = typed != other
        if differs:
            lost.append(f"{key}: {shortened(typed, 30) or '…'}")
    return ", ".join(lost)


def _typed(entry: Entry, key: str) -> str:
    node = entry.fields[key].node if key in entry.fields else None
    return node.text.strip() if isinstance(node, Text) else ""

"""From entries to the deck's pieces: counting them, dropping duplicates, and spelling out `all`."""

from dataclasses import replace

from sc_print import limits
from sc_print.deck.checks import check_fit
from sc_print.deck.duplicates import find_twins
from sc_print.deck.fit import Fitter
from sc_print.deck.model import Piece, Rules
from sc_print.deck.read.entries import Entry
from sc_print.deck.read.pieces import read_shape
from sc_print.deck.read.values import read_card_text, read_colour, read_name
from sc_print.deck.report import Report
from sc_print.locale import Phrase
from sc_print.shapes import Polyomino

DUPLICATES = ("drop", "add", "keep", "error")


class Dealer:
    """Fills in each entry's `pieces`. With no `fitter` the board was wrong; nothing is tried."""

    def __init__(
        self, rules: Rules, fitter: Fitter | None, duplicates: str, report: Report
    ) -> None:
        self.rules = rules
        self.fitter = fitter
        self.duplicates = duplicates
        self.report = report

    def deal(self, pieces: list[Entry], starters: list[Entry]) -> None:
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
            line = count.line if count and entry.count > 1 else entry.line
            self.report.stop("too-many-cards", line, most=limits.CARDS)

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
                    shapes = self.fitter.at_least(entry.size, enough, starter=starter)
                    cards += max(0, shapes - written) * entry.count
                    self._refuse_past_limit(cards, entry)

    def _merge_repeated_all(self, entries: list[Entry]) -> None:
        firsts: dict[int, Entry] = {}
        for entry in entries:
            if entry.size and (first := firsts.setdefault(entry.size, entry)) is not entry:
                self._repeat(entry, first, Phrase("deck.move.turned-0"))

    def _repeat(self, entry: Entry, first: Entry, move: Phrase) -> None:
        entry.twin_of, entry.pieces = first, []
        if self.duplicates == "add":
            first.count += entry.count
            first.pieces = [replace(piece, count=first.count) for piece in first.pieces]
            return
        later, earlier = (Phrase("deck.line", number=e.line) for e in (entry, first))
        if entry.line == first.line and entry.source and first.source:
            later, earlier = Phrase("deck.a-later-piece"), Phrase("deck.an-earlier-piece")
        tell = self.report.error if self.duplicates == "error" else self.report.warn
        tell("duplicate-shape", entry.line, later=later, first=earlier, move=move)

    def _piece(self, entry: Entry, shape: Polyomino | None) -> Piece | None:
        """The entry's name and colour are checked even if it has no shape."""
        name = read_name(entry.fields.get("name"), self.report)
        colour = read_colour(entry.fields.get("colour"), self.report)
        text = read_card_text(entry.fields.get("text"), self.report)
        return Piece(shape, name, entry.count, colour, entry.line, text) if shape else None

    def _read_written(self, entries: list[Entry], starter: bool) -> None:
        what = Phrase("deck.this-starter" if starter else "deck.this-piece")
        for entry in entries:
            if not entry.size and (piece := self._piece(entry, read_shape(entry, self.report))):
                entry.pieces = [piece]
                if self.fitter:
                    check_fit(piece, what, self.fitter, self.report, starter)
        if self.duplicates == "keep":
            return
        read = [entry for entry in entries if entry.pieces]
        for twin in find_twins([entry.pieces[0] for entry in read], self.rules):
            self._repeat(read[twin.later], read[twin.first], twin.move)

    def _spell_out_all(self, entries: list[Entry], starter: bool) -> None:
        written = [piece for entry in entries for piece in entry.pieces]
        for entry in entries:
            model = self._piece(entry, Polyomino("X")) if entry.size else None
            if not (model and entry.size and self.fitter) or entry.twin_of:
                continue
            shapes = self._fitting(entry.size, entry.line, self.fitter, starter)
            rivals = [piece for piece in written if len(piece.shape) == entry.size]
            listed = [replace(model, shape=shape) for shape in shapes]
            twins = find_twins(rivals + listed, self.rules) if rivals else ()
            taken = {twin.later - len(rivals) for twin in twins}
            entry.pieces = [piece for at, piece in enumerate(listed) if at not in taken]

    def _fitting(self, size: int, line: int, fitter: Fitter, starter: bool) -> list[Polyomino]:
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
            self.report.warn(code, line, n=total - len(shapes), total=total)
        return shapes

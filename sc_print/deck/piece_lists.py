"""From entries to the deck's pieces: counting them, dropping duplicates, and spelling out `all`."""

from dataclasses import replace

from sc_print import limits
from sc_print.deck.data import text_of
from sc_print.deck.duplicates import find_twins
from sc_print.deck.entries import Entry
from sc_print.deck.fit import Fitter
from sc_print.deck.model import Piece, Rules
from sc_print.deck.shapes import read_shape
from sc_print.inputs.report import Place, Report, Where, shortened
from sc_print.locale import Phrase
from sc_print.shapes import Polyomino


class PieceLists:
    """Fills in each entry's `pieces`. `fitter` is None if the board is wrong."""

    def __init__(
        self, rules: Rules, fitter: Fitter | None, duplicates: str, report: Report
    ) -> None:
        self.rules = rules
        self.fitter = fitter
        self.duplicates = duplicates
        self.report = report
        self.warned_of_twins = False

    def fill(self, pieces: list[Entry], starters: list[Entry]) -> list[tuple[Piece, ...]]:
        """Return the pieces and the starters. Cards are counted before any shape is read."""
        lists = ((pieces, False), (starters, True))
        for entries, _ in lists if self.duplicates != "keep" else ():
            self._merge_repeated_all(entries)
        self._count(lists)
        for entries, starter in lists:
            self._read_written(entries, starter)
            self._spell_out_all(entries, starter)
        cards = 0
        for entry in pieces + starters:
            cards += sum(piece.count for piece in entry.pieces)
            self._refuse_past_limit(cards, entry)
        return [tuple(piece for entry in each for piece in entry.pieces) for each, _ in lists]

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
        lost, words = _lost(entry, first), {"move": move, **_in_words(entry, first)}
        if self.duplicates == "warn":
            self.warned_of_twins = True
            if isinstance(entry.place, Place) and entry.place.field:
                hint = Phrase("deck.or-keep-in-python")
                self.report.warn("duplicate-shape", entry.line or None, hint=hint, **words)
            else:
                self.report.warn("duplicate-kept", entry.place, **words)
            return
        if self.duplicates == "add":
            if lost:
                self.report.warn("duplicate-loses", entry.place, lost=lost, **words)
            first.count += entry.count
            first.pieces = [replace(piece, count=first.count) for piece in first.pieces]
        else:
            tell = self.report.error if self.duplicates == "error" else self.report.warn
            advice = Phrase("deck.or-keep", lost=lost) if lost else ""
            tell("duplicate-shape", entry.place, hint=advice, **words)
        entry.twin_of, entry.pieces = first, []

    def _read_written(self, entries: list[Entry], starter: bool) -> None:
        for entry in entries:
            if entry.source and (shape := entry.source.read(read_shape, loose=entry.loose)):
                entry.pieces = [_piece(entry, shape)]
                if self.fitter and not self.fitter.fits(shape, starter=starter):
                    self._report_misfit(shape, entry.place, self.fitter, starter)
        if self.duplicates != "keep":
            read = [entry for entry in entries if entry.pieces]
            for twin in find_twins([entry.pieces[0] for entry in read], self.rules):
                self._repeat(read[twin.later], read[twin.first], twin.move)

    def _report_misfit(self, shape: Polyomino, place: Where, fitter: Fitter, starter: bool) -> None:
        if fitter.fits(shape):
            code = "starter-misses-mark"
        else:
            code = "needs-a-move" if Fitter(fitter.board, Rules()).fits(shape) else "does-not-fit"
        what = Phrase("deck.this-starter" if starter else "deck.this-piece")
        size, board = (f"{box.width} × {box.height}" for box in (shape, fitter.board.shape))
        self.report.error(code, place, what=what, size=size, board=board)

    def _spell_out_all(self, entries: list[Entry], starter: bool) -> None:
        written = [piece for entry in entries for piece in entry.pieces]
        for entry in entries:
            if not (entry.size and self.fitter) or entry.twin_of:
                continue
            shapes = self._fitting(entry.size, entry.place, self.fitter, starter)
            rivals = [piece for piece in written if len(piece.shape) == entry.size]
            listed = [_piece(entry, shape) for shape in shapes]
            twins = find_twins(rivals + listed, self.rules) if rivals else ()
            taken = {twin.later - len(rivals) for twin in twins}
            entry.pieces = [piece for at, piece in enumerate(listed) if at not in taken]

    def _fitting(self, size: int, place: Where, fitter: Fitter, starter: bool) -> list[Polyomino]:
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


def _piece(entry: Entry, shape: Polyomino) -> Piece:
    return Piece(shape, count=entry.count, line=entry.line or None, **entry.details)


def _in_words(entry: Entry, first: Entry) -> dict[str, object]:
    """Say where two twins are, as the values `later` and `first` of a message."""
    places = [each.place for each in (entry, first) if isinstance(each.place, Place)]
    names: list[object]
    if len({place.field for place in places}) == 2:
        names = [f"`{place.field}`" for place in places]
    elif len({place.cell for place in places}) == 2:
        names = [Phrase("deck.cell", cell=place.cell) for place in places]
    elif entry.line == first.line and (entry.source or not entry.line):
        names = [Phrase("deck.a-later-piece"), Phrase("deck.an-earlier-piece")]
    else:
        names = [Phrase("deck.line", number=each.line) for each in (entry, first)]
    return dict(zip(("later", "first"), names, strict=True))


def _lost(entry: Entry, first: Entry) -> str:
    """List the name, colour and so on of `entry` that `first` does not share, as typed."""
    lost = (key for key, value in entry.details.items() if value != first.details.get(key))
    typed = {key: (text_of(entry.fields[key].value) or "").strip() for key in lost}
    return ", ".join(f"{key}: {shortened(text, 30) or '…'}" for key, text in typed.items())

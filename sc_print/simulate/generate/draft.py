"""A first deck for a mix of sizes, and the shapes that could replace its own. Plain Python."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from sc_print import limits
from sc_print.deck.model import Deck, Piece
from sc_print.game.grid import Grid
from sc_print.messages import Message, OptionError, error
from sc_print.options.designing import Mix
from sc_print.shapes import Polyomino
from sc_print.simulate.generate.candidates import candidates


@dataclass(frozen=True)
class Slot:
    """The cards of one size: `copies` of every shape in `pool`, and one more of each `chosen`."""

    pool: tuple[Polyomino, ...]
    copies: int
    chosen: tuple[Polyomino, ...]

    @property
    def cards(self) -> list[Polyomino]:
        return [*self.pool * self.copies, *self.chosen]

    def swapped(self, old: Polyomino, new: Polyomino) -> "Slot":
        """This slot with one chosen shape in place of another."""
        return replace(self, chosen=tuple(new if shape == old else shape for shape in self.chosen))


@dataclass(frozen=True)
class Draft:
    """A deck in the making. `blank` has all but its cards."""

    blank: Deck
    pieces: tuple[Slot, ...]
    starters: tuple[Slot, ...]

    @property
    def deck(self) -> Deck:
        """The deck as it stands."""
        return replace(self.blank, pieces=_entries(self.pieces), starters=_entries(self.starters))

    def swapped(self, slot: int, old: Polyomino, new: Polyomino) -> "Draft":
        """This draft with one piece in place of another."""
        slots = [s.swapped(old, new) if n == slot else s for n, s in enumerate(self.pieces)]
        return replace(self, pieces=tuple(slots))


def first_draft(blank: Deck, sizes: Mix, starters: Mix, seed: int) -> Draft:
    """Fairly compact shapes at random. One repeats only when its size has no others left."""
    total = sum(cards for _, cards in (*sizes, *starters))
    if sum(cards for _, cards in sizes) < 2:
        raise OptionError(error("mix-too-few"))
    if total > limits.CARDS:
        raise OptionError(error("mix-too-many", n=total, most=limits.CARDS))
    grid, random = Grid(blank.board, blank.rules), Random(seed)
    problems: list[Message] = []

    def slots(mix: Mix, starters: bool) -> tuple[Slot, ...]:
        found = []
        for size, cards in mix:
            pool = candidates(grid, size, cards, random, starters=starters)
            if not pool:
                problems.append(
                    error("no-starter-fits" if starters else "no-piece-fits", size=size)
                )
            elif starters and len(pool) < cards:
                problems.append(error("too-few-starters", n=len(pool), size=size, wanted=cards))
            else:
                copies, more = divmod(cards, len(pool))
                chosen = random.sample(pool[: max(12, 3 * more)], more)
                found.append(Slot(tuple(pool), copies, tuple(chosen)))
        return tuple(found)

    draft = Draft(blank, slots(sizes, False), slots(starters, True))
    if problems:
        raise OptionError(*problems)
    return draft


def _entries(slots: tuple[Slot, ...]) -> tuple[Piece, ...]:
    counts = Counter(shape for slot in slots for shape in slot.cards)
    shapes = sorted(counts, key=lambda shape: (len(shape), shape.height, -shape.width, shape.cells))
    return tuple(Piece(shape, count=counts[shape]) for shape in shapes)

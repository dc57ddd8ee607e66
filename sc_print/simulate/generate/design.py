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
class SizeGroup:
    """The cards of one size: `copies` of every shape in `pool`, and one more of each `chosen`."""

    pool: tuple[Polyomino, ...]
    copies: int
    chosen: tuple[Polyomino, ...]

    @property
    def cards(self) -> list[Polyomino]:
        return [*self.pool * self.copies, *self.chosen]

    def swapped(self, old: Polyomino, new: Polyomino) -> "SizeGroup":
        """Return this group with one chosen shape in place of another."""
        return replace(self, chosen=tuple(new if shape == old else shape for shape in self.chosen))


@dataclass(frozen=True)
class Design:
    """The cards chosen for a generated deck. `blank` has its name, board and rules."""

    blank: Deck
    pieces: tuple[SizeGroup, ...]
    starters: tuple[SizeGroup, ...]

    @property
    def deck(self) -> Deck:
        """The deck with the chosen cards."""
        return replace(self.blank, pieces=_entries(self.pieces), starters=_entries(self.starters))

    def swapped(self, group: int, old: Polyomino, new: Polyomino) -> "Design":
        """Return this design with one piece in place of another."""
        groups = [s.swapped(old, new) if n == group else s for n, s in enumerate(self.pieces)]
        return replace(self, pieces=tuple(groups))


def first_design(blank: Deck, sizes: Mix, starters: Mix, seed: int) -> Design:
    """Pick fairly compact shapes at random. One repeats only when its size has no others left."""
    total = sum(cards for _, cards in (*sizes, *starters))
    if sum(cards for _, cards in sizes) < 2:
        raise OptionError(error("mix-too-few"))
    if total > limits.CARDS:
        raise OptionError(error("mix-too-many", n=total, most=limits.CARDS))
    grid, random = Grid(blank.board, blank.rules), Random(seed)
    problems: list[Message] = []

    def groups(mix: Mix, starters: bool) -> tuple[SizeGroup, ...]:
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
                found.append(SizeGroup(tuple(pool), copies, tuple(chosen)))
        return tuple(found)

    design = Design(blank, groups(sizes, False), groups(starters, True))
    if problems:
        raise OptionError(*problems)
    return design


def _entries(groups: tuple[SizeGroup, ...]) -> tuple[Piece, ...]:
    counts = Counter(shape for group in groups for shape in group.cards)
    shapes = sorted(counts, key=lambda shape: (len(shape), shape.height, -shape.width, shape.cells))
    return tuple(Piece(shape, count=counts[shape]) for shape in shapes)

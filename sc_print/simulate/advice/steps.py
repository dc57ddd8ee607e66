"""The small changes to a deck's pieces from which an edit is built. Plain Python."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial

from sc_print.deck.model import Deck
from sc_print.game.grid import Grid
from sc_print.shapes import Polyomino
from sc_print.simulate.advice.edits import Cards, Edit
from sc_print.simulate.kinds import count_kinds, kind_of

Change = dict[Polyomino, int]
"""The cards of each kind to add, or to take out if the number is below zero."""
_Choice = Callable[[Change], Polyomino | None]
"""Picks the kind of the next card to add or take out, if there is one."""

_ALWAYS = tuple(map(Polyomino, ("X", "XX", "XX/X.")))
"""Shapes that may be added even if neither deck has them."""
_MOST_SIZES = 8


def cards_changed(change: Change) -> int:
    """Count the cards that are added and taken out."""
    return sum(map(abs, change.values()))


class Steps:
    """Chooses cards to add and to take out, leaning towards the other deck's own."""

    def __init__(self, deck: Deck, against: Deck, picked: Mapping[Polyomino, float]) -> None:
        """`picked` is the share of times that each of the deck's shapes was picked."""
        against, in_base = against.whole, deck.base.whole.pieces if deck.base else ()
        rules, grid = deck.rules, Grid(deck.board, deck.rules)
        self._have = count_kinds(deck.pieces, rules)
        self._picked = {kind_of(shape, rules): share for shape, share in picked.items()}
        scale = len(deck.board.shape) / len(against.board.shape)
        self._wanted = {kind: n * scale for kind, n in count_kinds(against.pieces, rules).items()}
        for kind, count in count_kinds(in_base, rules).items():
            self._wanted[kind] = self._wanted.get(kind, 0) - count
        self._fewest = 1 if deck.base else max(2, rules.offer)
        # A kind is shown as the deck draws it, or else as the other deck does.
        shapes = [*_ALWAYS, *(piece.shape for piece in (*against.pieces, *deck.pieces[::-1]))]
        drawings = {kind_of(shape, rules): shape for shape in shapes if grid.drawings(shape)}
        self._drawings = {kind: drawings[kind] for kind in sorted(drawings, key=_plain_first)}

    def edit(self, change: Change) -> Edit:
        """Turn a change into an edit, with the smallest pieces first."""
        counts = [(shape, change.get(kind, 0)) for kind, shape in self._drawings.items()]
        return Edit(
            add=tuple(Cards(shape, count) for shape, count in counts if count > 0),
            remove=tuple(Cards(shape, -count) for shape, count in counts if count < 0),
        )

    def paths(self, change: Change, length: int, most: int) -> list[list[Change]]:
        """List ways to go on from `change`: up to `length` similar steps, within `most` cards."""
        paths = {}
        for take_out, add in self._directions(change, most):
            path = [change]
            while len(path) <= length and (step := self._step(path[-1], take_out, add)) is not None:
                if cards_changed(step) > most:
                    break
                path.append(step)
            if path[-1] != change:
                paths[frozenset(path[-1].items())] = path[1:]
        return list(paths.values())

    def _directions(
        self, change: Change, most: int
    ) -> Iterator[tuple[_Choice | None, _Choice | None]]:
        """Yield each sort of step: how it picks the card to take out, and the card to add."""
        # With no cards to spare, one can be added only in place of one that was added before.
        room = self._most_added if cards_changed(change) >= most else None
        for size in _commonest_sizes(self._drawings):
            yield room, partial(self._most_lacking, size=size)
        for size in _commonest_sizes(kind for kind in self._drawings if self._count(change, kind)):
            yield partial(self._most_surplus, size=size), None
        yield room, self._most_lacking
        for take_out in (self._most_surplus, self._least_picked):
            yield take_out, None
            yield take_out, self._most_lacking

    def _step(self, change: Change, take_out: _Choice | None, add: _Choice | None) -> Change | None:
        changed = dict(change)
        for choice, cards in ((take_out, -1), (add, 1)):
            if choice:
                if (kind := choice(changed)) is None:
                    return None
                changed[kind] = changed.get(kind, 0) + cards
        if self._have.total() + sum(changed.values()) < self._fewest:
            return None
        return {kind: cards for kind, cards in changed.items() if cards}

    def _count(self, change: Change, kind: Polyomino) -> int:
        return self._have[kind] + change.get(kind, 0)

    def _surplus(self, change: Change, kind: Polyomino) -> float:
        return self._count(change, kind) - self._wanted.get(kind, 0)

    def _most_lacking(self, change: Change, size: int | None = None) -> Polyomino | None:
        """Pick the kind that the deck most lacks. Within a `size`, one taken out comes first."""
        kinds = [kind for kind in self._drawings if size in (None, len(kind))]
        taken_out = [kind for kind in kinds if size and change.get(kind, 0) < 0]
        return min(taken_out or kinds, key=partial(self._surplus, change), default=None)

    def _most_surplus(self, change: Change, size: int | None = None) -> Polyomino | None:
        """Pick the kind that the deck can best spare. Within a `size`, one added comes first."""
        kinds = [k for k in self._drawings if size in (None, len(k)) and self._count(change, k)]
        added = [kind for kind in kinds if size and change.get(kind, 0) > 0]
        return max(
            added or kinds,
            key=lambda kind: (self._surplus(change, kind), -self._picked.get(kind, 1)),
            default=None,
        )

    def _least_picked(self, change: Change) -> Polyomino | None:
        kinds = [kind for kind in self._drawings if self._count(change, kind)]
        return min(kinds, key=lambda kind: self._picked.get(kind, 1), default=None)

    def _most_added(self, change: Change) -> Polyomino | None:
        sizes = Counter(len(kind) for kind, cards in change.items() for _ in range(cards))
        return self._most_surplus(change, sizes.most_common(1)[0][0]) if sizes else None


def _plain_first(kind: Polyomino) -> tuple[object, ...]:
    return len(kind), kind.perimeter, kind.cells


def _commonest_sizes(kinds: Iterable[Polyomino]) -> list[int]:
    """List all sizes, or if there are many, the two smallest and those with the most shapes."""
    sizes = Counter(map(len, kinds))
    common = (size for size, _ in sizes.most_common(_MOST_SIZES))
    return sorted({*sorted(sizes)[:2], *common})

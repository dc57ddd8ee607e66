"""The edits to try in a scored game, the mildest first. Plain Python."""

from collections.abc import Iterable, Iterator
from math import copysign
from statistics import median_low

from sc_print import limits
from sc_print.deck.model import Deck
from sc_print.game.scoring import SquareGroup, Way, line_ways, ways_to_score
from sc_print.simulate.advice.edits import CardPoints, Cards, Edit
from sc_print.simulate.advice.findings import STARTER, Finding, starter_offsets
from sc_print.simulate.advice.swaps import new_shapes
from sc_print.simulate.figures import Figures

_LOWER = (2 / 3, 1 / 2, 1 / 3, 1 / 5, 1 / 10, 1 / 20, 1 / 100)
_HIGHER = (1.5, 2, 3, 5)
_PATCH_SHARES = (3 / 4, 1 / 2, 1 / 3, 1 / 4, 1 / 8, 1 / 16)
_STEPS = (1, 2, 3, 5, 8)
"""Points to add to a card, or rounds to a game."""
_STARTERS = 6
"""One for each player of the largest usual game."""


def edits_for(deck: Deck, finding: Finding, figures: Figures) -> list[Edit]:
    """List the edits that may mend a finding. Those of an expansion are to its own cards."""
    ways = ways_to_score(deck)
    way = next((way for way in ways if finding.way and way.key == finding.way.key), None)
    if finding.pieces:
        # Points on a single card would give every sheet one more line to add up.
        has_points = any(way.counts == "cards" for way in ways)
        edits = _card_points(deck, finding, figures) if has_points else iter(())
    elif way is None:
        edits = _against_ties(deck, ways, figures.players)
    else:
        edits = (
            _easier_to_reach(deck, way)
            if finding.about == "reached"
            else _less_decisive(deck, way, ways)
        )
    allowed = (edit for edit in edits if not (deck.base and (edit.way or edit.rounds)))
    return [edit for edit in dict.fromkeys(allowed) if edit != Edit()]


def _easier_to_reach(deck: Deck, way: Way) -> Iterator[Edit]:
    """Make a way more tempting or easier, or give more time for it."""
    if way.points < 0:
        yield from _scaled(deck, way, _LOWER)
        return
    yield from _scaled(deck, way, _HIGHER[:2])
    if way.kind == "patch":
        for share in _PATCH_SHARES:
            most = max(2, round(share * max(map(len, way.groups))))
            yield Edit(way=way._replace(groups=tuple(_cut(patch, most) for patch in way.groups)))
    yield from _scaled(deck, way, _HIGHER[2:])
    if deck.rules.rounds:
        most = sum(piece.count for piece in deck.whole.pieces) // deck.rules.offer
        yield from (Edit(rounds=n) for step in _STEPS if (n := deck.rules.rounds + step) <= most)


def _less_decisive(deck: Deck, way: Way, ways: list[Way]) -> Iterator[Edit]:
    """Make a way count for less, or another for more, or add one."""
    yield from _scaled(deck, way, _LOWER)
    for factor in _HIGHER:
        for other in (other for other in ways if other.key != way.key):
            yield from _scaled(deck, other, [factor])
    yield from _new_ways(deck, ways)


def _against_ties(deck: Deck, ways: list[Way], players: int) -> Iterator[Edit]:
    """Let players begin differently, or spread their scores."""
    starters = deck.whole.starters
    if len(starters) < players:
        sizes = [len(starter.shape) for starter in starters] or [len(deck.board.shape) // 10]
        shapes = new_shapes(deck, min(8, max(3, median_low(sizes))), starter=True)
        yield Edit(add=tuple(Cards(s, starter=True) for s in shapes[: _STARTERS - len(starters)]))
    for factor in _HIGHER[:2]:
        for way in ways:
            yield from _scaled(deck, way, [factor])
    yield from _new_ways(deck, ways)


def _new_ways(deck: Deck, ways: list[Way]) -> Iterator[Edit]:
    """Count empty squares, full rows or full columns, where they give no points."""
    if not any(way.counts == "empty" and way.points for way in ways):
        yield Edit(way=Way("empty", -1, "empty"))
    unused = [way for way in line_ways(deck) if not way.points]
    yield from (Edit(way=way._replace(points=points)) for points in _STEPS[:3] for way in unused)


def _scaled(deck: Deck, way: Way, factors: Iterable[float]) -> Iterator[Edit]:
    """Multiply a way's points by each factor. None of them falls to zero."""
    for factor in factors:
        if way.counts == "cards":
            changes = (
                CardPoints(card.shape, starter, card.points, _times(card.points, factor))
                for starter, listed in ((False, deck.pieces), (True, deck.starters))
                for card in listed
                if card.points
            )
            yield Edit(points=tuple(c for c in changes if c.before != c.after))
        elif way.points and (points := _times(way.points, factor)) != way.points:
            yield Edit(way=way._replace(points=points))


def _times(points: int, factor: float) -> int:
    return int(copysign(min(limits.POINTS, max(1, round(abs(points) * factor))), points))


def _cut(patch: SquareGroup, most: int) -> SquareGroup:
    """Keep so many joined squares of a patch: its first, and those nearest to it."""
    kept = [patch[0]]
    for row, column in kept:
        beside = (row, column + 1), (row + 1, column), (row, column - 1), (row - 1, column)
        kept += [square for square in beside if square in patch and square not in kept]
    return tuple(sorted(kept[:most]))


def _card_points(deck: Deck, finding: Finding, figures: Figures) -> Iterator[Edit]:
    """Make up for an unfair starter with points, or reward a piece that nobody picks."""
    own = [piece for piece in finding.pieces if piece in (*deck.pieces, *deck.starters)]
    if finding.about == STARTER:
        gaps = {offset.piece: offset.gap for offset in starter_offsets(figures)}
        options = [[piece.points - round(gaps.get(piece, 0)) for piece in own]]
    else:
        options = [[max(0, piece.points) + step for piece in own] for step in (0, *_STEPS)]
    for points in options:
        yield Edit(
            points=tuple(
                CardPoints(piece.shape, finding.about == STARTER, piece.points, after)
                for piece, after in zip(own, points, strict=True)
                if after != piece.points and abs(after) <= limits.POINTS
            )
        )

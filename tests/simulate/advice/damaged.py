"""Seeded ways to spoil the classic deck, and a judge of the advice on them."""

from dataclasses import replace
from math import hypot
from random import Random
from typing import NamedTuple

from sc_print import Piece, Polyomino, load_deck
from sc_print.options.designing import PlaytestOptions
from sc_print.simulate.advice.search import try_edits
from sc_print.simulate.figures import figures_of
from sc_print.simulate.playtest import playtest
from sc_print.simulate.simulator import Simulator

CLASSIC = load_deck("classic")
UNFAIR = (
    "XXXXXXX/X.X.X.X/XXXXXXX/X.X.X.X/XXXXXXX",
    "XXXXX/X.X.X/XXXXX",
    "XXXXX/X.X.X/XXXXX/X.X.X/XXXXX",
    "XXXX./X.X../XXXXX/..X.X/..XXX",
)


def no_small_pieces(random):
    least = random.choice((3, 4, 5))
    return {"pieces": tuple(piece for piece in CLASSIC.pieces if len(piece.shape) >= least)}


def too_few_cards(random):
    return {"pieces": tuple(random.sample(CLASSIC.pieces, random.randint(12, 22)))}


def only_large_pieces(random):
    large = (piece for piece in CLASSIC.pieces if len(piece.shape) >= 6)
    return {"pieces": tuple(replace(piece, count=random.randint(1, 2)) for piece in large)}


def too_many_singles(random):
    single, *others = CLASSIC.pieces
    return {"pieces": (replace(single, count=random.randint(10, 22)), *others)}


def unfair_starter(random):
    unfair = Piece(Polyomino(random.choice(UNFAIR)), "Unfair")
    return {"starters": (*CLASSIC.starters[:12], unfair)}


DAMAGES = (no_small_pieces, too_few_cards, only_large_pieces, too_many_singles, unfair_starter)


def damaged(damage, seed):
    return replace(CLASSIC, bundled=None, file=None, **damage(Random(seed)))


def measured(deck, games, players, seed):
    table = Simulator(deck)
    return figures_of(deck, table, table.play(games, players, seed=seed))


class Verdict(NamedTuple):
    """`closed` is the share of the gap; `errors` how many standard errors the forecast was off."""

    test: object
    gap: float
    closed: float
    cards: int
    errors: float


def judged(damage, seed, players, grids):
    """Get advice, and play the improved deck on a seed that the search never saw."""
    deck = damaged(damage, seed)
    test = try_edits(playtest(deck, CLASSIC, PlaytestOptions(players=players, seed=seed)))
    after = measured(test.improved, grids // players, players, seed + 1000)
    if damage is unfair_starter:
        gap, left = (_least_fair(deck, figures) for figures in (test.figures, after))
    else:
        gap, left = (abs(f.empty.mean - test.against.empty.mean) for f in (test.figures, after))
    forecast = [test.figures, *(f.after for f in test.findings if f.after)][-1].empty
    error = hypot(forecast.standard_error, after.empty.standard_error)
    cards = sum(edit.size for edit in test.edits)
    return Verdict(test, gap, 1 - left / gap, cards, abs(forecast.mean - after.empty.mean) / error)


def _least_fair(deck, figures):
    """How far from the others is the starter that spoils the deck, or the one in its place."""
    known = {starter.shape for starter in CLASSIC.starters[:12]}
    return max(abs(s.excess.mean) for s in figures.starters if s.piece.shape not in known)

"""What a playtest's figures mean for the designer, and what to change.

A difference is named only if it is too large for chance and large enough to matter. Chance is
judged for all comparisons of a kind together (Bonferroni), so that 13 starters do not get 13 tries
at a fluke.
"""

from collections.abc import Iterator
from math import hypot
from statistics import NormalDist, median
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece, plain_board
from sc_print.locale import Phrase, catalogue
from sc_print.simulate.figures import Estimate, Figures

FEWEST_GAMES = 30
"""With fewer, the errors themselves are too unsure to judge by."""

_FLUKES = 0.01
"""How often each of the three kinds of finding may be made by chance alone."""
_MATTERS = {
    "rounds": 1.0,
    "empty": 0.5,
    "spread": 0.75,
    "cards": 0.1,
    "full": 0.1,
    "chances": 0.3,
    "saved": 0.1,
}
_SHARES = ("cards", "full", "saved")
_UNFAIR = 0.04
"""How far a starter may be from the median, as a share of the spread of scores."""
_SELDOM = 0.1
_NAMED = 4


class Finding(NamedTuple):
    """What was found, what to do about it, and the pieces or starters that it is about."""

    code: str
    found: Phrase
    advice: Phrase
    pieces: tuple[Piece, ...] = ()

    @property
    def phrase(self) -> Phrase:
        """Both halves as one sentence."""
        return Phrase("advice.sentence", found=self.found, advice=self.advice)


def findings(deck: Deck, own: Figures, classic: Figures) -> list[Finding]:
    """All that stands out in a deck's figures beside those of the classic deck."""
    if min(own.games, classic.games) < FEWEST_GAMES:
        return []
    return [
        *_differences(deck, own, classic),
        *_unfair(deck, own, classic),
        *_unpicked(deck, own, classic),
    ]


def _label(deck: Deck, piece: Piece) -> Phrase | str:
    """A piece's name, or its drawing if it has none."""
    if deck.bundled and f"bundled.{piece.name}" in catalogue().entries:
        return Phrase(f"bundled.{piece.name}")
    return piece.name or str(piece.shape)


def _is_block(piece: Piece) -> bool:
    """Whether a shape is as compact as can be: a rectangle that is square or nearly so."""
    width, height = piece.shape.width, piece.shape.height
    return len(piece.shape) == width * height and abs(width - height) < 2


def _percent(share: float) -> Phrase:
    """A share in whole per cent."""
    return Phrase("playtest.percent", n=round(100 * share))


def _errors_needed(comparisons: int, games: int) -> float:
    """Student's t for a two-sided test, by the first term of its expansion round the normal."""
    z = NormalDist().inv_cdf(1 - _FLUKES / max(comparisons, 1) / 2)
    return z + (z**3 + z) / (4 * (games - 1))


def _differences(deck: Deck, own: Figures, classic: Figures) -> Iterator[Finding]:
    def of(figures: Figures, name: str) -> Estimate:
        return figures.endings[name] if name in figures.endings else getattr(figures, name)

    needed = _errors_needed(len(_MATTERS), min(own.games, classic.games))
    gaps = {}
    for name, matters in _MATTERS.items():
        mine, theirs = of(own, name), of(classic, name)
        gap = mine.mean - theirs.mean
        if abs(gap) > max(matters, needed * hypot(mine.standard_error, theirs.standard_error)):
            gaps[name] = gap
    small_board = len(deck.board.shape) < len(plain_board().shape)
    by_remedy: dict[str, list[tuple[str, Phrase]]] = {}
    for name, gap in gaps.items():
        code = f"{name}-{'more' if gap > 0 else 'less'}"
        if remedy := _remedy(code, gaps, own, small_board):
            shown = _percent if name in _SHARES else float
            means = {"own": shown(of(own, name).mean), "classic": shown(of(classic, name).mean)}
            found = Phrase(f"found.{code}", n=round(abs(gap)), gap=abs(gap), **means)
            by_remedy.setdefault(remedy, []).append((code, found))
    for remedy, alike in by_remedy.items():
        for place, (code, found) in enumerate(alike):
            yield Finding(code, found, Phrase("advice.likewise" if place else f"advice.{remedy}"))


def _remedy(code: str, gaps: dict[str, float], own: Figures, small_board: bool) -> str | None:
    """What to do about one difference, in the light of the others. None if it does no harm."""
    starved = gaps.get("cards", 0) > 0 and own.endings["cards"].mean > 0.5
    harder, easier = gaps.get("empty", 0) > 0, gaps.get("empty", 0) < 0
    if starved and code in ("rounds-more", "chances-less", "spread-more", "saved-less"):
        return None  # these games end before the rest of the deck can show how it plays
    if starved and code in ("rounds-less", "empty-more", "full-less"):
        return "more-cards"
    return {
        "rounds-less": "larger-board" if easier or (small_board and not harder) else "small-pieces",
        "rounds-more": "smaller-board",
        "empty-more": "compact-pieces",
        "empty-less": "awkward-pieces",
        "spread-more": None if easier else "few-large",
        "cards-more": "more-cards",
        "full-more": None if harder else "fewer-tiny",
        "full-less": None if easier else "tiny-pieces",
        "chances-more": "mixed-sizes",
        "chances-less": None if harder else "large-pieces",
        "saved-less": None if easier else "small-pieces",
    }.get(code)


class _Offset(NamedTuple):
    """How many more squares a starter leaves than the median one, and how far off it surely is."""

    piece: Piece
    gap: float
    surely: float


def _offsets(figures: Figures) -> list[_Offset]:
    """Each starter's distance from the median one. One very hard starter would shift a mean."""
    dealt = figures.ranked_starters(len(figures.starters))
    if not dealt:
        return []
    middle = median(starter.excess.mean for starter in dealt)
    # A median is less steady than the mean, from which the errors are measured.
    needed = _errors_needed(len(dealt), figures.games) * (1 + 2 / len(dealt)) ** 0.5
    return [
        _Offset(piece, excess - middle, abs(excess - middle) - needed * error)
        for piece, _, (excess, error) in dealt
    ]


def _unfair(deck: Deck, own: Figures, classic: Figures) -> Iterator[Finding]:
    allowed = max(_UNFAIR * own.spread.mean, *(offset.surely for offset in _offsets(classic)))
    unfair = [offset for offset in _offsets(own) if offset.surely > allowed]
    unfair.sort(key=lambda offset: -abs(offset.gap))
    for piece, gap, _ in unfair[:_NAMED]:
        code = "starter-hard" if gap > 0 else "starter-easy"
        found = Phrase(f"found.{code}", name=_label(deck, piece), gap=abs(gap))
        advice = "advice.starter-easy" if _is_block(piece) else f"advice.{code}"
        yield Finding(code, found, Phrase(advice), (piece,))
    if rest := tuple(offset.piece for offset in unfair[_NAMED:]):
        found = Phrase("found.starters-unfair", n=len(rest))
        yield Finding("starters-unfair", found, Phrase("advice.starters-unfair"), rest)


def _unpicked(deck: Deck, own: Figures, classic: Figures) -> Iterator[Finding]:
    def at_most(figures: Figures, picked: Estimate) -> float:
        needed = _errors_needed(len(figures.pieces), figures.games)
        return picked.mean + needed * picked.standard_error

    least = min(_SELDOM, *(at_most(classic, piece.picked) for piece in classic.pieces))
    seldom = [piece for piece in own.pieces if at_most(own, piece.picked) < least]
    seldom.sort(key=lambda piece: piece.picked.mean)
    for piece, picked in seldom[:_NAMED]:
        found = Phrase("found.unpicked", name=_label(deck, piece), own=_percent(picked.mean))
        advice = "advice.other-size" if _is_block(piece) else "advice.unpicked"
        yield Finding("unpicked", found, Phrase(advice), (piece,))
    if rest := tuple(figures.piece for figures in seldom[_NAMED:]):
        found = Phrase("found.more-unpicked", n=len(rest))
        yield Finding("more-unpicked", found, Phrase("advice.more-unpicked", n=len(rest)), rest)

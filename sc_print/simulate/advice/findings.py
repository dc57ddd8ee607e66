"""What stands out in a deck's figures beside those of another deck.

A difference is named only if it is too large for chance and large enough to matter. Chance is
judged for all comparisons of a kind together (Bonferroni), so that 13 starters do not get 13 tries
at a fluke.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import hypot
from statistics import NormalDist, median
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.deck.translation import piece_name
from sc_print.locale import Phrase
from sc_print.simulate.advice.edits import Edit
from sc_print.simulate.figures import Estimate, Figures
from sc_print.simulate.kinds import kind_of

FEWEST_GAMES = 30
"""With fewer, the errors themselves are too uncertain to judge by."""

LEAST_DIFFERENCE = {
    "rounds": 1.0,
    "empty": 0.5,
    "spread": 0.75,
    "cards": 0.1,
    "full": 0.1,
    "chances": 0.3,
    "saved": 0.1,
}
"""For each of `Figures.main`, the least difference that matters."""

HARMLESS = ("spread-less", "cards-less", "saved-more")
"""Differences that are never named."""

SELDOM = 0.1
"""A piece that is picked less than this share of the times is named."""

STARTER = "starter"
PICKED = "picked"
"""What a finding is about, if not one of the main figures."""

_FLUKES = 0.01
"""How often each of the three kinds of finding may be made by chance alone."""
_SHARES = ("cards", "full", "saved", PICKED)
UNFAIR = 0.04
"""How far a starter may be from the median, as a share of the spread of scores."""
_NAMED = 4


@dataclass(frozen=True)
class Finding:
    """One thing that stands out. The last three fields are filled in by the search for edits."""

    code: str
    found: Phrase
    about: str
    """A key of `LEAST_DIFFERENCE`, or `STARTER`, or `PICKED`."""
    pieces: tuple[Piece, ...] = ()
    """The pieces or starters that it names."""
    advice: Phrase | None = None
    """A sentence on what to do, or that nothing helps."""
    edit: Edit | None = None
    after: Figures | None = None
    """The figures of fresh games with this edit and all before it."""

    @property
    def phrase(self) -> Phrase:
        """What was found and any advice, as whole sentences."""
        if self.advice is None:
            return Phrase("advice.found", found=self.found)
        return Phrase("advice.sentence", found=self.found, advice=self.advice)


def findings(
    deck: Deck, own: Figures, against: Figures, name: Phrase | str = "classic"
) -> list[Finding]:
    """All that stands out in a deck's figures beside those of the deck called `name`."""
    if min(own.games, against.games) < FEWEST_GAMES:
        return []
    return [
        *_differences(own, against, name),
        *_unfair(deck, own, against),
        *_unpicked(deck, own, against),
    ]


def shown(about: str, value: float) -> Phrase | float:
    """A figure as a value for a phrase: a share in whole per cent, anything else as it is."""
    return Phrase("playtest.percent", n=round(100 * value)) if about in _SHARES else value


def code_of(figure: str, gap: float) -> str:
    """The code of the finding that a main figure is `gap` above that of the other deck."""
    return f"{figure}-{'more' if gap > 0 else 'less'}"


def _label(deck: Deck, piece: Piece) -> Phrase | str:
    return piece_name(deck, piece) or str(piece.shape)


def _errors_needed(comparisons: int, games: int) -> float:
    """Student's t for a two-sided test, by the first term of its expansion round the normal."""
    z = NormalDist().inv_cdf(1 - _FLUKES / max(comparisons, 1) / 2)
    return z + (z**3 + z) / (4 * (games - 1))


def _differences(own: Figures, against: Figures, name: Phrase | str) -> Iterator[Finding]:
    needed = _errors_needed(len(LEAST_DIFFERENCE), min(own.games, against.games))
    gaps = {}
    for figure, least in LEAST_DIFFERENCE.items():
        mine, theirs = own.main[figure], against.main[figure]
        gap = mine.mean - theirs.mean
        if abs(gap) > max(least, needed * hypot(mine.standard_error, theirs.standard_error)):
            gaps[figure] = gap
    left_out = _not_worth_naming(gaps, own)
    for figure, gap in gaps.items():
        if (code := code_of(figure, gap)) not in left_out:
            found = Phrase(
                f"found.{code}",
                n=round(abs(gap)),
                gap=abs(gap),
                own=shown(figure, own.main[figure].mean),
                other=shown(figure, against.main[figure].mean),
                deck=name,
            )
            yield Finding(code, found, figure)


def _not_worth_naming(gaps: dict[str, float], own: Figures) -> set[str]:
    """The codes of differences that do no harm, or that only follow from the others."""
    codes = set(HARMLESS)
    if gaps.get("empty", 0) > 0:
        codes |= {"full-more", "chances-less"}
    if gaps.get("empty", 0) < 0:
        codes |= {"spread-more", "full-less", "saved-less"}
    if gaps.get("cards", 0) > 0 and own.endings["cards"].mean > 0.5:
        # These games end before the rest of the deck can show how it plays.
        codes |= {"rounds-more", "chances-less", "spread-more", "saved-less"}
        codes.discard("full-less")
    return codes


class Offset(NamedTuple):
    """How many more squares a starter leaves than the median one, and how far off it surely is."""

    piece: Piece
    gap: float
    standard_error: float
    surely: float


def starter_offsets(figures: Figures) -> list[Offset]:
    """Each starter's distance from the median one. One very hard starter would shift a mean."""
    dealt = figures.ranked_starters(len(figures.starters))
    if not dealt:
        return []
    middle = median(starter.excess.mean for starter in dealt)
    # A median is less steady than the mean, from which the errors are measured.
    needed = _errors_needed(len(dealt), figures.games) * (1 + 2 / len(dealt)) ** 0.5
    return [
        Offset(piece, excess - middle, error, abs(excess - middle) - needed * error)
        for piece, _, (excess, error) in dealt
    ]


def _unfair_starters(own: Figures, against: Figures) -> list[Offset]:
    """The starters that are surely unfair, the worst first."""
    allowed = max(UNFAIR * own.spread.mean, 0, *(o.surely for o in starter_offsets(against)))
    unfair = [offset for offset in starter_offsets(own) if offset.surely > allowed]
    return sorted(unfair, key=lambda offset: -abs(offset.gap))


def _unfair(deck: Deck, own: Figures, against: Figures) -> Iterator[Finding]:
    gaps = {offset.piece: offset.gap for offset in _unfair_starters(own, against)}
    unfair = _without_twins(deck, list(gaps))
    for piece in unfair[:_NAMED]:
        code = "starter-hard" if gaps[piece] > 0 else "starter-easy"
        found = Phrase(f"found.{code}", name=_label(deck, piece), gap=abs(gaps[piece]))
        yield Finding(code, found, STARTER, (piece,))
    if rest := tuple(unfair[_NAMED:]):
        found = Phrase("found.starters-unfair", n=len(rest))
        yield Finding("starters-unfair", found, STARTER, rest)


def _unpicked(deck: Deck, own: Figures, against: Figures) -> Iterator[Finding]:
    def at_most(figures: Figures, picked: Estimate) -> float:
        needed = _errors_needed(len(figures.pieces), figures.games)
        return picked.mean + needed * picked.standard_error

    least = min(SELDOM, *(at_most(against, piece.picked) for piece in against.pieces))
    shares = {piece: picked.mean for piece, picked in own.pieces if at_most(own, picked) < least}
    seldom = _without_twins(deck, sorted(shares, key=shares.__getitem__))
    for piece in seldom[:_NAMED]:
        found = Phrase("found.unpicked", name=_label(deck, piece), own=shown(PICKED, shares[piece]))
        yield Finding("unpicked", found, PICKED, (piece,))
    if rest := tuple(seldom[_NAMED:]):
        yield Finding("more-unpicked", Phrase("found.more-unpicked", n=len(rest)), PICKED, rest)


def _without_twins(deck: Deck, pieces: list[Piece]) -> list[Piece]:
    """The first piece of each kind."""
    return list({kind_of(p.shape, deck.rules): p for p in reversed(pieces)}.values())[::-1]

"""What stands out in a deck's figures beside those of another deck, or in a scored game alone.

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
from sc_print.game.scoring import Way, way_title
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


class Limit(NamedTuple):
    """The share past which a figure is `named` as a finding, and the `goal` of the advice on it."""

    named: float
    goal: float

    def past(self, share: float, bound: float) -> float:
        """Return how far a share lies on the wrong side of one of the two."""
        return share - bound if self.named > self.goal else bound - share


SCORING_LIMITS = {
    "reached": Limit(0.05, 0.2),
    "decides": Limit(0.7, 0.55),
    "gives": Limit(0.7, 0.55),
    "ties": Limit(0.2, 0.12),
}
"""For the shares of a `Source`, and for ties."""
_OF_TWO = 0.15
"""How much larger a share one of only two ways may have."""

STARTER = "starter"
PICKED = "picked"
"""What a finding is about, if not one of the main figures."""

_FLUKES = 0.01
"""How often each kind of finding may be made by chance alone."""
SHARES = ("cards", "full", "saved", PICKED, *SCORING_LIMITS)
"""The figures that are shown in per cent."""
_LARGEST_TABLE = 6
"""With more players, ties are to be expected."""
_NAMED = 4
"""So many starters or pieces get a finding each. The rest share one."""


@dataclass(frozen=True)
class Finding:
    """One thing that stands out. The last three fields are filled in by the search for edits."""

    code: str
    found: Phrase
    about: str
    """A key of `LEAST_DIFFERENCE` or of `SCORING_LIMITS`, or `STARTER`, or `PICKED`."""
    pieces: tuple[Piece, ...] = ()
    """The pieces or starters that it names."""
    way: Way | None = None
    """The way to score that it names."""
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
    """List what stands out in a deck's figures beside those of the deck called `name`.

    A scored game is judged by itself: more points, or fewer, do not make a better game.
    """
    if min(own.games, against.games) < FEWEST_GAMES:
        return []
    if own.scored:
        return [*scoring_faults(deck, own), *_unfair(deck, own), *_unpicked(deck, own)]
    return [
        *_differences(own, against, name),
        *_unfair(deck, own, against),
        *_unpicked(deck, own, against),
    ]


def shown(about: str, value: float) -> Phrase | float:
    """Prepare a figure for a phrase: a share in whole per cent, anything else as it is."""
    return Phrase("playtest.percent", n=round(100 * value)) if about in SHARES else value


def code_of(figure: str, gap: float) -> str:
    """Return the code of the finding that a main figure is `gap` above that of the other deck."""
    return f"{figure}-{'more' if gap > 0 else 'less'}"


def fair_gap(figures: Figures) -> float:
    """Return how far a starter's mean score may be from that of the median starter."""
    return max(0.5, 0.1 * figures.spread.mean) if figures.scored else 0.04 * figures.spread.mean


def seldom_picked(deck: Deck) -> float:
    """Return the share of its offers below which a piece counts as seldom picked."""
    return 0.2 / max(2, deck.rules.offer)


def way_name(deck: Deck, way: Way) -> Phrase | str:
    """Return a way's title, marked if its squares also score one by one."""
    name = way_title(deck, way)
    scores_twice = way.kind == "patch" and way.squares and way.squares.points
    return Phrase("playtest.way.patch", name=name) if scores_twice else name


def share_of(figures: Figures, about: str, way: Way | None) -> Estimate:
    """Return one of the figures that `SCORING_LIMITS` names."""
    return getattr(figures.source(way), about, Estimate()) if way else figures.ties


def scoring_faults(deck: Deck, figures: Figures) -> Iterator[Finding]:
    """Find the ways to score that nobody reaches or that count for too much, and many ties."""
    ways = [source.way for source in figures.sources]
    needed = _errors_needed(3 * len(ways) + 1, figures.games)

    def found(code: str, about: str, way: Way | None = None, slack: float = 0) -> list[Finding]:
        (mean, error), limit = share_of(figures, about, way), SCORING_LIMITS[about]
        # A share that is the same in every game has no error, though a few games prove little.
        if not limit.past(mean, limit.named + slack) > needed * max(error, 1 / figures.games):
            return []
        key = "ties-solo" if about == "ties" and figures.players == 1 else about
        name = way_name(deck, way) if way else ""
        phrase = Phrase(f"found.{key}", name=name, own=shown(about, mean))
        return [Finding(code, phrase, about, way=way)]

    for way in (way for way in ways if way.counts != "empty"):
        yield from found("way-unreached", "reached", way)
    slack = _OF_TWO if len(ways) == 2 else 0
    for way in ways if len(ways) > 1 else ():
        decides, gives = (found("way-decides", about, way, slack) for about in ("decides", "gives"))
        # Short games leave many squares empty, whatever the players do.
        yield from decides or (gives if way.counts != "empty" else ())
    if figures.players <= _LARGEST_TABLE:
        yield from found("ties", "ties")


def card_name(deck: Deck, piece: Piece) -> Phrase | str:
    """Return a card's name, or else its drawing."""
    return piece_name(deck, piece) or str(piece.shape)


def _errors_needed(comparisons: int, games: int) -> float:
    """Return how many standard errors a difference must exceed to be more than chance.

    This is Student's t for a two-sided test, by the first term of its expansion round the normal.
    """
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
    """Return the codes of differences that do no harm, or that only follow from the others."""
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
    """A starter's `gap` to the median starter's score. Its size is `surely` at least this much."""

    piece: Piece
    gap: float
    standard_error: float
    surely: float


def starter_offsets(figures: Figures) -> list[Offset]:
    """Measure each starter against the median one, since one very hard starter shifts a mean."""
    dealt = figures.ranked_starters()
    if not dealt:
        return []
    middle = median(starter.excess.mean for starter in dealt)
    # A median is less steady than the mean, from which the errors are measured.
    needed = _errors_needed(len(dealt), figures.games) * (1 + 2 / len(dealt)) ** 0.5
    return [
        Offset(piece, excess - middle, error, abs(excess - middle) - needed * error)
        for piece, _, (excess, error) in dealt
    ]


def _unfair(deck: Deck, own: Figures, against: Figures | None = None) -> Iterator[Finding]:
    theirs = starter_offsets(against) if against else []
    allowed = max([fair_gap(own), *(offset.surely for offset in theirs)])
    gaps = {offset.piece: offset.gap for offset in starter_offsets(own) if offset.surely > allowed}
    unfair = _without_twins(deck, sorted(gaps, key=lambda piece: -abs(gaps[piece])))
    for piece in unfair[:_NAMED]:
        code = "starter-easy" if (gaps[piece] > 0) == own.scored else "starter-hard"
        name, gap = card_name(deck, piece), abs(gaps[piece])
        yield Finding(code, Phrase(own.key(f"found.{code}"), name=name, gap=gap), STARTER, (piece,))
    if rest := tuple(unfair[_NAMED:]):
        found = Phrase("found.starters-unfair", n=len(rest))
        yield Finding("starters-unfair", found, STARTER, rest)


def _unpicked(deck: Deck, own: Figures, against: Figures | None = None) -> Iterator[Finding]:
    def at_most(figures: Figures, picked: Estimate) -> float:
        needed = _errors_needed(len(figures.pieces), figures.games)
        return picked.mean + needed * picked.standard_error

    theirs = [at_most(against, piece.picked) for piece in against.pieces] if against else []
    least = min([seldom_picked(deck), *theirs])
    shares = {piece: picked.mean for piece, picked in own.pieces if at_most(own, picked) < least}
    unpicked = _without_twins(deck, sorted(shares, key=shares.__getitem__))
    for piece in unpicked[:_NAMED]:
        found = Phrase(
            "found.unpicked", name=card_name(deck, piece), own=shown(PICKED, shares[piece])
        )
        yield Finding("unpicked", found, PICKED, (piece,))
    if rest := tuple(unpicked[_NAMED:]):
        yield Finding("more-unpicked", Phrase("found.more-unpicked", n=len(rest)), PICKED, rest)


def _without_twins(deck: Deck, pieces: list[Piece]) -> list[Piece]:
    """Return the first piece of each kind."""
    return list({kind_of(p.shape, deck.rules): p for p in reversed(pieces)}.values())[::-1]

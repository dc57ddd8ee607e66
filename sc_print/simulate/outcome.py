"""What a playtest found, ready for the terminal, the report and the studio alike."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import isnan
from pathlib import PurePath
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece
from sc_print.deck.translation import deck_name
from sc_print.game.scoring import Way
from sc_print.locale import Phrase, catalogue
from sc_print.shapes import Cell
from sc_print.simulate.advice.edits import Edit, apply_edits
from sc_print.simulate.advice.findings import FEWEST_GAMES, Finding, way_name
from sc_print.simulate.figures import Estimate, Figures

_NOTHING = Estimate().phrase()


class Comparison(NamedTuple):
    """One figure: what it is, and its value for the deck and for the deck it is compared with."""

    label: Phrase
    own: Phrase
    against: Phrase


class Bars(NamedTuple):
    """A histogram of scores: each bar's label, and its share of players in each deck."""

    labels: list[str]
    own: list[float]
    against: list[float]


@dataclass(frozen=True)
class Sample:
    """One player's finished grid with a typical score: the squares of what was drawn, in order."""

    start: list[Cell]
    pieces: list[list[Cell]]
    empty: list[Cell]
    points: int | None = None


class SearchGames(NamedTuple):
    """The games of the search for edits. The budget is 0 if they were too slow to try any."""

    played: int
    budget: int


def short_name(deck: Deck) -> str:
    """Name a deck by its file, since two versions of one deck may differ in nothing else."""
    return deck.bundled or (PurePath(deck.file).name if deck.file else deck.name)


def title_of(deck: Deck) -> Phrase | str:
    """Return the deck's `short_name`, or for a bundled deck its translated name."""
    if deck.bundled and (key := f"playtest.deck.{deck.bundled}") in catalogue().entries:
        return Phrase(key)
    return deck_name(deck) if deck.bundled else short_name(deck)


def in_a_sentence(deck: Deck, title: str = "") -> Phrase:
    """Name a deck inside a sentence, as "the Classic deck". A shorter `title` may be given."""
    key = "playtest.named.bundled" if deck.bundled else "playtest.named.file"
    return Phrase(key, name=title or title_of(deck))


@dataclass(frozen=True)
class Playtest:
    """A deck's figures beside those of another deck, and what stands out in them."""

    deck: Deck
    skill: str
    seed: int
    figures: Figures
    against_deck: Deck
    """The deck to compare with: the one asked for, else its base, the classic one, or itself."""
    against: Figures
    compared: bool
    """False if `against_deck` plays just as `deck` does, so that one set of figures says all."""
    findings: list[Finding]
    sample: Sample
    log: bytes | None = field(repr=False)
    search: SearchGames | None = None
    """None until edits have been tried."""
    ahead: bool = False
    """Whether `against_deck` is a version that the deck has improved on, and so no goal."""
    remarks: list[Phrase] = field(default_factory=list)
    """Notes on the comparison."""

    @property
    def against_name(self) -> str:
        """What to call the deck that it is compared with."""
        return short_name(self.against_deck)

    @property
    def against_title(self) -> Phrase | str:
        """The title of that deck, for a column or a legend."""
        return title_of(self.against_deck)

    @property
    def only_differences(self) -> bool:
        """Whether the deck is told how it differs, and offered no edit."""
        return bool(self.deck.bundled) or self.ahead

    @property
    def wants_edits(self) -> bool:
        """Whether the search for edits is still to be run."""
        return bool(self.findings) and not self.only_differences and self.search is None

    @property
    def edits(self) -> list[Edit]:
        """The edits that the advice names, in the order in which they were measured."""
        return [finding.edit for finding in self.findings if finding.edit]

    @property
    def improved(self) -> Deck:
        """The deck with all the edits made."""
        return apply_edits(self.deck, self.edits)

    @property
    def unnamed(self) -> list[Piece]:
        """The cards that the edits add with no name, if the deck's cards have names."""
        cards = (*self.deck.whole.pieces, *self.deck.whole.starters)
        known, improved = {card.shape for card in cards}, self.improved
        added = [card for card in (*improved.pieces, *improved.starters) if card.shape not in known]
        return [card for card in added if not card.name] if any(c.name for c in cards) else []

    @property
    def heading(self) -> Phrase:
        """The heading over the findings."""
        if self.only_differences and self.compared and not self.deck.scored:
            return Phrase("advice.heading.differences", deck=in_a_sentence(self.against_deck))
        return Phrase("advice.heading.changes")

    @property
    def verdict(self) -> Phrase | None:
        """What to say in place of findings, if there are none."""
        if self.findings:
            return None
        if min(self.figures.games, self.against.games) < FEWEST_GAMES:
            return Phrase("advice.too-few", n=FEWEST_GAMES)
        return Phrase(self.figures.key("advice.nothing"), deck=in_a_sentence(self.against_deck))

    @property
    def notes(self) -> list[Phrase]:
        """What to say under the findings: how edits were tried, and what was left out."""
        notes = [Phrase("advice.note.ahead")] if self.ahead else [*self.remarks]
        if self.search and not self.search.budget:
            notes.append(Phrase("advice.note.too-slow"))
        elif self.search and self.search.played:
            notes.append(Phrase("advice.note.tried", **self.search._asdict()))
        if checked := [finding.after.games for finding in self.findings if finding.after]:
            key = "advice.note.fresh" if len(checked) == 1 else "advice.note.fresh-together"
            notes.append(Phrase(key, games=min(checked)))
        whole = self.deck.whole
        if whole.notes or any(piece.text for piece in (*whole.pieces, *whole.starters)):
            notes.append(Phrase("advice.note.text-ignored"))
        return notes

    @property
    def setting(self) -> Phrase:
        """What was played: the games, the players and their skill."""
        return Phrase(
            "playtest.setting",
            games=Phrase("playtest.games", n=self.figures.games),
            players=Phrase("playtest.players", n=self.figures.players),
            skill=Phrase(f"playtest.skill.{self.skill}"),
            seed=self.seed,
        )

    def rows(self) -> list[Comparison]:
        """Return the main figures, side by side."""
        own, against = _values(self.figures), _values(self.against)
        return [
            Comparison(Phrase(f"playtest.row.{key}"), own[key], against.get(key, _NOTHING))
            for key in own
        ]

    def source_rows(self, against: str = "") -> list[list[Phrase | str]]:
        """Make the table of where points come from: headings, and a row for each way to score.

        `against` may give a shorter title for the other deck.
        """
        heads = ("each", "points", "reached", "decides")
        rows: list[list[Phrase | str]] = [["", *(Phrase(f"playtest.source.{h}") for h in heads)]]
        others: list[Phrase | str] = [against or self.against_title]
        theirs = {_known_as(source.way): source.points for source in self.against.sources}
        for way, points, reached, _, decides in self.figures.sources:
            each = Phrase("playtest.each", n=way.points) if way.counts != "cards" else _NOTHING
            shares = [Estimate(share.mean).phrase("share") for share in (reached, decides)]
            rows.append([way_name(self.deck, way), each, points.phrase(), *shares])
            others.append(theirs.get(_known_as(way), Estimate()).phrase())
        for row, value in zip(rows, others, strict=True) if self.compared else ():
            row.insert(3, value)
        return rows if self.deck.scored else []

    def score_bars(self, most: int) -> Bars:
        """Group the scores into at most so many bars. The outer ones take the few beyond them."""
        both = self.figures, self.against
        bottom = min(f.percentile(0.02) for f in both) if self.deck.scored else 0
        top = max(figures.percentile(0.98) for figures in both)
        step = (top - bottom) // most + 1
        starts = range(bottom, top + 1, step)
        # A dash between numbers would not stand out from a minus sign.
        to = "…" if bottom < 0 else "–"
        labels = [f"{low}{to}{low + step - 1}" if step > 1 else str(low) for low in starts]
        if self.deck.scored:
            labels[0] = f"<{bottom + step}"

        def shares(figures: Figures) -> list[float]:
            edges = [0, *(max(0, low - figures.lowest) for low in starts[1:]), len(figures.scores)]
            return [sum(figures.scores[start:end]) for start, end in pairwise(edges)]

        return Bars([*labels[:-1], f"{starts[-1]}+"], *map(shares, both))


def _known_as(way: Way) -> tuple[str, str | None]:
    """Return what a way has in common with its like on another board."""
    return way.kind, (way.squares.name or way.squares.key) if way.squares else None


def _values(figures: Figures) -> dict[str, Phrase]:
    """Word the figures that a game has, by the keys of their rows."""
    low, high = figures.percentile(0.1), figures.percentile(0.9)
    score = "points" if figures.scored else "empty"
    values = {
        "rounds": figures.rounds.phrase(),
        score: figures.score.phrase(),
        "spread": figures.spread.phrase(),
        figures.key("usual"): Phrase("playtest.range", low=low, high=high),
    }
    if figures.scored:
        values["ties" if figures.players > 1 else "ties-solo"] = figures.ties.phrase("share")
        values["empty"] = figures.empty.phrase()
    values |= {key: share.phrase("share") for key, share in figures.endings.items()}
    if not isnan(figures.chances.mean):
        values |= {"chances": figures.chances.phrase(), "saved": figures.saved.phrase("share")}
    if not isnan(figures.solo_wins.mean):
        values["solo"] = figures.solo_wins.phrase("share")
    return values

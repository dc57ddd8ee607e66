"""What a playtest found, ready for the terminal, the report and the studio alike."""

from dataclasses import dataclass, field
from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.locale import Phrase
from sc_print.shapes import Cell
from sc_print.simulate.advice import FEWEST_GAMES, Finding
from sc_print.simulate.figures import Figures


class Comparison(NamedTuple):
    """One figure: what it is, and its value for the deck and for the classic deck."""

    label: Phrase
    own: Phrase
    classic: Phrase


class Bars(NamedTuple):
    """A histogram of empty squares: each bar's label, and its share of players in each deck."""

    labels: list[str]
    own: list[float]
    classic: list[float]


@dataclass(frozen=True)
class Sample:
    """One player's finished grid with a typical score: the squares of what was drawn, in order."""

    start: list[Cell]
    pieces: list[list[Cell]]
    empty: list[Cell]


@dataclass(frozen=True)
class Playtest:
    """A deck's figures and the classic deck's. `compared` is False if it has the same cards."""

    deck: Deck
    skill: str
    seed: int
    figures: Figures
    classic: Figures
    compared: bool
    findings: list[Finding]
    sample: Sample
    log: bytes | None = field(repr=False)

    @property
    def verdict(self) -> Phrase | None:
        """What to say in place of findings, if there are none."""
        if self.findings:
            return None
        if self.figures.games < FEWEST_GAMES:
            return Phrase("advice.too-few", n=FEWEST_GAMES)
        return Phrase("advice.nothing")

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
        """The main figures, side by side."""
        own, classic = _values(self.figures), _values(self.classic)
        return [Comparison(Phrase(f"playtest.row.{key}"), own[key], classic[key]) for key in own]

    def score_bars(self, most: int) -> Bars:
        """The scores in at most so many bars. The last also takes the few that are higher."""
        both = self.figures, self.classic
        top = max(figures.percentile(0.98) for figures in both)
        step = top // most + 1
        starts = range(0, top + 1, step)
        labels = [f"{low}–{low + step - 1}" if step > 1 else str(low) for low in starts]
        own, classic = (
            [sum(f.scores[low : low + step if low < starts[-1] else None]) for low in starts]
            for f in both
        )
        return Bars([*labels[:-1], f"{starts[-1]}+"], own, classic)


def _values(figures: Figures) -> dict[str, Phrase]:
    low, high = figures.percentile(0.1), figures.percentile(0.9)
    values = {
        "rounds": figures.rounds.phrase(),
        "empty": figures.empty.phrase(),
        "spread": figures.spread.phrase(),
        "usual": Phrase("playtest.range", low=low, high=high),
        **{key: share.phrase("share") for key, share in figures.endings.items()},
        "chances": figures.chances.phrase(),
        "saved": figures.saved.phrase("share"),
    }
    return values | ({"solo": figures.solo_wins.phrase("share")} if figures.players == 1 else {})

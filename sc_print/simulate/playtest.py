"""Running a playtest: a deck and the classic deck, under the same conditions."""

import numpy as np

from sc_print.deck.model import Deck
from sc_print.messages import OptionError, error
from sc_print.options.designing import USUAL_GAMES, PlaytestOptions
from sc_print.progress import Progress, silent
from sc_print.simulate.advice import FEWEST_GAMES, findings
from sc_print.simulate.effort import Effort
from sc_print.simulate.figures import figures_of
from sc_print.simulate.lockstep import Lockstep
from sc_print.simulate.log import Log
from sc_print.simulate.outcome import Playtest, Sample
from sc_print.simulate.table import Table, part_of

_CLASSIC_GAMES = 4_000
_USUAL_SECONDS = 15
_MOST_SECONDS = 900
_MOST_SHEETS = 2_000_000
_MOST_LOGGED = 3_000_000
"""Moves in a log, which is made in memory: about 300 MB."""


def playtest(
    deck: Deck,
    classic: Deck,
    options: PlaytestOptions,
    progress: Progress = silent,
    *,
    logged: bool = False,
) -> Playtest:
    """Play a deck, and the classic deck with as many players of the same skill."""
    how = options.players, options.skill
    table, reference = Table(deck), Table(classic)
    games = _games(table.effort, options, logged)
    seconds = table.effort.seconds(games, *how)
    # The classic deck's figures need be no sharper than advice is, so they get less time.
    others = reference.effort.games_within(max(1, seconds / 3), _CLASSIC_GAMES, *how)
    others = 0 if table.content == reference.content else max(others, min(games, FEWEST_GAMES))
    share = round(1000 * seconds / (seconds + reference.effort.seconds(others, *how)))
    log = Log(table.placements.grid) if logged else None
    samples: list[Sample] = []

    def watch(batch: Lockstep, progress: Progress) -> None:
        samples.extend([] if samples else [_sample(batch)])
        if log:
            for number, game in enumerate(batch.replay(range(len(batch.deal.piles)))):
                log.add(game)
                progress(number, len(batch.deal.piles))

    first, second = part_of(progress, 0, share, 1000), part_of(progress, share, 1000, 1000)
    results = table.play(games, *how, options.seed, progress=first, watch=watch)
    own = theirs = figures_of(deck, table, results)
    if others:
        results = reference.play(others, *how, options.seed, progress=second)
        theirs = figures_of(classic, reference, results)
    found = findings(deck, own, theirs)
    content = bytes(log.content) if log else None
    return Playtest(
        deck, options.skill, options.seed, own, theirs, bool(others), found, samples[0], content
    )


def _games(effort: Effort, options: PlaytestOptions, logged: bool) -> int:
    """How many games to play. Refuses a number that would take too long, or too much memory."""
    how = options.players, options.skill
    most = _MOST_SHEETS // options.players
    if logged:
        most = min(most, int(_MOST_LOGGED / (effort.rounds * options.players)))
    games = options.games or max(
        1, effort.games_within(_USUAL_SECONDS, min(most, USUAL_GAMES), *how)
    )
    if games > most or effort.seconds(games, *how) > _MOST_SECONDS:
        within = effort.games_within(_MOST_SECONDS, most, *how)
        code = "too-many-games" if within else "too-slow"
        raise OptionError(error(code, n=games, most=within))
    return games


def _sample(batch: Lockstep) -> Sample:
    scores = batch.empty[:, 0]
    typical = int(np.argsort(scores, kind="stable")[len(scores) // 2])
    (game,) = batch.replay(range(typical, typical + 1))
    squares = batch.placements.grid.squares
    drawn = [t.drawn for _, turns in game.rounds for t in turns if t.player == 0 and t.drawn]
    return Sample(squares(game.starts[0]), [*map(squares, drawn)], squares(game.empty[0]))

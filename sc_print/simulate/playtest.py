"""Running a playtest: a deck and those it is compared with, under the same conditions."""

from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from sc_print.deck.model import Deck
from sc_print.locale import Phrase
from sc_print.messages import OptionError, error
from sc_print.options.designing import USUAL_GAMES, PlaytestOptions
from sc_print.progress import Progress, silent
from sc_print.simulate.advice.findings import FEWEST_GAMES, LEAST_DIFFERENCE, findings
from sc_print.simulate.effort import Effort
from sc_print.simulate.figures import Figures, figures_of
from sc_print.simulate.kinds import count_kinds
from sc_print.simulate.lockstep import Lockstep
from sc_print.simulate.log import Log
from sc_print.simulate.outcome import Playtest, Sample, in_a_sentence
from sc_print.simulate.simulator import Simulator, Watch, steps_from

_CLASSIC_GAMES = 4_000
_USUAL_SECONDS = 15
_MOST_SECONDS = 900
_MOST_SHEETS = 2_000_000
_MOST_LOGGED = 3_000_000
"""Moves in a log, which is made in memory: about 300 MB."""


class _Run(NamedTuple):
    """One deck to play."""

    deck: Deck
    simulator: Simulator
    games: int


def playtest(
    deck: Deck,
    classic: Deck,
    options: PlaytestOptions,
    progress: Progress = silent,
    *,
    against: Deck | None = None,
    logged: bool = False,
) -> Playtest:
    """Play a deck, and one to compare it with, with as many players of the same skill.

    No edits are tried.
    """
    how = options.players, options.skill
    other, remarks = _to_compare_with(deck, classic, against)
    simulator, other_simulator, classic_simulator = map(Simulator, (deck, other, classic))
    # Whoever asks for the improved deck has said what to aim at.
    may_be_ahead = options.improve is None and _are_versions(deck, other, classic)
    games = _games(simulator.effort, options, logged)
    seconds = simulator.effort.seconds(games, *how)

    # Each deck is played once. The classic deck's figures need be no sharper than advice is.
    plan = [_Run(deck, simulator, games)]
    others = [(other, other_simulator), (classic, classic_simulator)]
    for each, its in others if may_be_ahead else others[:1]:
        if all(its.content != run.simulator.content for run in plan):
            time, most = 2 * seconds, min(max(games, _CLASSIC_GAMES), _MOST_SHEETS // how[0])
            if its.content == classic_simulator.content:
                time, most = seconds / 3, _CLASSIC_GAMES
            within = its.effort.games_within(max(1, time), most, *how)
            plan.append(_Run(each, its, max(within, min(games, FEWEST_GAMES))))

    log = Log(simulator.placements.grid) if logged else None
    samples: list[Sample] = []

    def watch(batch: Lockstep, progress: Progress) -> None:
        if not samples:
            samples.append(_sample(batch))
        if log:
            for number, game in enumerate(batch.replay(range(len(batch.deal.piles)))):
                log.add(game)
                progress(number, len(batch.deal.piles))

    played = _play(plan, options, progress, watch)

    def figures(wanted: Simulator) -> Figures:
        return played[[run.simulator.content for run in plan].index(wanted.content)]

    own, theirs = figures(simulator), figures(other_simulator)
    return Playtest(
        deck=deck,
        skill=options.skill,
        seed=options.seed,
        figures=own,
        against_deck=other,
        against=theirs,
        compared=other_simulator.content != simulator.content,
        findings=findings(deck, own, theirs, in_a_sentence(other)),
        sample=samples[0],
        log=bytes(log.content) if log else None,
        ahead=may_be_ahead and _improves_on(own, theirs, figures(classic_simulator)),
        remarks=remarks,
    )


def _to_compare_with(deck: Deck, classic: Deck, against: Deck | None) -> tuple[Deck, list[Phrase]]:
    """Choose the other deck, and say what a reader would not expect of it.

    Points are never set beside empty squares, so a scored game may have only itself.
    """
    # A base is called by its name, as its file may be one that nobody chose.
    choices = (against, deck.base and replace(deck.base, file=None), classic, deck)
    other = next(each for each in choices if each and each.scored == deck.scored)
    remarks = []
    if against and other is not against:
        remarks.append(Phrase("advice.note.unlike", deck=in_a_sentence(against)))
    # Advice changes cards, so it must not aim at what only other rules could give.
    if other.bundled and not other.scored and not deck.rules.usual:
        rules = replace(deck.rules, rotate=other.rules.rotate, flip=other.rules.flip)
        other = replace(other, rules=rules)
        remarks.append(Phrase("advice.note.same-rules", deck=in_a_sentence(other)))
    return other, remarks


def _play(
    plan: list[_Run], options: PlaytestOptions, progress: Progress, watch: Watch
) -> list[Figures]:
    """Play each run, and return its figures. Only the first is watched."""
    how = options.players, options.skill
    steps = [1 + int(1e4 * run.simulator.effort.seconds(run.games, *how)) for run in plan]
    played: list[Figures] = []
    for run, share, end in zip(plan, steps, accumulate(steps), strict=True):
        part = steps_from(progress, end - share, share, sum(steps))
        results = run.simulator.play(
            run.games, *how, options.seed, progress=part, watch=None if played else watch
        )
        played.append(figures_of(run.deck, run.simulator, results))
    return played


def _games(effort: Effort, options: PlaytestOptions, logged: bool) -> int:
    """Decide how many games to play. Refuse a number that takes too much time or memory."""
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
    scores = batch.results.scores[:, 0]
    typical = int(np.argsort(scores, kind="stable")[len(scores) // 2])
    (game,) = batch.replay(range(typical, typical + 1))
    squares = batch.placements.grid.squares
    drawn = [t.drawn for _, turns in game.rounds for t in turns if t.player == 0 and t.drawn]
    start, empty = squares(game.starts[0]), squares(game.empty[0])
    return Sample(start, [*map(squares, drawn)], empty, game.points[0] if game.ways else None)


def _improves_on(own: Figures, theirs: Figures, classic: Figures) -> bool:
    """Tell whether the other version scores clearly less like the classic deck than this one.

    Advice that aimed at such a version would take the designer's improvements back.
    """
    if min(own.games, theirs.games) < FEWEST_GAMES:
        return False
    mine, old = (abs(figures.empty.mean - classic.empty.mean) for figures in (own, theirs))
    return old - mine > LEAST_DIFFERENCE["empty"]


def _are_versions(deck: Deck, other: Deck, classic: Deck) -> bool:
    """Tell whether two of the user's decks are the usual game, and share most of their cards.

    In any other game, scoring like the classic deck is no sign of a better version.
    """
    if deck.bundled or other.bundled or other == deck.base or deck.scored or not deck.rules.usual:
        return False
    if not deck.board.shape == other.board.shape == classic.board.shape:
        return False
    mine, theirs = (count_kinds(each.whole.pieces, deck.rules) for each in (deck, other))
    return 2 * (mine & theirs).total() > min(mine.total(), theirs.total())

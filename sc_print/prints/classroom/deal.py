"""The cards of one game, a starter for each pupil, and the expert's game with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import NamedTuple

from sc_print.deck.model import Deck, Piece, cards
from sc_print.game.grid import Grid
from sc_print.game.scoring import Way, ways_to_score
from sc_print.shapes import Cell
from sc_print.shapes.enumeration import bits
from sc_print.simulate.fixed_deal import Played, expert_plays

_ROUNDS_ALWAYS_DEALT = 100
_CARELESS_SQUARES = 40_000
"""Careless games are played on about so many squares in all: some 500 games on the usual board."""
_ROUNDS_TO_SPARE = 1
"""Second chances are shown from so many rounds before the first careless player needs one."""


class Start(NamedTuple):
    """A starter's squares on the board, and its points. A deck without starters has no squares."""

    squares: tuple[Cell, ...] = ()
    points: int = 0


class DealtRound(NamedTuple):
    """The cards to choose from, and the class's second chance if the deck's rules have them."""

    offer: tuple[Piece, ...]
    chance: Piece | None

    @property
    def cards(self) -> tuple[Piece, ...]:
        """The offer, and then the second chance."""
        return (*self.offer, self.chance) if self.chance else self.offer


class ClassGame(NamedTuple):
    """One deal, which the `expert` has played from `start`. Rounds are counted from 0."""

    deck: Deck
    rounds: list[DealtRound]
    start: Start
    expert: Played
    chance_rounds: list[int]
    """The rounds in which a grid could need the second chance."""

    def counts(self) -> list[tuple[Way, int]]:
        """Return each way to score, and how many of its things the expert has."""
        drawn = (self.rounds[turn.round].cards[turn.card] for turn in self.expert.drawn)
        on_cards, empty = self.start.points + sum(c.points for c in drawn), set(self.expert.empty)
        return [(way, way.count(empty, on_cards)) for way in ways_to_score(self.deck)]

    @property
    def score(self) -> int:
        """The expert's points in a scored game, or else its empty squares."""
        points = sum(way.points * count for way, count in self.counts())
        return points if self.deck.scored else len(self.expert.empty)


def deal(deck: Deck, seed: int, most_rounds: int | None = None) -> ClassGame:
    """Deal every round that the deck's rules allow, unless that is far more than a board can take.

    A game that stops after `most_rounds` has the first cards of the whole one with the same seed.
    """
    random, pile, rules = Random(f"cards {seed}"), cards(deck.pieces), deck.rules
    allowed = rules.most_rounds(len(pile))
    count = min(allowed, max(_ROUNDS_ALWAYS_DEALT, len(deck.board.shape)))
    offers, second_deck = random.sample(pile, rules.offer * count), random.sample(pile, len(pile))
    rounds = []
    for number in range(min(count, most_rounds or count)):
        offer = tuple(offers[number * rules.offer :][: rules.offer])
        # A piece that is on offer would be no second chance, so it waits for a later round.
        shapes = {card.shape for card in offer}
        place = next((n for n, card in enumerate(second_deck) if card.shape not in shapes), 0)
        rounds.append(DealtRound(offer, second_deck.pop(place) if rules.second_chance else None))
    played = deck
    if count < allowed:
        shown = {card for round in rounds for card in round.cards}
        played = replace(played, pieces=tuple(piece for piece in deck.pieces if piece in shown))
    if len(rounds) < count:
        played = replace(played, rules=replace(rules, rounds=len(rounds)))
    [start] = starts(deck, seed, [""])
    expert = expert_plays(played, start.squares, [round.cards for round in rounds])
    needed = _chance_rounds(deck, seed, rounds) if rules.second_chance else set()
    needed |= {turn.round for turn in expert.drawn if turn.card == rules.offer}
    return ClassGame(deck, rounds, start, expert, sorted(needed))


def starts(deck: Deck, seed: int, names: Sequence[str]) -> list[Start]:
    """Return a start for each pupil, which depends only on the seed and their name.

    Sheets with no name are dealt in turn: a starter comes again after all others, in a new place.
    """
    if not deck.starters:
        return [Start()] * len(names)
    grid = Grid(deck.board, deck.rules)
    masks = {starter: grid.starts(starter.shape) for starter in deck.starters}

    def places(starter: Piece, random: Random) -> Iterator[Start]:
        for mask in cycle(random.sample(masks[starter], len(masks[starter]))):
            yield Start(tuple(grid.squares(mask)), starter.points)

    def in_turn(random: Random) -> Iterator[Start]:
        shuffled = random.sample(deck.starters, len(deck.starters))
        return map(next, cycle(places(starter, random) for starter in shuffled))

    unnamed = in_turn(Random(f"starters {seed}"))
    return [next(in_turn(Random(f"starter {seed} {n}")) if n else unnamed) for n in names]


def _chance_rounds(deck: Deck, seed: int, rounds: Sequence[DealtRound]) -> set[int]:
    """Find the rounds from which a careless player, who draws large pieces anywhere, gets stuck.

    A round that offers a single square is left out, since that fits until a grid is full.
    """
    grid, random = Grid(deck.board, deck.rules), Random(f"careless {seed}")
    offers = [sorted((card.shape for card in r.offer), key=len, reverse=True) for r in rounds]
    first = len(rounds) + _ROUNDS_TO_SPARE
    for start in starts(deck, seed, [""] * (_CARELESS_SQUARES // len(deck.board.shape))):
        empty = grid.whole ^ grid.mask(start.squares)
        for number, offer in enumerate(offers[:first]):
            free = next(filter(None, (list(grid.free_drawings(empty, s)) for s in offer)), None)
            if not free:
                first = number
                break
            drawing, corners = random.choice(free)
            empty ^= drawing << random.choice(list(bits(corners)))
    shown = range(max(0, first - _ROUNDS_TO_SPARE), len(rounds))
    return {number for number in shown if len(offers[number][-1]) > 1}

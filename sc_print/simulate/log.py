"""Games as lines of JSON."""

import json
from functools import lru_cache

from sc_print.game.grid import Grid
from sc_print.game.rules import Game


class Log:
    """Collects games, one to a line, in `content`."""

    def __init__(self, grid: Grid) -> None:
        self.content = bytearray()
        self._squares = lru_cache(maxsize=50_000)(grid.squares)
        self._drawing = lru_cache(maxsize=None)(str)

    def add(self, game: Game) -> None:
        """Add a finished game."""
        rounds = [
            {
                "offer": [self._drawing(card.shape) for card in offer],
                "moves": [
                    {
                        "player": turn.player,
                        "chance": self._drawing(turn.chance.shape) if turn.chance else None,
                        "outcome": turn.outcome,
                        "squares": self._squares(turn.drawn) or None,
                    }
                    | ({"card_points": turn.card.points} if game.ways and turn.card else {})
                    for turn in turns
                ],
            }
            for offer, turns in game.rounds
        ]
        line = {
            "starts": [self._squares(start) for start in game.starts],
            "rounds": rounds,
            "empty_squares": [empty.bit_count() for empty in game.empty],
            "ones": game.ones,
            "scores": game.scores,
            "winners": game.winners,
            "ending": game.ending,
        }
        if game.ways:
            line["points"] = game.points
        self.content += json.dumps(line, separators=(",", ":")).encode() + b"\n"

"""The words of the rules, as they hold for one deck."""

from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.locale import Catalogue, Phrase

_MOST_PLAYERS = 6


class Section(NamedTuple):
    """A heading and its points. `name` also names its picture."""

    name: str
    heading: str
    points: list[str]


def sections(say: Catalogue, deck: Deck) -> list[Section]:
    """The rules, in the order of play."""
    moves = {(True, True): "both", (True, False): "turn", (False, True): "flip"}
    allowed = moves.get((deck.rules.rotate, deck.rules.flip), "none")
    points = {
        "start": _set_up(say, deck),
        "round": [say(f"rules.round.{key}") for key in ("pick", "where", "must")],
        "moves": [say(f"rules.moves.{allowed}")],
        "second_chance": [say(f"rules.chance.{key}") for key in ("card", "fits", "out")],
        "scoring": [say(f"rules.end.{key}") for key in ("when", "cards", "winner")],
    }
    return [Section(name, say(f"rules.heading.{name}"), texts) for name, texts in points.items()]


def _set_up(say: Catalogue, deck: Deck) -> list[str]:
    board = deck.board.shape
    if len(board) == board.width * board.height:
        grid = say("rules.start.grid", columns=board.width, rows=board.height)
    else:
        grid = say("rules.start.drawn-grid", n=len(board))
    points = [grid, say("rules.start.pile", n=sum(piece.count for piece in deck.pieces))]
    starters = sum(piece.count for piece in deck.starters)
    if not starters:
        return [*points, say("rules.start.no-starters")]
    marks = Phrase("rules.start.mark" if len(deck.board.marked) == 1 else "rules.start.marks")
    sentences = [say("rules.start.deal", n=starters)]
    if 1 < starters < _MOST_PLAYERS:
        sentences.append(say("rules.start.deal-again"))
    sentences.append(say("rules.start.draw", marks=marks))
    if any(starter.shape.holes for starter in deck.starters):
        sentences.append(say("rules.start.hole"))
    return [*points, " ".join(sentences)]

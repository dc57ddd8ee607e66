"""How `check` shows a deck in the terminal."""

from collections.abc import Iterator

from sc_print.cli.console import say, shape_lines, show_shapes
from sc_print.deck.model import Board, Deck, Piece, Rules, Scoring, SquareKind, cards
from sc_print.deck.theme import as_written
from sc_print.deck.writer import counted

_LONGEST_NOTES = 2_000
_MOVES = {
    (True, True): "Pieces may be turned and flipped.",
    (True, False): "Pieces may be turned, but not flipped.",
    (False, True): "Pieces may be flipped left to right, but not turned.",
    (False, False): "Pieces may be neither turned nor flipped.",
}


def show_deck(deck: Deck) -> None:
    """Print a deck's words and rules, and draw its board and its cards."""
    say(deck.name + (f", by {deck.author}" if deck.author else ""))
    if deck.tagline:
        say(deck.tagline)
    if deck.base:
        base = deck.base.whole
        pieces, starters = len(cards(base.pieces)), len(cards(base.starters))
        counts = f"{counted(pieces, 'piece card')} and {counted(starters, 'starter')}"
        say(f"An expansion of {base.name}, which has {counts}.")
    say(" ".join(_rules(deck.rules)))
    if deck.scored:
        say(_scoring(deck.scoring or Scoring()))
    if deck.notes:
        cut = len(deck.notes) > _LONGEST_NOTES
        say(f"Notes: {deck.notes[:_LONGEST_NOTES]}{'…' if cut else ''}")
    _show_board(deck.board)
    for title, listed in (("Pieces", deck.pieces), ("Starters", deck.starters)):
        if not listed:
            say(f"{title}: none\n")
            continue
        shapes = len({piece.shape for piece in listed})
        counts = f"{counted(len(cards(listed)), 'card')}, {counted(shapes, 'shape')}"
        pictures = len({piece.picture.path for piece in listed if piece.picture})
        say(f"{title}: {counts}" + (f", {counted(pictures, 'picture')}\n" if pictures else "\n"))
        show_shapes((piece.shape, _caption(piece)) for piece in listed)


def _rules(rules: Rules) -> Iterator[str]:
    yield _MOVES[rules.rotate, rules.flip]
    if rules.offer != Rules().offer:
        yield f"A round turns up {counted(rules.offer, 'card')}."
    if not rules.second_chance:
        yield "There are no second chances."
    if rules.rounds:
        yield f"The game ends after round {rules.rounds}."


def _scoring(scoring: Scoring) -> str:
    things = {"an empty square": scoring.empty, "a full row": scoring.row}
    worth = _worth(things | {"a full column": scoring.column})
    return f"Most points win: {', '.join(worth)}." if worth else "Most points win."


def _worth(things: dict[str, int]) -> list[str]:
    return [f"{points:+} for {thing}" for thing, points in things.items() if points]


def _show_board(board: Board) -> None:
    shape = board.shape
    say(f"\nBoard: {shape.width} × {shape.height}, {counted(len(shape), 'square')}\n")
    keys = {cell: kind.key for kind in board.squares for cell in kind.cells}
    say("\n".join(line.rstrip() for line in shape_lines(shape, board.marked, keys)) + "\n")
    if board.squares:
        say("\n".join(map(_legend, board.squares)) + "\n")


def _legend(kind: SquareKind) -> str:
    sign = as_written(kind.sign)
    worth = _worth({"each one covered": kind.points, "each patch filled": kind.filled})
    facts = (kind.name, sign, kind.colour, counted(len(kind.cells), "square"), *worth)
    return f"{kind.key}  {', '.join(filter(None, facts))}"


def _caption(piece: Piece) -> str:
    parts = (
        piece.name or f"line {piece.line}",
        f"×{piece.count}" if piece.count > 1 else "",
        f"{piece.points:+}" if piece.points else "",
    )
    return " ".join(filter(None, parts))

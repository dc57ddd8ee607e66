"""`sc-print check`."""

from sc_print.cli.answers import answer, reporting
from sc_print.cli.command import deck_argument, declare
from sc_print.cli.console import say
from sc_print.cli.drawing import shape_lines, show_shapes
from sc_print.deck.model import Deck, Piece
from sc_print.deck.writer import counted
from sc_print.jobs.decks import deck_json, review_deck
from sc_print.messages import error, failing_strict
from sc_print.options import StrictOptions

_EXAMPLES = """
  sc-print check junior                  see a bundled deck
  sc-print check my-deck.yaml            see how your own deck is read
  sc-print check my-deck.yaml --strict   fail on warnings too
"""
_LONGEST_NOTES = 2_000
_MOVES = {
    (True, True): "Pieces may be turned and flipped.",
    (True, False): "Pieces may be turned, but not flipped.",
    (False, True): "Pieces may be flipped left to right, but not turned.",
    (False, False): "Pieces may be neither turned nor flipped.",
}


@declare(_EXAMPLES, StrictOptions)
@deck_argument
def command(deck: str, strict: bool | None, as_json: bool) -> None:
    """Read a deck, draw it, and list every problem.

    DECK is a file or a bundled deck's name; classic if it is left out.
    """
    with reporting(as_json):
        read = review_deck(deck)
    if not as_json:
        _show(read)
    fields, messages = deck_json(read) if as_json else {}, read.messages
    if strict and (failing := failing_strict(messages)):
        answer(as_json, fields, [*messages, error("strict", n=len(failing))], status=1)
    answer(as_json, fields, messages)
    say(f"No errors, {counted(len(messages), 'warning')}." if messages else "No problems.")


def _show(deck: Deck) -> None:
    board = deck.board.shape
    say(deck.name + (f", by {deck.author}" if deck.author else ""))
    say(_MOVES[deck.rules.rotate, deck.rules.flip])
    if deck.notes:
        cut = len(deck.notes) > _LONGEST_NOTES
        say(f"Notes: {deck.notes[:_LONGEST_NOTES]}{'…' if cut else ''}")
    say(f"\nBoard: {board.width} × {board.height}, {counted(len(board), 'square')}\n")
    say("\n".join(line.rstrip() for line in shape_lines(board, deck.board.marked)) + "\n")
    for title, pieces in (("Pieces", deck.pieces), ("Starters", deck.starters)):
        if not pieces:
            say(f"{title}: none\n")
            continue
        cards = sum(piece.count for piece in pieces)
        shapes = len({piece.shape for piece in pieces})
        say(f"{title}: {counted(cards, 'card')}, {counted(shapes, 'shape')}\n")
        show_shapes((piece.shape, _caption(piece)) for piece in pieces)


def _caption(piece: Piece) -> str:
    return (piece.name or f"line {piece.line}") + (f" ×{piece.count}" if piece.count > 1 else "")

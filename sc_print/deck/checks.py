"""What makes a deck playable, whether it was read from a file or made in Python."""

import re

from sc_print import limits
from sc_print.deck.duplicates import find_twins
from sc_print.deck.fit import Fitter
from sc_print.deck.model import Deck, Piece, Rules
from sc_print.inputs.report import Place, Report, shortened
from sc_print.locale import Phrase
from sc_print.messages import DeckError, Message
from sc_print.shapes import Polyomino


def check_deck(deck: Deck) -> list[Message]:
    """Every error and warning that a deck deserves. A piece is named by its place in its list."""
    report = Report(deck.file)
    try:
        _check(deck, report)
    except DeckError as refusal:
        return list(refusal.messages)
    return report.messages


def check_fit(
    shape: Polyomino,
    what: Phrase,
    place: int | Place | None,
    fitter: Fitter,
    report: Report,
    *,
    starter: bool,
) -> None:
    """Report a piece that has no place on the board, or a starter that has none over a mark."""
    if fitter.fits(shape, starter=starter):
        return
    rules, box = fitter.rules, fitter.board.shape
    if starter and fitter.fits(shape):
        report.error("starter-misses-mark", place, what=what)
        return
    moves = rules != Rules() and Fitter(fitter.board, Rules()).fits(shape)
    report.error(
        "needs-a-move" if moves else "does-not-fit",
        place,
        what=what,
        size=f"{shape.width} × {shape.height}",
        board=f"{box.width} × {box.height}",
    )


def check_name(name: str | None, place: int | Place | None, report: Report) -> None:
    """Report a name that is past the limit."""
    if name and len(name) > limits.NAME_LENGTH:
        start = shortened(name, 20)
        report.error("name-too-long", place, name=start, n=len(name), most=limits.NAME_LENGTH)


def check_card_text(text: str | None, place: int | Place | None, report: Report) -> None:
    """Report a card's text that is past the limit."""
    if text and len(text) > limits.CARD_TEXT_LENGTH:
        report.error("card-text-too-long", place, n=len(text), most=limits.CARD_TEXT_LENGTH)


def _check(deck: Deck, report: Report) -> None:
    check_name(deck.name, None, report)
    check_name(deck.author, None, report)
    if not deck.pieces:
        report.error("no-pieces", None)
    counts = (piece.count for piece in (*deck.pieces, *deck.starters))
    if sum(count if _is_count(count) else 1 for count in counts) > limits.CARDS:
        report.stop("too-many-cards", None, most=limits.CARDS)
    fitter = Fitter(deck.board, deck.rules) if _check_board(deck, report) else None
    for kind, pieces in (("piece", deck.pieces), ("starter", deck.starters)):
        names = [Phrase(f"deck.{kind}-number", number=n + 1) for n in range(len(pieces))]
        for piece, what in zip(pieces, names, strict=True):
            _check_values(piece, what, report)
            if fitter:
                check_fit(piece.shape, what, piece.line, fitter, report, starter=kind == "starter")
        for twin in () if deck.keep_duplicates else find_twins(pieces, deck.rules):
            values = {"later": names[twin.later], "first": names[twin.first], "move": twin.move}
            hint = Phrase("deck.or-keep-in-python")
            report.warn("duplicate-shape", pieces[twin.later].line, hint=hint, **values)


def _check_board(deck: Deck, report: Report) -> bool:
    board = deck.board
    if max(board.shape.width, board.shape.height) > limits.BOARD_SIDE:
        report.error("board-too-large", None, side=limits.BOARD_SIDE)
    elif (deck.starters and not board.marked) or not set(board.marked) <= set(board.shape):
        report.error("bad-marks", None)
    else:
        return True
    return False


def _check_values(piece: Piece, what: Phrase, report: Report) -> None:
    check_name(piece.name, piece.line, report)
    check_card_text(piece.text, piece.line, report)
    if not _is_count(piece.count):
        report.error("piece-count", piece.line, what=what, value=shortened(repr(piece.count)))
    if piece.colour is not None and not re.fullmatch("#[0-9a-fA-F]{6}", str(piece.colour)):
        report.error("piece-colour", piece.line, what=what, value=shortened(str(piece.colour)))


def _is_count(count: object) -> bool:
    return type(count) is int and count >= 1

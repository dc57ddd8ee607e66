"""Taking a worksheet's shapes from a deck, and saying which could not be used."""

from typing import Any

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.names import piece_name, where_in
from sc_print.drawing.press import Press
from sc_print.locale import Phrase
from sc_print.messages import OptionError, error, warning
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino

LONGEST = 7
"""The squares of a longer shape would be too small to count on a card."""
_NAMED = 12


def usable_shapes(deck: Deck, worksheet: Handout[Any], press: Press) -> list[Polyomino]:
    """Each different shape of the deck that the worksheet can use, starters included.

    There is one warning for each reason to leave shapes out, and an error if none is left.
    """
    usable: dict[Polyomino, Polyomino] = {}
    left_out: dict[str, tuple[Phrase, list[Piece]]] = {}
    for piece in (*deck.pieces, *deck.starters):
        if reason := _unusable(piece.shape, worksheet):
            left_out.setdefault(reason.key, (reason, []))[1].append(piece)
        else:
            usable.setdefault(piece.shape.canonical(), piece.shape)
    warnings = []
    for reason, pieces in left_out.values():
        names = list(dict.fromkeys(piece_name(press, deck, p) or _start(p.shape) for p in pieces))
        listed = ", ".join(names[:_NAMED]) + (", …" if len(names) > _NAMED else "")
        values = {"kind": worksheet.name(), "n": len(names), "shapes": listed, "reason": reason}
        warnings.append(warning("shapes-left-out", where_in(deck, pieces[0]), **values))
    if not usable:
        raise OptionError(
            *warnings, error("no-usable-shapes", where_in(deck), kind=worksheet.name())
        )
    for message in warnings:
        press.warnings.add(message)
    return list(usable.values())


def only_size(deck: Deck, sizes: range) -> int | None:
    """The size of the deck's shapes, if it has shapes of just one of these sizes."""
    found = {len(piece.shape) for piece in (*deck.pieces, *deck.starters)}.intersection(sizes)
    return found.pop() if len(found) == 1 else None


def _unusable(shape: Polyomino, worksheet: Handout[Any]) -> Phrase | None:
    if max(shape.width, shape.height) > LONGEST:
        return Phrase("handout.unusable.long", most=LONGEST)
    if not shape.connected:
        return Phrase("handout.unusable.loose")
    return worksheet.unusable(shape)


def _start(shape: Polyomino) -> str:
    drawing = str(shape)
    return drawing if len(drawing) <= 30 else drawing[:29] + "…"

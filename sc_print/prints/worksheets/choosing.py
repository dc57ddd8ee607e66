"""Checking a worksheet's kind, options and deck against one another."""

from typing import Any

from sc_print.deck.model import Deck, Piece
from sc_print.drawing.names import piece_name, where_in
from sc_print.drawing.press import Press
from sc_print.locale import Phrase
from sc_print.messages import OptionError, error, warning
from sc_print.options import Option
from sc_print.options.teaching import MIXED, HandoutOptions
from sc_print.prints.worksheets.kinds import kinds
from sc_print.prints.worksheets.worksheet import Handout
from sc_print.shapes import Polyomino

_LONGEST = 7
"""The squares of a longer shape would be too small to count on a card."""
_NAMED = 12
"""A warning names at most this many shapes."""


def unused_options(kind: type[Handout[Any]]) -> list[Option[Any]]:
    """Return the options that only other kinds follow."""
    return [option for option in HandoutOptions.FOR_SOME_KINDS if option not in kind.own_options]


def chosen_kind(name: str, options: HandoutOptions, press: Press) -> type[Handout[Any]]:
    """Return the kind of this name. An option that it does not follow gets a warning."""
    kind = kinds().get(name)
    if kind is None:
        raise OptionError(error("unknown-handout", kind=name, kinds=", ".join(kinds())))
    if options.infants:
        kind = kind.infants_form() or kind
    if options.level not in kind.usual_sizes:
        levels = ", ".join(map(str, kind.usual_sizes))
        raise OptionError(error("handout-level", kind=name, level=options.level, levels=levels))
    if (options.versions or 1) > 1 and not kind.has_versions:
        press.warnings.add(warning("one-version", kind=name, n=options.versions))
    for option in unused_options(kind):
        if option.name not in options.given:
            continue
        if option is HandoutOptions.cell:
            press.warnings.add(warning("cell-unused", kind=name))
        else:
            others = [other for other, found in kinds().items() if option in found.own_options]
            called = f"{name} --infants" if kind.for_infants else name
            values = {"option": option.flag, "kind": called, "kinds": ", ".join(others)}
            press.warnings.add(warning("option-unused", **values))
    return kind


def chosen_size(
    kind: type[Handout[Any]], options: HandoutOptions, press: Press, with_deck: bool
) -> int | None:
    """Return the size that was asked for, or None where each level is to have its usual one."""
    size = options.size
    if size is None or (size == MIXED and kind.mixed_sizes):
        return None
    if not kind.sizes:
        press.warnings.add(warning("size-unused", kind=kind.name()))
        return None
    if with_deck and not kind.size_picks_from_deck:
        press.warnings.add(warning("size-with-deck"))
        return None
    if isinstance(size, int) and size in kind.sizes:
        return size
    possible = kind.phrase("sizes", least=kind.sizes[0], most=kind.sizes[-1])
    raise OptionError(error("handout-size", kind=kind.name(), size=size, possible=possible))


def usable_shapes(deck: Deck, worksheet: Handout[Any], press: Press) -> list[Polyomino]:
    """Return each different shape of the deck that the worksheet can use, starters included.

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
        called = (piece_name(press, deck, piece) or _shortened(piece.shape) for piece in pieces)
        names = list(dict.fromkeys(called))
        listed = ", ".join(names[:_NAMED]) + (", …" if len(names) > _NAMED else "")
        values = {"kind": worksheet.name(), "n": len(names), "shapes": listed, "reason": reason}
        warnings.append(warning("shapes-left-out", where_in(deck, pieces[0]), **values))
    if not usable:
        none_left = error("no-usable-shapes", where_in(deck), kind=worksheet.name())
        raise OptionError(*warnings, none_left)
    for message in warnings:
        press.warnings.add(message)
    return list(usable.values())


def only_size(deck: Deck, sizes: range) -> int | None:
    """Return the size of the deck's shapes, if it has shapes of just one of these sizes."""
    found = {len(piece.shape) for piece in (*deck.pieces, *deck.starters)}.intersection(sizes)
    return found.pop() if len(found) == 1 else None


def _unusable(shape: Polyomino, worksheet: Handout[Any]) -> Phrase | None:
    if max(shape.width, shape.height) > _LONGEST:
        return Phrase("handout.unusable.long", most=_LONGEST)
    if not shape.connected:
        return Phrase("handout.unusable.loose")
    return worksheet.unusable(shape)


def _shortened(shape: Polyomino) -> str:
    drawing = str(shape)
    return drawing if len(drawing) <= 30 else drawing[:29] + "…"

"""Listing, counting and saving every polyomino of a size."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from sc_print import limits
from sc_print.jobs.job import Job, Request
from sc_print.messages import OptionError, error
from sc_print.options.command_line import sc_print_command
from sc_print.options.designing import KINDS, ShapesOptions
from sc_print.options.values import BadValue, whole
from sc_print.output.model import Output, OutputFile
from sc_print.shapes import Polyomino
from sc_print.shapes.enumeration import count_polyominoes, polyominoes, variants
from sc_print.shapes.symmetry import CLASSES, symmetry


def list_shapes(n: int, options: ShapesOptions) -> Iterator[Polyomino]:
    """Yield every shape of `n` squares that passes the filters, flattest first."""
    _checked_size(n)
    # No filter depends on how a shape lies, so each is tried on the free shapes alone.
    passed = (shape for shape in polyominoes(n) if _passes(shape, options))
    if options.kind == "free":
        return passed
    return (piece for shape in passed for piece in variants(shape, *KINDS[options.kind]))


def count_shapes(n: int, options: ShapesOptions) -> int:
    """Count the shapes that `list_shapes` would give."""
    _checked_size(n)
    if options.symmetry == CLASSES and options.holes == "any" and not options.max_extent:
        return count_polyominoes(n, *KINDS[options.kind])
    return sum(1 for _ in list_shapes(n, options))


@dataclass(frozen=True, kw_only=True)
class ShapesOutput(Output):
    """The shapes, and their deck's file if one was named."""

    shapes: list[Polyomino]


def _make(request: Request[ShapesOptions]) -> ShapesOutput:
    options, n = request.options, _checked_size(request.subject)
    found = list_shapes(n, options)
    shapes = list(found if request.out is None else islice(found, limits.CARDS + 1))
    files = [] if request.out is None else [_deck_file(n, shapes, Path(request.out), options)]
    fields = {"count": len(shapes), "shapes": list(map(str, shapes))}
    return ShapesOutput(files=files, fields=fields, shapes=shapes)


JOB = Job(ShapesOptions, _make)


def _checked_size(given: object) -> int:
    try:
        return whole(1, limits.SHAPE_SQUARES).read(given)
    except BadValue:
        raise OptionError(error("shapes-size", n=given, most=limits.SHAPE_SQUARES)) from None


def _deck_file(n: int, shapes: list[Polyomino], path: Path, options: ShapesOptions) -> OutputFile:
    """Make a deck of the shapes, whose rules keep them apart, on a board that holds them all."""
    from sc_print.deck.model import Deck, Piece, Rules, plain_board
    from sc_print.deck.writer import write_deck
    from sc_print.output.seals import deck_file

    if not shapes:
        raise OptionError(error("no-shapes-left"))
    if len(shapes) > limits.CARDS:
        raise OptionError(error("shapes-over-limit", most=limits.CARDS))
    side = max(9, *(max(shape.width, shape.height) for shape in shapes))
    rules = Rules(*KINDS[options.kind])
    deck = Deck("", tuple(map(Piece, shapes)), board=plain_board(side, side), rules=rules)
    heading = "Made by: " + sc_print_command("shapes", n, **options.shaping())
    return deck_file(path, write_deck(deck, heading=heading), options.force)


def _passes(shape: Polyomino, options: ShapesOptions) -> bool:
    return (
        max(shape.width, shape.height) <= (options.max_extent or len(shape))
        and (options.symmetry == CLASSES or symmetry(shape).kind in options.symmetry)
        and (options.holes == "any" or bool(shape.holes) == (options.holes == "yes"))
    )

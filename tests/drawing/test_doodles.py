"""Which pieces get a doodle, and that it leaves them easy to count."""

from dataclasses import replace

import numpy as np
import pytest

from sc_print import Piece, Polyomino, load_deck
from sc_print.deck.bundled import bundled_decks
from sc_print.drawing.doodles import doodle
from sc_print.drawing.figures import read_art
from sc_print.drawing.piece import draw_piece
from sc_print.drawing.press import Press
from sc_print.options.look import LookOptions
from sc_print.page.colour import WHITE
from sc_print.page.model import Document, Group, Page
from sc_print.render.pdf import render_pdf
from sc_print.shapes.moves import allowed_moves
from tests.support.pdf import Raster

DECKS = [load_deck(name) for name in bundled_decks()]
NAMED = {f"{p.name} {p.shape}": p for deck in DECKS for p in deck.pieces + deck.starters if p.name}
DUCK = NAMED["Duck XX../.XXX/.XX."]
SIDE = 10


def drawn(piece, lang="en"):
    return doodle(Press(LookOptions(lang=lang)), piece, SIDE, "#9b96f2", WHITE)


def pixels(piece, ink="colour", with_doodle=True):
    """The piece with a square of paper all round, at 50 pixels to a square."""
    press = Press(LookOptions(ink=ink))
    fill = press.ink.of_size(len(piece.shape))
    art = doodle(press, piece, SIDE, fill, WHITE) if with_doodle else ()
    items = [Group(draw_piece(press.ink, piece.shape, SIDE, fill, doodle=art), SIDE, SIDE)]
    page = Page((piece.shape.width + 2) * SIDE, (piece.shape.height + 2) * SIDE, items)
    return Raster(render_pdf(Document("", "en", [page])), per_mm=5).pixels


def test_the_doodles_are_those_of_the_bundled_decks_named_pieces():
    assert {key for key in read_art("doodles") if " " in key} == set(NAMED)
    assert all(map(drawn, NAMED.values()))


@pytest.mark.parametrize("ink", ["colour", "grey", "outline"])
def test_a_doodle_stays_inside_and_leaves_each_square_filled_and_ruled(ink):
    faults = []
    for key, piece in NAMED.items():
        seen, plain = pixels(piece, ink), pixels(piece, "colour", with_doodle=False)
        if (seen[plain.min(axis=2) == 255] < 235).any():
            faults.append((key, "outside"))
        for row, column in piece.shape:
            square = seen[50 * row + 50 :, 50 * column + 50 :][:50, :50]
            middle = square[18:32, 18:32].min(axis=2)
            if ink != "outline" and (
                np.median(middle) > 224 or square.min(axis=2)[5:45, 5:45].max() > 240
            ):
                faults.append((key, "pale", row, column))
            if (square[4:46, 4:46].max(axis=2) < 70).mean() > 0.25:
                faults.append((key, "dark", row, column))
            for neighbour, line in (
                ((row, column - 1), square[:, 0]),
                ((row - 1, column), square[0]),
            ):
                if neighbour in piece.shape and line[10:40].mean(axis=1).max() > 100:
                    faults.append((key, "line", row, column))
    assert not faults, faults


@pytest.mark.parametrize("move", allowed_moves(), ids=str)
def test_a_doodle_turns_and_flips_with_its_piece(move):
    def points(piece):
        return np.reshape([n for path in drawn(piece) for n in path.points], (-1, 2)).T

    (x, y), width, height = points(DUCK), 4 * SIDE, 3 * SIDE
    x = width - x if move.flipped else x
    for _ in range(move.turns):
        x, y, width, height = height - y, x, height, width
    assert np.allclose(points(replace(DUCK, shape=DUCK.shape.moved(move))), (x, y))


def test_a_copy_keeps_its_doodle_while_name_and_shape_are_kept():
    assert drawn(replace(DUCK, name="DUCK", count=2), "cs") == drawn(DUCK)
    assert drawn(replace(DUCK, name="Kachna"), "cs") == drawn(DUCK)
    assert not drawn(replace(DUCK, name="Goose"))
    assert not drawn(Piece(Polyomino("XXXX/XXX."), "Duck"))

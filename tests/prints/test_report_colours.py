"""The report draws a deck's cards in their own colours, wherever it draws them."""

from dataclasses import replace

import pytest

from sc_print.deck.model import Deck, Piece
from sc_print.deck.reader import load_bundled
from sc_print.drawing.themed import deck_press
from sc_print.options.designing import PlaytestOptions
from sc_print.page.layout.blocks import stacked
from sc_print.page.model import Box, Page
from sc_print.prints.playtest_report.report import advice_blocks
from sc_print.prints.playtest_report.sections import Sections
from sc_print.render.svg import render_svg
from sc_print.shapes import Polyomino
from sc_print.simulate.advice.edits import Cards, Edit
from sc_print.simulate.playtest import playtest

BLUE, RING = "#9bc2e6", Polyomino("XXX/X.X/XXX")
DECK = Deck("Sample", (Piece(Polyomino("XX/XX"), count=9),), (Piece(RING, colour=BLUE),))
OPTIONS = PlaytestOptions(games=30)


@pytest.fixture(scope="module")
def played():
    return playtest(DECK, load_bundled("classic"), OPTIONS)


def test_in_the_finished_grid(played):
    items = Sections(deck_press(OPTIONS, DECK), played).sample(Box(0, 0, 60, 70))
    assert BLUE in render_svg(Page(60, 70, items))


def test_in_an_edit(played):
    edit = Edit(remove=(Cards(RING, starter=True),))
    finding = replace(played.findings[0], edit=edit, after=played.figures)
    blocks = advice_blocks(deck_press(OPTIONS, DECK), replace(played, findings=[finding]), 180)
    assert BLUE in render_svg(Page(180, 70, stacked(blocks, Box(0, 0, 180, 70))))

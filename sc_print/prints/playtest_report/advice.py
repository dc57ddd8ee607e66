"""The report's advice: each finding, with pictures of the cards to add and take out."""

from collections.abc import Sequence
from typing import NamedTuple

from sc_print.deck.model import Deck
from sc_print.drawing.names import where_in
from sc_print.drawing.piece import piece_fill, piece_within, side_within, starter_fill
from sc_print.drawing.press import Press
from sc_print.page import paths
from sc_print.page.layout.blocks import Block, DrawItems, fixed
from sc_print.page.layout.flow import flow
from sc_print.page.model import Box, Group, Item
from sc_print.page.text.typesetter import Type
from sc_print.simulate.advice.edits import Cards
from sc_print.simulate.advice.findings import STARTER, Finding
from sc_print.simulate.kinds import card_of
from sc_print.simulate.outcome import Playtest

_INDENT = 8.0
_SIDE = 2.2
"""The side of a square, in mm, in the pictures of cards to add and remove."""
_LARGEST_PICTURE = 14.0
_ENDLESS = 10_000.0


def advice_blocks(press: Press, test: Playtest, width: float) -> list[Block[DrawItems]]:
    """Make blocks of the heading, each finding or else the verdict, and the notes."""

    def paragraph(text: str, type: Type, y: float = 0) -> Block[DrawItems]:
        items, bottom = press.paragraph(text, 0, y, width, type)
        return fixed(items, bottom + 0.9)

    blocks = [paragraph(press.say(test.heading), press.type(10, "black"))]
    for finding in test.findings:
        blocks += _finding(press, test.deck, finding, width)
    if test.verdict:
        blocks.append(paragraph(press.say(test.verdict), press.type(9)))
    if notes := " ".join(map(press.say, test.notes)):
        blocks.append(paragraph(notes, press.type(7, colour=press.ink.soft), 0.6))
    return blocks


def _finding(press: Press, deck: Deck, finding: Finding, width: float) -> list[Block[DrawItems]]:
    text = press.say(finding.phrase)
    type = press.type(9, "semibold" if finding.edit else "regular")
    items, bottom = press.paragraph(text, _INDENT, 0, width - _INDENT, type)
    sign = Box(0, 0.1, 6, 3.9)
    if len(finding.pieces) == 1:
        (piece,) = finding.pieces
        fill = (starter_fill if finding.about == STARTER else piece_fill)(press.ink, piece)
        side = min(1.4, side_within(piece.shape, sign.width, sign.height))
        press.warnings.note_source(piece.name or "", where_in(deck, piece))
        items.append(piece_within(press.ink, piece.shape, side, fill, sign))
    else:
        items.append(paths.circle(sign.centre, 0.7, press.ink.dark))
    blocks = [fixed(items, bottom + 0.9)]
    if finding.edit:
        lists = {"remove": finding.edit.remove, "add": finding.edit.add}
        tiles = [tile for verb, some in lists.items() for tile in _tiles(press, deck, verb, some)]
        blocks.append(_in_rows(tiles, width))
    return blocks


class _Tile(NamedTuple):
    """A label or a picture, with its top left corner at the origin."""

    items: list[Item]
    width: float
    height: float


def _tiles(press: Press, deck: Deck, verb: str, all_cards: Sequence[Cards]) -> list[_Tile]:
    """Each shape with its number of cards. The first has the label before it."""
    tiles: list[_Tile] = []
    label_type, count_type = press.type(8, "black"), press.type(8, "semibold")
    for cards in all_cards:
        shape = cards.shape
        side = min(_SIDE, side_within(shape, _LARGEST_PICTURE, _LARGEST_PICTURE))
        height = max(3.5, shape.height * side)
        label = "" if tiles else press.say(f"advice.picture.{verb}")
        left = press.setter.width(label, label_type) + 3 if label else 0
        box, count = Box(left, 0, shape.width * side, height), f"×{cards.count}"
        card = card_of(shape, deck.starters if cards.starter else deck.pieces, deck.rules)
        fill = (starter_fill if cards.starter else piece_fill)(press.ink, card)
        items = [
            *([press.centred(label, 0, height / 2, label_type, "left")] if label else []),
            piece_within(press.ink, shape, side, fill, box),
            press.centred(count, box.right + 1, height / 2, count_type, "left"),
        ]
        tiles.append(_Tile(items, box.right + 1 + press.setter.width(count, count_type), height))
    return tiles


def _in_rows(tiles: list[_Tile], width: float) -> Block[DrawItems]:
    room = Box(_INDENT, 0.6, width - _INDENT, _ENDLESS)
    (boxes,) = flow([(tile.width, tile.height) for tile in tiles], room, across=4.5, down=2)
    items: list[Item] = [Group(t.items, b.x, b.y) for t, b in zip(tiles, boxes, strict=True)]
    return fixed(items, max(box.bottom for box in boxes) + 2)

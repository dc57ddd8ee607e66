"""The rules as cards, for an order from a card printer, which comes with no paper."""

from sc_print.deck.model import Deck
from sc_print.drawing.grid import draw_grid, draw_marks, printed_marks
from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.piece import side_within
from sc_print.drawing.press import Press
from sc_print.drawing.scoring import draw_patches, draw_signs, way_icon, way_name
from sc_print.game.scoring import Way
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.layout.blocks import Block, DrawItems, fixed, paginate, stacked, total_height
from sc_print.page.layout.flow import centred_rows, rows_of
from sc_print.page.model import Box, Group, Item
from sc_print.prints.kit.cards.card import Card, Ground
from sc_print.prints.kit.rules.column import SMALLEST_TYPE, Column
from sc_print.prints.kit.rules.text import Blocks, aim

_SAFE = 3.4
"""Card printers may cut 3.2 mm into a card, so all but its ground stays this far inside."""
_LINE = 3.4
"""The height of a line of small type: the card's number, the grid's numbers, a sign's name."""
_LEAST_GRID = 42.0
"""The least height for the grid that players copy."""


def rules_cards(deck: Deck, ground: Ground) -> list[Card]:
    """Make the cards: first the grid to copy, then the rules, with a card a section if they fit."""
    panel = ground.card.inset(_SAFE)
    shared = [*ground.items, paths.rectangle(panel, WHITE, radius=2)] if ground.items else []
    room = panel.inset(1.6)
    column = Column(ground.press, deck, room._replace(height=room.height - _LINE))
    press, credit = column.press, [column.credit()]
    rules = next(column.page_a_section(credit), None) or column.run_on(last=credit)
    opening = paginate(_opening(column), column.room.height)
    pages = [*opening, *rules.checked(press, deck)]
    pages[-1].insert(-1, column.emblem(column.room.height - total_height(pages[-1]) - 2))
    small, cards = press.type(SMALLEST_TYPE, "semibold", press.ink.soft), []
    for number, blocks in enumerate(pages, 1):
        count = f"{press.say('part.rules')} {number}/{len(pages)}"
        foot = press.text(count, room.right, room.bottom - 0.4, small, "right")
        cards.append(Card("rules", [*shared, *stacked(blocks, column.room), foot], number=number))
    return cards


def _opening(column: Column) -> Blocks:
    """Set the game's name and aim, and the grid that players draw in place of a score sheet."""
    press, deck, width = column.press, column.deck, column.room.width
    large = press.type(16, "title", press.ink.heading)
    name = press.fit(deck_title(press, deck), width, 10, large, where_in(deck), SMALLEST_TYPE)
    box = Box(0, 0, width, press.size_of(name)[1] + 0.5)
    board = deck.board.shape
    before = [
        fixed(press.set(name, box), box.height),
        *column.lines(aim(press, deck)),
        column.heading(press.say("rules.heading.own-sheet"), SMALLEST_TYPE),
        *column.lines(press.say("rules.own-sheet", columns=board.width, rows=board.height)),
    ]
    key = _key(press, deck, width)
    height = column.room.height - total_height([*before, *key]) - 0.01
    if height < _LEAST_GRID:
        height = width  # It goes on the next card.
    return [*before, _grid(press, deck.whole, width, height), *key]


def _grid(press: Press, deck: Deck, width: float, height: float) -> Block[DrawItems]:
    """Draw the board with all its marks, and with its rows and columns numbered to copy it by."""
    ink, board = press.ink, deck.board.shape
    side = min(8, side_within(board, width - 2 * _LINE, height - _LINE - 2))
    items: list[Item] = [
        *draw_patches(press, deck, side),
        *draw_grid(ink, board, side),
        *draw_signs(press, deck, side),
        draw_marks(ink, printed_marks(deck), side, 0.26 * side, ink.dark),
    ]
    type, step = press.type(SMALLEST_TYPE, colour=ink.soft), 1 if side > 3 else 5
    for n in range(step, board.width + 1, step):
        items.append(press.centred(str(n), (n - 0.5) * side, -_LINE / 2, type))
    for n in range(step, board.height + 1, step):
        items.append(press.centred(str(n), -0.9, (n - 0.5) * side, type, "right"))
    grid = Group(items, (width - board.width * side) / 2, _LINE + 0.8)
    return fixed([grid], board.height * side + _LINE + 2)


def _key(press: Press, deck: Deck, width: float) -> Blocks:
    """Name each kind of square beside its sign, several to a line."""
    type, entries, sizes = press.type(SMALLEST_TYPE), [], []
    indent = _LINE + 0.6
    for kind in deck.board.squares:
        way = Way("sign", kind.points, squares=kind)
        name = way_name(press, deck, way)
        fitted = press.fit(name, width - indent, _LINE, type, where_in(deck), SMALLEST_TYPE)
        words = Box(indent, 0, press.size_of(fitted)[0], _LINE)
        icon = way_icon(press, deck, way, Box(0, 0, _LINE, _LINE))
        entries.append([icon, *press.set(fitted, words)])
        sizes.append((words.right, _LINE))
    blocks, waiting = [], iter(entries)
    for row in rows_of(sizes, width, 3):
        places = centred_rows([row], Box(0, 0, width, _LINE), 3)
        blocks.append(fixed([Group(next(waiting), place.x) for place in places], _LINE + 0.4))
    return blocks

"""The words of the rules as they hold for one deck, and its notes, which run on after them."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from sc_print.deck.model import Deck, middle
from sc_print.drawing.names import deck_notes, where_in
from sc_print.drawing.press import Press
from sc_print.locale import Catalogue
from sc_print.messages import warning
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.layout.blocks import Block, DrawItems, paginate
from sc_print.page.model import PT, Box, Item
from sc_print.page.text.typesetter import Type

_MOST_PLAYERS = 6
_FOR_A_ROUND, _FOR_A_SECOND_CHANCE = 2, 3
"""The fewest piece cards with which each can happen."""
MOST_PAGES = 20
"""Notes that run past this many pages are cut."""
_MOST_LETTERS = 500_000
"""More than those pages hold, even with several accents on every letter."""
_LINE_SPACING = 1.26

Blocks = list[Block[DrawItems]]


class Section(NamedTuple):
    """A heading and its points. `name` also names its picture."""

    name: str
    heading: str
    points: list[str]


def sections(say: Catalogue, deck: Deck) -> list[Section]:
    """Write the rules in the order of play, without what cannot happen with this deck."""
    moves = {(True, True): "both", (True, False): "turn", (False, True): "flip"}
    allowed = moves.get((deck.rules.rotate, deck.rules.flip), "none")
    cards = _card_count(deck)
    keys = {
        "round": ["round.pick", "round.where", "round.must"],
        "moves": [f"moves.{allowed}"],
        "second_chance": ["chance.card", "chance.fits", "chance.out"],
        "scoring": ["end.when", "end.cards", "end.winner"],
    }
    if not all(piece.shape.connected for piece in (*deck.pieces, *deck.starters)):
        keys["moves"].append("moves.loose")
    if cards < _FOR_A_SECOND_CHANCE:
        del keys["second_chance"]
        keys["round"][-1] = "round.must-once"
        keys["scoring"] = ["end.one-round", "end.fewest"]
    if cards < _FOR_A_ROUND:
        del keys["scoring"]
        keys["round"] = ["round.too-few"]
    points = {name: [say(f"rules.{key}") for key in some] for name, some in keys.items()}
    return [
        Section(name, say(f"rules.heading.{name}"), texts)
        for name, texts in {"start": _set_up(say, deck), **points}.items()
    ]


def solo(say: Catalogue, deck: Deck) -> tuple[str, str] | None:
    """Return the heading and text of the solo rules, unless the deck is too small to play."""
    if _card_count(deck) < _FOR_A_ROUND:
        return None
    goal = "classic" if deck.bundled == "classic" else "other"
    if _card_count(deck) < _FOR_A_SECOND_CHANCE:
        goal = "one-round"
    return say("rules.heading.solo"), say(f"rules.solo.{goal}")


def credit(press: Press, deck: Deck) -> str:
    """Say who made the deck, and whose game it is."""
    if not deck.author:
        return press.say("rules.credit")
    press.warnings.note_source(deck.author, where_in(deck))
    author = press.say("rules.author", author=" ".join(deck.author.split()))
    return f"{author} {press.say('rules.credit')}"


def starts_in_centre(deck: Deck) -> bool:
    """Whether the board's marks are its middle squares, and may be called its centre."""
    return set(deck.board.marked) == set(middle(deck.board.shape))


def numbered_heading(
    press: Press, number: int, text: str, width: float, scale: float
) -> tuple[list[Item], float]:
    """Draw a section's number on a disc with its heading beside it. Also return their height."""
    ink, radius = press.ink, 2.7 * scale
    colour, centre = ink.line(ink.theme.accent), (radius + 0.2, radius)
    digit = press.type(11 * scale, "black", WHITE if ink.filled else colour)
    type = press.type(13.5 * scale, "title", ink.heading)
    indent = 8 * scale
    if (share := (width - indent) / press.setter.width(text, type)) > 0.8:
        type = press.type(type.size * min(1, share - 0.001), "title", ink.heading)
    top = radius - 0.63 * type.size * PT
    lines, bottom = press.paragraph(text, indent, top, width - indent, type)
    disc = paths.circle(centre, radius, ink.fill(ink.theme.accent), colour, 0.3)
    return [disc, press.centred(str(number), *centre, digit), *lines], max(2 * radius, bottom - 0.4)


def bullet(press: Press, centre: paths.Point, scale: float) -> Item:
    """Draw the dot before one of a section's points."""
    return paths.circle(centre, 0.55 * scale, press.ink.line(press.ink.theme.accent))


def _card_count(deck: Deck) -> int:
    return sum(piece.count for piece in deck.pieces)


def _set_up(say: Catalogue, deck: Deck) -> list[str]:
    board = deck.board.shape
    if len(board) == board.width * board.height:
        grid = say("rules.start.grid", columns=board.width, rows=board.height)
    else:
        grid = say("rules.start.drawn-grid", n=len(board))
    points = [grid, say("rules.start.pile", n=_card_count(deck))]
    starters = sum(piece.count for piece in deck.starters)
    if not starters:
        return [*points, say("rules.start.no-starters")]
    sentences = [say("rules.start.deal", n=starters)]
    if 1 < starters < _MOST_PLAYERS:
        sentences.append(say("rules.start.deal-again"))
    place = "centre" if starts_in_centre(deck) else "mark"
    sentences.append(say(f"rules.start.cover-{place}{'s' if len(deck.board.marked) > 1 else ''}"))
    if any(starter.shape.holes for starter in deck.starters):
        sentences.append(say("rules.start.hole"))
    return [*points, " ".join(sentences)]


def line_blocks(
    press: Press, text: str | Sequence[str], x: float, width: float, type: Type
) -> Blocks:
    """Make a block of each line: of a text wrapped to `width`, or of lines already broken."""
    step = type.size * PT * _LINE_SPACING
    lines = press.setter.wrap(text, width, type) if isinstance(text, str) else text

    def block(line: str) -> Block[DrawItems]:
        return Block(lambda _: [press.line_in(line, x, 0.76 * step, width, type)], step)

    return [block(line) for line in lines]


class WithNotes(NamedTuple):
    """The pages of the rules, and whether the notes had to be cut."""

    pages: list[Blocks]
    cut: bool

    def checked(self, press: Press, deck: Deck) -> list[Blocks]:
        """Return the pages, and warn if the notes were cut."""
        if self.cut:
            press.warnings.add(warning("notes-cut", where_in(deck), n=MOST_PAGES))
        return self.pages


def with_notes(
    press: Press,
    deck: Deck,
    before: Blocks,
    heading: Block[DrawItems],
    after: Blocks,
    column: Box,
    type: Type,
) -> WithNotes:
    """Paginate `before`, the deck's notes under `heading` if it has any, and `after`.

    `column` gives the notes' indent and width, and the height of a page.
    """
    notes = deck_notes(press, deck).strip()
    if not notes:
        return WithNotes(paginate([*before, *after], column.height), False)
    # Only as much is wrapped as could be printed, since notes may be megabytes long.
    most_lines = MOST_PAGES * int(column.height / (type.size * PT * _LINE_SPACING))
    wrapped = press.setter.wrapped(notes[:_MOST_LETTERS], column.width, type)
    lines = list(islice(wrapped, most_lines + 1))
    whole = len(notes) <= _MOST_LETTERS

    def pages(count: int) -> list[Blocks]:
        ending = [] if whole and count == len(lines) else [press.say("rules.notes-cut")]
        shown = line_blocks(press, [*lines[:count], *ending], column.x, column.width, type)
        return paginate([*before, heading, *shown, *after], column.height)

    count = min(len(lines), most_lines)
    while count and (over := pages(count)[MOST_PAGES:]):
        count = max(0, count - sum(map(len, over)))
    press.warnings.note_source("\n".join(lines[:count]), where_in(deck))
    return WithNotes(pages(count), not whole or count < len(lines))

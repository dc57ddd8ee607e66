"""The blocks that teaching pages are built from: text, task cards and places for answers."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.layout import blocks as layout
from sc_print.page.layout.shrink import shrink_to_fit, shrinking
from sc_print.page.model import PT, Box, Group
from sc_print.page.text.direction import is_right_to_left
from sc_print.page.text.typesetter import SMALLEST, Align, Type, leading
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Drawing, Question

GAP = 4.0
"""The room between blocks, and between cards."""
_WRITING_LINE = 8.5
_TICK_BOX = 5.5
_BOX_HEIGHT, _BOX_WIDTH, _UNIT_WIDTH = 8.7, 38, 11
"""The most that a box for an answer, and the unit in it, may take."""

T = TypeVar("T")
Block = layout.Block[Drawing]
"""A block that is drawn on a canvas."""


class Cards(NamedTuple):
    """How many cards stand in a row, and a card's height, which may shrink and grow by a share.

    A page is 180 wide or more, and has about 205 for cards. In large print it is 115 wide or
    more, and has about 100 on the first page and 140 on the others.
    """

    columns: int
    height: float
    shrink: float = 0.2
    grow: float = 0.25
    challenge_columns: int = 1
    """How many columns the challenge needs. With more than one, it takes the rest of its row."""
    challenge_height: float = 0
    """The least height of the challenge's row."""


class Card(NamedTuple, Generic[T]):
    """A task, its `place` on the sheet from 0, which gives it its colour, and the sheet's tasks."""

    task: T
    place: int
    tasks: Sequence[T]


class Paragraph(NamedTuple):
    """Text to wrap, and its type."""

    text: Phrase | str
    type: Type


def draw_pages(blank: Canvas, blocks: Sequence[Block], room: Box, gap: float = GAP) -> list[Canvas]:
    """Draw the blocks in `room`, on a canvas for each page that they take."""
    pages = []
    for page in layout.place(layout.paginate(blocks, room.height, gap), room, gap):
        pages.append(canvas := blank.blank())
        for block, box in page:
            block.draw(canvas, box)
    return pages


def text_block(canvas: Canvas, paragraphs: Sequence[Paragraph], width: float) -> Block:
    """Set paragraphs under one another, in a column of this width at the right of the block."""

    def draw(canvas: Canvas, box: Box) -> None:
        y = box.y
        for text, type in paragraphs:
            y = canvas.write(text, box.right - width, y, width, type)

    return Block(draw, sum(canvas.height(text, width, type) for text, type in paragraphs))


def table(
    canvas: Canvas, rows: Sequence[Sequence[Paragraph]], columns: Sequence[Box], spacing: float
) -> Block:
    """Set a table. `columns` place the cells of its first row, from the block's top left corner."""
    cells = [list(zip(row, columns, strict=True)) for row in rows]
    heights = [
        spacing + max(canvas.height(text, column.width, type) for (text, type), column in row)
        for row in cells
    ]

    def draw(canvas: Canvas, box: Box) -> None:
        for row, y in zip(cells, accumulate(heights, initial=box.y), strict=False):
            for (text, type), column in row:
                canvas.write(text, box.x + column.x, y + column.y, column.width, type)

    return Block(draw, sum(heights))


def card_rows(
    tasks: Sequence[T],
    indices: range,
    cards: Cards,
    draw: Callable[[Canvas, Box, Card[T]], None],
    challenge: int | None = None,
) -> list[Block]:
    """Make rows of numbered cards for the tasks at these indices. One may be the `challenge`."""

    def draw_row(row: Sequence[int], canvas: Canvas, strip: Box) -> None:
        for index, box in zip(row, strip.split(cards.columns, 1, GAP), strict=False):
            if index == challenge and cards.challenge_columns > 1:
                box = box._replace(width=strip.right - box.x)
            room = numbered_card(canvas, box, index + 1, index == challenge)
            draw(canvas, room, Card(tasks[index], index, tasks))

    rows = [indices[at : at + cards.columns] for at in range(0, len(indices), cards.columns)]
    if (
        rows
        and rows[-1][-1] == challenge
        and len(rows[-1]) + cards.challenge_columns > cards.columns + 1
    ):
        rows[-1:] = rows[-1][:-1], rows[-1][-1:]
    shrink, grow = cards.shrink * cards.height, cards.grow * cards.height
    heights = (max(cards.height, cards.challenge_height * (challenge in row)) for row in rows)
    sized = zip(rows, heights, strict=True)
    return [Block(partial(draw_row, row), height, shrink, grow) for row, height in sized]


def numbered_card(canvas: Canvas, box: Box, number: int, challenge: bool = False) -> Box:
    """Draw a card's edge and number, and give the room inside it.

    A challenge has a heavy edge, with a star and the word on it.
    """
    dark = canvas.ink.dark
    colour, width = (dark, 0.8) if challenge else (canvas.ink.faint, 0.3)
    canvas.put(paths.rectangle(box, None, colour, width, 2.5))
    draw_number(canvas, (box.x + 2.6, box.y + 2.6), number)
    if challenge:
        word, type = Phrase("handout.challenge"), canvas.type(10, "black", WHITE)
        length = canvas.width(word, type) + 9
        tag = Box(box.right - length - 3, box.y - 2.7, length, 5)
        canvas.put(
            paths.rectangle(tag, dark, radius=2.5),
            parts.star((tag.x + 3.5, tag.centre[1] + 0.15), 2, WHITE),
            canvas.centred(word, tag.x + 6.5, tag.centre[1], type, "left"),
        )
    return box.inset(3)


def draw_number(canvas: Canvas, centre: paths.Point, number: int) -> None:
    """Draw a task's number in a ring."""
    canvas.put(paths.circle(centre, 3.2, WHITE, canvas.ink.dark, 0.35))
    canvas.put(canvas.centred(str(number), *centre, canvas.type(11, "black")))


def sentence(canvas: Canvas, words: Phrase, width: float, type: Type) -> Block:
    """Set a sentence that the pupil must read, and the same in the pupil's language.

    That follows on the same line if it has room, which leaves more of a card for its squares.
    """
    text = canvas.say(words)
    items, height = canvas.press.paragraph(text, 0, 0, width, type)
    if canvas.own_press and (own := canvas.say_in_own(words)):
        plain, x = canvas.type(type.size - 1), canvas.width(words, type) + 3
        fits = x + canvas.own_press.setter.width(own, plain) < width and "\n" not in text + own
        if fits and not is_right_to_left(text):
            lines, _ = canvas.own_press.paragraph(own, x, PT, width - x, plain)
        else:
            lines, height = canvas.own_press.paragraph(own, 0, height, width, plain)
        items = [*items, *lines]
    return Block(lambda canvas, box: canvas.put(Group(items, box.x, box.y)), height)


def question_block(canvas: Canvas, question: Question) -> Block:
    """Make a question, with lines to write on. The key has its answer on them."""
    width = canvas.paper.box.width
    type = canvas.type(13, "semibold")
    if canvas.width(question.asked, type) > width:
        type = canvas.type(12, "semibold")
    asking = sentence(canvas, question.asked, width, type)

    def draw(canvas: Canvas, box: Box) -> None:
        asking.draw(canvas, box)
        lines = Box(box.x, box.y + asking.height - 0.5, width, _WRITING_LINE * question.lines)
        answer_lines(canvas, lines, question.lines, question.answer)

    return Block(draw, asking.height + _WRITING_LINE * question.lines)


def answer_lines(canvas: Canvas, box: Box, count: int, answer: Phrase) -> None:
    """Fill `box` with lines to write on. The key has the answer on them, as large as fits."""
    press, step = canvas.press, box.height / count

    def wrapped(size: float) -> list[str]:
        return press.setter.wrap(canvas.say(answer), box.width, press.type(size, "semibold"))

    size = shrink_to_fit(shrinking(12, SMALLEST), lambda s: len(wrapped(s)) <= count) or SMALLEST
    parts.writing_lines(canvas, box, count, step)
    pen = press.type(size, "semibold", canvas.red)
    for number, line in enumerate(wrapped(size), 1):
        canvas.answer(press.text(line, box.x, box.y + number * step - 0.35 * 12 * PT, pen))


class Blank(NamedTuple):
    """A box to write in, under its `label`."""

    label: Phrase | str
    answer: int | str
    unit: Phrase | str | None = None


def area_blank(area: int) -> Blank:
    """Make the box for an area that is counted in squares."""
    return Blank(Phrase("handout.area"), area, Phrase("handout.square-units"))


def perimeter_blank(perimeter: int) -> Blank:
    """Make the box for a perimeter that is counted in sides of a square."""
    return Blank(Phrase("handout.perimeter"), perimeter, Phrase("handout.units"))


def choice(canvas: Canvas, room: Box, words: Sequence[Phrase], right: int) -> Box:
    """Draw tick boxes at the bottom of `room`, and return the rest. The key ticks `right`."""
    rest, row = parts.above(room, 7 + _own_height(canvas, words))
    boxes = (_TICK_BOX + 3.5) * len(words)
    natural = sum(canvas.width(word, canvas.type(12, "semibold")) for word in words)
    type = canvas.type(12 * min(1, (row.width - boxes) / natural), "semibold")
    widths = [_TICK_BOX + 2 + canvas.width(word, type) for word in words]
    gap = min(9, (row.width - sum(widths)) / len(words))
    x, y = row.centre[0] - (sum(widths) + gap * (len(words) - 1)) / 2, row.y + 3.5
    for index, (word, width) in enumerate(zip(words, widths, strict=True)):
        square = Box(x, y - _TICK_BOX / 2, _TICK_BOX, _TICK_BOX)
        canvas.put(paths.rectangle(square, None, canvas.ink.dark, 0.35, 1))
        canvas.put(canvas.centred(word, square.right + 2, y, type, "left"))
        _draw_own(canvas, word, Box(x, row.y + 7, width + gap, row.height - 7), "left")
        if index == right:
            canvas.answer(parts.tick(square.centre, 2.1, canvas.red))
        x += width + gap
    return rest


def under_pictures(canvas: Canvas, room: Box, words: Phrase) -> Box:
    """Write a line in the middle of the bottom of `room`, in each language. Return the rest."""
    rest, own = parts.above(room, _own_height(canvas, [words]))
    rest, line = parts.above(rest, 7)
    canvas.fit(words, line, canvas.type(11), "centre")
    _draw_own(canvas, words, own, "centre")
    return rest


def _own_height(canvas: Canvas, labels: Sequence[Phrase | str]) -> float:
    """Return the height of a line for these labels in the pupil's own language, if it has any."""
    translated = any(isinstance(words, Phrase) and canvas.say_in_own(words) for words in labels)
    return leading(canvas.type(9)) if translated else 0


def _draw_own(canvas: Canvas, label: Phrase | str, box: Box, align: Align) -> None:
    if canvas.own_press and isinstance(label, Phrase) and (own := canvas.say_in_own(label)):
        canvas.put(*canvas.own_press.label(own, box, canvas.type(9), align))


def blanks(canvas: Canvas, room: Box, wanted: Sequence[Blank]) -> Box:
    """Draw boxes to write in at the bottom of `room`, filled in on the key. Return the rest."""
    row = room.inset(max(0, room.width - _BOX_WIDTH * len(wanted)) / 2, 0)
    width = row.split(len(wanted), 1, 2)[0].width
    label_type, unit_type = canvas.type(10, "semibold"), canvas.type(9, colour=canvas.ink.soft)
    over, under = 4.8, 0.0
    if canvas.large_print:
        # Large type cannot shrink, and a unit has no room inside the box.
        over = max(canvas.height(blank.label, width, label_type) for blank in wanted) + 0.5
        under = max(canvas.height(blank.unit or "", width, unit_type) for blank in wanted)
    own = _own_height(canvas, [blank.label for blank in wanted])
    rest, row = parts.above(row, over + own + _BOX_HEIGHT + under)
    for part, blank in zip(row.split(len(wanted), 1, 2), wanted, strict=True):
        box = Box(part.x, part.y + over + own, width, _BOX_HEIGHT)
        _draw_own(canvas, blank.label, Box(part.x, part.y + over - 0.8, width, own), "centre")
        canvas.fit(blank.label, part._replace(height=over - 0.8), label_type, "centre")
        whole = box
        if blank.unit and canvas.large_print:
            below = Box(box.x, box.bottom + 0.4, width, under)
            canvas.fit(blank.unit, below, unit_type, "centre")
        elif blank.unit:
            taken = min(_UNIT_WIDTH, canvas.width(blank.unit, unit_type) + 0.2)
            box, inside = parts.beside(box, width - taken - 1.3)
            canvas.fit(blank.unit, inside._replace(width=taken), unit_type, "right")
        answer_box(canvas, whole, blank.answer, box)
    return room._replace(height=rest.height)


def answer_box(canvas: Canvas, box: Box, answer: object, part: Box | None = None) -> None:
    """Draw a box to write in. The key has the answer in the middle of it, or of this `part`."""
    canvas.put(paths.rectangle(box, None, canvas.ink.soft, 0.3, 1.5))
    pen = canvas.type(2 * box.height, "black", canvas.red)
    canvas.answer(*canvas.label(str(answer), (part or box).inset(0.6), pen, "centre"))

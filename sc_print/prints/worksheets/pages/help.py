"""The worked example and the word bank: as a strip over the tasks, or as a page of their own."""

from collections.abc import Sequence
from math import floor

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.colour import WHITE
from sc_print.page.model import PT, Box, Group
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import GAP, Block
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Example
from sc_print.prints.worksheets.terms import ICON, Term

PICTURE, LARGE_PICTURE = Box(0, 0, 42, 32), Box(0, 0, 92, 62)
"""The room for a worked example's picture: over the tasks, and on a help page."""
_PADDING = 3
_EXAMPLE_SHARE = 0.6
_NOTHING = Block(lambda canvas, box: None, 0)


def help_strip(canvas: Canvas, example: Example, terms: Sequence[Term]) -> Block:
    """Make the example and the word bank side by side, in small type."""
    width = canvas.paper.box.width
    left = width * _EXAMPLE_SHARE
    worked = example_block(canvas, example, left, 9.5, PICTURE)
    bank = word_bank_block(canvas, terms, width - left - GAP, 9)

    def draw(canvas: Canvas, box: Box) -> None:
        for block, part in zip((worked, bank), parts.beside(box, left, GAP), strict=True):
            block.draw(canvas, part)

    return Block(draw, max(worked.height, bank.height))


def help_page(canvas: Canvas, example: Example, terms: Sequence[Term]) -> list[Block]:
    """Make the example, the word bank, and squares to try things on if there is room."""
    width = canvas.paper.box.width
    if canvas.large_print:
        # One term to a block, so that a long word bank can go on over the page.
        bank = [word_bank_block(canvas, terms[:1], width, 12)]
        bank += [word_bank_block(canvas, [term], width, 12, headed=False) for term in terms[1:]]
        if (whole := word_bank_block(canvas, terms, width, 12)).height < 130:
            bank = [whole]
        return [*large_example(canvas, example), *bank]
    return [
        example_block(canvas, example, width, 13, LARGE_PICTURE),
        word_bank_block(canvas, terms, width, 12.5),
        Block(_squared_paper, 0, grow=250),
    ]


def large_example(canvas: Canvas, example: Example) -> list[Block]:
    """Make the example in large print, and then its words in the pupil's language, if any."""
    width = canvas.paper.box.width
    worked = example_block(canvas, example, width, 12, Box(0, 0, width - 8, 50))
    own = _in_own_language(canvas, example, width, 12)
    return [worked, own] if own.height else [worked]


def example_block(
    canvas: Canvas, example: Example, width: float, size: float, picture: Box
) -> Block:
    """Set the example in type of this size. Steps stand beside the picture, or under a wide one."""
    tag, tag_type = Phrase("handout.example"), canvas.type(size, "black", WHITE)
    plain, strong = canvas.type(size), canvas.type(size, "semibold")
    answer = canvas.type(size + 1, "black")
    inner, indent, gap = width - 2 * _PADDING, 1.3 * plain.size * PT, 0.4 * plain.size * PT
    tag_width, tag_height = canvas.width(tag, tag_type) + 5, 1.7 * plain.size * PT
    asking = canvas.height(example.asked, inner - tag_width - 3, strong)
    head = max(tag_height, asking) + 2
    under = picture.width > 0.7 * inner
    column = inner if under else inner - picture.width - 4
    text = sum(canvas.height(step, column - indent, plain) + gap for step in example.steps)
    text += canvas.height(example.answer, column, answer) + gap
    body = picture.height + 2 + text if under else max(picture.height, text)
    # In large print both languages would not fit one page, so `large_example` keeps them apart.
    own = _NOTHING if canvas.large_print else _in_own_language(canvas, example, inner, size - 1)

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.put(paths.rectangle(box, None, canvas.ink.dark, 0.4, 2.5))
        room, translated = parts.above(box.inset(_PADDING), own.height)
        own.draw(canvas, translated)
        label = Box(room.x, room.y, tag_width, tag_height)
        canvas.put(paths.rectangle(label, canvas.ink.dark, radius=1.5))
        canvas.put(canvas.centred(tag, *label.centre, tag_type))
        top = room.y + max(0, tag_height - asking) / 2
        canvas.write(example.asked, label.right + 3, top, inner - tag_width - 3, strong)
        top, height = room.y + head, room.height - head
        place = Box(room.x, top, picture.width, picture.height if under else height)
        example.picture(canvas, place)
        x = room.right - column
        y = top + (picture.height + 2 if under else (height - text) / 2)
        for number, step in enumerate(example.steps, 1):
            canvas.write(str(number), x, y, indent, canvas.type(size, "black"))
            y = canvas.write(step, x + indent, y, column - indent, plain) + gap
        canvas.write(example.answer, x, y + gap, column, answer)

    return Block(draw, head + body + own.height + 2 * _PADDING)


def _in_own_language(canvas: Canvas, example: Example, width: float, size: float) -> Block:
    """Set what the pupil's own language has of the example, under a line."""
    numbered = [("", example.asked), *((f"{n}. ", s) for n, s in enumerate(example.steps, 1))]
    said = [(mark, canvas.say_in_own(words)) for mark, words in (*numbered, ("", example.answer))]
    text = "\n".join(mark + words.replace("\n", " ") for mark, words in said if words)
    if not (canvas.own_press and text):
        return _NOTHING
    lines, height = canvas.own_press.paragraph(text, 0, 3, width, canvas.type(size))
    items = [paths.line((0, 1.5), (width, 1.5), canvas.ink.faint, 0.2), *lines]
    return Block(lambda canvas, box: canvas.put(Group(items, box.x, box.y)), height)


def word_bank_block(
    canvas: Canvas, terms: Sequence[Term], width: float, size: float, headed: bool = True
) -> Block:
    """Set each term with its icon and meaning, and under it the same in the pupil's language."""
    plain, strong = canvas.type(size), canvas.type(size, "black")
    icon_scale = 1.0 if size >= 12 else 0.5
    entries = [_in_each_language(canvas, term) for term in terms]
    indent = ICON.width * icon_scale + (3 if size >= 12 else 1.5)
    column = width - 2 * _PADDING - indent
    longest = max(canvas.width(word, strong) for entry in entries for word, _ in entry)
    # A meaning stands beside its word where that leaves it room, and otherwise under it.
    offset = longest + 0.3 * size if longest < 0.45 * column and not canvas.large_print else 0
    # A word that is read from the right ends where the longest does, clear of its meaning.
    word_width = longest + 0.1 if offset else column

    def line_height(word: str, meaning: str) -> float:
        first = canvas.height(word, word_width, strong) if word else 0
        second = canvas.height(meaning, column - offset, plain) if meaning else 0
        return max(first, second) if offset else first + second

    texts = [sum(line_height(*line) for line in entry) for entry in entries]
    heights = [max(text, ICON.height * icon_scale) + icon_scale**2 * 2 for text in texts]
    head = 1.7 * plain.size * PT if headed else 0

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.put(parts.panel(canvas.press, box))
        room = box.inset(_PADDING)
        if headed:
            title = canvas.in_both(Phrase("handout.word-bank"))
            canvas.fit(title, room._replace(height=head - 1), strong)
        spare = (room.height - head - sum(heights)) / len(terms)
        top, x = room.y + head, room.x + indent
        for term, entry, text, least in zip(terms, entries, texts, heights, strict=True):
            middle = top + (least + spare) / 2
            term.draw_icon(icon := canvas.blank())
            canvas.put_scaled(icon, icon_scale, room.x, middle - ICON.height * icon_scale / 2)
            y = middle - text / 2
            for word, meaning in entry:
                below = canvas.write(word, x, y, word_width, strong) if word else y
                if meaning:
                    start = y if offset else below
                    canvas.write(meaning, x + offset, start, column - offset, plain)
                y += line_height(word, meaning)
            top += least + spare

    return Block(draw, head + sum(heights) + 2 * _PADDING)


def _in_each_language(canvas: Canvas, term: Term) -> list[tuple[str, str]]:
    """Return a term's word and meaning, and then what the pupil's own language has of them."""
    ours = canvas.say(term.word), canvas.say(term.meaning)
    word, meaning = canvas.say_in_own(term.word), canvas.say_in_own(term.meaning)
    return [ours, (word or "", meaning or "")] if word or meaning else [ours]


def _squared_paper(canvas: Canvas, box: Box) -> None:
    side, caption = 10, 8
    rows = floor((box.height - caption) / side)
    if rows >= 3:
        words = box._replace(height=caption - 1)
        canvas.fit(canvas.in_both(Phrase("handout.try-here")), words, canvas.type(12.5, "black"))
        squares = parts.rectangle(floor(box.width / side), rows)
        spot = parts.centred(squares, side, Box(box.x, box.y + caption, box.width, rows * side))
        canvas.put(parts.grid(canvas, squares, spot))

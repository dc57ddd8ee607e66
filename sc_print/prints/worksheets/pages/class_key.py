"""The class key: a row for each version, with its pupils and answers, and the usual mistakes."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.model import Box, Group, Page
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import Block, paginate
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.pages.sheet import Layout
from sc_print.prints.worksheets.versions import Version

_GAP = 1.5
_NAMES_WIDTH = 40
_CODE_LINE, _NAME_LINE, _ANSWER_LINE = 5.0, 3.7, 3.3
_NAMES_BESIDE = 6
"""A version's names stand beside its answers up to this many, and otherwise in lines under them."""
_HEAD = 6


def class_key_pages(layout: Layout, names: Mapping[int, Sequence[str]]) -> list[Page]:
    """One level's class key. `names` has the pupils of each version, by its number."""
    frame, versions, blank = layout.frame, layout.versions, layout.canvas
    dealt = [version for version in versions.all if names.get(version.number)]
    blocks = [block for version in dealt for block in _rows(layout, version, names[version.number])]
    rows = len(blocks)
    blocks += [*_questions(layout, dealt[0]), _mistakes(layout)]
    body = frame.body
    head = Box(body.x, body.y - 1, body.width, _HEAD)
    room = Box(body.x, head.bottom + _GAP, body.width, body.bottom - head.bottom - _GAP)
    legend = layout.worksheet.class_key_legend()
    level = Phrase("handout.level", level=layout.worksheet.level)
    pupils = Phrase("handout.pupils", n=sum(map(len, names.values())))
    top = (
        *frame.tagged_head(Phrase("handout.class-key"), legend, answers=True),
        *frame.corner(level, pupils),
    )
    placed = paginate(blocks, room, _GAP)
    pages = []
    for number, page in enumerate(placed, 1):
        canvas = blank.blank()
        if rows > 0:
            _draw_head(canvas, head, len(dealt[0].tasks))
        rows -= len(page)
        for block, box in page:
            block.draw(canvas, box)
        count = versions.letters + (f" · {number}/{len(placed)}" if len(placed) > 1 else "")
        foot = blank.paper.foot(blank.press, blank.say(versions.foot), count)
        items = [Group(top), *canvas.printed([*canvas.items, *canvas.answers]), *foot]
        bookmark = blank.say(level) if number == 1 else None
        pages.append(Page(blank.paper.width, blank.paper.height, items, bookmark))
    return pages


def _cells(row: Box, count: int) -> list[Box]:
    return parts.beside(row, _NAMES_WIDTH, 1)[1].split(count, 1, 1.2)


def _draw_head(canvas: Canvas, head: Box, tasks: int) -> None:
    type = canvas.type(9, "black")
    canvas.put(parts.panel(canvas.press, head))
    first = Box(head.x + 2, head.y, _NAMES_WIDTH - 2, head.height)
    canvas.put(*canvas.label(Phrase("handout.version-and-pupils"), first, type))
    for number, cell in enumerate(_cells(head, tasks), 1):
        words = str(number) if tasks > 1 else Phrase("handout.key")
        canvas.put(canvas.centred(words, *cell.centre, type))


def _rows(layout: Layout, version: Version, names: Sequence[str]) -> list[Block]:
    """A version's row, and lines for the names that have no room in it."""
    worksheet = layout.worksheet
    room_for = max(_NAMES_BESIDE, int((worksheet.class_key_height - _CODE_LINE) / _NAME_LINE))
    beside, rest = names[:room_for], names[room_for:]

    def draw(canvas: Canvas, box: Box) -> None:
        y = box.y - _GAP / 2
        canvas.put(paths.line((box.x, y), (box.right, y), canvas.ink.faint, 0.25))
        canvas.put(
            canvas.centred(version.code, box.x, box.y + 2.4, canvas.type(11, "black"), "left")
        )
        for line, name in enumerate(beside):
            top = box.y + _CODE_LINE + line * _NAME_LINE
            _draw_name(canvas, Box(box.x, top, _NAMES_WIDTH - 2, _NAME_LINE), name)
        answers = [worksheet.short_answer(task) for task in version.tasks]
        text = max(map(len, answers)) * _ANSWER_LINE
        for index, cell in enumerate(_cells(box, len(version.tasks))):
            if index % 2 and canvas.ink.filled:
                stripe = canvas.ink.fill(canvas.ink.theme.accent, 0.95)
                canvas.put(paths.rectangle(cell.inset(-0.6, -_GAP / 3), stripe))
            picture, words = parts.above(cell, text + 0.6)
            worksheet.draw_small(canvas, picture.inset(0.3, 0.8), version.tasks[index], index)
            for line, answer in enumerate(answers[index]):
                place = Box(words.x, words.y + line * _ANSWER_LINE, words.width, _ANSWER_LINE)
                canvas.put(
                    *canvas.label(answer, place, canvas.type(9, "black", canvas.red), "centre")
                )

    def draw_more(some: Sequence[str], canvas: Canvas, box: Box) -> None:
        for place, name in zip(box.split(columns, 1, 6), some, strict=False):
            _draw_name(canvas, place._replace(width=_NAMES_WIDTH - 2, height=_NAME_LINE), name)

    columns = int(layout.frame.body.width / (_NAMES_WIDTH + 4))
    least = _CODE_LINE + len(beside) * _NAME_LINE
    height = max(worksheet.class_key_height, least)
    lines = [rest[columns * n : columns * (n + 1)] for n in range(ceil(len(rest) / columns))]
    more = [Block(partial(draw_more, some), _NAME_LINE - 0.5) for some in lines]
    return [Block(draw, height, shrink=height - max(least, 0.8 * height), grow=8), *more]


def _draw_name(canvas: Canvas, box: Box, name: str) -> None:
    """A name, and a box for the pupil's mark."""
    words, mark = parts.beside(box, box.width - 7, 1)
    canvas.put(*canvas.label(name, words, canvas.type(9)))
    canvas.put(paths.rectangle(mark.inset(0, 0.35), None, canvas.ink.faint, 0.2, 0.6))


def _questions(layout: Layout, version: Version) -> list[Block]:
    canvas, width = layout.canvas, layout.frame.body.width
    asking, answering = canvas.type(9, "black"), canvas.type(9, "semibold", canvas.red)

    def draw(asked: Phrase, answer: Phrase, canvas: Canvas, box: Box) -> None:
        lines, y = canvas.paragraph(asked, box.x, box.y + 1, width, asking)
        canvas.put(*lines, *canvas.paragraph(answer, box.x, y, width, answering)[0])

    blocks = []
    for question in layout.worksheet.questions(version.tasks):
        asked, answer = question.asked, question.in_general or question.answer
        height = canvas.height(asked, width, asking) + canvas.height(answer, width, answering)
        blocks.append(Block(partial(draw, asked, answer), height + 1.5))
    return blocks


def _mistakes(layout: Layout) -> Block:
    canvas, inner = layout.canvas, layout.frame.body.width - 6
    left, right = inner * 0.34, inner * 0.66 - 3
    plain, strong = canvas.type(9), canvas.type(9, "black")
    rows = [(Phrase("handout.if-you-see"), Phrase("handout.it-means"), strong)]
    rows += [(seen, means, plain) for seen, means in layout.worksheet.mistakes()]
    heights = [
        max(canvas.height(seen, left, type), canvas.height(means, right, type)) + 0.6
        for seen, means, type in rows
    ]

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.put(parts.panel(canvas.press, box))
        x, y = box.x + 3, box.y + 2.3
        for (seen, means, type), height in zip(rows, heights, strict=True):
            canvas.put(*canvas.paragraph(seen, x, y, left, type)[0])
            canvas.put(*canvas.paragraph(means, x + left + 3, y, right, type)[0])
            y += height

    return Block(draw, sum(heights) + 4)

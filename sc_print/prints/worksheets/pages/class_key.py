"""The class key: a row for each version, with its pupils and answers, and the usual mistakes."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import chain
from math import ceil
from typing import NamedTuple

from sc_print.locale import Phrase
from sc_print.page import paths
from sc_print.page.layout.blocks import paginate, place, total_height
from sc_print.page.model import Box, Group, Page
from sc_print.page.text.typesetter import SMALLEST, Fitted, leading
from sc_print.prints.worksheets import parts
from sc_print.prints.worksheets.blocks import Block, Paragraph, table, text_block
from sc_print.prints.worksheets.canvas import Canvas
from sc_print.prints.worksheets.content import Question
from sc_print.prints.worksheets.pages.sheet import SheetLayout
from sc_print.prints.worksheets.versions import Version

_GAP = 1.5
_LIST_WIDTH, _NAME_WIDTH, _MARK_WIDTH = 38, 31, 6
_NAMES_WIDTH = _LIST_WIDTH + 2
_NAME_LINE = 3.7
"""The least height of a name of one line."""
_MOST_SPREAD, _LEAST_ON_ONE_LINE, _MOST_LINES = 1.5, 7.5, 4
_CODE_LINE, _ANSWER_LINE, _WRITING_LINE = 5.0, 3.3, 9.0
_NAMES_BESIDE = 6
"""A version's names stand beside its answers up to this many, and otherwise in lines under them."""
_HEAD = 6
_GROWTH = 8
"""How much higher than usual a row of one tier may be."""
_LEAST_ZOOM, _MOST_ZOOM = 1.2, 2.1


class _Tiers(NamedTuple):
    """A version's answers take a `number` of lines of this `height`. `zoom` enlarges pictures."""

    number: int
    height: float
    zoom: float = 1


def class_key_pages(layout: SheetLayout, names: Mapping[int, Sequence[str]]) -> list[Page]:
    """Make one level's class key. `names` has the pupils of each version, by its number."""
    body, versions, blank = layout.body, layout.versions.all, layout.canvas
    head = Box(body.x, body.y - 1, body.width, _HEAD)
    room = parts.below(body, head.bottom + _GAP)
    asked = layout.worksheet.questions(versions[0].tasks)
    notes = [*(_question(blank, question, len(versions)) for question in asked), _mistakes(layout)]
    share = (room.height - total_height(notes, _GAP)) / len(versions) - _GAP
    for tiers in _arrangements(layout, share):
        each = (_rows(layout, v, names.get(v.number, ()), tiers, share) for v in versions)
        blocks = list(chain(*each))
        paginated = paginate([*blocks, *notes], room.height, _GAP)
        if len(paginated) == 1:
            break
    placed = place(paginated, room, _GAP)
    rows = len(blocks)
    legend = layout.worksheet.class_key_legend()
    level = Phrase("handout.level", level=layout.worksheet.level)
    pupils = Phrase("handout.pupils", n=sum(map(len, names.values())))
    heading = layout.tagged_head(Phrase("handout.class-key"), legend, blank.red)
    top = (*heading, *layout.corner(level, pupils))
    pages = []
    for number, page in enumerate(placed, 1):
        canvas = blank.blank()
        if rows > 0:
            _draw_head(canvas, head, len(versions[0].tasks) if tiers.number == 1 else 1)
        rows -= len(page)
        for block, box in page:
            block.draw(canvas, box)
        if number == len(placed):
            _draw_room_for_notes(canvas, parts.below(room, box.bottom))
        count = f"{number}/{len(placed)}" if len(placed) > 1 else ""
        items = [Group(top), *canvas.printed([*canvas.items, *canvas.answers])]
        items += layout.foot(layout.key_foot, count)
        bookmark = blank.say(level) if number == 1 else None
        pages.append(layout.page(items, bookmark))
    return pages


def _arrangements(layout: SheetLayout, share: float) -> list[_Tiers]:
    """List ways to set out a row in this height: largest pictures first, the usual way last."""
    version = layout.versions.all[0]
    usual, tasks = layout.worksheet.class_key_height, len(version.tasks)
    width, text = layout.body.width - _NAMES_WIDTH, _answers_height(layout, version)
    # A tier has room for as many tasks as a usual sheet has, unless their answers are long.
    canvas, every = layout.canvas, (task for each in layout.versions.all for task in each.tasks)
    smallest = canvas.type(SMALLEST / min(1, canvas.paper.scale), "black")
    said = [line for task in every for line in layout.worksheet.short_answer(task)]
    widest = max((canvas.width(line, smallest) for line in said), default=0) + 1.5
    fewest = ceil(tasks / min(len(layout.worksheet.usual_steps()) or tasks, width // widest or 1))
    picture = min(width / ceil(tasks / fewest), usual + _GROWTH - text)
    larger = []
    for count in range(fewest + 1, min(tasks, fewest + 3)):
        side = min(width / ceil(tasks / count), share / count - text, _MOST_ZOOM * picture)
        if side >= _LEAST_ZOOM * picture:
            larger.append(_Tiers(count, side + text, side / picture))
    return [*sorted(larger, key=lambda tiers: -tiers.zoom), _Tiers(fewest, usual)]


def _answers_height(layout: SheetLayout, version: Version) -> float:
    lines = max(len(layout.worksheet.short_answer(task)) for task in version.tasks)
    return lines * _ANSWER_LINE + 0.6


def _cells(row: Box, count: int, tiers: int = 1) -> list[Box]:
    return parts.beside(row, _NAMES_WIDTH, 1)[1].split(ceil(count / tiers), tiers, 1.2)[:count]


def _draw_head(canvas: Canvas, head: Box, tasks: int) -> None:
    type = canvas.type(9, "black")
    canvas.put(parts.panel(canvas.press, head))
    first = Box(head.x + 2, head.y, _NAMES_WIDTH - 2, head.height)
    canvas.fit(Phrase("handout.version-and-pupils"), first, type)
    for number, cell in enumerate(_cells(head, tasks), 1):
        words = str(number) if tasks > 1 else Phrase("handout.key")
        canvas.put(canvas.centred(words, *cell.centre, type))


def _rows(
    layout: SheetLayout, version: Version, names: Sequence[str], tiers: _Tiers, share: float
) -> list[Block]:
    """Make a version's row, and lines for the names that have no room in its `share` of a page."""
    height = tiers.number * tiers.height
    room_for = max(_NAMES_BESIDE, int((max(height, share) - _CODE_LINE) / _NAME_LINE))
    beside = [_fit_name(layout.canvas, name) for name in names[:room_for]]
    rest = [_fit_name(layout.canvas, name) for name in names[room_for:]]

    def draw(canvas: Canvas, box: Box) -> None:
        y = box.y - _GAP / 2
        canvas.put(paths.line((box.x, y), (box.right, y), canvas.ink.faint, 0.25))
        type = canvas.type(11, "black")
        canvas.put(canvas.centred(version.code, box.x, box.y + 2.4, type, "left"))
        _draw_names(canvas, parts.below(box, box.y + _CODE_LINE), beside)
        _draw_answers(layout, canvas, box, version, tiers)

    def draw_more(some: Sequence[Fitted], canvas: Canvas, box: Box) -> None:
        for cell, name in zip(box.split(columns, 1, 6), some, strict=False):
            _draw_names(canvas, cell._replace(height=_name_height(name)), [name])

    columns = int(layout.body.width / (_NAMES_WIDTH + 4))
    least = _CODE_LINE + sum(map(_name_height, beside))
    height = max(height, least)
    lines = [rest[columns * n : columns * (n + 1)] for n in range(ceil(len(rest) / columns))]
    more = [Block(partial(draw_more, some), max(map(_name_height, some)) - 0.5) for some in lines]
    if tiers.number > 1:
        return [Block(draw, height), *more]
    return [Block(draw, height, shrink=height - max(least, 0.7 * height), grow=_GROWTH), *more]


def _draw_answers(
    layout: SheetLayout, canvas: Canvas, row: Box, version: Version, tiers: _Tiers
) -> None:
    worksheet, tasks = layout.worksheet, version.tasks
    cells, columns = _cells(row, len(tasks), tiers.number), ceil(len(tasks) / tiers.number)
    for index, cell in enumerate(cells):
        if sum(divmod(index, columns)) % 2 and canvas.ink.filled:
            stripe = canvas.ink.fill(canvas.ink.theme.accent, 0.95)
            canvas.put(paths.rectangle(cell.inset(-0.6, -_GAP / 3), stripe))
        if tiers.number > 1:
            type = canvas.type(8, "black")
            canvas.put(canvas.centred(str(index + 1), cell.x, cell.y + 2, type, "left"))
    for index, (cell, task) in enumerate(zip(cells, tasks, strict=True)):
        picture, words = parts.above(cell, _answers_height(layout, version))
        # In tiers, the picture keeps clear of its task's number.
        picture = picture.inset(3 if tiers.number > 1 else 0.3, 0.8)
        small = canvas.blank()
        box = Box(0, 0, picture.width / tiers.zoom, picture.height / tiers.zoom)
        worksheet.draw_small(small, box, task, index)
        canvas.put_scaled(small, tiers.zoom, picture.x, picture.y)
        for line, answer in enumerate(worksheet.short_answer(task)):
            row = Box(words.x, words.y + line * _ANSWER_LINE, words.width, _ANSWER_LINE)
            canvas.fit(answer, row, canvas.type(9, "black", canvas.red), "centre")


def _draw_room_for_notes(canvas: Canvas, box: Box) -> None:
    """Draw lines to write on while marking, if a few fit."""
    words = Box(box.x, box.y + 4, box.width, 5)
    lines = int((box.bottom - words.bottom - 2) / _WRITING_LINE)
    if lines >= 3:
        canvas.fit(Phrase("lessons.own-notes"), words, canvas.type(9, "black"))
        parts.writing_lines(canvas, box._replace(y=words.bottom), lines, _WRITING_LINE, 0.2)


def _question(canvas: Canvas, question: Question, versions: int) -> Block:
    asked = Paragraph(question.asked, canvas.type(9, "black"))
    words = question.answer if versions == 1 else question.general_answer
    answer = Paragraph(words, canvas.type(9, "semibold", canvas.red))
    text = text_block(canvas, [asked, answer], canvas.paper.box.width)
    return Block(lambda canvas, box: text.draw(canvas, box.moved(0, 1)), text.height + 1.5)


def _mistakes(layout: SheetLayout) -> Block:
    """Make the table of wrong answers and their likely causes."""
    canvas, phrase, inner = layout.canvas, layout.worksheet.phrase, layout.body.width - 6
    plain, strong = canvas.type(9), canvas.type(9, "black")
    rows = [[Paragraph(Phrase(f"handout.{key}"), strong) for key in ("if-you-see", "it-means")]]
    for name in layout.worksheet.mistakes():
        rows.append([Paragraph(phrase(f"mistake.{name}{end}"), plain) for end in ("", ".means")])
    text = table(canvas, rows, parts.beside(Box(3, 2.3, inner, 0), inner * 0.34, 3), 0.6)

    def draw(canvas: Canvas, box: Box) -> None:
        canvas.put(parts.panel(canvas.press, box))
        text.draw(canvas, box)

    return Block(draw, text.height + 4)


def _fit_name(canvas: Canvas, name: str) -> Fitted:
    """Shrink a name a little to keep it on one line, or else wrap it."""
    type = canvas.type(_LEAST_ON_ONE_LINE)
    lines = canvas.press.setter.wrap(name, _NAME_WIDTH, type)
    if len(lines) == 1:
        return canvas.press.fit(name, _NAME_WIDTH, _NAME_LINE, canvas.type(9))
    if len(lines) <= _MOST_LINES:
        return Fitted(lines, type, False)
    return canvas.press.fit(name, _NAME_WIDTH, _MOST_LINES * leading(type), type)


def _name_height(name: Fitted) -> float:
    return _NAME_LINE + (len(name.lines) - 1) * leading(name.type)


def _draw_names(canvas: Canvas, box: Box, names: Sequence[Fitted]) -> None:
    """Draw names under one another, each with a box for a mark that grows if there is room."""
    spread = min(_MOST_SPREAD, box.height / max(_NAME_LINE, sum(map(_name_height, names))))
    top, line = box.y, _NAME_LINE * spread
    for name in names:
        for number, text in enumerate(name.lines):
            # In a list, names that are read from the right line up with the others.
            middle = top + line / 2 + number * leading(name.type)
            canvas.put(canvas.centred(text, box.x, middle, name.type, "left"))
        mark = Box(box.x + _LIST_WIDTH - _MARK_WIDTH, top, _MARK_WIDTH, line).inset(0, 0.35)
        canvas.put(paths.rectangle(mark, None, canvas.ink.faint, 0.2, 0.6))
        top += _name_height(name) - _NAME_LINE + line

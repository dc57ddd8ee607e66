"""The teacher's page: the plan, the score to beat, the order of the cards, and the discussion."""

from math import ceil

from sc_print.drawing.names import deck_title, where_in
from sc_print.drawing.pictures import logo
from sc_print.drawing.piece import piece_fill, piece_within, side_within
from sc_print.drawing.press import Press
from sc_print.locale import Phrase, with_minus
from sc_print.page import paths
from sc_print.page.layout.shrink import shrink_to_fit, shrinking
from sc_print.page.model import Box, Item, Page
from sc_print.page.text.typesetter import SMALLEST
from sc_print.prints.classroom.deal import ClassGame
from sc_print.prints.classroom.slides import experts_grid
from sc_print.prints.classroom.words import discussion, house_rules
from sc_print.prints.paper import Paper
from sc_print.prints.worksheets.content import Question
from sc_print.prints.worksheets.parts import above, beside, numbered, panel

_HAND_OUT, _EXPLAIN, _PLAY, _SCORE, _TALK = 2, 5, 25, 3, 5
"""The minutes for each part of the lesson. Scoring for points takes twice as long."""
_ROWS, _ROWS_ALONE = 5, 14
"""The rows of the table of rounds on the first page, and on later ones."""
_HEADING = 7.5
_TALLEST_ROW = 20
_QUESTIONS = 60


def teacher_pages(press: Press, paper: Paper, game: ClassGame, foot: str) -> list[Page]:
    """Make the teacher's page, and more only for the cards of a large deck."""
    box, count = paper.box, len(game.rounds)
    columns = _columns(game)
    here = range(min(count, columns * _ROWS))
    table = _HEADING + ceil(len(here) / columns) * _TALLEST_ROW
    head, rest = above(box, box.height - 19)
    top, rest = above(rest, rest.height - 96)
    order = rest._replace(height=min(rest.height - _QUESTIONS, table + 4))
    talk = rest._replace(y=order.bottom, height=rest.height - order.height)
    plan, target = beside(above(top, 5)[0], box.width - 66, 6)
    plan, house = above(plan, 27 if game.deck.rules.second_chance else 19)
    sides = [
        [
            *_title(press, game, head),
            *_plan(press, game, above(plan, 2)[0]),
            *_house_rules(press, game, house),
            *_score_to_beat(press, game, target),
            *_card_order(press, game, here, above(order, 4)[0]),
            *_questions(press, game, talk),
        ]
    ]
    for first in range(len(here), count, columns * _ROWS_ALONE):
        more = range(first, min(count, first + columns * _ROWS_ALONE))
        sides.append(_card_order(press, game, more, box))
    return paper.pages(press, sides, foot, press.say("class.teacher"))


def _title(press: Press, game: ClassGame, box: Box) -> list[Item]:
    title, under = above(beside(box._replace(height=14), 13, 4)[1], 5)
    name, where = deck_title(press, game.deck), where_in(game.deck)
    return [
        logo(press.ink, box.x + 0.3, box.y + 0.5, 13),
        *press.label(name, title, press.type(22, "black"), where=where),
        *press.label(press.say("class.teacher"), under, press.type(12, "semibold", press.ink.soft)),
    ]


def _headed(press: Press, heading: Phrase, box: Box) -> tuple[list[Item], Box]:
    """Set a heading at the top of `box`. Also return the room under it."""
    line, rest = above(box, box.height - _HEADING)
    return press.label(press.say(heading), line, press.type(13, "black"), down=0.2), rest


def _plan(press: Press, game: ClassGame, box: Box) -> list[Item]:
    rounds, scored = len(game.rounds), game.deck.scored
    seconds = min(90, max(60, 15 * round(_PLAY * 60 / rounds / 15)))
    steps = {
        "hand-out": _HAND_OUT,
        "explain": _EXPLAIN,
        "rounds": ceil(rounds * seconds / 60),
        "points" if scored else "score": 2 * _SCORE if scored else _SCORE,
        "talk": _TALK,
    }
    items, room = _headed(press, Phrase("class.plan", n=sum(steps.values())), box)
    type, y = press.type(10.5), room.y
    texts = [press.say(f"class.plan.{step}", n=rounds, seconds=seconds) for step in steps]
    if game.chance_rounds:
        texts[2] += " " + press.say("class.plan.chances", round=game.chance_rounds[0] + 1)
    used = sum(press.paragraph(text, 0, 0, room.width - 15, type)[1] for text in texts)
    gap = min(4, (room.height - used) / len(texts))
    for minutes, text in zip(steps.values(), texts, strict=True):
        time = press.say("class.minutes", n=minutes)
        items += press.paragraph(time, room.x, y, 14, type._replace(weight="black"))[0]
        lines, y = press.paragraph(text, room.x + 15, y, room.width - 15, type)
        items += lines
        y += gap
    return items


def _house_rules(press: Press, game: ClassGame, box: Box) -> list[Item]:
    rules = [rule for _, rule in house_rules(game.deck.rules)]
    line, rest = above(box.inset(3, 2), box.height - 9.5)
    heading = press.label(
        press.say("class.house-rules", n=len(rules)), line, press.type(11, "black")
    )
    return [panel(press, box), *heading, *numbered(press, rules, rest, 10)]


def _score_to_beat(press: Press, game: ClassGame, box: Box) -> list[Item]:
    score = with_minus(game.score)
    heading = Phrase("class.beat" if game.deck.scored or game.score else "class.match", n=score)
    items, room = _headed(press, heading, box)
    picture, _ = above(room, max(25, room.height - room.width))
    key = "class.beat.points" if game.deck.scored else "class.beat.no-starter"
    text = f"{press.say(key, n=abs(game.score))} {press.say('class.beat.grid')}"
    words = Box(room.x, picture.bottom + 2.5, room.width, room.bottom - picture.bottom - 2.5)
    items.append(experts_grid(press, game, picture.inset(0.3), numbered=True))
    return items + press.label(text, words, press.type(9.5), down=0)


def _columns(game: ClassGame) -> int:
    """Return how many rounds stand side by side in the table."""
    return 4 if len(game.rounds[0].cards) <= 3 else 3


def _card_order(press: Press, game: ClassGame, rounds: range, box: Box) -> list[Item]:
    ink = press.ink
    items, room = _headed(press, Phrase("class.order"), box._replace(width=56))
    room = room._replace(width=box.width)
    legend = Box(box.x + 58, box.y, box.width - 58, _HEADING - 1)
    small = press.type(9, colour=ink.soft)
    keys = ["class.order.chance"] * game.deck.rules.second_chance + ["class.order.taken"]
    items += press.label(" ".join(map(press.say, keys)), legend, small, "right")
    columns = _columns(game)
    rows = ceil(len(rounds) / columns)
    cells = room._replace(height=min(room.height, rows * _TALLEST_ROW)).split(columns, rows, 1.5)
    taken = {(drawn.round, drawn.card) for drawn in game.expert.drawn}
    for index, cell in zip(rounds, cells, strict=False):
        number, rest = beside(cell, 6)
        cards = game.rounds[index].cards
        places = rest.split(len(cards))
        if game.rounds[index].chance:
            items.append(panel(press, places[-1].inset(0.4)))
        items.append(paths.rectangle(cell, None, ink.faint, 0.25, 2.5))
        items += press.label(str(index + 1), number.inset(0.5), press.type(10, "black"), "centre")
        for card, (piece, place) in enumerate(zip(cards, places, strict=True)):
            picture, under = above(place.inset(0.8, 1), 1.6)
            side = min(2.4, side_within(piece.shape, picture.width, picture.height))
            items.append(piece_within(ink, piece.shape, side, piece_fill(ink, piece), picture))
            if (index, card) in taken:
                x, y = under.centre
                items.append(paths.line((x - 2.5, y), (x + 2.5, y), ink.dark, 0.6))
    return items


def _questions(press: Press, game: ClassGame, box: Box) -> list[Item]:
    """Draw two questions to a row, each with its answer under it."""
    heading, room = _headed(press, Phrase("class.talk.answers"), box)
    columns, asked = room.split(2, 1, 6), discussion(game)

    def laid_out(size: float) -> tuple[list[Item], float]:
        items: list[Item] = []
        bottom = room.y - 3
        for first in range(0, len(asked), 2):
            top = bottom + 3
            for number, (question, column) in enumerate(
                zip(asked[first:], columns, strict=False), first + 1
            ):
                lines, y = _question(press, number, question, column._replace(y=top), size)
                items, bottom = items + lines, max(bottom, y)
        return items, bottom

    sizes = shrinking(10, SMALLEST, 0.97)
    size = shrink_to_fit(sizes, lambda size: laid_out(size)[1] <= room.bottom) or SMALLEST
    items, _ = laid_out(size)
    return heading + items


def _question(
    press: Press, number: int, question: Question, box: Box, size: float
) -> tuple[list[Item], float]:
    """Set a question and its answer at the top of `box`. Also return the y of their bottom."""
    margin, words = beside(box, 5.3)
    black, bold = press.type(size, "black"), press.type(size, "semibold")
    plain = press.type(size - 0.5)
    label, _ = press.paragraph(str(number), margin.x, box.y, margin.width, black)
    asked, y = press.paragraph(press.say(question.asked), words.x, box.y, words.width, bold)
    answer, y = press.paragraph(press.say(question.answer), words.x, y + 0.5, words.width, plain)
    return [*label, *asked, *answer], y

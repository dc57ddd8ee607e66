"""The 16:9 slides: the rules, each round, the second chances, how to score, and questions.

They are laid out at half size and then doubled, which makes every line heavy enough to project.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from math import ceil

from sc_print.deck.model import Piece
from sc_print.drawing.figures import around
from sc_print.drawing.grid import GridPiece, draw_grid, finished_grid
from sc_print.drawing.names import deck_notes, deck_title, piece_name, where_in
from sc_print.drawing.pictures import logo
from sc_print.drawing.piece import corner_within, draw_piece, piece_fill, side_within
from sc_print.drawing.press import Press
from sc_print.drawing.scoring import draw_patches, draw_signs, signed, way_icon, way_name, way_rule
from sc_print.game.scoring import ways_to_score
from sc_print.locale import Phrase, with_minus
from sc_print.page import paths
from sc_print.page.colour import WHITE, lightness
from sc_print.page.model import Box, Group, Item, Page
from sc_print.prints.classroom.deal import ClassGame
from sc_print.prints.classroom.words import allowed_moves, discussion, house_rules
from sc_print.prints.kit.cards.card import number_badge
from sc_print.prints.kit.rules.pictures import RulesPictures
from sc_print.prints.slide_frame import SlideFrame
from sc_print.prints.worksheets.parts import above, beside, centred, numbered, panel

_SCALE = 2
_CARD = 66
"""The side of a card, which is as high as the body of a slide."""
_MOST_DOTS = 30
_WAYS_ON_A_SLIDE, _SUMS_IN_A_COLUMN = 6, 12


def slides(press: Press, game: ClassGame, foot: str) -> list[Page]:
    """Make every slide. `foot` is the small print that tells this deal from another."""
    maker = _Slides(press, game, foot)
    rounds = [page for number in range(len(game.rounds)) for page in maker.round(number)]
    return [
        maker.rules(),
        *maker.points(),
        maker.house_rules(),
        *rounds,
        maker.scoring(),
        maker.discussion(),
    ]


class _Slides:
    def __init__(self, press: Press, game: ClassGame, foot: str) -> None:
        self._press, self._game, self._deck = press, game, game.deck
        title = deck_title(press, self._deck)
        self._frame = SlideFrame(press, title, foot, name_share=0.5, head=22, scale=_SCALE)
        self._head, self._body = self._frame.head, self._frame.body
        press.warnings.note_source(title, where_in(self._deck))
        self._side = cache(self._shared_side)

    def rules(self) -> Page:
        press = self._press
        words, pictures = beside(self._body, 66, 6)
        steps = [
            Phrase("class.rules.offer", n=self._deck.rules.offer),
            Phrase("class.rules.draw"),
            allowed_moves(self._deck.rules),
            Phrase("class.rules.points" if self._deck.scored else "class.rules.aim"),
        ]
        items = numbered(press, steps, words, 11.5)
        drawn = RulesPictures(press, self._deck, 7.5)
        upper, lower = above(pictures.inset(3), 23)
        items += (
            panel(press, pictures),
            *drawn.draw("round", above(upper, 3)[0]),
            *drawn.draw("moves", lower),
        )
        return self._page(Phrase("class.rules"), items)

    def points(self) -> Iterator[Page]:
        """Make the slides that say how a scored game gives points, beside its board."""
        press, deck, ways = self._press, self._deck, ways_to_score(self._deck)
        words, picture = beside(self._body, self._body.width - 54, 4)
        board = deck.board.shape
        side = side_within(board, picture.width, picture.height)
        lines = draw_grid(press.ink, board, side)
        grid = [*draw_patches(press, deck, side), *lines, *draw_signs(press, deck, side)]
        for first in range(0, len(ways), _WAYS_ON_A_SLIDE):
            items: list[Item] = [Group(grid, *corner_within(board, side, picture))]
            shown = ways[first:][:_WAYS_ON_A_SLIDE]
            for way, line in zip(shown, words.split(1, max(4, len(shown)), 1), strict=False):
                icon, text = beside(line, 8, 3)
                items.append(way_icon(press, deck, way, icon))
                items += press.label(way_rule(press, deck, way), text, press.type(10.5))
            yield self._page(Phrase("class.points"), items)

    def house_rules(self) -> Page:
        press, room = self._press, self._body
        items: list[Item] = []
        if self._deck.notes:
            room, strip = above(room, 14)
            notes = deck_notes(press, self._deck)
            where = where_in(self._deck)
            items += press.label(notes, strip, press.type(10, "semibold"), where=where, down=1)
        boxes, plain, rules = room.split(1, 2, 4), press.type(12), house_rules(self._deck.rules)
        for number, (box, (name, rule)) in enumerate(zip(boxes, rules, strict=False), 1):
            badge, words = beside(box.inset(5, 2.5), 14, 3)
            heading, text = above(words, words.height * 0.62)
            items.append(panel(press, box))
            items += number_badge(press, number, badge.centre, 6, WHITE)
            items += press.label(press.say(name), heading, press.type(15, "black"), down=1)
            items += press.paragraph(press.say(rule), text.x, text.y + 1, text.width, plain)[0]
        return self._page(Phrase("class.house-rules", n=len(rules)), items)

    def round(self, index: int) -> list[Page]:
        """Make the slide of the offered cards, and that of the second chance if one may need it."""
        press, rounds, body = self._press, self._game.rounds, self._body
        offer = rounds[index].offer
        gap, items = body.width - 2 * _CARD if len(offer) == 2 else 3, self._dots(index)
        boxes = body.split(len(offer), 1, gap) if offer[1:] else [around(body.centre, _CARD, _CARD)]
        if len(offer) == 2:
            word = press.type(13, "semibold", press.ink.soft)
            items.append(press.centred(press.say("class.or"), *body.centre, word))
        title = Phrase("class.round", n=index + 1, of=len(rounds))
        page = self._page(title, items, zip(offer, boxes, strict=True))
        return [page, self._chance(index)] if index in self._game.chance_rounds else [page]

    def _chance(self, index: int) -> Page:
        """Show the second chance on a panel, beside the offer that others may still be drawing."""
        press, cards = self._press, self._game.rounds[index].cards
        room, strip = above(self._body, 10.5)
        *offered, last = room.inset(2, 2).split(len(cards), 1, 3)
        boxes = [*(box.moved(-2, 0) for box in offered), last]
        ask, skip = above(above(strip, 9.8)[1], 4.3)
        accent = press.ink.theme.accent
        items = [
            paths.rectangle(last.inset(-2), press.ink.fill(accent), press.ink.line(accent), 0.4, 6),
            *press.label(press.say("class.chance.if"), ask, press.type(13, "black"), "right"),
            *press.label(press.say("class.chance.else"), skip, press.type(10), "right"),
            *self._dots(index),
        ]
        title = Phrase("class.chance", n=index + 1)
        return self._page(title, items, zip(cards, boxes, strict=True))._replace(bookmark=None)

    def scoring(self) -> Page:
        press, game = self._press, self._game
        words, picture = beside(self._body, self._body.width - _CARD - 5, 5)
        items = self._points_added(words) if self._deck.scored else self._empty_counted(words)
        items.append(experts_grid(press, game, picture, numbered=False))
        return self._page(Phrase("class.score"), items)

    def _empty_counted(self, room: Box) -> list[Item]:
        """Say how to count empty squares, and how many the expert left."""
        press, score = self._press, self._game.score
        steps, target = above(room, 20)
        texts = [Phrase(f"class.score.{step}") for step in ("count", "write", "wins")]
        label, figure = beside(target.inset(5, 2), target.width - 32, 2)
        return [
            *numbered(press, texts, above(steps, 3)[0], 12),
            panel(press, target),
            *press.label(press.say("class.score.expert", n=score), label, press.type(10.5)),
            *press.label(str(score), figure, press.type(34, "black"), "right"),
        ]

    def _points_added(self, room: Box) -> list[Item]:
        """Say who wins, and add up the expert's points as an example."""
        press, deck, counts = self._press, self._deck, self._game.counts()
        steps, example = above(room, 50)
        text = " ".join(press.say(f"class.score.{step}") for step in ("total", "most"))
        items = [
            *press.label(text, above(steps, 2)[0], press.type(12), down=0),
            panel(press, example),
        ]
        sums, total = above(example.inset(4, 2), 10)
        columns = sums.split(ceil(len(counts) / _SUMS_IN_A_COLUMN), 1, 3)
        rows = max(4, ceil(len(counts) / len(columns)))
        lines = [line for column in columns for line in column.split(1, rows, 0.3)]
        for (way, count), line in zip(counts, lines, strict=False):
            icon, rest = beside(line, min(6, line.height), 2)
            name, figures = beside(rest, rest.width * 0.6)
            worked = with_minus(count * way.points)
            if way.counts != "cards":
                worked = f"{count} × {with_minus(way.points)} = {worked}"
            items.append(way_icon(press, deck, way, icon))
            items += press.label(way_name(press, deck, way), name, press.type(10))
            items += press.label(worked, figures, press.type(10, "semibold"), "right")
        label, figure = beside(total, total.width - 18, 2)
        words, score = press.say("class.score.expert-points"), with_minus(self._game.score)
        items += press.label(words, label, press.type(10, "semibold"))
        return items + press.label(score, figure, press.type(22, "black"), "right")

    def discussion(self) -> Page:
        press = self._press
        items: list[Item] = []
        texts = [press.say(question.asked) for question in discussion(self._game)]
        boxes = self._body.split(2, 2, 4) if len(texts) == 4 else self._body.split(1, len(texts), 3)
        rooms = [beside(box.inset(4, 2.5), 10, 3) for box in boxes]
        _, room = rooms[0]
        fitted = (press.setter.fit(text, room.width, room.height, press.type(12)) for text in texts)
        type = press.type(min(text.type.size for text in fitted))
        for index, (badge, words) in enumerate(rooms):
            items.append(panel(press, boxes[index]))
            items += number_badge(press, index + 1, badge.centre, 4.6, WHITE)
            items += press.label(texts[index], words, type)
        return self._page(Phrase("class.talk"), items)

    def _dots(self, index: int) -> list[Item]:
        """Make a dot for each round, filled up to this one."""
        ink, count = self._press.ink, len(self._game.rounds)
        step = min(3, 52 / count)
        return [
            paths.circle(
                (self._head.right - (count - number - 0.65) * step, self._head.centre[1]),
                step * 0.33,
                ink.dark if number <= index else WHITE,
                ink.dark if number <= index else ink.faint,
            )
            for number in range(count if count <= _MOST_DOTS else 0)
        ]

    def _page(
        self, title: Phrase, items: list[Item], cards: Iterable[tuple[Piece, Box]] = ()
    ) -> Page:
        press, words = self._press, self._press.say(title)
        heading = beside(self._head._replace(width=self._head.width - 55), 8, 3)[1]
        drawn = [
            logo(press.ink, self._head.x, self._head.centre[1] - 4, 8),
            *press.label(words, heading, press.type(21, "black")),
            *items,
        ]
        contents = []
        for piece, box in cards:
            face, item = self._card(piece, box)
            drawn += face
            contents.append(item)
        return self._frame.page(drawn, words)._replace(contents=contents)

    def _card(self, piece: Piece, box: Box) -> tuple[list[Item], Mapping[str, object]]:
        press, ink, shape = self._press, self._press.ink, piece.shape
        side = min(self._side(box.width, box.height), _largest_side(piece, box))
        spot = centred(shape, side, box)
        badge = box.x + 5.5, box.y + 5.5
        items = [
            paths.rectangle(box, WHITE, ink.faint, 0.4, 4),
            *number_badge(press, len(shape), badge, 3.6, piece_fill(ink, piece, 0.6)),
            Group(draw_piece(ink, shape, spot.side, piece_fill(ink, piece)), spot.x, spot.y),
        ]
        if piece.points:
            points, type = signed(piece.points), press.type(14, "black")
            items.append(press.centred(points, box.right - 2.5, badge[1], type, "right"))
        if piece.name:
            name, room = piece_name(press, self._deck, piece), above(box.inset(2, 1), 7.5)[1]
            type, where = press.type(10, "semibold"), where_in(self._deck, piece)
            items += press.label(name, room, type, "centre", where)
        place, grid = ([round(value * _SCALE, 3) for value in values] for values in (box, spot))
        return items, {"kind": "piece", "box": place, "turn": 0, "shape": str(shape), "grid": grid}

    def _shared_side(self, width: float, height: float) -> float:
        """Return the side of a square on cards of this size. Only a few very long pieces shrink."""
        card, rounds = Box(0, 0, width, height), self._game.rounds
        sides = sorted(_largest_side(piece, card) for round in rounds for piece in round.cards)
        return min(14, *(side for side in sides if side >= 0.6 * sides[len(sides) // 2]))


def _largest_side(piece: Piece, card: Box) -> float:
    return side_within(piece.shape, 0.86 * card.width, card.height - 19)


def experts_grid(press: Press, game: ClassGame, box: Box, numbered: bool) -> Item:
    """Draw each piece in its place, `numbered` with its round, and a dot in each empty square."""
    ink, board = press.ink, game.deck.board
    start = game.start.squares
    pieces = [GridPiece(start, ink.fill(ink.theme.starter, 0.2))] if start else []
    for turn in game.expert.drawn:
        piece = game.rounds[turn.round].cards[turn.card]
        tint = 0.65 if lightness(piece_fill(ink, piece)) < 0.45 else 0.35
        label = str(turn.round + 1) if numbered else ""
        pieces.append(GridPiece(turn.squares, piece_fill(ink, piece, tint), label))
    side = side_within(board.shape, box.width, box.height)
    marked = sorted(set(board.marked) & set(start))
    signs, empty = draw_signs(press, game.deck, side), game.expert.empty
    items = finished_grid(press, board.shape, side, pieces, marked=marked, empty=empty, signs=signs)
    patches = draw_patches(press, game.deck, side)
    return Group([*patches, *items], *corner_within(board.shape, side, box))

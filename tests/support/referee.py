"""A second reading of the rules, on sets of squares, that shares no code with `sc_print.game`."""

from collections import Counter
from functools import cache

from sc_print import Deck, Polyomino, Rules
from sc_print.deck.model import Board, Piece, middle, plain_board


def deck_of(pieces, starters="", board=9, rotate=True, flip=True):
    """A deck from drawings such as "X*3 XX/X.", on a board that is a side or a drawing."""

    def entries(text):
        parts = (word.partition("*") for word in text.split())
        return tuple(Piece(Polyomino(shape), count=int(count or 1)) for shape, _, count in parts)

    if isinstance(board, str):
        shape = Polyomino(board.replace("O", "X"))
        rows = enumerate(board.split("/"))
        marked = [(r, c) for r, row in rows for c, mark in enumerate(row) if mark == "O"]
        board = Board(shape, tuple(marked) or middle(shape))
    else:
        board = plain_board(board, board)
    return Deck("Test", entries(pieces), entries(starters), board, Rules(rotate, flip))


def placements(shape, rules, empty):
    """Every set of empty squares on which a drawing may go."""
    for drawing in _orientations(str(shape), rules):
        top, left = drawing.cells[0]
        for row, column in empty:
            if all((row + r - top, column + c - left) in empty for r, c in drawing.cells):
                yield frozenset((row + r - top, column + c - left) for r, c in drawing.cells)


@cache
def _orientations(shape, rules):
    return Polyomino(shape).orientations(rules.rotate, rules.flip)


def _is(squares, shape, rules):
    return Polyomino(squares) in _orientations(str(shape), rules)


def check_logged(deck, game):
    """Replay one line of a log, and fail at anything that the rules do not allow."""
    rules, seats = deck.rules, range(len(game["starts"]))
    empty = [set(deck.board.shape) for _ in seats]
    pile = Counter({str(piece.shape): piece.count for piece in deck.pieces})
    out, ones = [], []

    def draw(seat, squares, shapes):
        squares = set(map(tuple, squares))
        assert squares <= empty[seat] and any(_is(squares, shape, rules) for shape in shapes)
        empty[seat] -= squares

    def fits(seat, shapes):
        return any(any(placements(shape, rules, empty[seat])) for shape in shapes)

    def turn_up(*shapes):
        pile.subtract(shapes)
        assert min(pile.values()) >= 0

    def scores():
        return [len(empty[seat]) - (seat in ones) for seat in seats]

    def over():
        return 0 in scores() or len(out) == len(seats) or pile.total() < 2

    for seat, start in enumerate(game["starts"]):
        assert bool(start) == bool(deck.starters)
        if start:
            draw(seat, start, [starter.shape for starter in deck.starters])
            assert set(map(tuple, start)) & set(deck.board.marked)
    for played in game["rounds"]:
        assert not over() and len(played["offer"]) == 2
        turn_up(*played["offer"])
        stuck = {seat: not fits(seat, played["offer"]) for seat in seats if seat not in out}
        assert [move["player"] for move in played["moves"]] == sorted(stuck, key=stuck.get)
        leaving = []
        for move in played["moves"]:
            seat, offer = move["player"], played["offer"]
            assert (move["chance"] is not None) == (stuck[seat] and pile.total() > 0)
            if move["chance"]:
                turn_up(*(offer := [move["chance"]]))
            outcome = "drew" if fits(seat, offer) else "out" if move["chance"] else "no-card"
            assert move["outcome"] == outcome
            if outcome == "drew":
                draw(seat, move["squares"], offer)
            else:
                assert move["squares"] is None
                leaving += [seat] * (outcome == "out")
        ones = leaving if not out and len(seats) > 1 else ones
        out += leaving
    assert over()
    assert game["empty_squares"] == [len(squares) for squares in empty]
    assert (game["ones"], game["scores"]) == (ones, scores())
    best = [seat for seat in seats if scores()[seat] == min(scores())]
    if 0 not in scores() and set(best) & set(ones):
        best = [seat for seat in best if seat in ones]
    assert game["winners"] == best

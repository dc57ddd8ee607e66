"""A second reading of the rules, on sets of squares, that shares no code with `sc_print.game`."""

from collections import Counter
from functools import cache

from sc_print import Deck, Polyomino, Rules
from sc_print.deck.model import Board, Piece, Scoring, middle, plain_board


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


def points_of(deck, empty, card_points, wrote_one=False):
    """Score a sheet by looking at the board, square by square."""
    scoring, board = deck.scoring or Scoring(), set(deck.board.shape)
    total = card_points + scoring.empty * (len(empty) - wrote_one)
    total += scoring.row * len({r for r, _ in board} - {r for r, _ in empty})
    total += scoring.column * len({c for _, c in board} - {c for _, c in empty})
    for kind in deck.board.squares:
        patch = {cell: cell for cell in kind.cells}
        for _ in kind.cells:
            for r, c in kind.cells:
                near = [(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
                patch[r, c] = min(patch[cell] for cell in near if cell in patch)
        open_patches = {patch[cell] for cell in kind.cells if cell in empty}
        total += kind.filled * len(set(patch.values()) - open_patches)
        total += kind.points * len(set(kind.cells) - empty)
    return total


def check_logged(deck, game):
    """Replay one line of a log, and fail at anything that the rules do not allow."""
    rules, seats = deck.rules, range(len(game["starts"]))
    empty = [set(deck.board.shape) for _ in seats]
    pile = Counter(str(piece.shape) for piece in deck.pieces for _ in range(piece.count))
    out, ones, card_points, rounds = [], [], [0 for _ in seats], 0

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
        last = rounds == rules.rounds or pile.total() < rules.offer
        return 0 in scores() or len(out) == len(seats) or last

    for seat, start in enumerate(game["starts"]):
        assert bool(start) == bool(deck.starters)
        if start:
            draw(seat, start, [starter.shape for starter in deck.starters])
            assert set(map(tuple, start)) & set(deck.board.marked)
            card_points[seat] += next(
                s.points for s in deck.starters if _is(map(tuple, start), s.shape, rules)
            )
    for played in game["rounds"]:
        assert not over() and len(played["offer"]) == rules.offer
        rounds += 1
        turn_up(*played["offer"])
        stuck = {seat: not fits(seat, played["offer"]) for seat in seats if seat not in out}
        assert [move["player"] for move in played["moves"]] == sorted(stuck, key=stuck.get)
        leaving = []
        for move in played["moves"]:
            seat, offer = move["player"], played["offer"]
            assert (move["chance"] is not None) == (
                stuck[seat] and rules.second_chance and pile.total() > 0
            )
            if move["chance"]:
                turn_up(*(offer := [move["chance"]]))
            is_out = move["chance"] or not rules.second_chance
            outcome = "drew" if fits(seat, offer) else "out" if is_out else "no-card"
            assert move["outcome"] == outcome
            if outcome == "drew":
                draw(seat, move["squares"], offer)
                drawn = [p for p in deck.pieces if _is(map(tuple, move["squares"]), p.shape, rules)]
                assert move.get("card_points", 0) in [piece.points for piece in drawn]
                card_points[seat] += move.get("card_points", 0)
            else:
                assert move["squares"] is None
                leaving += [seat] * (outcome == "out")
        ones = leaving if not out and len(seats) > 1 else ones
        out += leaving
    assert over()
    assert game["empty_squares"] == [len(squares) for squares in empty]
    assert (game["ones"], game["scores"]) == (ones, scores())
    best = [seat for seat in seats if scores()[seat] == min(scores())]
    if deck.scored:
        points = [points_of(deck, empty[s], card_points[s], s in ones) for s in seats]
        assert game["points"] == points
        best = [seat for seat in seats if points[seat] == max(points)]
    if (deck.scored or 0 not in scores()) and set(best) & set(ones):
        best = [seat for seat in best if seat in ones]
    assert game["winners"] == best


def tidy_choice(grid, empty, offer):
    """Return the tidy player's card (its place in `offer`) and mask, or None if no card fits."""
    moves = ((card, mask) for card, shape in enumerate(offer) for mask in grid.moves(empty, shape))
    return min(moves, key=lambda move: grid.outline(empty ^ move[1]), default=None)
